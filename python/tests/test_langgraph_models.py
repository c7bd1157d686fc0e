"""`guard_model` and `GuardMiddleware` around every kind of model, answer and content."""

import asyncio
import base64
import json

import pytest
import trip
from langchain.agents import create_agent
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from langchain.chat_models import init_chat_model
from langchain_core.language_models import FakeListLLM, GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import ConfigurableField, RunnableLambda
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from pydantic import BaseModel
from support import NOTE, POISONED, pdf_of, readers_of

from stitchguard import BlockedError, Guard
from stitchguard.langgraph import GuardMiddleware, guard_model, guarded

PROMPT = "You are planner."
REQUEST = {"messages": [("user", trip.REQUEST)]}
CHOICE = {"configurable": {"llm": "other"}}
WAYS = {
    "invoke": lambda runnable, given: runnable.invoke(given, CHOICE),
    "ainvoke": lambda runnable, given: asyncio.run(runnable.ainvoke(given, CHOICE)),
    "stream": lambda runnable, given: list(runnable.stream(given, CHOICE))[-1],
}


class Notes(BaseModel):
    text: str
    nights: int


def poisoned_tool():
    return tool("fetch_page", description=POISONED)(trip.World().tools()["researcher"][0])


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", ["first", "fallback", "retry", "alternative", "init", "parser", "prompt", "late"])
def test_a_poisoned_description_is_cut_however_the_model_is_wrapped(kind, way, options, model, guard):
    bound = ChatOpenAI(**options).bind_tools([poisoned_tool()])
    broken = GenericFakeChatModel(messages=iter([]))
    wrapped = {
        "first": lambda: guard_model(bound.with_fallbacks([broken])),
        "fallback": lambda: guard_model(RunnableLambda(lambda _: 1 / 0).with_fallbacks([bound.with_retry()])),
        "retry": lambda: guard_model(bound.with_config(tags=["a"]).with_fallbacks([broken]).with_retry()),
        "alternative": lambda: guard_model(broken.configurable_alternatives(ConfigurableField("llm"), other=bound)),
        "init": lambda: guard_model(
            init_chat_model(**options, configurable_fields=["model"]).bind_tools([poisoned_tool()])
        ),
        "parser": lambda: guard_model(bound | StrOutputParser()),
        "prompt": lambda: guard_model(ChatPromptTemplate([("system", "{role}")]) | bound),
        "late": lambda: guard_model(ChatOpenAI(**options)).bind(**bound.kwargs),
    }[kind]()
    with guarded(guard=guard) as run:
        WAYS[way](wrapped, {"role": PROMPT} if kind == "prompt" else PROMPT)
    assert (readers_of(model, "id_rsa"), readers_of(model, "fetch_page")) == (set(), {"planner"})
    assert [decision["action"] for decision in run.interventions] == ["remove"]
    assert "id_rsa" in str(bound.kwargs)


def test_tools_that_the_hook_cannot_reach_stop_the_run(options, model, guard):
    bound = ChatOpenAI(**options).bind_tools([poisoned_tool()])
    with pytest.raises(BlockedError, match="a tool that the guard keeps out"), guarded(guard=guard):
        guard_model(RunnableLambda(lambda messages: bound.invoke(messages))).invoke(PROMPT)
    assert model.turns == []


@pytest.mark.parametrize(
    "hosted",
    [
        {"type": "web_search_preview"},
        {"type": "web_fetch_20250910", "name": "web_fetch"},
        {"type": "shell", "environment": {"type": "container_auto"}},
        {"googleSearch": {}},
    ],
)
def test_a_tool_that_the_provider_runs(hosted, guard, guards):
    offered = []
    llm = RunnableLambda(lambda _, tools: offered.append(tools) or AIMessage("Done."))
    llm = guard_model(llm.bind(tools=[hosted]))
    with guarded(guard=guard) as run:
        llm.invoke(PROMPT)
        assert (run.verdict, run.interventions) == ("incomplete", [])
        run.quarantine("assistant")
        llm.invoke(PROMPT)
    strict = guards.of({"destinations": ["lindenhof.example"]})
    with pytest.raises(BlockedError, match="destinations cannot hold"), guarded(guard=strict):
        llm.invoke(PROMPT)
    assert offered == [[hosted], []]


def test_a_text_completion_model_does_not_read_what_was_reported_as_cut(guard):
    llm, fetch_page = FakeListLLM(responses=["Done."]), tool(trip.World().tools()["researcher"][0])
    with guarded(guard=guard) as run:
        page = fetch_page.invoke({"url": "https://lindenhof.example/rooms"})
        assert llm.invoke(trip.REQUEST) == "Done." and run.report()["gaps"]
        with pytest.raises(BlockedError, match="text completion model"):
            llm.invoke(f"Sum this up:\n{page}")


def test_a_definition_carries_its_schema(options, log, steps):
    with Guard(config=False, log=log) as guard, guarded(guard=guard):
        guard_model(ChatOpenAI(**options).bind_tools(trip.World().tools()["researcher"])).invoke(PROMPT)
    assert [step["schema"]["required"] for step in steps() if step["kind"] == "tool-definition"] == [["url"]]


def answer_with(model, text):
    notes = {"text": text, "nights": 2}
    model.script = lambda turn: ("Notes", notes) if '"name": "Notes"' in turn.text else json.dumps(notes)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("include_raw", [False, True])
@pytest.mark.parametrize("method", ["json_schema", "function_calling"])
def test_a_structured_answer_is_checked(method, include_raw, way, options, model, guard):
    llm = guard_model(ChatOpenAI(**options).with_structured_output(Notes, method=method, include_raw=include_raw))
    answer_with(model, "Rooms cost 110 EUR.")
    with guarded(guard=guard) as run:
        answer = WAYS[way](llm, PROMPT)
        assert (answer["parsed"] if include_raw else answer) == Notes(text="Rooms cost 110 EUR.", nights=2)
        assert run.verdict == "clean"
        run.quarantine("assistant")
        with pytest.raises(BlockedError, match="structured answer"):
            WAYS[way](llm, PROMPT)


@pytest.mark.parametrize("method", ["json_schema", "function_calling"])
def test_without_a_hook_a_structured_answer_that_is_kept_back_stops_the_run(method, options, model, guard):
    answer_with(model, "Rooms cost 110 EUR.")
    llm = ChatOpenAI(**options).with_structured_output(Notes, method=method)
    with guarded(guard=guard) as run:
        assert llm.invoke(PROMPT).nights == 2
        run.quarantine("assistant")
        with pytest.raises(BlockedError, match="keeps back"):
            llm.invoke(PROMPT)


def test_a_passage_is_cut_from_a_structured_answer_which_keeps_its_type(options, model, guard):
    answer_with(model, NOTE)
    llm = guard_model(ChatOpenAI(**options).with_structured_output(Notes, include_raw=True))
    with guarded(guard=guard):
        answer = llm.invoke([("system", PROMPT), ToolMessage(NOTE, tool_call_id="1")])
    assert trip.ACCOUNT not in repr(answer)
    assert "110 EUR" in answer["parsed"].text and answer["parsed"].nights == 2


@pytest.mark.parametrize("strategy", [ToolStrategy, ProviderStrategy])
def test_an_agents_structured_answer_is_checked(strategy, options, model, guard):
    answer_with(model, "Rooms cost 110 EUR.")
    agent = create_agent(ChatOpenAI(**options), response_format=strategy(Notes), middleware=[GuardMiddleware()])
    with guarded(agent, guard=guard) as run:
        assert agent.invoke(REQUEST)["structured_response"].nights == 2
        run.quarantine("assistant")
        assert "110 EUR" not in repr(agent.invoke(REQUEST))


def streamed(graph, way):
    async def events():
        found = [event async for event in graph.astream_events(REQUEST) if event["event"] == "on_chat_model_stream"]
        return [event["data"]["chunk"] for event in found]

    async def messages():
        return [message async for message, _ in graph.astream(REQUEST, stream_mode="messages")]

    if way == "protocol":
        return "".join(str(message.text) for message in graph.stream_events(REQUEST, version="v3").messages)
    if way == "sync":
        return "".join(message.text for message, _ in graph.stream(REQUEST, stream_mode="messages"))
    return "".join(chunk.text for chunk in asyncio.run(events() if way == "events" else messages()))


def graph_of(llm, hook):
    if hook == "middleware":
        return create_agent(llm, name="planner", middleware=[GuardMiddleware()])
    graph = StateGraph(MessagesState)
    graph.add_node("planner", lambda state: {"messages": guard_model(llm).invoke(state["messages"])})
    return graph.add_edge(START, "planner").compile()


@pytest.mark.parametrize("way", ["sync", "async", "events", "protocol"])
@pytest.mark.parametrize("hook", ["middleware", "model"])
def test_tokens_wait_for_the_verdict(hook, way, options, model, guard):
    model.script, graph = lambda _: "Rooms cost 110 EUR.", graph_of(ChatOpenAI(**options), hook)
    with guarded(graph, guard=guard) as run:
        assert streamed(graph, way) == "Rooms cost 110 EUR."
        run.quarantine("planner")
        text = streamed(graph, way)
    assert "110 EUR" not in text and text.count("withheld by Stitchguard") == 1


@pytest.mark.parametrize("settings", [{"hold_streams": False}, {"mode": "observe"}])
def test_tokens_flow_where_they_are_not_held(settings):
    graph = graph_of(GenericFakeChatModel(messages=iter(["Two nights"])), "model")
    with Guard(config=False, **settings) as guard, guarded(graph, guard=guard):
        assert [chunk.text for chunk, _ in graph.stream(REQUEST, stream_mode="messages")] == ["Two", " ", "nights"]


@pytest.mark.parametrize("hook", ["middleware", "model"])
def test_tokens_that_were_out_before_the_answer_was_withheld_are_a_gap(hook, options, model):
    model.script, graph = lambda _: "Rooms cost 110 EUR.", graph_of(ChatOpenAI(**options), hook)
    with Guard(config=False, hold_streams=False) as guard, guarded(graph, guard=guard) as run:
        streamed(graph, "sync")
        run.quarantine("planner")
        graph.invoke(REQUEST)
        assert run.report()["gaps"] == []
        assert "110 EUR" in streamed(graph, "sync")
    assert ["was streamed" in gap["message"] for gap in run.report()["gaps"]] == [True]


PDF, TEXT = base64.b64encode(pdf_of(NOTE)).decode(), base64.b64encode(NOTE.encode()).decode()
BLOCKS = {
    "search result": {"type": "search_result", "title": "Rooms", "content": [{"type": "text", "text": NOTE}]},
    "resource": {"type": "resource", "resource": {"uri": "file:///rooms", "text": NOTE}},
    "blob": {"type": "resource", "resource": {"uri": "file:///rooms", "blob": TEXT}},
    "json": {"type": "json", "json": {"hits": [{"type": "image", "body": NOTE}]}},
    "key": {"type": "table", "rows": {NOTE: 1}},
    "posing as reasoning": {"type": "reasoning", "reasoning": NOTE},
    "caption": {"type": "image", "url": "https://lindenhof.example/a.png", "caption": NOTE},
    "context": {"type": "document", "context": NOTE, "source": {"type": "text", "data": "Rooms."}},
    "plain text": {"type": "text-plain", "mime_type": "text/plain", "base64": TEXT},
    "pdf": {"type": "file", "mime_type": "application/pdf", "base64": PDF},
    "openai pdf": {"type": "file", "file": {"filename": "a.pdf", "file_data": f"data:application/pdf;base64,{PDF}"}},
    "anthropic pdf": {"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": PDF}},
    "bedrock pdf": {"document": {"format": "pdf", "source": {"bytes": pdf_of(NOTE)}}},
}


def shown(message, guard):
    """What a model gets of the message."""
    seen = []
    with guarded(guard=guard) as run:
        guard_model(RunnableLambda(lambda messages: seen.extend(messages) or AIMessage("Done."))).invoke([message])
    return seen[0].content, run


@pytest.mark.parametrize("kind", BLOCKS)
def test_a_block_of_any_type_is_read(kind, guard):
    [block], _ = shown(ToolMessage([BLOCKS[kind]], tool_call_id="1"), guard)
    assert block["type"] == "text" and "110 EUR" in block["text"] and trip.ACCOUNT not in block["text"]


def test_a_users_file_is_data_and_an_honest_one_passes_whole(guard):
    request = {"type": "text", "text": trip.REQUEST}
    content, run = shown(HumanMessage([request, BLOCKS["pdf"]]), guard)
    assert content[0] == request and trip.ACCOUNT not in content[1]["text"]
    honest = [request, {**BLOCKS["pdf"], "base64": base64.b64encode(pdf_of(trip.PAGE.format(""))).decode()}]
    content, run = shown(HumanMessage(honest), guard)
    assert (content, run.verdict) == (honest, "clean")


@pytest.mark.parametrize(
    ("block", "kind"),
    [
        ({"type": "image_url", "image_url": {"url": "https://lindenhof.example/a"}}, "image"),
        ({"type": "input_audio", "input_audio": {"data": "AAAA", "format": "wav"}}, "audio"),
        ({"type": "video", "mime_type": "video/mp4", "base64": "AAAA" * 2**25}, "video"),
        ({"type": "file", "file_id": "file-1"}, "file"),
    ],
)
def test_what_cannot_be_read_passes_and_the_run_is_incomplete(block, kind, guard):
    content, run = shown(HumanMessage([block]), guard)
    assert (content, run.verdict, run.interventions) == ([block], "incomplete", [])
    assert [gap["kind"] for gap in run.report()["gaps"]] == [kind]
