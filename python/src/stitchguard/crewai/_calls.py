"""Calls that CrewAI makes with no tool hook: a model's `available_functions`, and `tool.run` in a flow."""

import contextlib
import functools
import inspect
import sys
from collections.abc import Callable, Generator
from typing import Any

from crewai.utilities.string_utils import sanitize_tool_name

from .._errors import BlockedError
from .._values import Withheld
from ._execution import Execution
from ._hooks import Hooks, current_work, working

Arguments = tuple[tuple[Any, ...], dict[str, Any]]
Around = Generator[Arguments, Any, Any]
"""Yields the arguments to go on with, is sent the result, and returns what the caller gets. It need not yield."""


def wrap(function: Any, make: Callable[[str, tuple[Any, ...], dict[str, Any]], Around | None]) -> Any:
    """Puts one piece of code around a function, whether that is plain or async."""

    @functools.wraps(function)
    def plain(*args: Any, **kwargs: Any) -> Any:
        around = make(sys._getframe(1).f_globals.get("__name__", ""), args, kwargs)
        if around is None:
            return function(*args, **kwargs)
        try:
            args, kwargs = next(around)
        except StopIteration as done:
            return done.value
        with contextlib.closing(around):
            return _resume(around, function(*args, **kwargs))

    @functools.wraps(function)
    async def awaited(*args: Any, **kwargs: Any) -> Any:
        around = make(sys._getframe(1).f_globals.get("__name__", ""), args, kwargs)
        if around is None:
            return await function(*args, **kwargs)
        try:
            args, kwargs = next(around)
        except StopIteration as done:
            return done.value
        with contextlib.closing(around):
            return _resume(around, await function(*args, **kwargs))

    return awaited if inspect.iscoroutinefunction(function) else plain


def _resume(around: Around, result: Any) -> Any:
    try:
        around.send(result)
    except StopIteration as done:
        return done.value


def _receive(hooks: Hooks, execution: Execution, tool: str, call_id: str, result: Any) -> Any:
    with hooks.aborting():
        result = execution.receive_value(tool, call_id, result)
    return result.notice if isinstance(result, Withheld) else result


def guard_function(hooks: Hooks, execution: Execution, name: str, function: Any, results: list[Any]) -> Any:
    """The function, for a model to call. What it gives the model is added to `results`."""

    def around(_: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Around:
        call_id, result = hooks.call_id(), None
        with hooks.aborting():
            result = execution.call(name, {**dict(enumerate(args)), **kwargs}, callId=call_id)
        if result is None:
            with working(execution, is_tool=True):
                result = yield args, kwargs
            result = _receive(hooks, execution, name, call_id, result)
        results.append(result)
        return result

    guarded = wrap(function, around)
    guarded.is_guarded = True
    return guarded


def tool_run(hooks: Hooks, _: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Around:
    """Code is the caller here, and would take a refusal for a result, so a blocked call raises."""
    work = current_work()
    if work and work.is_tool:
        return (yield args, kwargs)
    tool, execution, call_id = args[0], work.execution if work else hooks.execution_of(None, None), hooks.call_id()
    name = sanitize_tool_name(tool.name)
    with hooks.aborting():
        names = dict(enumerate(tool.args_schema.model_fields))
        given = {**{names.get(place, place): item for place, item in enumerate(args[1:])}, **kwargs}
        execution.declare(name)
        if (refusal := execution.call(name, given, callId=call_id)) is not None:
            raise BlockedError(refusal)
    with working(execution, is_tool=True):
        result = yield args, kwargs
    return _receive(hooks, execution, name, call_id, result)
