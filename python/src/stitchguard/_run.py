import base64
import contextlib
import functools
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from ._approver import ask, in_thread, running_loop
from ._engine import Engine, Message
from ._errors import BlockedError, EngineError, UsageError
from ._json import present, to_json
from ._types import Action, Approver, Decision, Question, Verdict

_log = logging.getLogger("stitchguard")


@dataclass(frozen=True)
class Terms:
    enforces: bool
    fails_closed: bool
    limits_destinations: bool
    holds_streams: bool
    step_seconds: float
    end_seconds: float
    approve: Approver | None
    approval_seconds: float


class Run:
    """One run of a system, from `Guard.start` or `guarded`. Leaving its `with` block ends it."""

    def __init__(self, id: str, engine: Engine, terms: Terms, *, owner: object) -> None:
        self.id = id
        self.interventions: list[Decision] = []
        """The decisions other than `allow`, in order."""
        self.failure: EngineError | None = None
        """Why the rest of the run was not inspected."""
        self._engine = engine
        self._terms = terms
        self._owner = owner  # The engine ends when its guard is collected.
        self._outcome: Message | None = None
        self._gaps: set[str] = set()
        self._attachments: dict[tuple[str | None, str | bytes | None], str] = {}
        self._ended = False
        self._loop = running_loop()
        """Where an async approver runs."""

    def check(self, step: Mapping[str, Any], *, defer: bool = False, asked: bool = False) -> Decision:
        """Decides on a step before it takes effect. Failing closed raises EngineError.

        Args:
            step: What an agent is about to read, say or do.
            defer: Asks nobody: an `ask` comes back held, with its `question`, for the caller to `answer`.
            asked: The call was asked about before a restart, so it needs an answer even if the reason is lost.
        """
        options = {"defer": defer, "asked": asked}
        decision: Decision | None = self._request("check", {"step": to_json(step), "options": options})
        if decision is not None:
            return self._note(decision, step)
        message = f"the step was not inspected: {self.failure}"
        reasons = [{"rule": "guard-failure", "action": "allow", "message": message}]
        return cast(Decision, {"step": "", "action": "allow", "reasons": reasons, "findings": []})

    async def acheck(self, step: Mapping[str, Any], *, defer: bool = False, asked: bool = False) -> Decision:
        """`check`, with the event loop left free while a person is asked."""
        self._loop = running_loop()
        return await in_thread(functools.partial(self.check, step, defer=defer, asked=asked))

    def answer(self, question: str, approved: bool) -> Decision | None:
        """Gives a person's answer to the question with this id, which counts once.

        For a step that this run holds, it returns the final decision. Otherwise the answer waits for that step's check.
        """
        decision: Decision | None = self._request("settle", {"question": question, "approved": approved is True})
        if decision is not None:
            self.interventions[:] = [decision if one["step"] == decision["step"] else one for one in self.interventions]
        return decision

    def quarantine(self, agent: str, *, reason: str | None = None) -> None:
        """Cuts an agent's messages, harmful calls and memory writes for the rest of this run."""
        self._request("quarantine", present(agent=agent, reason=reason))

    def release(self, agent: str) -> None:
        self._request("release", {"agent": agent})

    @property
    def verdict(self) -> Verdict:
        """The report's verdict, or "incomplete" if the engine was lost."""
        try:
            return cast(Verdict, self.report()["verdict"])
        except EngineError:
            return "incomplete"

    def report(self) -> dict[str, Any]:
        """The report on the steps so far, as `stitchguard scan --format json` gives it."""
        return cast(dict[str, Any], self._read("report"))

    def descendants(self) -> list[dict[str, Any]]:
        """The messages, memories and actions that came of the attack, to purge or undo."""
        return cast(list[dict[str, Any]], self._read("descendants"))

    def quarantined(self) -> list[dict[str, str]]:
        return cast(list[dict[str, str]], self._read("quarantined"))

    def end(self) -> None:
        """Completes the log and frees the run in the engine. Its report stays readable."""
        if self._ended:
            return
        try:
            self._outcome = self._request("end", {})
        finally:
            self._ended = True

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with contextlib.suppress(EngineError) if kind else contextlib.nullcontext():
            self.end()

    def _clean(self, step: Mapping[str, Any], parts: Sequence[str]) -> list[str]:
        """Checks a text in several parts as one step, and returns the parts to pass on."""
        return self._judge(step, parts)[0]

    def _judge(self, step: Mapping[str, Any], parts: Sequence[str]) -> tuple[list[str], Action]:
        answer = self._request("checkParts", {"step": step, "parts": parts})
        if answer is None:
            return list(parts), "allow"
        return list(answer.get("parts", parts)), self._note(answer["decision"], step)["action"]

    def _read_attachment(self, media_type: str | None, data: str | bytes | None) -> str:
        """The text in a file, if any. The engine records a gap for what it cannot read."""
        if (media_type, data) not in self._attachments:
            encoded = base64.b64encode(data).decode() if isinstance(data, bytes) else data
            try:
                text = self._request("readAttachment", {"attachment": present(mediaType=media_type, data=encoded)})
            except UsageError:  # It is too large to send.
                text = self._request("readAttachment", {"attachment": present(mediaType=media_type)})
            self._attachments[media_type, data] = text or ""
        return self._attachments[media_type, data]

    def _define(self, place: Mapping[str, Any], definition: Any) -> Any:
        """The definition of a tool to show to the model, or None to hide the tool."""
        plain = to_json(definition)
        own = plain.get("function", plain) if isinstance(plain, dict) else {}
        schema = own.get("parameters") or own.get("input_schema")
        answer = self._request("checkDefinition", {"tool": {**place, **present(schema=schema), "definition": plain}})
        if answer is None:
            return definition
        self._note(answer["decision"], {"kind": "tool-definition", **place})
        return answer.get("definition", definition)

    def _gap(self, message: str, remedy: str) -> None:
        if message not in self._gaps:
            self._gaps.add(message)
            self._request("gap", {"gap": {"message": message, "remedy": remedy}})

    def _note_streamed(self) -> None:
        self._gap("an answer was streamed to the caller before it could be changed", "Leave hold_streams on.")

    def _quarantined_agents(self) -> list[str]:
        """Unlike `quarantined`, this does not raise where the run fails open."""
        return [order["agent"] for order in self._request("quarantined", {}) or []]

    def _refuse(self, message: str, remedy: str) -> None:
        """Says that something is about to happen where the guard has no hook. Failing closed, it must not."""
        self._gap(message, remedy)
        if self._terms.fails_closed:
            raise BlockedError(f"{message}. {remedy}")

    @contextlib.contextmanager
    def _shield(self) -> Iterator[None]:
        """Applies the failure setting to an adapter's own errors, such as an object of unknown shape."""
        try:
            yield
        except (EngineError, BlockedError):
            raise
        except Exception as error:
            if self._ended:
                raise
            message = f"a step was not inspected: {type(error).__name__}: {error}"
            self._gap(message, "Please report this, with the version of the framework.")
            if self._terms.fails_closed:
                self.failure = EngineError(message)
                raise self.failure from error
            _log.warning("run %s: %r", self.id, message)

    def _lose(self, error: Exception) -> None:
        if self.failure is None:
            self.failure = EngineError(f"run {self.id} is no longer guarded: {error}")
            if not self._terms.fails_closed:
                _log.warning("%s; it goes on uninspected", self.failure)
        if self._terms.fails_closed:
            raise self.failure

    def _request(self, method: str, fields: Mapping[str, Any]) -> Any:
        """The engine's answer, or None where the run fails open."""
        if self._ended:
            raise UsageError(f"run {self.id} has ended: start another")
        timeout = self._terms.end_seconds if method == "end" else self._terms.step_seconds
        try:
            # A run that has failed is still ended, to free it.
            if self.failure is None or method == "end":
                answer = self._engine.request(
                    method, {"run": self.id, **fields}, timeout=timeout, on_question=self._approve
                )
                if self.failure is None:
                    return answer
        except EngineError as error:
            self._lose(error)
        if self.failure is not None:
            self._lose(self.failure)
        return None

    def _read(self, name: str) -> Any:
        if self.failure is None:
            value = self._outcome[name] if self._outcome else self._request(name, {})
        if self.failure is not None:
            raise self.failure
        return value

    def _approve(self, question: Message) -> bool | None:
        approve, seconds = self._terms.approve, self._terms.approval_seconds
        return ask(approve, cast(Question, question), self._loop, seconds) if approve else None

    def _note(self, decision: Decision, step: Mapping[str, Any]) -> Decision:
        if decision["action"] != "allow":
            self.interventions.append(decision)
            rules = ", ".join(dict.fromkeys(reason["rule"] for reason in decision["reasons"]))
            action = decision["action"] + ("" if "replacement" in decision else " (let through)")
            _log.warning("run %s: %s %s of %r: %s", self.id, action, step["kind"], step["agent"], rules)
        return decision
