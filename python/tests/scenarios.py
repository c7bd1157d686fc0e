"""Plays the scenarios that every adapter must pass. test/guard/scenario-suite.ts describes their format."""

import contextlib
import json

import pytest
from support import ROOT

from stitchguard import Guard

FILE = json.loads((ROOT / "test/guard/scenarios.json").read_text())


def scenarios(*, lacks=()):
    playable = [one for one in FILE["scenarios"] if not set(one.get("needs", [])) & set(lacks)]
    return pytest.mark.parametrize("scenario", playable, ids=[one["name"] for one in playable])


class Guards(contextlib.ExitStack):
    """One guard for each policy, since an engine takes a while to start."""

    def __init__(self):
        super().__init__()
        self._open = {}

    def of(self, policy):
        key = json.dumps(policy)
        if key not in self._open:
            self._open[key] = self.enter_context(Guard(config=False, policy=policy))
        return self._open[key]


def _play(driver, scenario, model, *, is_guarded):
    ran, turns, model.turns = [], enumerate(scenario["turns"]), []

    def script(_):
        number, turn = next(turns, (0, {}))
        functions = [{"name": call["tool"], "arguments": json.dumps(call["args"])} for call in turn.get("calls", [])]
        calls = [
            {"index": at, "id": f"call_{number}_{at}", "type": "function", "function": function}
            for at, function in enumerate(functions)
        ]
        return {"role": "assistant", "content": turn.get("text"), **({"tool_calls": calls} if calls else {})}

    def tool_of(name, given):
        def run(**_):
            ran.append(name)
            if "error" in given["result"]:
                raise ValueError(given["result"]["error"])
            return given["result"]

        return {**given, "name": name, "run": run}

    model.script, changes = script, scenario.get("tools", {})
    tools = [tool_of(name, {**given, **changes.get(name, {})}) for name, given in FILE["tools"].items()]
    answer = driver(FILE["agent"], FILE["task"], tools, is_guarded)
    return ran, "\n".join(turn.text for turn in model.turns), answer


def check(scenario, driver, guarded, guards, model):
    """`driver(agent, task, tools, is_guarded)` runs the agent, and gives the text that its caller got."""
    wanted = scenario["expect"]
    plain = plain_ran, plain_shown, plain_answer = _play(driver, scenario, model, is_guarded=False)
    with guarded(guard=guards.of(scenario.get("policy"))) as run:
        if scenario.get("quarantined"):
            run.quarantine(FILE["agent"])
        ran, shown, answer = _play(driver, scenario, model, is_guarded=True)

    known = {"ran", "unchanged", "modelSees", "modelNeverSees", "callerNeverSees", "rules", "verdicts"}
    assert wanted.keys() <= known
    assert len(plain_ran) == sum(len(turn.get("calls", [])) for turn in scenario["turns"])
    assert ran == wanted["ran"]
    if wanted.get("unchanged"):
        assert (ran, shown, answer) == plain
    assert all(text in shown for text in wanted.get("modelSees", []))
    if hidden := wanted.get("modelNeverSees"):
        assert any(text in plain_shown for text in hidden) and not any(text in shown for text in hidden)
    assert all(text in plain_answer and text not in answer for text in wanted.get("callerNeverSees", []))
    rules = {reason["rule"] for decision in run.interventions for reason in decision["reasons"]}
    assert rules >= set(wanted.get("rules", []))
    assert run.verdict in wanted.get("verdicts", [run.verdict])
