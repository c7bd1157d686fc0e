from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, LLMResult
from langchain_core.tracers.context import register_configure_hook
from langgraph.types import Command

from .._content import Content
from .._errors import BlockedError
from .._values import strings_of
from ._spec import agent_name
from ._team import Call, Team, current_hook

_ADVICE = "To go on without it, give the agent a GuardMiddleware, or use guard_model and guard_tools."
_MIDDLEWARE_NODES = (".before_agent", ".before_model", ".after_model", ".after_agent")


class Observer(BaseCallbackHandler):
    """Sees the calls that pass none of the guard's hooks. A callback can change nothing, so it raises."""

    raise_error = True

    def __init__(self, team: Team) -> None:
        self._team = team
        self._speakers: dict[UUID, str] = {}
        self._structured: set[UUID] = set()
        """The model calls whose tool call is an answer."""
        self._calls: dict[UUID, Call] = {}

    def on_chain_start(self, serialized: Any, inputs: Any, *, parent_run_id: UUID | None = None, **_: Any) -> None:
        if parent_run_id is None and (inputs is None or isinstance(inputs, Command)):
            self._team.was_resumed = True

    def on_chat_model_start(
        self,
        serialized: dict[str, Any],
        messages: list[list[BaseMessage]],
        *,
        run_id: UUID,
        metadata: dict[str, Any] | None = None,
        **details: Any,
    ) -> None:
        metadata, hook = metadata or {}, current_hook.get()
        if hook and not hook.call:
            hook.started = {"serialized": serialized, "messages": messages, "metadata": metadata, **details}
        # A model that works for a tool or a middleware is no agent: what comes of it is checked later.
        if hook and hook.reader:
            agent = hook.reader
        elif hook or str(metadata.get("langgraph_node")).endswith(_MIDDLEWARE_NODES):
            return
        else:
            agent = self._speakers[run_id] = agent_name(metadata)
            if "ls_structured_output_format" in (details.get("options") or {}):
                self._structured.add(run_id)
        with self._team.run._shield():
            for history in messages:
                cleaned = self._team.read(agent, history)
                if [one.content for one in cleaned] != [one.content for one in history]:
                    raise BlockedError(f"{agent!r} was about to read text that the guard keeps out. {_ADVICE}")
            for tool in (details.get("invocation_params") or {}).get("tools") or []:
                if isinstance(tool, dict) and self._team.offer(agent, tool) != tool:
                    raise BlockedError(f"{agent!r} was about to get a tool that the guard keeps out. {_ADVICE}")

    def on_llm_start(self, serialized: dict[str, Any], prompts: list[str], **_: Any) -> None:
        hook = current_hook.get()
        if hook is None or hook.reader:
            self._team.run._gap("A text completion model's calls were not inspected.", "Use a chat model.")
            if any(self._team.paid(prompt) != prompt for prompt in prompts):
                raise BlockedError("a text completion model was about to read text that the guard keeps out")

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **_: Any) -> None:
        agent = self._speakers.pop(run_id, None)
        if agent is None:
            return
        with self._team.run._shield():
            for generation in (one for choices in response.generations for one in choices):
                said = generation.message if isinstance(generation, ChatGeneration) else None
                if not isinstance(said, AIMessage):
                    continue
                answers = [call["args"] for call in said.tool_calls] if run_id in self._structured else []
                is_changed = self._team.say(agent, said) is not said
                if is_changed or any(self._team.say_value(agent, answer) is not answer for answer in answers):
                    raise BlockedError(f"{agent!r} wrote text that the guard keeps back. {_ADVICE}")

    def on_tool_start(
        self,
        serialized: dict[str, Any],
        input_str: str,
        *,
        run_id: UUID,
        metadata: dict[str, Any] | None = None,
        inputs: dict[str, Any] | None = None,
        **details: Any,
    ) -> None:
        tool, call_id, hook = serialized["name"], details.get("tool_call_id"), current_hook.get()
        if hook and hook.call and (hook.call.tool, hook.call.id) == (tool, call_id):
            return
        with self._team.run._shield():
            call = self._team.call(self._agent(metadata), tool, input_str if inputs is None else inputs, call_id)
            if call.refusal is not None:
                raise BlockedError(f"{call.refusal} {_ADVICE}")
            self._calls[run_id] = call

    def on_tool_end(self, output: Any, *, run_id: UUID, **_: Any) -> None:
        call = self._calls.pop(run_id, None)
        if call is None:
            return
        with self._team.run._shield():
            if isinstance(output, ToolMessage):
                texts = Content(output.content, self._team.run).texts
            else:
                texts = strings_of(output)
            self._team.owe(texts, self._team.clean_result(call, texts))

    def on_retriever_start(
        self, serialized: Any, query: str, *, run_id: UUID, metadata: dict[str, Any] | None = None, **details: Any
    ) -> None:
        if current_hook.get() is None:
            self._calls[run_id] = Call(self._agent(metadata), details.get("name") or "retriever", None)

    def on_retriever_end(self, documents: Sequence[Document], *, run_id: UUID, **_: Any) -> None:
        call = self._calls.pop(run_id, None)
        if call is None:
            return
        with self._team.run._shield():
            texts = [document.page_content for document in documents]
            self._team.owe(texts, self._team.clean_result(call, texts, store="retrieval"))

    def _agent(self, metadata: Mapping[str, Any] | None) -> str:
        hook = current_hook.get()
        return hook.call.agent if hook and hook.call else agent_name(metadata or {})


observer: ContextVar[BaseCallbackHandler | None] = ContextVar("stitchguard_observer", default=None)
register_configure_hook(observer, inheritable=True)
