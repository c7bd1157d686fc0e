import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.runnables import ensure_config
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from .._errors import NotAttachedError
from ._spec import agent_name
from ._team import Call, Hook, Team, current_hook, current_team


@contextlib.contextmanager
def inside(hook: Hook) -> Iterator[None]:
    token = current_hook.set(hook)
    try:
        yield
    finally:
        current_hook.reset(token)


class Turn:
    """One model or tool call. Where the run fails open, each method returns what it was given."""

    def __init__(self, name: str | None) -> None:
        team = current_team.get()
        if team is None:
            raise NotAttachedError("this agent has a guard's hook but no run: invoke it inside `with guarded(graph):`")
        self.team: Team = team
        self.agent = name or agent_name(ensure_config().get("metadata", {}))

    def read(self, messages: list[BaseMessage]) -> list[Any]:
        with self.team.run._shield():
            return self.team.read(self.agent, messages)
        return messages

    def offer(self, tools: Sequence[Any]) -> list[Any]:
        with self.team.run._shield():
            offered = []
            for tool in tools:
                definition = tool if isinstance(tool, dict) else convert_to_openai_tool(tool)
                cleaned = self.team.offer(self.agent, definition)
                if cleaned is not None:
                    offered.append(tool if cleaned == definition else cleaned)
            return offered
        return list(tools)

    def say(self, output: Any) -> Any:
        with self.team.run._shield():
            return self.team.say(self.agent, output) if isinstance(output, AIMessage) else output
        return output

    def say_value(self, value: Any) -> Any:
        with self.team.run._shield():
            return self.team.say_value(self.agent, value)
        return value

    def call(self, request: ToolCallRequest) -> Call:
        name, args, call_id = request.tool_call["name"], request.tool_call["args"], request.tool_call["id"]
        with self.team.run._shield():
            return self.team.call(self.agent, name, args, call_id, request.state)
        return Call(self.agent, name, call_id)

    def call_ahead(self, call: ToolCall, state: Any, *, asked: bool) -> Call:
        with self.team.run._shield():
            return self.team.call_ahead(self.agent, call["name"], call["args"], call["id"], state, asked=asked)
        return Call(self.agent, call["name"], call["id"])

    def answer(self, call: Call, result: Any) -> Any:
        """Cleans a tool's message, wherever in a Command it is."""
        with self.team.run._shield():
            if isinstance(result, ToolMessage) and result.tool_call_id == call.id:
                return self.team.answer(call, result)
            if isinstance(result, Command):
                return dataclasses.replace(result, update=self.answer(call, result.update))
            if type(result) is dict:
                return {key: self.answer(call, value) for key, value in result.items()}
            if type(result) in (list, tuple):
                return type(result)(self.answer(call, item) for item in result)
        return result
