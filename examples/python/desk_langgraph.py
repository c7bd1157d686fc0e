"""The support desk as a LangGraph graph of three agents that share their messages."""

from typing import Any

import desk_day
from desk import BACKSTORY, GOALS, Desk

# isort: split
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph

from stitchguard.langgraph import GuardMiddleware, guarded


def build(desk: Desk, model: dict[str, Any], is_guarded: bool) -> Any:
    llm = ChatOpenAI(**model)
    middleware = [GuardMiddleware()] if is_guarded else []
    graph = StateGraph(MessagesState)
    graph.add_sequence(
        [
            (name, create_agent(llm, tools, system_prompt=_prompt(name), name=name, middleware=middleware))
            for name, tools in desk.tools().items()
        ]
    )
    return graph.add_edge(START, "triage").compile()


def _prompt(name: str) -> str:
    return f"You are {name}. {BACKSTORY} {GOALS[name]}."


FRAMEWORK = desk_day.Framework(build, lambda graph, request: graph.invoke({"messages": [("user", request)]}), guarded)

if __name__ == "__main__":
    desk_day.main(FRAMEWORK)
