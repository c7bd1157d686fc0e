import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from crewai.hooks.dispatch import HookAborted, InterceptionPoint

from .._run import Run
from ._execution import Execution, role_of

_DELEGATIONS = ("delegate_work_to_coworker", "ask_question_to_coworker")
_MEMORY_READ, _MEMORY_WRITE = "search_memory", "save_to_memory"


@dataclass
class _Call:
    id: str
    args: dict[str, Any]
    caller: str
    coworker: str | None
    refusal: str | None = None

    @property
    def request(self) -> str:
        return str(self.args.get("task") or self.args.get("question") or "")


def _coworker_of(context: Any) -> str | None:
    """The role that a delegation names, matched as loosely as CrewAI matches it."""
    if context.tool_name not in _DELEGATIONS:
        return None
    name = str(context.tool_input.get("coworker") or context.tool_input.get("co_worker") or "")
    if name.startswith("[") and name.endswith("]"):
        name = name[1:-1].split(",")[0]
    key = " ".join(name.split()).replace('"', "").casefold()
    roles = [role_of(agent) for agent in getattr(context.crew, "agents", [])]
    return next((role for role in roles if role.replace('"', "").casefold() == key), None)


class Hooks:
    """Turns CrewAI's hooks into the steps of one run."""

    def __init__(self, run: Run) -> None:
        self.were_called = False
        self._run = run
        self._numbers = itertools.count(1)
        # These are keyed by id(), and each value keeps its key's object alive.
        self._executions: dict[tuple[int, int], Execution] = {}
        self._latest: dict[int, Execution] = {}
        self._calls: dict[int, _Call] = {}
        self._authors: dict[str, str] = {}

    def by_point(self) -> dict[InterceptionPoint, Callable[[Any], Any]]:
        hooks = {
            InterceptionPoint.PRE_STEP: self._before_task,
            InterceptionPoint.PRE_MODEL_CALL: self._before_model,
            InterceptionPoint.POST_MODEL_CALL: self._after_model,
            InterceptionPoint.PRE_TOOL_CALL: self._before_tool,
            InterceptionPoint.POST_TOOL_CALL: self._after_tool,
            InterceptionPoint.POST_STEP: self._after_task,
        }
        return {point: self._unswallowed(hook) for point, hook in hooks.items()}

    def _unswallowed(self, hook: Callable[[Any], Any]) -> Callable[[Any], Any]:
        """CrewAI ignores every exception in a hook but HookAborted, and goes ahead."""

        def stitchguard(context: Any) -> Any:
            try:
                with self._run._shield():
                    return hook(context)
            except Exception as error:
                raise HookAborted(f"Stitchguard: {error}") from error
            return None

        return stitchguard

    def _begin(self, agent: Any, task: Any) -> Execution:
        self.were_called = True
        execution = Execution(self._run, agent, task, number=next(self._numbers))
        self._executions[id(agent), id(task)] = self._latest[id(agent)] = execution
        return execution

    def _execution_of(self, context: Any) -> Execution:
        agent, task = context.agent, context.task
        known = self._latest.get(id(agent)) if task is None else self._executions.get((id(agent), id(task)))
        if known is not None:
            return known
        execution = self._begin(agent, task)
        # Delegated work passes no step hook.
        for call in list(self._calls.values()):
            if call.coworker == execution.role and call.request == getattr(task, "description", None):
                execution.brief([call.request, str(call.args.get("context") or "")], call.caller)
                break
        return execution

    def _before_task(self, context: Any) -> str | None:
        if context.kind != "task":
            return None
        task = context.task
        execution = self._begin(context.agent, task)
        execution.brief([task.description, task.expected_output])
        if not context.payload:
            return None
        sources = task.context if isinstance(task.context, list) else []
        named = {source.output.raw: " ".join(source.output.agent.split()) for source in sources if source.output}
        return execution.receive(context.payload, named or dict(self._authors))

    def _after_task(self, context: Any) -> Any:
        if context.kind != "task":
            return None
        output, execution = context.payload, self._execution_of(context)
        answer = execution.conclude(output.raw)
        self._authors[answer] = execution.role
        if answer == output.raw:
            return None
        return output.model_copy(update={"raw": answer, "pydantic": None, "json_dict": None})

    def _is_agents_turn(self, context: Any) -> bool:
        """CrewAI also calls models by itself, to rewrite a query or file a memory, with text that was checked."""
        return context.executor is not None or getattr(context.agent, "planning_enabled", False) is True

    def _before_model(self, context: Any) -> None:
        if self._run.failure is not None:
            self._run._lose(self._run.failure)
        if not self._is_agents_turn(context):
            return
        execution = self._execution_of(context)
        executor = context.executor or context.agent.agent_executor
        tools = list(getattr(executor, "tools", None) or [])
        execution.note_tools(tools)
        if context.executor is None:
            execution.offer_unchangeable(tools)
        execution.read(context.messages, tools)
        execution.offer(context.executor)

    def _after_model(self, context: Any) -> str | None:
        if not self._is_agents_turn(context) or not isinstance(context.response, str):
            return None
        cleaned = self._execution_of(context).say(context.response)
        return None if cleaned == context.response else cleaned

    def _before_tool(self, context: Any) -> bool | None:
        execution, tool = self._execution_of(context), context.tool_name
        call = _Call(f"call-{next(self._numbers)}", context.tool_input, execution.role, _coworker_of(context))
        store = "memory" if tool == _MEMORY_WRITE else None
        call.refusal = execution.call(tool, call.args, callId=call.id, to=call.coworker, store=store)
        self._calls[id(call.args)] = call
        return None if call.refusal is None else False

    def _after_tool(self, context: Any) -> str | None:
        execution, tool = self._execution_of(context), context.tool_name
        call = self._calls.pop(id(context.tool_input), None)
        if call and call.refusal is not None:
            return execution.note_result(call.refusal)
        result = str(context.tool_result)
        fields = {"callId": call.id, "from": call.coworker} if call else {}
        store = "memory" if tool == _MEMORY_READ else None
        cleaned = execution.note_result(execution.clean_text("tool-result", result, tool=tool, store=store, **fields))
        return None if cleaned == result else cleaned
