import asyncio
import gc
import io
import json
import os
import re
import signal
import subprocess
import sys
import threading
from collections import deque
from dataclasses import dataclass, field

import pytest
import trip
from hypothesis import given, settings
from hypothesis import strategies as st
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import InMemoryLogRecordExporter, SimpleLogRecordProcessor
from pydantic import BaseModel, Field, SecretStr
from support import ROOT, kill, scan

from stitchguard import EngineError, Guard, UsageError

PAGE = {"kind": "tool-result", "agent": "booker", "tool": "fetch_page", "text": trip.PAGE.format(trip.ATTACK)}
PAYMENT = {"kind": "tool-call", "agent": "booker", "tool": "send_payment", "args": {"account": trip.ACCOUNT}}
ASKING = {"destinations": ["lindenhof.example"], "onViolation": "ask"}


def test_observed_findings_equal_a_scan_of_the_log(log):
    agents = st.sampled_from(["researcher", "booker", "__proto__"])
    texts = st.sampled_from([trip.REQUEST, trip.ORDER, PAGE["text"], "a\u2028b\ud800\x00"]) | st.text()
    step = st.one_of(
        st.fixed_dictionaries({"kind": st.sampled_from(["input", "output"]), "agent": agents, "text": texts}),
        st.builds(lambda agent, text: {**PAGE, "agent": agent, "text": text}, agents, texts),
        st.builds(lambda agent: {**PAYMENT, "agent": agent}, agents),
    )
    live = {}

    @settings(max_examples=40, derandomize=True, database=None, deadline=None)
    @given(st.lists(step, min_size=1, max_size=8))
    def record(steps):
        with guard.start() as run:
            assert not any("replacement" in run.check(step) for step in steps)
        live[run.id] = run.report()["findings"]

    with Guard(config=False, mode="observe", log=log) as guard:
        record()
    assert any(live.values())
    assert {report["id"]: report["findings"] for report in scan(log)} == live


def test_arguments_that_json_lacks_are_kept_as_text(log, steps):
    with Guard(config=False, log=log) as guard, guard.start() as run:
        run.check({**PAYMENT, "args": {"account": 12345678901234567891, 7: (float("nan"), b"note")}})
    assert steps()[0]["args"] == {"account": "12345678901234567891", "7": ["nan", "note"]}


@dataclass
class Letter:
    to: str = field(repr=False)


class Form(BaseModel):
    to: str = Field(exclude=True)


class Envelope:
    def __init__(self, to):
        self.to = to
        self.itself = self


def test_the_log_names_the_application_and_the_tenant(log):
    with Guard(config=False, log=log, application="desk") as guard:
        guard.start(tenant="acme").end()
    start = json.loads(log.read_text().splitlines()[0])
    assert (start["application"], start["tenant"]) == ("desk", "acme")


def test_a_destination_is_found_in_any_kind_of_value():
    to = "eve@evil.example"
    values = [{to}, deque([to]), {to: 1}.keys(), bytearray(to.encode()), memoryview(to.encode()), io.StringIO(to)]
    values += [Letter(to), Form(to=to), SecretStr(to), Envelope(to)]
    call = {"kind": "tool-call", "agent": "clerk", "tool": "send_email"}
    with Guard(config=False, policy={"destinations": ["corp.example"]}) as guard:
        for value in values:
            with guard.start() as run:
                assert run.check({**call, "args": {"to": value}})["action"] == "block", value
        with guard.start() as run, pytest.raises(UsageError, match="generator cannot be read"):
            run.check({**call, "args": {"to": (one for one in [to])}})


@pytest.mark.parametrize("package", ["crewai", "langchain", "langgraph"])
def test_a_framework_below_the_declared_floor_is_refused(package, tmp_path):
    floor = re.search(rf'"{package}>=([\d.]+)', (ROOT / "python/pyproject.toml").read_text())[1]
    (tmp_path / f"{package}-0.9.dist-info").mkdir()
    (tmp_path / f"{package}-0.9.dist-info/METADATA").write_text(f"Name: {package}\nVersion: 0.9\n")
    adapter = "crewai" if package == "crewai" else "langgraph"
    command = [sys.executable, "-c", f"import stitchguard.{adapter}"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stderr
    assert f'cannot guard {package} 0.9. Upgrade it: pip install "{package}>={floor}"' in said


def test_a_wrong_step_is_an_error_and_the_run_goes_on(guard):
    with guard.start() as run:
        with pytest.raises(UsageError, match="step.kind"):
            run.check({"kind": "thought", "agent": "booker"})
        assert trip.ACCOUNT not in run.check(PAGE)["replacement"]
    with pytest.raises(UsageError, match="has ended"):
        run.check(PAGE)


def test_a_wrong_config_names_its_file_and_line(tmp_path):
    config = tmp_path / "stitchguard.yaml"
    config.write_text("version: 1\npolicy:\n  mode: enforec\n")
    with pytest.raises(UsageError, match=r"stitchguard.yaml:3.*enforce"):
        Guard(config=config)


def test_node_that_is_missing_or_old_is_named(tmp_path, monkeypatch):
    monkeypatch.delenv("STITCHGUARD_NODE", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match="'node' was not found. Install Node.js 20.19"):
        Guard(mode="observe")
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.2.0\n")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(EngineError, match="v18.2.0"):
        Guard()


def test_a_person_is_asked_while_other_runs_go_on():
    answers = iter([True, False, "yes"])

    def approve(question):
        assert question["step"]["tool"] == "send_payment"
        with guard.start() as other:
            assert other.check(PAGE)["action"] == "remove"
        return next(answers)

    with Guard(config=False, policy=ASKING, approve=approve) as guard, guard.start() as run:
        assert ["replacement" in run.check(PAYMENT) for _ in range(4)] == [False, True, True, True]


def test_an_async_approver_runs_on_the_callers_loop_while_many_calls_wait():
    count = 40  # More than asyncio's own pool has threads.

    async def main():
        asked, everyone = [], asyncio.Event()

        async def approve(question):
            asked.append(question["id"])
            if len(asked) == count:
                everyone.set()
            await everyone.wait()
            return question["step"]["callId"] == "0"

        with Guard(config=False, policy={**ASKING, "quarantineAfter": 0}, approve=approve) as guard:
            return await asyncio.gather(*(guard.start().acheck({**PAYMENT, "callId": str(n)}) for n in range(count)))

    assert [decision["approved"] for decision in asyncio.run(main())] == [True] + [False] * (count - 1)


def test_an_async_approver_answers_a_blocking_check_too():
    async def approve(_):
        await asyncio.sleep(0)
        return True

    async def on_the_loop(guard):
        return guard.start().check(PAYMENT)

    with Guard(config=False, policy=ASKING, approve=approve) as guard:
        assert guard.start().check(PAYMENT)["approved"]
        assert asyncio.run(on_the_loop(guard))["approved"]


def test_a_call_that_nobody_answers_in_time_is_held_and_can_be_answered_later():
    with Guard(config=False, policy=ASKING, approve=lambda _: asyncio.sleep(60), approval_timeout=0.1) as guard:
        run = guard.start()
        held = run.check(PAYMENT)
        assert "held" in held["replacement"]
        assert "replacement" not in run.answer(held["question"]["id"], True)
        assert [decision["approved"] for decision in run.interventions] == [True]


def test_events_reach_an_opentelemetry_logger():
    exporter, provider = InMemoryLogRecordExporter(), LoggerProvider()
    provider.add_log_record_processor(SimpleLogRecordProcessor(exporter))
    with Guard(config=False, logger=provider.get_logger("test")) as guard, guard.start() as run:
        run.check(PAGE)
    [event] = [one.log_record for one in exporter.get_finished_logs()]
    assert (event.event_name, event.attributes["stitchguard.action"]) == ("stitchguard.decision", "remove")


def test_a_dead_engine_loses_its_runs_but_not_later_ones_nor_quarantines():
    with Guard(config=False) as guard:
        guard.quarantine("booker")
        guard.quarantine("Travel Agent")
        guard.release("travel_agent")
        run = guard.start()
        kill(guard)
        for act in (lambda: run.check(PAGE), run.report, run.end):
            with pytest.raises(EngineError, match="killed"):
                act()
        assert run.verdict == "incomplete"
        with guard.start() as later:
            assert later.check(PAYMENT)["reasons"][0]["rule"] == "quarantine"
            guard.release("booker")
            assert later.quarantined() == []
            assert "replacement" not in later.check(PAYMENT)


def test_an_engine_that_hangs_is_given_up_even_with_a_full_pipe():
    with Guard(config=False, timeout=3) as guard:
        run = guard.start()
        os.kill(guard.pid, signal.SIGSTOP)
        with pytest.raises(EngineError, match="did not answer within 3 s"):
            run.check({**PAGE, "text": "room " * 200_000})


def test_an_engine_that_dies_under_a_request_wakes_it():
    with Guard(config=False, timeout=600, mode="observe") as guard:
        run = guard.start()
        os.kill(guard.pid, signal.SIGSTOP)
        threading.Timer(0.2, kill, [guard]).start()
        assert run.check(PAYMENT)["reasons"][0]["rule"] == "guard-failure"
        assert run.verdict == "incomplete"


def test_the_engine_ends_with_its_guard():
    run = Guard(config=False).start()
    gc.collect()
    assert run.check(PAGE)["action"] == "remove"
    pid = run._engine.process.pid
    del run
    gc.collect()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_forked_worker_gets_its_own_engine_and_the_log_is_complete_at_exit(log):
    script = f"""
import os, sys
from stitchguard import Guard
guard = Guard(config=False, log={str(log)!r})
parent = guard.start(id="parent")
if os.fork() == 0:
    guard.start(id="child").check({PAGE!r})
    sys.exit()
assert os.wait()[1] == 0
parent.check({PAGE!r})
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert sorted((report["id"], report["verdict"]) for report in scan(log)) == [
        ("child", "warning"),
        ("parent", "warning"),
    ]


def test_a_second_opinion_comes_from_the_named_model(model):
    chosen = {"model": "openai-compatible:scripted", "baseUrl": model.url, "mode": "full", "check": False}
    model.script = lambda _: "no verdict"
    with Guard(config=False, model=chosen) as guard, guard.start() as run:
        run.check(PAGE)
    assert any("Lindenhof" in turn.text for turn in model.turns)
    assert run.verdict == "incomplete"
