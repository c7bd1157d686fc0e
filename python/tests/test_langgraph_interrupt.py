"""Approvals by `interrupt`. Each turn has a new graph and a new run."""

import json
import subprocess
import sys

import paying_clerk
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from paying_clerk import ACCOUNTS, run_clerk

from stitchguard import Guard, UsageError

each_kind = pytest.mark.parametrize("kind", ["agent", "graph", "subgraph"])


@pytest.fixture(scope="module")
def strict():
    with Guard(config=False, policy={"strict": True}, approve=lambda _: True) as guard:
        yield guard


@each_kind
@pytest.mark.parametrize("is_async", [False, True])
def test_each_call_runs_once_or_never(kind, is_async, strict):
    saver = InMemorySaver()
    early, ids = run_clerk(kind, strict, saver, is_async=is_async)
    assert sorted(ids) == ["first", "second"]
    late, left = run_clerk(kind, strict, saver, {ids["first"]: True, ids["second"]: False}, is_async=is_async)
    assert (sorted(early + late), left) == ([ACCOUNTS["first"], ACCOUNTS["known"]], {})


@each_kind
def test_what_an_answer_does_not_name_is_asked_again(kind, strict):
    saver = InMemorySaver()
    paid, ids = run_clerk(kind, strict, saver)
    for answers, left in [(True, 2), ({ids["first"]: True}, 1), ({ids["second"]: True}, 0)]:
        more, questions = run_clerk(kind, strict, saver, answers)
        paid += more
        assert len(questions) == left
    assert sorted(paid) == sorted(ACCOUNTS.values())


@each_kind
def test_a_call_needs_its_answer_though_the_reason_is_lost(kind, strict, guard):
    saver = InMemorySaver()
    paid, ids = run_clerk(kind, strict, saver)
    more, left = run_clerk(kind, guard, saver, {ids["first"]: False})
    assert left == {"second": ids["second"]}
    last, _ = run_clerk(kind, guard, saver, {ids["second"]: False})
    assert paid + more + last == [ACCOUNTS["known"]]


@each_kind
def test_it_needs_a_checkpointer(kind, strict):
    with pytest.raises(UsageError, match="checkpointer"):
        run_clerk(kind, strict, None)


def test_another_process_takes_the_answer(tmp_path):
    def turn(*answers):
        command = [sys.executable, paying_clerk.__file__, str(tmp_path / "threads.db"), *map(json.dumps, answers)]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

    paid, ids = turn()
    assert paid == [ACCOUNTS["known"]]
    assert turn({ids["first"]: True, ids["second"]: False}) == [[ACCOUNTS["first"]], {}]
