"""The guard for LangGraph and LangChain."""

import contextlib
from collections.abc import Iterator
from typing import Any

from .._versions import require

# Before the imports, which an older version would fail with no word of why.
require("langchain", "1.7.0")
require("langgraph", "1.3.2")

from langgraph.pregel import Pregel

from .._errors import NotAttachedError, UsageError
from .._guard import Guard, default_guard
from .._run import Run
from ._middleware import GuardMiddleware, guard_tools
from ._model import guard_model
from ._observer import Observer, observer
from ._spec import spec_of
from ._team import Team, current_team

__all__ = ["GuardMiddleware", "guard_model", "guard_tools", "guarded"]


@contextlib.contextmanager
def guarded(
    *graphs: "Pregel[Any, Any, Any, Any]", guard: Guard | None = None, id: str | None = None, tenant: str | None = None
) -> Iterator[Run]:
    """Guards every model and tool call inside the block, as one run. The graphs give its spec.

    Where there is a `GuardMiddleware`, `guard_model` or `guard_tools`, hostile text is cut and the
    task goes on. Elsewhere the guard can only stop the run, with BlockedError.

    `tenant` names the customer whose data the run works on. A server follows stored text only within one tenant.

    Example:
        agent = create_agent(model, tools, middleware=[GuardMiddleware()])
        with guarded(agent) as run:
            result = agent.invoke({"messages": [("user", request)]})
    """
    for graph in graphs:
        if not isinstance(graph, Pregel):
            raise UsageError(f"guarded() takes compiled graphs, not {type(graph).__name__}. Give a guard as guard=...")
    spec = spec_of(graphs)
    with (guard or default_guard()).start(id=id, spec=spec, tenant=tenant) as run:
        team = Team(run, [agent["name"] for agent in spec["agents"]])
        team_token, observer_token = current_team.set(team), observer.set(Observer(team))
        try:
            yield run
        finally:
            current_team.reset(team_token)
            observer.reset(observer_token)
        if not team.was_seen:
            message = "no model or tool was called where the guard could see it"
            remedy = "Invoke the graph inside the block and on its thread, and read a stream to its end there."
            run._gap(message, remedy)
            raise NotAttachedError(f"{message}. {remedy}")
