import contextlib
import json
from collections.abc import Iterator

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager, CallbackManager
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, LLMResult
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config
from langchain_core.tracers._streaming import _StreamingCallbackHandler

from .._run import Run
from ._team import Hook
from ._turn import inside


def _chunk_of(message: AIMessage) -> AIMessageChunk:
    calls = [
        tool_call_chunk(name=call["name"], args=json.dumps(call["args"], default=str), id=call["id"], index=index)
        for index, call in enumerate(message.tool_calls)
    ]
    fields = {key: item for key, item in message if key not in ("type", "tool_calls", "invalid_tool_calls")}
    return AIMessageChunk(**fields, tool_call_chunks=calls, chunk_position="last")


class HeldStream:
    """Keeps a model call from the callbacks that feed streams, which then get the checked answer as one chunk."""

    def __init__(self, run: Run, config: RunnableConfig) -> None:
        self.config = config
        """What to call the model with."""
        self._run = run
        self._hook = Hook()
        self._held: list[BaseCallbackHandler] = []
        callbacks = config.get("callbacks")
        handlers = callbacks.handlers if isinstance(callbacks, BaseCallbackManager) else []
        streams: list[BaseCallbackHandler] = [one for one in handlers if isinstance(one, _StreamingCallbackHandler)]
        self._flows = bool(streams) and not run._terms.holds_streams
        if run._terms.holds_streams and isinstance(callbacks, BaseCallbackManager):
            self._held = streams
            self._parent = callbacks.parent_run_id
            others = callbacks.copy()
            for handler in self._held:
                others.remove_handler(handler)
            self.config = {**config, "callbacks": others}

    @contextlib.contextmanager
    def holding(self, hook: Hook) -> Iterator[None]:
        self._hook = hook
        token = var_child_runnable_config.set(self.config)
        try:
            with inside(hook):
                yield
        finally:
            var_child_runnable_config.reset(token)

    def release(self, message: AIMessage, *, is_changed: bool) -> None:
        if is_changed and self._flows:
            self._run._note_streamed()
        started = self._hook.started
        if not self._held or started is None:
            return
        manager = CallbackManager(
            self._held, parent_run_id=self._parent, tags=started.get("tags"), metadata=started["metadata"]
        )
        [run] = manager.on_chat_model_start(started["serialized"], started["messages"][:1], name=started.get("name"))
        run.on_llm_new_token(message.text, chunk=ChatGenerationChunk(message=_chunk_of(message)))
        run.on_llm_end(LLMResult(generations=[[ChatGeneration(message=message)]]))
