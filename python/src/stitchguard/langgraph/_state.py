from collections.abc import Iterator, Mapping
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import ensure_config

from .._json import fields_of


def _node_state() -> Any:
    """The state of the node that is running. LangGraph has no public way to it, and `ToolNode` takes this one."""
    settings = ensure_config().get("configurable", {})
    read = settings.get("__pregel_read")
    return read(list(read.args[1]), False) if read else None


def _conversations_in(state: Any) -> Iterator[list[BaseMessage]]:
    fields = state if isinstance(state, Mapping) else fields_of(state)
    if isinstance(state, list | tuple):
        yield [item for item in state if isinstance(item, BaseMessage)]
    elif fields and not isinstance(state, BaseMessage):
        for item in fields.values():
            yield from _conversations_in(item)


def history_of(call_id: str | None, state: Any) -> list[BaseMessage]:
    """The messages up to the one that made this call, under whatever key. For a call with no id, all of them."""
    found = [*_conversations_in(state), *_conversations_in(_node_state())]
    if not call_id:
        return max(found, key=len, default=[])
    histories = (
        messages[: place + 1]
        for messages in found
        for place, message in enumerate(messages)
        if isinstance(message, AIMessage) and any(call["id"] == call_id for call in message.tool_calls)
    )
    return max(histories, key=len, default=[])
