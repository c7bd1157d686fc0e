from typing import Any

from ._calls import Around
from ._execution import A2A_TOOL
from ._hooks import Hooks, working


def delegation(hooks: Hooks, _: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Around:
    """A message to a remote agent is a call. The conversation is checked where a prompt quotes it."""
    from a2a.types import TaskState

    execution, call_id = hooks.execution_of(kwargs["from_agent"], kwargs["from_task"]), hooks.call_id()
    refusal = None
    with hooks.aborting():
        files = execution.read_files(kwargs.get("input_files") or {})
        sent = {"url": kwargs["endpoint"], "message": kwargs["task_description"], **({"files": files} if files else {})}
        execution.declare(A2A_TOOL)
        refusal = execution.call(A2A_TOOL, sent, callId=call_id)
    if refusal is not None:
        return {"status": TaskState.rejected, "error": refusal, "history": kwargs.get("conversation_history") or []}
    with working(execution, is_tool=True):
        outcome = dict((yield args, kwargs))
    with hooks.aborting():
        # Either may become the task's answer with no model in between.
        for key in ("result", "error"):
            if outcome.get(key):
                outcome[key] = execution.clean_text("tool-result", str(outcome[key]), tool=A2A_TOOL, callId=call_id)
    return outcome
