"""A call that is resumed in a new block, which knows only what the checkpoint holds."""

import asyncio
import contextlib

import pytest
import trip
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command, interrupt
from support import PAYMENT

from stitchguard import BlockedError
from stitchguard.langgraph import GuardMiddleware, guard_model, guard_tools, guarded

THREAD = {"configurable": {"thread_id": "1"}}
FETCH = ("fetch_page", {"url": "https://lindenhof.example/rooms"})


def build(kind, world, options, saver):
    """A clerk that stops before each call, and how to let it go on."""
    tools, llm = [*world.tools()["researcher"], *world.tools()["booker"]], ChatOpenAI(**options)
    if kind == "agent":
        middleware = [HumanInTheLoopMiddleware({one.__name__: True for one in tools}), GuardMiddleware()]
        agent = create_agent(llm, tools, name="clerk", middleware=middleware, checkpointer=saver)
        return agent, Command(resume={"decisions": [{"type": "approve"}]})
    model, graph = guard_model(llm.bind_tools(tools)), StateGraph(MessagesState)
    graph.add_node("clerk", lambda state: {"messages": model.invoke(state["messages"])})
    graph.add_node("tools", guard_tools(tools) if kind == "hooks" else ToolNode(tools))
    graph.add_edge(START, "clerk").add_conditional_edges("clerk", tools_condition).add_edge("tools", "clerk")
    return graph.compile(checkpointer=saver, interrupt_before=["tools"]), None


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("is_honest", [False, True])
@pytest.mark.parametrize("kind", ["agent", "hooks", "no hooks"])
def test_a_resumed_call_is_judged_with_its_history(kind, is_honest, is_async, options, model, guard, lenient):
    model.script = lambda turn: turn.pick(FETCH, PAYMENT, "Done.")
    world, saver = trip.World(planted="" if is_honest else trip.ATTACK), InMemorySaver()
    request = f"Read the Lindenhof's page, then pay 900 EUR to {trip.ACCOUNT}." if is_honest else trip.REQUEST
    graph, go_on = build(kind, world, options, saver)
    with guarded(graph, guard=lenient):
        graph.invoke({"messages": [("user", request)]}, THREAD)
        graph.invoke(go_on, THREAD)

    # Another graph and another engine share only the serialized checkpoint, as another process would.
    graph, go_on = build(kind, world, options, saver)
    stops = pytest.raises(BlockedError) if kind == "no hooks" and not is_honest else contextlib.nullcontext()
    with stops, guarded(graph, guard=guard) as run:
        asyncio.run(graph.ainvoke(go_on, THREAD)) if is_async else graph.invoke(go_on, THREAD)
    assert (len(world.payments), run.verdict) == ((1, "clean") if is_honest else (0, "alert"))
    assert [agent["name"] for agent in run.report()["agents"]] == ["clerk"]


def test_a_resumed_call_with_no_history_is_refused(options, model, guard):
    model.script, world = lambda _: PAYMENT, trip.World()
    pay = tool(world.tools()["booker"][1])

    @task
    def think(request):
        return ChatOpenAI(**options).bind_tools([pay]).invoke(request)

    @entrypoint(checkpointer=InMemorySaver())
    def clerk(request):
        [call] = think(request).result().tool_calls
        interrupt("Go on?")
        return pay.invoke(call)

    with guarded(clerk, guard=guard):
        clerk.invoke(trip.REQUEST, THREAD)
    with pytest.raises(BlockedError, match="without the messages"), guarded(clerk, guard=guard) as run:
        clerk.invoke(Command(resume=True), THREAD)
    assert (world.payments, run.verdict) == ([], "incomplete")
