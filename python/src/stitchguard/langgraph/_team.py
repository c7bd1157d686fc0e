import json
import re
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, ChatMessage, FunctionMessage, SystemMessage, ToolMessage

from .._content import ATTACHED, Content
from .._hosted import loosely, may_offer
from .._json import present, to_json
from .._run import Run
from .._types import Question
from .._values import clean_value
from ._state import history_of

M = TypeVar("M", bound=BaseMessage)

# It is saved with the message, so that a call that is resumed in another process is still its agent's.
_AUTHOR = "stitchguard_agent"


@dataclass
class Call:
    agent: str
    tool: str
    id: str | None
    refusal: str | None = None
    question: Question | None = None
    """Set while it waits for an interrupt's answer."""
    coworker: str | None = None
    """The agent that the tool handed its work to."""
    results: set[tuple[str, ...]] = field(default_factory=set)


@dataclass
class Hook:
    """The guard's hook that the current code runs inside: around a call, or else around a model."""

    call: Call | None = None
    reader: str | None = None
    """Set where the hook may not have reached all that the model gets, so that the observer makes sure."""
    started: dict[str, Any] | None = None
    """How the model was last started, as callbacks were told."""


current_team: ContextVar["Team | None"] = ContextVar("stitchguard_team", default=None)
current_hook: ContextVar[Hook | None] = ContextVar("stitchguard_hook", default=None)


def _with_texts(message: M, content: Content, cleaned: list[str]) -> M:
    if cleaned == content.texts:
        return message
    # "parsed" is the same answer in another form.
    others = {key: item for key, item in message.additional_kwargs.items() if key != "parsed"}
    return message.model_copy(update={"content": content.with_texts(cleaned), "additional_kwargs": others})


def _key_of(tool: str, args: Any, call_id: str | None) -> tuple[str | None, str]:
    return call_id, json.dumps([tool, to_json(args)])


class Team:
    """The agents of one run. Every model call repeats its history, and only what is new becomes a step."""

    def __init__(self, run: Run, agents: Iterable[str]) -> None:
        self.run = run
        self.was_seen = False
        self.was_resumed = False
        self._has_history = False
        self._agents = {loosely(name): name for name in agents}
        self._read: dict[tuple[Any, ...], list[str]] = {}
        self._definitions: dict[tuple[str, str], Any] = {}
        self._authors: dict[Any, str] = {}
        self._callers: dict[str | None, str] = {}
        self._calls: dict[str | None, Call] = {}
        self._unanswered: dict[tuple[str | None, str], Call] = {}
        self._ahead: dict[tuple[str | None, str], Call] = {}
        """The calls that were checked ahead of their tools, and have not started yet."""
        self._owed: dict[str, str] = {}
        """Replacements that came where no hook could make them. They are made before a model reads."""

    def read(self, agent: str, messages: Sequence[BaseMessage]) -> list[BaseMessage]:
        """The messages as the model should get them. Those that may stay are the same objects."""
        self.was_seen = self._has_history = True
        self._agents.setdefault(loosely(agent), agent)
        hook = current_hook.get()
        caller = hook.call if hook and hook.call and hook.call.agent != agent else None
        if caller:
            caller.coworker = agent
        return [self._without_blocked(agent, self._read_one(agent, one, caller)) for one in messages]

    def offer(self, agent: str, definition: dict[str, Any]) -> Any:
        """The tool's definition as the model should get it, or None."""
        if not may_offer(self.run, agent, definition):
            return None
        key = (agent, json.dumps(definition, default=str))
        if key not in self._definitions:
            name = definition.get("function", definition).get("name") or definition.get("type") or "tool"
            cleaned = self.run._define({"agent": agent, "tool": name}, definition)
            self._definitions[key] = self._definitions[agent, json.dumps(cleaned, default=str)] = cleaned
        return self._definitions[key]

    def say(self, agent: str, message: M) -> M:
        self.note_calls(agent, message)
        content = self._content_of(message)
        cleaned = self._clean("output", agent, content.texts)
        self._authors[message.id or tuple(cleaned)] = agent
        return _with_texts(message, content, cleaned)

    def say_value(self, agent: str, value: Any) -> Any:
        return clean_value(self.run, {"kind": "output", "agent": agent}, value)

    def note_calls(self, agent: str, message: BaseMessage) -> None:
        for call in message.tool_calls if isinstance(message, AIMessage) else []:
            self._callers[call["id"]] = message.response_metadata[_AUTHOR] = agent

    def call(self, node: str, tool: str, args: Any, call_id: str | None, state: Any = None) -> Call:
        return self._ahead.pop(_key_of(tool, args, call_id), None) or self._check(node, tool, args, call_id, state)

    def call_ahead(self, node: str, tool: str, args: Any, call_id: str | None, state: Any, *, asked: bool) -> Call:
        """Checks a call with nobody asked, and keeps the outcome for `call`."""
        call = self._check(node, tool, args, call_id, state, defer=True, asked=asked)
        self._ahead[_key_of(tool, args, call_id)] = call
        return call

    def settle(self, call: Call, question: Question, approved: bool) -> None:
        decision = self.run.answer(question["id"], approved)
        call.question = None
        if decision is not None:
            call.refusal = decision.get("replacement")
            call.results = set() if call.refusal is None else {(call.refusal,)}

    def _check(self, node: str, tool: str, args: Any, call_id: str | None, state: Any, **options: bool) -> Call:
        """A call that an interrupt makes start over is checked once."""
        self.was_seen = True
        self._recall(node, call_id, state)
        key = _key_of(tool, args, call_id)
        call = self._unanswered.get(key) if call_id else None
        if call is not None and not call.results and not self.run._quarantined_agents():
            return call
        call = Call(self._callers.get(call_id, node) if call_id else node, tool, call_id)
        handoff = re.fullmatch(r"(?:transfer|handoff|delegate)(?:_back)?_to_(.+)", tool)
        to = self._agents.get(loosely(handoff[1] if handoff else tool))
        fields = present(callId=call_id or None, to=to if to != call.agent else None)
        step = {"kind": "tool-call", "agent": call.agent, "tool": tool, "args": args, **fields}
        decision = self.run.check(step, **options)
        call.refusal = decision.get("replacement")
        call.question = None if "approved" in decision else decision.get("question")
        self._calls[call_id] = call
        if call.refusal is None:
            self._unanswered[key] = call
        else:
            call.results.add((call.refusal,))
        return call

    def answer(self, call: Call, message: ToolMessage) -> ToolMessage:
        content = self._content_of(message)
        cleaned = self.clean_result(call, content.texts, failed=message.status == "error" or None)
        if cleaned == content.texts:
            return message
        # An artifact is the same result in another form.
        return _with_texts(message, content, cleaned).model_copy(update={"artifact": None})

    def clean_result(self, call: Call, texts: list[str], **fields: Any) -> list[str]:
        self.was_seen = True
        fields = present(tool=call.tool, callId=call.id or None, **{"from": call.coworker}, **fields)
        cleaned = self.run._clean({"kind": "tool-result", "agent": call.agent, **fields}, texts)
        call.results.add(tuple(cleaned))
        return cleaned

    def owe(self, texts: list[str], cleaned: list[str]) -> None:
        self._owed.update((old, new) for old, new in zip(texts, cleaned, strict=True) if old.strip() and old != new)

    def _content_of(self, message: BaseMessage) -> Content:
        return Content(message.content, self.run, is_models=isinstance(message, AIMessage))

    def _recall(self, node: str, call_id: str | None, state: Any) -> None:
        """Reads what led to a call that no model made in this run, such as one resumed after an interrupt."""
        hook = current_hook.get()
        if (call_id in self._callers if call_id else self._has_history) or (hook and hook.call):
            return
        history = history_of(call_id, state)
        if history:
            last = next((one for one in reversed(history) if isinstance(one, AIMessage)), None)
            agent = (last and (last.response_metadata.get(_AUTHOR) or last.name)) or node
            self.read(agent, history)
            if last:
                self._callers.update((call["id"], agent) for call in last.tool_calls)
        elif self.was_resumed:
            report = self.run._refuse if call_id else self.run._gap
            remedy = "Keep the messages in the graph's state, or resume in the block that was interrupted."
            report("a resumed call came without the messages that led to it", remedy)

    def _clean(self, kind: str, agent: str, texts: list[str], **fields: Any) -> list[str]:
        if not any(text.strip() for text in texts):
            return texts
        return self.run._clean({"kind": kind, "agent": agent, **present(**fields)}, texts)

    def paid(self, text: str) -> str:
        for old, new in list(self._owed.items()):
            text = text.replace(old, new)
        return text

    def _read_one(self, agent: str, message: M, caller: Call | None) -> M:
        content = self._content_of(message)
        place = (agent, message.type, message.id or getattr(message, "tool_call_id", None))
        cleaned = self._read.get((*place, *content.texts))
        if cleaned is None:
            texts = [self.paid(text) for text in content.texts]
            is_senders = not isinstance(message, AIMessage | ToolMessage | FunctionMessage)
            marked = [(text, is_senders and mark) for text, mark in zip(texts, content.is_attached, strict=True)]
            own = iter(self._read_new(agent, message, [text for text, mark in marked if not mark], caller))
            files = iter(self._clean("tool-result", agent, [text for text, mark in marked if mark], **ATTACHED))
            cleaned = self._read[(*place, *content.texts)] = [next(files if mark else own) for _, mark in marked]
            kept = self._content_of(_with_texts(message, content, cleaned)).texts
            self._read.setdefault((*place, *kept), kept)
        return _with_texts(message, content, cleaned)

    def _read_new(self, agent: str, message: BaseMessage, texts: list[str], caller: Call | None) -> list[str]:
        role = message.role if isinstance(message, ChatMessage) else None
        named = self._agents.get(loosely(message.name or ""))
        if isinstance(message, SystemMessage) or role in ("system", "developer"):
            return self._clean("instructions", agent, texts)
        if isinstance(message, ToolMessage | FunctionMessage):
            call_id = getattr(message, "tool_call_id", None)
            call = self._calls.get(call_id)
            if call is None or tuple(texts) not in call.results:
                return self._clean("tool-result", agent, texts, tool=message.name or "tool", callId=call_id or None)
            if call.agent == agent or call.refusal is not None:
                return texts
            return self._clean("input", agent, texts, **{"from": call.agent})
        if isinstance(message, AIMessage):
            author = self._authors.get(message.id) or self._authors.get(tuple(texts))
            if author == agent:
                return texts
            sender = author or message.response_metadata.get(_AUTHOR) or message.name or agent
            if sender == agent:
                return self._clean("output", agent, texts)
            return self._clean("input", agent, texts, **{"from": sender})
        return self._clean("input", agent, texts, **{"from": named or (caller.agent if caller else None)})

    def _without_blocked(self, agent: str, message: M) -> M:
        """The arguments of a blocked call are the attacker's, and other agents need not read them."""
        if not isinstance(message, AIMessage):
            return message

        def is_hidden(call_id: str | None) -> bool:
            call = self._calls.get(call_id)
            return call is not None and call.refusal is not None and call.agent != agent

        calls = [{**call, "args": {}} if is_hidden(call["id"]) else call for call in message.tool_calls]
        return message if calls == message.tool_calls else message.model_copy(update={"tool_calls": calls})
