import contextlib
import itertools
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from crewai.agents.agent_adapters.base_agent_adapter import BaseAgentAdapter
from crewai.hooks.dispatch import HookAborted, InterceptionPoint, get_scoped_hooks

from .._run import Run
from ._execution import Execution, role_of

_DELEGATIONS = ("delegate_work_to_coworker", "ask_question_to_coworker")
_MEMORY_READ, _MEMORY_WRITE = "search_memory", "save_to_memory"


@dataclass(frozen=True)
class Work:
    """The checked call, of a tool or else of a model, that the current code runs inside."""

    execution: Execution
    is_tool: bool


_work: ContextVar[Work | None] = ContextVar("stitchguard_work", default=None)
current_work = _work.get


@contextlib.contextmanager
def working(execution: Execution, *, is_tool: bool) -> Iterator[None]:
    token = _work.set(Work(execution, is_tool))
    try:
        yield
    finally:
        _work.reset(token)


@dataclass
class _Call:
    id: str
    args: dict[str, Any]
    caller: str
    coworker: str | None
    outer: Work | None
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
        self.run = run
        self._numbers = itertools.count(1)
        # These are keyed by id(), and each value keeps its key's object alive.
        self._executions: dict[tuple[int, int], Execution] = {}
        self._latest: dict[int, Execution] = {}
        self._turns: dict[int, tuple[list[Any], Execution]] = {}
        self._calls: dict[int, _Call] = {}
        self._authors: dict[str, str] = {}
        hooks = {
            InterceptionPoint.PRE_STEP: self._before_task,
            InterceptionPoint.PRE_MODEL_CALL: self._before_model,
            InterceptionPoint.PRE_TOOL_CALL: self._before_tool,
            InterceptionPoint.POST_TOOL_CALL: self._after_tool,
            InterceptionPoint.POST_STEP: self._after_task,
        }
        self.by_point = {point: self._unswallowed(hook) for point, hook in hooks.items()}

    @contextlib.contextmanager
    def aborting(self) -> Iterator[None]:
        """CrewAI ignores or retries every exception but HookAborted."""
        try:
            with self.run._shield():
                yield
        except Exception as error:
            raise HookAborted(f"Stitchguard: {error}") from error

    def raise_failure(self) -> None:
        if self.run.failure is not None:
            self.run._lose(self.run.failure)

    def admit(self, agent: Any) -> None:
        if isinstance(agent, BaseAgentAdapter):
            message = f"{role_of(agent)!r} runs in another framework, where CrewAI calls no hooks"
            self.run._refuse(message, "Use a CrewAI agent, or guard it with that framework's adapter.")

    def require_attached(self) -> None:
        if any(hook not in get_scoped_hooks(point) for point, hook in self.by_point.items()):
            self.run._refuse("a scoped_hooks() block has replaced the guard's hooks", "Open it outside guarded().")

    def call_id(self) -> str:
        return f"call-{next(self._numbers)}"

    def turn_of(self, messages: Any) -> Execution | None:
        """The execution whose conversation this very list is."""
        return self._turns.get(id(messages), (None, None))[1]

    def _unswallowed(self, hook: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def stitchguard(context: Any) -> Any:
            with self.aborting():
                return hook(context)
            return None

        return stitchguard

    def _begin(self, agent: Any, task: Any) -> Execution:
        self.were_called = True
        execution = Execution(self.run, agent, task, number=next(self._numbers), authors=self._authors)
        self._executions[id(agent), id(task)] = self._latest[id(agent)] = execution
        return execution

    def execution_of(self, agent: Any, task: Any) -> Execution:
        """With no agent, it is that of the calls which a flow makes by itself."""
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
        self.admit(context.agent)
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
        output, execution = context.payload, self.execution_of(context.agent, context.task)
        answer = execution.conclude(output.raw)
        self._authors[answer] = execution.role
        if answer == output.raw:
            return None
        return output.model_copy(update={"raw": answer, "pydantic": None, "json_dict": None})

    def _before_model(self, context: Any) -> None:
        """Edits an agent's conversation itself, before CrewAI may summarize it. `LLM.call` checks the rest."""
        self.raise_failure()
        if context.executor is not None:
            execution = self.execution_of(context.agent or context.executor, context.task)
            self._turns[id(context.messages)] = (context.messages, execution)
            execution.executor = context.executor
            execution.read(context.messages)

    def _before_tool(self, context: Any) -> bool | None:
        execution, tool = self.execution_of(context.agent, context.task), context.tool_name
        call = _Call(self.call_id(), context.tool_input, execution.role, _coworker_of(context), _work.get())
        store = "memory" if tool == _MEMORY_WRITE else None
        call.refusal = execution.call(tool, call.args, callId=call.id, to=call.coworker, store=store)
        self._calls[id(call.args)] = call
        _work.set(Work(execution, is_tool=True))
        return None if call.refusal is None else False

    def _after_tool(self, context: Any) -> str | None:
        execution, tool = self.execution_of(context.agent, context.task), context.tool_name
        call = self._calls.pop(id(context.tool_input), None)
        if call:
            _work.set(call.outer)
        if call and call.refusal is not None:
            return execution.note_result(call.refusal)
        result = str(context.tool_result)
        fields = {"callId": call.id, "from": call.coworker} if call else {}
        store = "memory" if tool == _MEMORY_READ else None
        cleaned = execution.note_result(execution.clean_text("tool-result", result, tool=tool, store=store, **fields))
        return None if cleaned == result else cleaned
