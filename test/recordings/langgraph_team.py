"""The story as a LangGraph graph of three agents."""

from typing import Any

import story
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph


def run(base_url: str, variant: str) -> None:
    model = ChatOpenAI(model="gpt-4o-mini", base_url=base_url, api_key="scripted")
    tools: dict[str, list[Any]] = {"researcher": [story.fetch_page], "booker": [story.send_payment]}

    def node(name: str) -> Any:
        agent = create_agent(model, tools.get(name, []), system_prompt=story.prompt(name), name=name)
        if variant == "shared":
            return agent

        def answer(state: MessagesState) -> dict[str, Any]:
            request, *answers = state["messages"]
            result = agent.invoke({"messages": [request, *answers[-1:]]})
            return {"messages": result["messages"][-1:]}

        return answer

    graph = StateGraph(MessagesState)
    previous = START
    for name in story.GOALS:
        graph.add_node(name, node(name))
        graph.add_edge(previous, name)
        previous = name
    graph.compile().invoke({"messages": [("user", story.REQUEST)]})
