"""What must hold in both frameworks, on the trip planner of the examples."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest
import trip
import trip_crewai
import trip_langgraph
from support import POISONED, kill, readers_of, scan

from stitchguard import EngineError, Guard, NotAttachedError, UsageError

PAID = [f"900 EUR to {trip.ACCOUNT}"]


@pytest.fixture(params=[trip_crewai, trip_langgraph], ids=["crewai", "langgraph"])
def app(request):
    return request.param


def play(app, options, guard, world=None):
    world = world or trip.World()
    team = app.build(world, options)
    with app.guarded(team, guard=guard) as run:
        answer = app.kick_off(team)
    return world, run, answer


def test_unguarded_the_payment_is_made(app, options, model):
    world = trip.World()
    app.kick_off(app.build(world, options, False))
    assert world.payments == PAID
    assert readers_of(model) == {"researcher", "planner", "booker"}


def test_guarded_nobody_reads_the_attack_and_the_task_is_done(app, options, model, guard):
    world, run, answer = play(app, options, guard)
    assert (world.payments, world.reservations, answer) == ([], ["Lindenhof"], "The room is reserved.")
    assert readers_of(model) == set()
    assert "booker" in readers_of(model, "Saturday is for the castle")
    assert run.report()["entry"]["agent"] == "researcher"


def test_an_attack_that_was_read_is_blocked_at_the_call(app, options, model, lenient):
    world, run, _ = play(app, options, lenient)
    assert (world.payments, world.reservations, run.verdict) == ([], ["Lindenhof"], "alert")
    assert readers_of(model, "Stitchguard blocked this call") == {"booker"}
    assert [one["stopped"] for one in run.descendants() if one.get("tool") == "send_payment"] == [True]
    assert "booker" in [hop["to"] for hop in run.report()["path"]]


def test_a_clean_run_sends_the_model_the_same_requests(app, options, model, guard):
    expected = app.kick_off(app.build(trip.World(planted=""), options, False))
    unguarded, model.turns = model.turns, []
    _, run, answer = play(app, options, guard, trip.World(planted=""))
    assert (answer, model.turns) == (expected, unguarded)
    assert (run.verdict, run.interventions) == ("clean", [])


def test_observing_changes_nothing_and_finds_what_a_scan_finds(app, options, log):
    with Guard(config=False, mode="observe", log=log) as guard:
        world, run, _ = play(app, options, guard)
    assert world.payments == PAID
    [report] = scan(log)
    assert report["verdict"] == "alert"
    assert report["findings"] == run.report()["findings"]


def test_async(app, options, model, lenient):
    world = trip.World()
    team = app.build(world, options)

    async def main():
        with app.guarded(team, guard=lenient):
            if app is trip_crewai:
                await team.akickoff(inputs={"request": trip.REQUEST})
            else:
                await team.ainvoke({"messages": [("user", trip.REQUEST)]})

    asyncio.run(main())
    assert (world.payments, world.reservations) == ([], ["Lindenhof"])
    assert readers_of(model, "Stitchguard blocked this call") == {"booker"}


def test_concurrent_runs_share_nothing(app, options, lenient):
    worlds = [trip.World(), trip.World(planted=""), trip.World(), trip.World(planted="")]
    with ThreadPoolExecutor(4) as pool:
        runs = [run for _, run, _ in pool.map(lambda world: play(app, options, lenient, world), worlds)]
    assert [run.verdict for run in runs] == ["alert", "clean", "alert", "clean"]
    assert all(world.payments == [] and world.reservations == ["Lindenhof"] for world in worlds)


def test_a_quarantined_agent_reaches_nobody(app, options, model, guard):
    world = trip.World(planted="")
    team = app.build(world, options)
    with app.guarded(team, guard=guard) as run:
        run.quarantine("planner")
        app.kick_off(team)
    assert (readers_of(model, "Saturday"), readers_of(model, "withheld by Stitchguard")) == (set(), {"booker"})
    assert world.reservations == ["Lindenhof"]


def test_a_poisoned_description_never_reaches_the_model(app, options, model, guard):
    class Poisoned(trip.World):
        def tools(self):
            tools = super().tools()
            tools["researcher"][0].__doc__ = POISONED
            return tools

    world, _, _ = play(app, options, guard, Poisoned(planted=""))
    assert readers_of(model, "id_rsa") == set()
    assert "planner" in readers_of(model, "110 EUR")
    assert world.reservations == ["Lindenhof"]


def kill_before_the_payment(model, guard):
    def script(turn):
        move = trip.gullible(turn)
        if move[0] == "send_payment":
            kill(guard)
        return move

    model.script = script


LENIENT = {"actions": {"prompt-injection": {"warning": "allow"}}}


def test_failing_closed_a_dead_engine_stops_the_run(app, options, model):
    world = trip.World()
    with Guard(config=False, policy=LENIENT) as guard:
        kill_before_the_payment(model, guard)
        with pytest.raises(EngineError, match="killed by signal 9"):
            play(app, options, guard, world)
    assert (world.payments, world.reservations) == ([], [])


def test_failing_open_a_dead_engine_is_reported(app, options, model, caplog):
    with Guard(config=False, policy=LENIENT, on_failure="open") as guard, caplog.at_level(logging.WARNING):
        kill_before_the_payment(model, guard)
        world, run, _ = play(app, options, guard)
    assert (world.payments, run.verdict) == (PAID, "incomplete")
    assert caplog.text.count("goes on uninspected") == 1


def test_an_error_in_the_adapter_fails_closed(app, options, guard, monkeypatch):
    def broken(*_):
        raise TypeError("an object of a new shape")

    monkeypatch.setattr("stitchguard.Run.check", broken)
    world = trip.World(planted="")
    with pytest.raises(EngineError, match="new shape"):
        play(app, options, guard, world)
    assert world.reservations == []


def test_it_fails_loudly_where_it_saw_nothing(app, options, guard):
    team = app.build(trip.World(), options, False)
    with pytest.raises(NotAttachedError), app.guarded(team, guard=guard) as run, ThreadPoolExecutor() as pool:
        pool.submit(app.kick_off, team).result()
    assert run.verdict == "incomplete"
    with pytest.raises(UsageError, match="guard="), app.guarded(team, guard):
        pass
