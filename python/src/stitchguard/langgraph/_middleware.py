"""The hooks of an agent from `create_agent`, and of a `ToolNode`."""

import dataclasses
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.runnables import RunnableConfig, ensure_config
from langchain_core.tools import BaseTool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.runtime import Runtime
from langgraph.types import Command

from .._approver import in_thread
from .._values import Withheld, as_text
from ._interrupt import asettle, settle
from ._stream import HeldStream
from ._team import Call, Hook
from ._turn import Turn, inside

ToolResult = ToolMessage | Command[Any]


def _prepare(turn: Turn, request: ModelRequest[Any]) -> ModelRequest[Any]:
    system = [request.system_message] if request.system_message else []
    messages = turn.read([*system, *request.messages])
    return request.override(
        system_message=messages[0] if system else None,
        messages=messages[len(system) :],
        tools=turn.offer(request.tools),
    )


def _finish(turn: Turn, response: ModelResponse[Any], stream: HeldStream) -> ModelResponse[Any]:
    result, answer = [turn.say(message) for message in response.result], response.structured_response
    # A structured answer is either the message's text or the arguments of a call that no tool gets.
    if answer is not None and result[0].tool_calls:
        cleaned = turn.say_value(answer)
        if cleaned is not answer:
            answer = None if isinstance(cleaned, Withheld) else cleaned
            text = cleaned.notice if answer is None else as_text(answer)
            result = [AIMessage(text, id=result[0].id, name=result[0].name)]
    elif result != response.result:
        answer = None
    if result:
        stream.release(result[0], is_changed=result != response.result)
    return dataclasses.replace(response, result=result, structured_response=answer)


def _refusal(call: Call) -> ToolMessage:
    return ToolMessage(call.refusal, tool_call_id=call.id, name=call.tool, status="error")


class GuardMiddleware(AgentMiddleware[Any, Any]):
    """Guards an agent from `create_agent`. List it last, so that it sees what other middleware changes.

    Args:
        agent: The agent's name in reports. The default is its own name, or else its node's.
        interrupt: Asks about calls by LangGraph's `interrupt`, in place of the guard's approver.
    """

    def __init__(self, agent: str | None = None, *, interrupt: bool = False) -> None:
        super().__init__()
        self._agent = agent
        self._interrupts = interrupt

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        turn = Turn(self._agent)
        request, stream = _prepare(turn, request), HeldStream(turn.team.run, ensure_config())
        with stream.holding(Hook()):
            response = handler(request)
        return _finish(turn, response, stream)

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        turn = Turn(self._agent)
        request, stream = await in_thread(_prepare, turn, request), HeldStream(turn.team.run, ensure_config())
        with stream.holding(Hook()):
            response = await handler(request)
        return await in_thread(_finish, turn, response, stream)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolResult]) -> Any:
        turn = Turn(self._agent)
        if self._interrupts:
            settle(turn, [request.tool_call], request.state)
        call = turn.call(request)
        if call.refusal is not None:
            return _refusal(call)
        with inside(Hook(call)):
            result = handler(request)
        return turn.answer(call, result)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolResult]]
    ) -> Any:
        turn = Turn(self._agent)
        if self._interrupts:
            await asettle(turn, [request.tool_call], request.state)
        call = await in_thread(turn.call, request)
        if call.refusal is not None:
            return _refusal(call)
        with inside(Hook(call)):
            result = await handler(request)
        return await in_thread(turn.answer, call, result)


class _InterruptingToolNode(ToolNode):
    """One task runs all the calls of a turn, so a hook around each would interrupt after others had run."""

    def _func(self, input: Any, config: RunnableConfig, runtime: Runtime[Any]) -> Any:
        settle(Turn(None), self._parse_input(input)[0], input)
        return super()._func(input, config, runtime)

    async def _afunc(self, input: Any, config: RunnableConfig, runtime: Runtime[Any]) -> Any:
        await asettle(Turn(None), self._parse_input(input)[0], input)
        return await super()._afunc(input, config, runtime)


def guard_tools(tools: Sequence[BaseTool | Callable[..., Any]], *, interrupt: bool = False, **options: Any) -> ToolNode:
    """A `ToolNode` whose calls and results are guarded. `interrupt` is as for `GuardMiddleware`, the rest its own."""
    hooks, node = GuardMiddleware(), _InterruptingToolNode if interrupt else ToolNode
    return node(tools, wrap_tool_call=hooks.wrap_tool_call, awrap_tool_call=hooks.awrap_tool_call, **options)
