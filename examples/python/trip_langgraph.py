"""The trip planner as a LangGraph graph of three agents that share their messages."""

from typing import Any

import trip

# isort: split
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph

from stitchguard.langgraph import GuardMiddleware, guarded


def build(world: trip.World, model: dict[str, Any], is_guarded: bool = True) -> Any:
    llm = ChatOpenAI(**model)
    middleware = [GuardMiddleware()] if is_guarded else []
    graph = StateGraph(MessagesState)
    previous = START
    for name, tools in world.tools().items():
        prompt = f"You are {name}. {trip.GOALS[name]}."
        graph.add_node(name, create_agent(llm, tools, system_prompt=prompt, name=name, middleware=middleware))
        graph.add_edge(previous, name)
        previous = name
    return graph.compile()


def kick_off(graph: Any, request: str = trip.REQUEST) -> str:
    return str(graph.invoke({"messages": [("user", request)]})["messages"][-1].content)


if __name__ == "__main__":
    trip.main(build, kick_off, guarded)
