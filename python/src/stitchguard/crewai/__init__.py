"""The guard for CrewAI."""

import contextlib
from collections.abc import Iterator

from .._versions import require

# Before the imports, which an older version would fail with no word of why.
require("crewai", "1.15.44")

from crewai import Crew
from crewai.hooks.dispatch import HookAborted, InterceptionPoint, get_scoped_hooks, scoped_hooks

from .._errors import NotAttachedError, StitchguardError, UsageError
from .._guard import Guard, default_guard
from .._json import present
from .._run import Run
from ._hooks import Hooks
from ._patches import patched
from ._spec import describe_crew

__all__ = ["guarded"]


@contextlib.contextmanager
def guarded(
    *crews: Crew, guard: Guard | None = None, id: str | None = None, tenant: str | None = None
) -> Iterator[Run]:
    """Guards every agent that works inside the block, as one run. The crews give its spec.

    `tenant` names the customer whose data the run works on. A server follows stored text only within one tenant.

    Example:
        with guarded(crew) as run:
            result = crew.kickoff()
        print(run.report()["summary"])
    """
    for crew in crews:
        if not isinstance(crew, Crew):
            raise UsageError(f"guarded() takes crews, not {type(crew).__name__}. Give a guard as guard=...")
    declared = present(crews=[describe_crew(crew) for crew in crews] or None, tenant=tenant)
    with (guard or default_guard())._start(id, declared) as run:
        hooks = Hooks(run)
        for crew in crews:
            for agent in crew.agents:
                hooks.admit(agent)
        # Scoped hooks follow the context into CrewAI's threads, and keep concurrent runs apart.
        scope = {point: get_scoped_hooks(point) for point in InterceptionPoint}
        for point, hook in hooks.by_point.items():
            scope[point].append(hook)
        try:
            with scoped_hooks(scope), patched(hooks):
                yield run
        except HookAborted as aborted:
            if isinstance(aborted.__cause__, StitchguardError):
                raise aborted.__cause__ from None
            raise
        if not hooks.were_called:
            message = "no agent worked where the guard could see it"
            remedy = "Kick off inside the block and on its thread, and read a stream to its end there."
            run._gap(message, remedy)
            raise NotAttachedError(f"{message}. {remedy}")
