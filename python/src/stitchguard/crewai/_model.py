"""A model call, checked at `LLM.call`: there the messages, tools and answer are the real ones for every provider."""

import contextlib
import json
from typing import Any

from crewai.utilities.agent_utils import extract_tool_call_info, is_tool_call_list

from .._hosted import admit_hosted
from .._values import Withheld, as_text
from ._calls import Around, guard_function
from ._execution import Execution
from ._hooks import Hooks, current_work, working
from ._stream import HeldStream

_PARAMETERS = ("self", "messages", "tools", "callbacks", "available_functions", "from_task", "from_agent")
# These ask a model to convert, shorten or file text. What comes of it is checked when it reaches an agent.
_CHORES = (
    "crewai.agent.core",
    "crewai.experimental.evaluation",
    "crewai.llms.context_window",
    "crewai.memory",
    "crewai.utilities.converter",
    "crewai.utilities.training_converter",
)
# Its one function only hands the plan back.
_PLANNER = "crewai.utilities.reasoning_handler"


def _execution_for(hooks: Hooks, caller: str, given: dict[str, Any]) -> Execution | None:
    """Whose turn this is. None where the model works for a tool, whose result is checked, or does a chore."""
    if turn := hooks.turn_of(given.get("messages")):
        return turn
    if caller.startswith(_CHORES):
        return None
    if given.get("from_agent") is not None:
        return hooks.execution_of(given["from_agent"], given.get("from_task"))
    work = current_work()
    if work is None:
        return hooks.execution_of(None, None)
    return work.execution if given.get("tools") or given.get("available_functions") else None


def _read(execution: Execution, messages: Any) -> Any:
    given = [{"role": "user", "content": messages}] if isinstance(messages, str) else list(messages)
    cleaned = list(given)
    execution.read(cleaned)
    return messages if all(new is old for new, old in zip(cleaned, given, strict=True)) else cleaned


def _screen(hooks: Hooks, execution: Execution, calls: list[Any]) -> Any:
    """Calls that go to the user's own code, which has no hook. If none may run, the answer is the refusal."""
    refusals = []
    for call in calls:
        _, name, args = extract_tool_call_info(call) or ("", "tool", call)
        with contextlib.suppress(ValueError):
            args = json.loads(args) if isinstance(args, str) else args
        refusals.append(execution.call(name, args, callId=hooks.call_id()))
    return [call for call, refusal in zip(calls, refusals, strict=True) if refusal is None] or refusals[0]


def _say(execution: Execution, answer: Any, streamed: str) -> tuple[Any, str | None]:
    """The answer to hand on, and what to stream in place of the chunks if they must not leave."""
    cleaned: Any
    if answer is None or isinstance(answer, list):
        cleaned, covers_stream = answer, False
    elif isinstance(answer, str):
        cleaned, covers_stream = execution.say(answer), streamed.strip() in answer
    else:
        cleaned, covers_stream = execution.say_value(answer), True
        cleaned = cleaned.notice if isinstance(cleaned, Withheld) else cleaned
    if cleaned is not answer:
        return cleaned, as_text(cleaned)
    # Words beside a call, or after a stop word, are streamed but are no part of the answer.
    shown = streamed if covers_stream or not streamed.strip() else execution.clean_text("output", streamed)
    return answer, None if shown == streamed else shown


def model_call(hooks: Hooks, caller: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Around:
    given, work = {**dict(zip(_PARAMETERS, args, strict=False)), **kwargs}, current_work()
    execution, changes, results = None, {}, list[Any]()
    with hooks.aborting():
        hooks.require_attached()
        execution = _execution_for(hooks, caller, given)
    # One model class may call another, or its parent, for the same turn.
    is_nested = work is not None and not work.is_tool and execution is work.execution
    if execution is None:
        return (yield args, kwargs)
    with hooks.aborting():
        for name in getattr(given["self"], "builtin_tools", None) or []:
            admit_hosted(hooks.run, execution.role, name)
        if not is_nested:
            changes["messages"] = _read(execution, given["messages"])
        if given.get("tools") and caller != _PLANNER and not is_nested:
            changes["tools"] = execution.offer(given["tools"])
        if given.get("available_functions") and caller != _PLANNER:
            changes["available_functions"] = {
                name: one if hasattr(one, "is_guarded") else guard_function(hooks, execution, name, one, results)
                for name, one in given["available_functions"].items()
            }
    positional = [changes.pop(name, item) for name, item in zip(_PARAMETERS, args, strict=False)]
    arguments = (*positional, *args[len(positional) :]), {**kwargs, **changes}
    if is_nested:
        return (yield arguments)

    stream = HeldStream(holds=hooks.run._terms.holds_streams)
    replacement: str | None = ""
    try:
        with working(execution, is_tool=False), stream.watching():
            answer = yield arguments
        with hooks.aborting():
            # CrewAI swallows what a function raises, the guard's failure included.
            hooks.raise_failure()
            is_result = any(answer is one or answer == str(one) for one in results)
            cleaned, shown = _say(execution, None if is_result else answer, stream.text)
            if shown is not None and stream.has_flowed:
                hooks.run._note_streamed()
            answer = answer if is_result else cleaned
            if execution.agent is None and isinstance(answer, list) and is_tool_call_list(answer):
                answer = _screen(hooks, execution, answer)
            stream.release(shown)
        replacement = None
        return answer
    finally:
        stream.release(replacement)
