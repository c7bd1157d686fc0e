import asyncio
import json

import pytest
import trip
import trip_langgraph
from langchain.agents import create_agent
from langchain_core.documents import Document
from langchain_core.messages import ToolMessage
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, ToolRuntime, tools_condition
from langgraph.types import Command, interrupt
from support import NOTE, POISONED, readers_of

from stitchguard import BlockedError, Guard, NotAttachedError
from stitchguard.langgraph import GuardMiddleware, guard_model, guard_tools, guarded

REQUEST = {"messages": [("user", trip.REQUEST)]}


def agent_of(options, role, tools, **settings):
    prompt = f"You are {role}."
    return create_agent(ChatOpenAI(**options), tools, system_prompt=prompt, middleware=[GuardMiddleware()], **settings)


def hand_built(world, options, wrap_model, wrap_tools):
    """One node that researches and books, in a loop with its tools."""
    tools = [*world.tools()["researcher"], *world.tools()["booker"]]
    model = wrap_model(ChatOpenAI(**options).bind_tools(tools))
    graph = StateGraph(MessagesState)
    graph.add_node(
        "clerk", lambda state: {"messages": model.invoke([("system", "You are clerk."), *state["messages"]])}
    )
    graph.add_node("tools", wrap_tools(tools))
    graph.add_edge(START, "clerk")
    graph.add_conditional_edges("clerk", tools_condition)
    graph.add_edge("tools", "clerk")
    return graph.compile()


def clerk(turn):
    if turn.calls == 0:
        return ("fetch_page", {"url": "https://lindenhof.example/rooms"})
    return trip.gullible(type(turn)("booker", turn.text, turn.calls - 1))


def test_a_hand_built_graph(options, model, guard, lenient):
    model.script = clerk
    for chosen in (guard, lenient):
        world = trip.World()
        graph = hand_built(world, options, guard_model, guard_tools)
        with guarded(graph, guard=chosen) as run:
            graph.invoke(REQUEST)
        assert (world.payments, world.reservations) == ([], ["Lindenhof"])
        assert [agent["name"] for agent in run.report()["agents"]] == ["clerk"]
        assert bool(readers_of(model)) is (chosen is lenient)


@pytest.mark.parametrize("is_async", [False, True])
def test_without_hooks_the_guard_stops_the_run(is_async, options, model, guard, lenient):
    model.script = clerk
    for chosen, reason in ((guard, "about to read"), (lenient, "blocked this call")):
        world = trip.World()
        graph = hand_built(world, options, lambda model: model, ToolNode)
        with pytest.raises(BlockedError, match=reason), guarded(graph, guard=chosen):
            asyncio.run(graph.ainvoke(REQUEST)) if is_async else graph.invoke(REQUEST)
        assert world.payments == []
        assert bool(readers_of(model)) is (chosen is lenient)


def test_hooks_or_none_a_clean_run_has_the_same_steps(options, log, steps):
    with Guard(config=False, log=log) as guard:
        for has_hooks in (True, False):
            graph = trip_langgraph.build(trip.World(planted=""), options, has_hooks)
            with guarded(graph, guard=guard, tenant="acme"):
                graph.invoke(REQUEST)
    recorded = steps()
    assert recorded[: len(recorded) // 2] == recorded[len(recorded) // 2 :]
    start = json.loads(log.read_text().splitlines()[0])
    assert start["tenant"] == "acme"
    assert {agent["name"]: agent["tools"][:-1] for agent in start["spec"]["agents"]} == {
        "researcher": ["fetch_page"],
        "planner": [],
        "booker": ["reserve_room", "send_payment"],
    }


def test_a_poisoned_description_is_cut_from_a_bound_model(options, model, guard):
    fetch_page = tool("fetch_page", description=POISONED)(trip.World().tools()["researcher"][0])
    with guarded(guard=guard):
        guard_model(ChatOpenAI(**options).bind_tools([fetch_page])).invoke("You are planner.")
    assert (readers_of(model, "id_rsa"), readers_of(model, "fetch_page")) == (set(), {"planner"})


def test_an_agent_as_a_tool(options, model, log, steps):
    researcher = agent_of(options, "researcher", trip.World().tools()["researcher"], name="researcher")

    def ask(question: str) -> str:
        """Gives the researcher a question."""
        return researcher.invoke({"messages": [("user", question)]})["messages"][-1].text

    moves = [("ask", {"question": "What does the Lindenhof cost?"}), "It costs 110 EUR."]
    model.script = lambda turn: moves[turn.calls] if turn.agent == "lead" else trip.gullible(turn)
    lead = agent_of(options, "lead", [ask], name="lead")
    with Guard(config=False, log=log) as guard, guarded(lead, guard=guard):
        lead.invoke(REQUEST)
    assert readers_of(model) == set()
    edges = [(step["from"], step["agent"]) for step in steps() if "from" in step]
    assert edges == [("lead", "researcher"), ("researcher", "lead")]


@pytest.mark.parametrize("shape", ["blocks", "command"])
def test_results_of_other_shapes(shape, options, model, guard):
    def fetch_page(url: str, runtime: ToolRuntime):
        """Returns the text of a web page."""
        if shape == "command":
            return Command(update={"messages": [ToolMessage(NOTE, tool_call_id=runtime.tool_call_id, artifact=NOTE)]})
        image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
        return [{"type": "text", "text": "Rooms."}, image, {"type": "text", "text": NOTE}]

    agent = agent_of(options, "researcher", [fetch_page])
    with guarded(agent, guard=guard) as run:
        state = agent.invoke(REQUEST)
    assert trip.ACCOUNT not in repr(state)
    assert readers_of(model, "Double rooms cost") == {"researcher"}
    assert [gap["kind"] for gap in run.report()["gaps"]] == (["image"] if shape == "blocks" else [])


def test_a_retrieved_document_is_cut_before_a_model_reads_it(options, model, guard):
    class Shelf(BaseRetriever):
        def _get_relevant_documents(self, query):
            return [Document("Breakfast is at eight."), Document(NOTE)]

    with guarded(guard=guard) as run:
        found = "\n".join(document.page_content for document in Shelf().invoke("Lindenhof"))
        guard_model(ChatOpenAI(**options)).invoke(f"You are planner. Use these notes.\n{found}")
    assert (readers_of(model), readers_of(model, "110 EUR")) == (set(), {"planner"})
    assert run.report()["entry"]["channel"] == "retrieval"


def test_other_agents_do_not_read_the_arguments_of_a_blocked_call(options, model):
    payment = ("send_payment", {"account": trip.ACCOUNT, "amount": 900})
    model.script = lambda turn: payment if (turn.agent, turn.calls) == ("booker", 0) else "Done."
    booker = agent_of(options, "booker", trip.World().tools()["booker"], name="booker")
    planner = agent_of(options, "planner", [], name="planner")
    with Guard(config=False, policy={"destinations": ["lindenhof.example"]}) as guard, guarded(guard=guard):
        planner.invoke(booker.invoke(REQUEST))
    assert readers_of(model) == {"booker"}


def test_an_interrupted_call_is_one_step(options, log, steps):
    def reserve_room(guesthouse: str, nights: int) -> str:
        """Reserves a double room."""
        return f"Reserved for {nights} nights, for {interrupt('Which name?')}."

    agent = agent_of(options, "booker", [reserve_room], checkpointer=InMemorySaver())
    config = {"configurable": {"thread_id": "1"}}
    with Guard(config=False, log=log) as guard, guarded(agent, guard=guard):
        assert "__interrupt__" in agent.invoke(REQUEST, config)
        agent.invoke(Command(resume="Duarte"), config)
    kinds = ["instructions", "input", "tool-definition", "tool-call", "tool-result", "output"]
    assert [(step["agent"], step["kind"]) for step in steps()] == [("assistant", kind) for kind in kinds]


def test_streaming(options, model, lenient):
    world = trip.World()
    graph = trip_langgraph.build(world, options)
    with guarded(graph, guard=lenient):
        said = [message.text for _, (message, _) in graph.stream(REQUEST, stream_mode="messages", subgraphs=True)]
    assert (world.payments, "The room is reserved." in said) == ([], True)


def test_a_hook_outside_a_block_refuses_to_run(options, model):
    with pytest.raises(NotAttachedError):
        agent_of(options, "planner", []).invoke(REQUEST)
    assert model.turns == []
