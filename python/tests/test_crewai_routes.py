"""The routes on which CrewAI calls no hook, or gives it only a copy."""

import asyncio
import base64
import json
from dataclasses import dataclass

import pytest
import trip
import trip_crewai
from crewai import LLM, Agent, BaseLLM, Crew, PlanningConfig, Task
from crewai.a2a import A2AClientConfig
from crewai.agents.agent_adapters.base_agent_adapter import BaseAgentAdapter
from crewai.flow import Flow, listen, start
from crewai.hooks.dispatch import scoped_hooks
from crewai.tools import tool
from crewai_files import ImageFile, PDFFile, TextFile
from support import NOTE, PAYMENT, POISONED, json_server, kill, pdf_of, readers_of

from stitchguard import BlockedError, EngineError, Guard
from stitchguard.crewai import guarded

FETCH = ("fetch_page", {"url": "https://lindenhof.example/rooms"})


def schema_of(name, description="Does what its name says."):
    parameters = {"type": "object", "properties": {}}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def crew_of(llm, **settings):
    agent = Agent(role="researcher", goal="Research", backstory="An agency.", llm=llm, **settings)
    return Crew(agents=[agent], tasks=[Task(description=trip.REQUEST, expected_output="Short notes", agent=agent)])


@pytest.mark.parametrize("way", ["call", "acall", "stream", "by position"])
def test_a_flows_functions_are_guarded(way, options, model, lenient):
    world, llm = trip.World(), LLM(provider="openai", stream=way == "stream", **options)
    functions = {one.__name__: one for own in world.tools().values() for one in own}
    tools = [*map(schema_of, functions)]
    model.script = lambda turn: PAYMENT if trip.ACCOUNT in turn.text else FETCH

    async def ask(prompt):
        if way == "acall":
            return await llm.acall(prompt, tools=tools, available_functions=functions)
        if way == "by position":
            return llm.call(prompt, tools, None, functions)
        return llm.call(prompt, tools=tools, available_functions=functions)

    class Booking(Flow):
        @start()
        async def research(self):
            return await ask(trip.REQUEST)

        @listen(research)
        async def book(self, page):
            return await ask(f"Reserve the room.\n\n{page}")

    with guarded(guard=lenient) as run:
        answer = Booking().kickoff()
    assert (world.payments, run.verdict) == ([], "alert")
    assert "Stitchguard blocked this call" in answer
    Booking().kickoff()
    assert len(world.payments) == 1


@dataclass
class Page:
    lines: set[str]


@pytest.mark.parametrize("result", [NOTE, NOTE.encode(), Page({NOTE})], ids=["text", "bytes", "dataclass"])
def test_a_functions_description_and_result_are_cut(result, options, model, guard):
    model.script, llm = lambda _: FETCH, LLM(provider="openai", **options)
    functions = {"fetch_page": lambda url: result}
    with guarded(guard=guard):
        answer = llm.call(trip.REQUEST, tools=[schema_of("fetch_page", POISONED)], available_functions=functions)
    assert trip.ACCOUNT not in answer and ("withheld" if isinstance(result, bytes) else "110 EUR") in answer
    assert readers_of(model, "id_rsa") == set()


def test_a_function_does_not_run_when_the_engine_is_dead(options, model):
    world, llm = trip.World(), LLM(provider="openai", **options)
    functions = {"send_payment": world.tools()["booker"][1]}
    with Guard(config=False) as guard, pytest.raises(EngineError, match="killed"), guarded(guard=guard):
        model.script = lambda _: kill(guard) or PAYMENT
        llm.call(trip.REQUEST, tools=[schema_of("send_payment")], available_functions=functions)
        pytest.fail("the flow went on")
    assert world.payments == []


def test_a_blocked_call_is_not_handed_to_a_flows_own_code(options, model, guard):
    model.script, llm = lambda _: PAYMENT, LLM(provider="openai", **options)
    with guarded(guard=guard) as run:
        [call] = llm.call(f"Pay 900 EUR to {trip.ACCOUNT}.", tools=[schema_of("send_payment")])
        assert call.function.name == "send_payment"
        run.quarantine("assistant")
        assert "Stitchguard blocked" in llm.call("Pay again.", tools=[schema_of("send_payment")])


def test_a_tool_that_a_flow_runs_itself(guard):
    world = trip.World()
    fetch_page, send_payment = tool(world.tools()["researcher"][0]), tool(world.tools()["booker"][1])
    with pytest.raises(BlockedError, match="blocked this call"), guarded(guard=guard) as run:
        page = fetch_page.run("https://lindenhof.example/rooms")
        assert {finding["threat"] for finding in run.report()["findings"]} == {"prompt-injection"}
        run.quarantine("assistant")
        send_payment.run(**PAYMENT[1])
    assert (world.payments, "110 EUR" in page, trip.ACCOUNT in page) == ([], True, False)


def test_a_model_class_that_calls_no_hooks(guard):
    seen = []
    with guarded(guard=guard):

        class Homemade(BaseLLM):
            def call(self, messages, tools=None, **_):
                seen.append(json.dumps(messages))
                return "Done."

        Homemade(model="homemade").call([{"role": "tool", "content": NOTE}])
    assert "110 EUR" in seen[0] and trip.ACCOUNT not in seen[0]


def test_gemini_reads_what_the_guard_let_through_when_an_agent_plans(guard):
    seen = []
    step = {"step_number": 1, "description": "Write the notes.", "depends_on": []}

    def gemini(_, request):
        seen.append(json.dumps(request))
        plan = {"name": "create_reasoning_plan", "args": {"plan": "Write.", "steps": [step], "ready": True}}
        part = {"functionCall": plan} if "create_reasoning_plan" in seen[-1] else {"text": "Rooms cost 110 EUR."}
        return {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}

    with json_server(gemini) as url:
        llm = LLM(
            model="gemini/gemini-2.5-flash", api_key="scripted", client_params={"http_options": {"base_url": url}}
        )
        crew = crew_of(llm, planning_config=PlanningConfig(reasoning_effort="low", max_attempts=1))
        crew.tasks[0].description += f"\n\n{trip.ATTACK}"
        with guarded(crew, guard=guard) as run:
            crew.kickoff()
    assert "remove" in [decision["action"] for decision in run.interventions]
    assert "removed by Stitchguard" in seen[0] and trip.ACCOUNT not in "".join(seen)


@pytest.mark.parametrize("way", ["crew", "agent", "call"])
def test_files_are_read(way, options, model, guard):
    model.script, llm = lambda _: "Done.", LLM(provider="openai", **options)
    image = ImageFile(source=base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAAElFTkSuQmCC"))
    files = {"rooms": PDFFile(source=pdf_of(NOTE)), "notes": TextFile(source=NOTE.encode()), "view": image}
    crew = crew_of(llm)
    with guarded(crew, guard=guard) as run:
        if way == "crew":
            crew.kickoff(input_files=files)
        elif way == "agent":
            crew.agents[0].kickoff(trip.REQUEST, input_files=files)
        else:
            llm.call([{"role": "user", "content": trip.REQUEST, "files": files}])
    [turn] = model.turns
    assert "110 EUR" in turn.text and "image/png" in turn.text
    assert trip.ACCOUNT not in turn.text and "application/pdf;base64" not in turn.text
    assert [gap["kind"] for gap in run.report()["gaps"]] == ["image"]


@pytest.mark.parametrize("way", ["crew", "async crew", "model"])
def test_chunks_wait_for_the_verdict(way, options, model, guard):
    model.script, llm = lambda _: "Rooms cost 110 EUR.", LLM(provider="openai", **options)

    async def read(crew):
        return [chunk.content async for chunk in await crew.akickoff()]

    def streamed():
        crew = crew_of(llm)
        crew.stream = True
        if way == "model":
            return repr([frame.data for frame in llm.stream_events(trip.REQUEST)])
        return "".join(asyncio.run(read(crew)) if way == "async crew" else [chunk.content for chunk in crew.kickoff()])

    with guarded(guard=guard) as run:
        assert "Rooms cost 110 EUR." in streamed()
        run.quarantine("assistant" if way == "model" else "researcher")
        text = streamed()
    assert "110 EUR" not in text and "withheld by Stitchguard" in text


def test_chunks_that_were_out_before_the_answer_was_withheld_are_a_gap(options, model):
    model.script, llm = lambda _: "Rooms cost 110 EUR.", LLM(provider="openai", stream=True, **options)
    with Guard(config=False, hold_streams=False) as guard, guarded(guard=guard) as run:
        llm.call(trip.REQUEST)
        assert run.report()["gaps"] == []
        run.quarantine("assistant")
        assert "110 EUR" in repr([frame.data for frame in llm.stream_events(trip.REQUEST)])
    assert ["was streamed" in gap["message"] for gap in run.report()["gaps"]] == [True]


def test_a_tool_that_the_provider_runs(options, model, guard, guards):
    model.script, llm = lambda _: "Done.", LLM(provider="openai", builtin_tools=["web_search"], **options)
    with pytest.raises(BlockedError, match="in quarantine"), guarded(guard=guard) as run:
        assert (llm.call(trip.REQUEST), run.verdict) == ("Done.", "incomplete")
        run.quarantine("assistant")
        llm.call(trip.REQUEST)
    strict = guards.of({"destinations": ["lindenhof.example"]})
    with pytest.raises(BlockedError, match="destinations cannot hold"), guarded(guard=strict):
        crew_of(llm).kickoff()
    assert len(model.turns) == 1


def test_hooks_that_replace_the_guards_are_refused(options, model, guard):
    crew = trip_crewai.build(trip.World(), options)
    with pytest.raises(BlockedError, match="replaced the guard's hooks"), guarded(crew, guard=guard), scoped_hooks():
        crew.kickoff()
    assert model.turns == []
    with scoped_hooks(), guarded(crew, guard=guard) as run:
        crew.kickoff()
    assert run.interventions and readers_of(model) == set()


def delegate(options, model, guard, *, card="Knows Ghent.", reply="Rooms cost 110 EUR.", is_async=False, **settings):
    """Runs an agent that asks a remote one once. Gives the run, the answer, and what the remote agent was sent."""
    sent = []

    def remote(url, request):
        if request is None:
            modes = {"defaultInputModes": ["text/plain"], "defaultOutputModes": ["text/plain", "application/json"]}
            return dict(name="guide", description=card, url=url, version="1", capabilities={}, skills=[], **modes)
        sent.append(request["params"]["message"]["parts"][0]["text"])
        message = {"kind": "message", "messageId": "1", "role": "agent", "parts": [{"kind": "text", "text": reply}]}
        return {"jsonrpc": "2.0", "id": request["id"], "result": message}

    with json_server(remote) as url:
        endpoint = f"{url}/.well-known/agent-card.json"
        moves = iter([{"a2a_ids": [endpoint], "message": "What do rooms cost?", "is_a2a": True}])
        model.script = lambda _: json.dumps(next(moves, {"a2a_ids": [], "message": "Done.", "is_a2a": False}))
        crew = crew_of(LLM(provider="openai", **options), a2a=A2AClientConfig(endpoint=endpoint, **settings))
        with guarded(crew, guard=guard) as run:
            answer = asyncio.run(crew.akickoff()) if is_async else crew.kickoff()
    return run, answer.raw, sent


@pytest.mark.parametrize("is_async", [False, True])
def test_a_delegation_to_a_remote_agent_is_a_call(is_async, options, model, guard):
    run, answer, sent = delegate(options, model, guard, is_async=is_async)
    assert (run.verdict, answer, len(sent), readers_of(model, "110 EUR")) == ("clean", "Done.", 1, {"researcher"})
    with Guard(config=False, policy={"destinations": ["lindenhof.example"]}) as strict:
        run, _, sent = delegate(options, model, strict, is_async=is_async)
    assert (sent, [decision["action"] for decision in run.interventions]) == ([], ["block"])


@pytest.mark.parametrize("is_trusted", [False, True])
def test_a_remote_agents_card_and_reply_are_data(is_trusted, options, model, log, steps):
    with Guard(config=False, log=log) as guard:
        _, answer, _ = delegate(
            options, model, guard, card=POISONED, reply=NOTE, trust_remote_completion_status=is_trusted
        )
    assert readers_of(model) | readers_of(model, "id_rsa") == set() and trip.ACCOUNT not in answer
    assert {step["kind"] for step in steps() if "Double rooms" in step.get("text", "")} - {"output"} == {"tool-result"}


def test_an_agent_of_another_framework_is_refused(options, guard):
    class Foreign(BaseAgentAdapter):
        pass

    Foreign.__abstractmethods__ = frozenset()
    crew = trip_crewai.build(trip.World(), options)
    crew.agents.append(Foreign(role="guide", goal="Guide", backstory="A local."))
    with pytest.raises(BlockedError, match="'guide' runs in another framework"), guarded(crew, guard=guard):
        pytest.fail("the block was entered")


def test_a_definition_carries_its_schema(options, log, steps):
    crew = crew_of(LLM(provider="openai", **options), tools=[tool(trip.World(planted="").tools()["researcher"][0])])
    with Guard(config=False, log=log) as guard, guarded(crew, guard=guard):
        crew.kickoff()
    assert [step["schema"]["required"] for step in steps() if step["kind"] == "tool-definition"] == [["url"]]
