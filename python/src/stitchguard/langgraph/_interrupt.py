"""Asks by LangGraph's `interrupt`, which ends the run.

Whoever resumes it starts the task over, perhaps in another process, so every call of a task is settled before any
of them runs.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.messages import ToolCall
from langchain_core.runnables import RunnableConfig, ensure_config
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.types import interrupt

from .._approver import in_thread
from .._errors import UsageError
from ._turn import Turn


def _checkpoint_of_task() -> tuple[BaseCheckpointSaver[Any], RunnableConfig]:
    settings = ensure_config().get("configurable", {})
    saver = settings.get("__pregel_checkpointer")
    if saver is None:
        raise UsageError("interrupt=True needs a graph with a checkpointer")
    namespace = settings["checkpoint_ns"].rpartition("|")[0]
    place = {
        "thread_id": settings["thread_id"],
        "checkpoint_ns": namespace,
        "checkpoint_id": settings["checkpoint_map"][namespace],
    }
    return saver, {"configurable": place}


def _asked_in(saved: CheckpointTuple | None) -> dict[str, str]:
    """The graph's state may not hold the text that was the reason to ask, and a call must not slip through for that."""
    callers: dict[str, str] = {}
    for _, channel, written in (saved and saved.pending_writes) or []:
        for one in written if channel == "__interrupt__" else []:
            if isinstance(one.value, Mapping) and one.value.get("type") == "stitchguard":
                callers.update(one.value["callers"])
    return callers


def _settle(turn: Turn, calls: Sequence[ToolCall], state: Any, before: dict[str, str]) -> None:
    # Nothing would tell a call with no id from its twin after a restart.
    checked = [turn.call_ahead(call, state, asked=call["id"] in before) for call in calls if call["id"]]
    callers = {call.id: call.agent for call in checked if call.question}
    while waiting := [(call, call.question) for call in checked if call.question]:
        questions = [question for _, question in waiting]
        answers = interrupt({"type": "stitchguard", "questions": questions, "callers": callers})
        for call, question in waiting:
            answer = answers.get(question["id"]) if isinstance(answers, Mapping) else None
            if isinstance(answer, bool):
                turn.team.settle(call, question, answer)


def settle(turn: Turn, calls: Sequence[ToolCall], state: Any) -> None:
    """Checks a task's calls ahead of their tools, and interrupts until each question has its answer."""
    saver, place = _checkpoint_of_task()
    _settle(turn, calls, state, _asked_in(saver.get_tuple(place)))


async def asettle(turn: Turn, calls: Sequence[ToolCall], state: Any) -> None:
    saver, place = _checkpoint_of_task()
    await in_thread(_settle, turn, calls, state, _asked_in(await saver.aget_tuple(place)))
