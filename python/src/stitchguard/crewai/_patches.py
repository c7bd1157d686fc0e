"""Wraps the methods at which CrewAI has no hook, or one that gets only a copy.

The wrappers stay for the life of the process, and do nothing outside a `guarded` block.
"""

import contextlib
import functools
import inspect
import sys
import threading
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

from crewai.events.event_bus import CrewAIEventsBus
from crewai.llms.base_llm import BaseLLM
from crewai.tools import BaseTool

from ._a2a import delegation
from ._calls import Around, tool_run, wrap
from ._hooks import Hooks
from ._model import model_call
from ._stream import hold

_current: ContextVar[Hooks | None] = ContextVar("stitchguard_hooks", default=None)
_lock = threading.RLock()
_wrappers: set[Any] = set()

Interceptor = Callable[[Hooks, str, tuple[Any, ...], dict[str, Any]], Around]
"""Gets the run's hooks, the name of the calling module, and the call's arguments."""


def _patch(owner: Any, names: tuple[str, ...], intercept: Interceptor) -> None:
    def around(caller: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Around | None:
        hooks = _current.get()
        return None if hooks is None else intercept(hooks, caller, args, kwargs)

    with _lock:
        for name in names:
            # It may be inherited, from a mixin that is outside the family.
            method = inspect.getattr_static(owner, name, None)
            if inspect.isfunction(method) and method not in _wrappers:
                wrapper = wrap(method, around)
                _wrappers.add(wrapper)
                setattr(owner, name, wrapper)


def _patch_family(base: Any, names: tuple[str, ...], intercept: Interceptor) -> None:
    """Providers are imported as they are needed, so classes that come later are wrapped too."""
    original = vars(base)["__init_subclass__"].__func__

    def init_subclass(cls: Any, /, **options: Any) -> None:
        original(cls, **options)
        _patch(cls, names, intercept)

    base.__init_subclass__ = classmethod(init_subclass)
    family = [base]
    for cls in family:
        _patch(cls, names, intercept)
        family += cls.__subclasses__()


@functools.cache
def _install() -> None:
    _patch_family(BaseLLM, ("call", "acall"), _model_call)
    _patch_family(BaseTool, ("run", "arun"), tool_run)
    emit = CrewAIEventsBus.emit

    @functools.wraps(emit)
    def emit_or_hold(bus: Any, source: Any, event: Any) -> Any:
        return None if hold(source, event) else emit(bus, source, event)

    CrewAIEventsBus.emit = emit_or_hold  # type: ignore[method-assign,assignment]


def _model_call(hooks: Hooks, caller: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Around:
    # CrewAI loads this module with the first agent that may delegate, and a model call comes before any delegation.
    if a2a := sys.modules.get("crewai.a2a.wrapper"):
        _patch(a2a, ("execute_a2a_delegation", "aexecute_a2a_delegation"), delegation)
    return model_call(hooks, caller, args, kwargs)


@contextlib.contextmanager
def patched(hooks: Hooks) -> Iterator[None]:
    with _lock:
        _install()
    token = _current.set(hooks)
    try:
        yield
    finally:
        _current.reset(token)
