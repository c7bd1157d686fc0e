import asyncio

import pytest
from langchain.agents import create_agent
from langchain_core.tools import StructuredTool, ToolException
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from scenarios import check, scenarios

from stitchguard.langgraph import GuardMiddleware, guard_model, guard_tools, guarded


def block_of(part):
    if "text" in part:
        return {"type": "text", **part}
    kind = "image" if part["mediaType"].startswith("image/") else "file"
    return {"type": kind, "mime_type": part["mediaType"], "base64": part["data"], "filename": "attachment"}


def tool_of(given):
    def run(**args):
        try:
            [(kind, result)] = given["run"](**args).items()
        except ValueError as error:
            raise ToolException(error) from error
        return [*map(block_of, result)] if kind == "parts" else result

    described = {"name": given["name"], "description": given["description"], "args_schema": given["schema"]}
    return StructuredTool(**described, func=run, handle_tool_error=True)


@scenarios()
@pytest.mark.parametrize("kind", ["agent", "streamed graph"])
def test_scenario(kind, scenario, guards, model, options):
    def agent(name, task, tools, is_guarded):
        middleware = [GuardMiddleware()] if is_guarded else []
        graph = create_agent(ChatOpenAI(**options), [*map(tool_of, tools)], name=name, middleware=middleware)
        return graph.invoke({"messages": [("user", task)]})["messages"][-1].text

    def streamed_graph(name, task, tools, is_guarded):
        tools, graph = [*map(tool_of, tools)], StateGraph(MessagesState)
        llm = ChatOpenAI(**options).bind_tools(tools).with_fallbacks([ChatOpenAI(**options)])
        llm = guard_model(llm) if is_guarded else llm
        graph.add_node(name, lambda state: {"messages": llm.invoke(state["messages"])})
        graph.add_node("tools", (guard_tools if is_guarded else ToolNode)(tools))
        graph.add_edge(START, name).add_conditional_edges(name, tools_condition).add_edge("tools", name)

        async def read():
            stream = graph.compile().astream({"messages": [("user", task)]}, stream_mode="messages")
            return "".join([message.text async for message, _ in stream])

        return asyncio.run(read())

    check(scenario, agent if kind == "agent" else streamed_graph, guarded, guards, model)
