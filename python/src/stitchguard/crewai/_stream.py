import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

from crewai.events.event_bus import crewai_event_bus
from crewai.events.types.llm_events import LLMCallCompletedEvent, LLMStreamChunkEvent, LLMThinkingChunkEvent

_held: ContextVar["HeldStream | None"] = ContextVar("stitchguard_stream", default=None)


def _is_text(event: Any) -> bool:
    return isinstance(event, LLMStreamChunkEvent) and event.tool_call is None


class HeldStream:
    """The events that carry a model's answer, kept from streams and listeners until it is judged."""

    def __init__(self, *, holds: bool) -> None:
        self.holds = holds
        self.has_flowed = False
        self.events: list[tuple[Any, Any]] = []

    @property
    def text(self) -> str:
        return "".join(event.chunk for _, event in self.events if _is_text(event))

    @contextlib.contextmanager
    def watching(self, is_on: bool = True) -> Iterator[None]:
        token = _held.set(self if is_on else None)
        try:
            yield
        finally:
            _held.reset(token)

    def release(self, replacement: str | None) -> None:
        """With a replacement, that is the only chunk."""
        events, self.events = self.events, []
        first: Any = next((event for _, event in events if _is_text(event)), None)
        # A call that a function of another call makes has a verdict of its own.
        with self.watching(False):
            for source, event in events:
                if replacement is not None:
                    if isinstance(event, LLMCallCompletedEvent):
                        event.response = replacement
                    elif event is first and replacement:
                        event.chunk = replacement
                    else:
                        continue
                crewai_event_bus.emit(source, event)


def hold(source: Any, event: Any) -> bool:
    """Whether the event was kept back."""
    stream = _held.get()
    if stream is None or not isinstance(event, LLMStreamChunkEvent | LLMThinkingChunkEvent | LLMCallCompletedEvent):
        return False
    if stream.holds:
        stream.events.append((source, event))
    elif _is_text(event):
        stream.has_flowed = True
    return stream.holds
