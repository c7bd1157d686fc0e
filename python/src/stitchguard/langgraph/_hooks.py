"""The places where the guard can change what happens: around a model call, and around a tool call."""

import asyncio
import contextlib
import dataclasses
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import Runnable, RunnableBinding, RunnableConfig, RunnableLambda, ensure_config
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command

from .._errors import NotAttachedError
from ._spec import agent_name
from ._team import Call, Hook, Team, current_hook, current_team

ToolResult = ToolMessage | Command[Any]


@contextlib.contextmanager
def _inside(hook: Hook) -> Iterator[None]:
    token = current_hook.set(hook)
    try:
        yield
    finally:
        current_hook.reset(token)


class _Turn:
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

    def call(self, request: ToolCallRequest) -> Call:
        name, args, call_id = request.tool_call["name"], request.tool_call["args"], request.tool_call["id"]
        with self.team.run._shield():
            return self.team.call(self.agent, name, args, call_id)
        return Call(self.agent, name, call_id)

    def answer(self, call: Call, result: Any) -> Any:
        """Cleans a tool's message, wherever in a Command it is."""
        with self.team.run._shield():
            if isinstance(result, ToolMessage) and result.tool_call_id == call.id:
                return self.team.answer(call, result)
            if isinstance(result, Command):
                return dataclasses.replace(result, update=self.answer(call, result.update))
            if type(result) is dict:
                return {key: self.answer(call, value) for key, value in result.items()}
            if type(result) is list:
                return [self.answer(call, item) for item in result]
        return result

    def prepare(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        system = [request.system_message] if request.system_message else []
        messages = self.read([*system, *request.messages])
        return request.override(
            system_message=messages[0] if system else None,
            messages=messages[len(system) :],
            tools=self.offer(request.tools),
        )

    def finish(self, response: ModelResponse[Any]) -> ModelResponse[Any]:
        result = [self.say(message) for message in response.result]
        if result == response.result:
            return response
        return dataclasses.replace(response, result=result, structured_response=None)


def _refusal(call: Call) -> ToolMessage:
    return ToolMessage(call.refusal, tool_call_id=call.id, name=call.tool, status="error")


class GuardMiddleware(AgentMiddleware[Any, Any]):
    """Guards an agent from `create_agent`. List it last, so that it sees what other middleware changes.

    Args:
        agent: The agent's name in reports. The default is its own name, or else its node's.
    """

    def __init__(self, agent: str | None = None) -> None:
        super().__init__()
        self._agent = agent

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        turn = _Turn(self._agent)
        request = turn.prepare(request)
        with _inside(Hook()):
            response = handler(request)
        return turn.finish(response)

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        turn = _Turn(self._agent)
        request = await asyncio.to_thread(turn.prepare, request)
        with _inside(Hook()):
            response = await handler(request)
        return await asyncio.to_thread(turn.finish, response)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolResult]) -> Any:
        turn = _Turn(self._agent)
        call = turn.call(request)
        if call.refusal is not None:
            return _refusal(call)
        with _inside(Hook(call)):
            result = handler(request)
        return turn.answer(call, result)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolResult]]
    ) -> Any:
        turn = _Turn(self._agent)
        call = await asyncio.to_thread(turn.call, request)
        if call.refusal is not None:
            return _refusal(call)
        with _inside(Hook(call)):
            result = await handler(request)
        return await asyncio.to_thread(turn.answer, call, result)


def guard_tools(tools: Sequence[BaseTool | Callable[..., Any]], **options: Any) -> ToolNode:
    """A `ToolNode` whose calls and results are guarded. The options are `ToolNode`'s own."""
    hooks = GuardMiddleware()
    return ToolNode(tools, wrap_tool_call=hooks.wrap_tool_call, awrap_tool_call=hooks.awrap_tool_call, **options)


def guard_model(model: Runnable[Any, Any], *, agent: str | None = None) -> Runnable[LanguageModelInput, Any]:
    """Guards what a chat model reads and says in a node of your own. Bind its tools first."""

    def prepare(turn: _Turn, given: LanguageModelInput) -> tuple[list[BaseMessage], dict[str, Any]]:
        if isinstance(given, PromptValue):
            given = given.to_messages()
        messages = turn.read([HumanMessage(given)] if isinstance(given, str) else convert_to_messages(given))
        tools = model.kwargs.get("tools", []) if isinstance(model, RunnableBinding) else []
        offered = turn.offer(tools)
        return messages, {} if offered == tools else {"tools": offered}

    def invoke(given: LanguageModelInput, config: RunnableConfig) -> Any:
        turn = _Turn(agent)
        messages, changes = prepare(turn, given)
        with _inside(Hook()):
            output = model.invoke(messages, config, **changes)
        return turn.say(output)

    async def ainvoke(given: LanguageModelInput, config: RunnableConfig) -> Any:
        turn = _Turn(agent)
        messages, changes = await asyncio.to_thread(prepare, turn, given)
        with _inside(Hook()):
            output = await model.ainvoke(messages, config, **changes)
        return await asyncio.to_thread(turn.say, output)

    return RunnableLambda(invoke, ainvoke, name="guard_model")
