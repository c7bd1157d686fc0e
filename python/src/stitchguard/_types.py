"""What crosses to the engine and back. The keys are those of the TypeScript API and of the log."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, Protocol, TypedDict

Action = Literal["allow", "remove", "ask", "withhold", "block", "quarantine"]
Verdict = Literal["alert", "incomplete", "warning", "clean"]


class _Reason(TypedDict):
    rule: str
    action: Action
    message: str


class Reason(_Reason, total=False):
    threat: str


class _NewValue(TypedDict):
    kind: Literal["destination", "command", "target", "private-data"]
    value: str


class NewValue(_NewValue, total=False):
    """A part of a call that neither the user nor the operator gave."""

    argument: str
    source: str


class Question(TypedDict):
    """What a person is asked to approve, with secrets masked. Its text is hostile."""

    id: str
    run: str
    step: dict[str, Any]
    effects: list[str]
    reasons: list[Reason]
    sources: list[dict[str, Any]]
    newValues: list[NewValue]


Approver = Callable[[Question], bool | Awaitable[bool | None] | None]


class _Decision(TypedDict):
    step: str
    action: Action
    reasons: list[Reason]
    findings: list[dict[str, Any]]


class Decision(_Decision, total=False):
    """The answer to one step. A caller need obey only `replacement`: absent means go on."""

    replacement: str
    removed: list[dict[str, int]]
    question: Question
    approved: bool


class EventLogger(Protocol):
    """The part of OpenTelemetry's `Logger` that the guard uses."""

    def emit(self, *, event_name: str, severity_number: Any, body: str, attributes: Any) -> None: ...
