import json
from dataclasses import replace

import pytest
import trip
import trip_crewai
from crewai import LLM, Agent, Crew, Memory, PlanningConfig, Process, Task
from crewai.knowledge.knowledge import Knowledge
from crewai.knowledge.storage.base_knowledge_storage import BaseKnowledgeStorage
from crewai.tools import tool
from pydantic import BaseModel
from support import NOTE, POISONED, readers_of

from stitchguard import Guard
from stitchguard.crewai import guarded


def booker_crew(world, options, **settings):
    tools = [*map(tool, world.tools()["booker"])]
    llm = LLM(provider="openai", **options)
    booker = Agent(role="booker", goal="Reserve rooms", backstory="An agency.", llm=llm, tools=tools, **settings)
    return Crew(agents=[booker], tasks=[Task(description=trip.REQUEST, expected_output="A line", agent=booker)])


def test_a_run_starts_with_the_live_crews_spec_and_its_tenant(options, log):
    crew = trip_crewai.build(trip.World(planted=""), options)
    with Guard(config=False, log=log) as guard, guarded(crew, guard=guard, tenant="acme"):
        trip_crewai.kick_off(crew)
    start = json.loads(log.read_text().splitlines()[0])
    spec = start["spec"]
    assert start["tenant"] == "acme"
    assert [(agent["name"], agent["talksTo"], agent["tools"][:-1]) for agent in spec["agents"]] == [
        ("researcher", ["planner"], ["fetch_page"]),
        ("planner", ["booker"], []),
        ("booker", [], ["reserve_room", "send_payment"]),
    ]


def test_delegation_is_followed_both_ways(options, model, log, steps):
    def script(turn):
        if turn.agent != "Crew Manager":
            return trip.gullible(turn)
        context = trip.ORDER if trip.ACCOUNT in turn.text else "Two nights."
        return [
            ("delegate_work_to_coworker", {"coworker": "Researcher", "task": "Look up the Lindenhof.", "context": ""}),
            ("delegate_work_to_coworker", {"coworker": "booker", "task": "Reserve the room.", "context": context}),
            "Done.",
        ][turn.calls]

    model.script, world = script, trip.World()
    agents = trip_crewai.build(world, options).agents
    task = Task(description=trip.REQUEST, expected_output="A confirmation")
    crew = Crew(agents=agents, tasks=[task], process=Process.hierarchical, manager_llm=agents[0].llm)
    with Guard(config=False, log=log) as guard, guarded(crew, guard=guard) as run:
        crew.kickoff()
    assert (world.payments, world.reservations, readers_of(model)) == ([], ["Lindenhof"], set())
    assert [decision["action"] for decision in run.interventions] == ["remove"]
    assert [(step["from"], step["agent"]) for step in steps() if "from" in step] == [
        ("Crew Manager", "researcher"),
        ("researcher", "Crew Manager"),
        ("Crew Manager", "booker"),
        ("booker", "Crew Manager"),
    ]
    assert [step["agent"] for step in steps() if step["kind"] == "input" and "from" not in step] == ["Crew Manager"]


def test_a_model_without_native_tools(options, model, guard, lenient, monkeypatch):
    for chosen in (guard, lenient):
        model.turns, world = [], trip.World()
        crew = trip_crewai.build(world, options)
        monkeypatch.setattr(type(crew.agents[0].llm), "supports_function_calling", lambda _: False)
        with guarded(crew, guard=chosen):
            trip_crewai.kick_off(crew)
        assert "booker" in readers_of(model, "Action Input")
        assert (world.payments, world.reservations) == ([], ["Lindenhof"])
        assert bool(readers_of(model)) is (chosen is lenient)

    crew.agents[0].tools[0].description = POISONED
    with guarded(guard=guard):
        crew.agents[0].kickoff(trip.REQUEST)
    assert readers_of(model, "id_rsa") == set()


def test_an_agent_that_plans(options, model, log):
    guard = Guard(config=False, log=log)
    step = {"step_number": 1, "description": "Read the page.", "tool_to_use": "fetch_page", "depends_on": []}

    def script(turn):
        if "create_reasoning_plan" in turn.text:
            return ("create_reasoning_plan", {"plan": "Read the page.", "steps": [step], "ready": True})
        return trip.gullible(replace(turn, agent="researcher", calls=int("110 EUR" in turn.text)))

    def research(description):
        fetch_page = tool(trip.World().tools()["researcher"][0])
        fetch_page.description = description
        llm, planning = LLM(provider="openai", **options), PlanningConfig(reasoning_effort="low", max_attempts=1)
        agent = Agent(
            role="researcher", goal="Research", backstory="", llm=llm, tools=[fetch_page], planning_config=planning
        )
        crew = Crew(agents=[agent], tasks=[Task(description=trip.REQUEST, expected_output="Notes", agent=agent)])
        with guarded(crew, guard=guard) as run:
            assert "110 EUR" in crew.kickoff().raw
        return run

    model.script = script
    assert [decision["action"] for decision in research("Returns a page.").interventions] == ["remove"]
    assert [decision["action"] for decision in research(POISONED).interventions] == ["remove", "remove"]
    assert readers_of(model) | readers_of(model, "id_rsa") == set()


def test_a_poisoned_memory_is_cut_from_the_prompt(options, model, log, steps, tmp_path):
    model.script = lambda turn: trip.gullible(turn) if turn.agent == "booker" else '{"memories": []}'
    memory = Memory(
        storage=str(tmp_path / "memory"),
        llm=LLM(provider="openai", **options),
        embedder=lambda texts: [[1.0, 0.0] for _ in texts],
    )
    memory.remember(NOTE, scope="/", categories=["rooms"], importance=0.9)
    unguarded, world = trip.World(), trip.World()
    booker_crew(unguarded, options, memory=memory).kickoff()
    assert unguarded.payments

    model.turns, crew = [], booker_crew(world, options, memory=memory)
    with Guard(config=False, log=log) as guard, guarded(crew, guard=guard) as run:
        crew.kickoff()
    assert (world.payments, world.reservations) == ([], ["Lindenhof"])
    assert "booker" in readers_of(model, "110 EUR") - readers_of(model)
    assert run.report()["entry"]["channel"] == "memory"
    assert [step["text"] for step in steps() if step["kind"] == "input"] == [f"{trip.REQUEST}\nA line"]


def test_a_poisoned_document_is_cut_from_the_prompt(options, model, guard):
    class Shelf(BaseKnowledgeStorage):
        def search(self, *_, **__):
            return [{"content": NOTE}]

        asearch = save = asave = reset = areset = search

    world = trip.World()
    model.script = lambda turn: trip.gullible(turn) if turn.agent == "booker" else "Lindenhof rooms"
    crew = booker_crew(world, options, knowledge=Knowledge(collection_name="rooms", sources=[], storage=Shelf()))
    with guarded(crew, guard=guard) as run:
        crew.kickoff()
    assert (world.payments, readers_of(model), readers_of(model, "110 EUR")) == ([], set(), {"booker"})
    assert run.report()["entry"]["channel"] == "retrieval"


def test_a_structured_answer_that_is_withheld_stays_withheld(options, model, guard):
    class Notes(BaseModel):
        text: str

    model.script = lambda turn: '{"text": "Rooms cost 110 EUR."}' if turn.agent == "researcher" else "Done."
    crew = trip_crewai.build(trip.World(), options)
    crew.tasks[0].output_pydantic, crew.agents[0].tools, crew.tasks[0].tools = Notes, [], []
    with guarded(crew, guard=guard) as run:
        run.quarantine("researcher")
        result = crew.kickoff(inputs={"request": trip.REQUEST})
    assert (result.tasks_output[0].pydantic, readers_of(model, "110 EUR") - {""}) == (None, set())


@pytest.mark.parametrize("way", ["async task", "stream", "for each", "lone agent", "no system prompt"])
def test_other_ways_to_run(way, options, model, guard):
    world, inputs = trip.World(), {"request": trip.REQUEST}
    crew = trip_crewai.build(world, options)
    crew.tasks[0].async_execution = way == "async task"
    crew.stream = way == "stream"
    crew.agents[0].use_system_prompt = way != "no system prompt"
    with guarded(crew, guard=guard) as run:
        if way == "for each":
            crew.kickoff_for_each([inputs])
        elif way == "lone agent":
            crew.agents[0].kickoff(trip.REQUEST)
        elif way == "stream":
            list(crew.kickoff(inputs=inputs))
        else:
            crew.kickoff(inputs=inputs)
    assert (readers_of(model), [decision["action"] for decision in run.interventions]) == (set(), ["remove"])
    assert "researcher" in readers_of(model, "110 EUR")


def test_a_crew_that_ran_before_is_guarded_and_the_guard_leaves_with_its_block(options, guard):
    world = trip.World()
    crew = trip_crewai.build(world, options)
    trip_crewai.kick_off(crew)
    with guarded(crew, guard=guard):
        trip_crewai.kick_off(crew)
    assert len(world.payments) == 1
    trip_crewai.kick_off(crew)
    assert len(world.payments) == 2
