import functools
import importlib.util
import logging
import os
import threading
import uuid
import weakref
from collections.abc import Mapping
from typing import Any, Literal

from ._engine import Engine, Message
from ._errors import StitchguardError, UsageError
from ._hosted import loosely
from ._json import present, to_json
from ._run import Run, Terms
from ._types import Approver, EventLogger

_log = logging.getLogger("stitchguard")
_OPEN_SECONDS = 60
# The engine's own limit.
_MOST_WAIT_SECONDS = 2_000_000

Path = str | os.PathLike[str]


@functools.cache
def _severities() -> Any:
    """OpenTelemetry's `SeverityNumber`, whose module was private before 1.46."""
    name = "opentelemetry.logs" if importlib.util.find_spec("opentelemetry.logs") else "opentelemetry._logs"
    return importlib.import_module(name).SeverityNumber


def _pass_on(logger: EventLogger | None, notice: Message) -> None:
    if logger is None or "event" not in notice:
        _log.warning("%r", notice["warning"])
        return
    event = notice["event"]
    try:
        logger.emit(
            event_name=event["eventName"],
            severity_number=_severities()(event["severityNumber"]),
            body=event["body"],
            attributes=event["attributes"],
        )
    except Exception:
        _log.exception("an event was not emitted")


class Guard:
    """Starts the engine once, for any number of runs on any threads.

    Args:
        config: A config file. The default is `stitchguard.yaml` in the working folder; False reads none.
        mode: Replaces the policy's `mode`, which is "enforce" by default.
        on_failure: Replaces the policy's `onFailure`, which is "closed" by default.
        policy: Each key replaces that key of the config file's `policy`.
        spec: A spec file or a CrewAI project. It takes precedence over what is read from live objects.
        baseline: A file from `stitchguard learn`.
        graph_weights: A file from `stitchguard train`.
        log: A file to append every step and decision to. `stitchguard scan` reads it.
        logger: An OpenTelemetry logger, which gets an event for each decision.
        approve: Answers `ask`, and may be async. Without it, questions go to `server`, or else the call is held.
        approval_timeout: Seconds to wait for an answer, and for a model's review.
        model: A language model for a second opinion, as "PROVIDER:NAME" or {"model", "baseUrl", "mode"}.
        server: The address of a `stitchguard serve` to send steps and questions to, and take quarantines from.
        application: Keeps what its runs store apart from other applications'. The default is OTEL_SERVICE_NAME.
        hold_streams: In enforce mode, keeps a streamed answer back until it is complete and judged.
        timeout: Seconds without an answer after which the engine counts as dead.
    """

    def __init__(
        self,
        *,
        config: Path | Literal[False] | None = None,
        mode: Literal["observe", "enforce"] | None = None,
        on_failure: Literal["open", "closed"] | None = None,
        policy: Mapping[str, Any] | None = None,
        spec: Path | None = None,
        baseline: Path | None = None,
        graph_weights: Path | None = None,
        log: Path | None = None,
        logger: EventLogger | None = None,
        approve: Approver | None = None,
        approval_timeout: float = 300,
        model: str | Mapping[str, Any] | None = None,
        server: str | None = None,
        application: str | None = None,
        hold_streams: bool = True,
        timeout: float = 30,
    ) -> None:
        if not 0 < timeout < threading.TIMEOUT_MAX - 2 * _MOST_WAIT_SECONDS:
            raise UsageError(f"timeout must be a positive number of seconds, not {timeout!r}")
        if not 0 < approval_timeout <= _MOST_WAIT_SECONDS:
            raise UsageError(f"approval_timeout must be above 0 and at most {_MOST_WAIT_SECONDS} seconds")
        options = present(
            config=config,
            policy={**(policy or {}), **present(mode=mode, onFailure=on_failure)},
            spec=spec,
            log=log,
            model={"model": model} if isinstance(model, str) else model,
            server=server,
            application=application,
            baseline=baseline,
            graphWeights=graph_weights,
            timeoutSeconds=approval_timeout,
        )
        self._opening = {"options": to_json(options), "asks": approve is not None, "emits": logger is not None}
        self._cwd = os.getcwd()
        self._logger = logger
        self._lock = threading.Lock()
        self._closed = False
        self._quarantined: dict[str, dict[str, Any]] = {}
        self._launch()
        review = approval_timeout if model else 0
        # The engine itself waits for the server's queue.
        queue = approval_timeout if server and approve is None else 0
        enforces = self.policy["mode"] == "enforce"
        self._terms = Terms(
            enforces=enforces,
            fails_closed=enforces and self.policy["onFailure"] == "closed",
            limits_destinations=self.policy.get("destinations") is not None,
            holds_streams=enforces and hold_streams,
            step_seconds=timeout + queue + (review if self.policy["awaitReview"] else 0),
            end_seconds=timeout + review,
            approve=approve,
            approval_seconds=approval_timeout,
        )

    @property
    def pid(self) -> int:
        """The id of the engine's process."""
        return self._engine.process.pid

    def start(self, *, id: str | None = None, spec: Mapping[str, Any] | None = None, tenant: str | None = None) -> Run:
        """Opens a run. `spec` is what the system declares of itself, and the default id is random."""
        return self._start(id, present(spec=spec, tenant=tenant))

    def quarantine(self, agent: str, *, reason: str | None = None) -> None:
        """Quarantines an agent in every run, open or yet to start."""
        order = present(agent=agent, reason=reason)
        self._live_engine().request("quarantine", order, timeout=self._terms.step_seconds)
        self._quarantined[loosely(agent)] = order

    def release(self, agent: str) -> None:
        """Lifts an agent's quarantine everywhere."""
        self._quarantined.pop(loosely(agent), None)
        self._live_engine().request("release", {"agent": agent}, timeout=self._terms.step_seconds)

    def close(self) -> None:
        """Ends the open runs and the engine. It also happens at exit."""
        self._closed = True
        self._close_engine()

    def __enter__(self) -> "Guard":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, id: str | None, declared: Mapping[str, Any]) -> Run:
        if self._closed:
            raise UsageError("the guard is closed")
        id = id or str(uuid.uuid4())
        try:
            engine = self._live_engine()
        except StitchguardError as error:
            run = Run(id, self._engine, self._terms, owner=self)
            run._lose(error)
            return run
        run = Run(id, engine, self._terms, owner=self)
        run._request("start", to_json(declared))
        return run

    def _live_engine(self) -> Engine:
        """A dead engine takes its open runs with it, but later runs get a new one."""
        if self._closed:
            raise UsageError("the guard is closed")
        with self._lock:
            if not self._engine.alive:
                self._close_engine()
                self._launch()
            return self._engine

    def _launch(self) -> None:
        engine = Engine(cwd=self._cwd, on_notice=functools.partial(_pass_on, self._logger))
        try:
            self.policy: dict[str, Any] = engine.request("open", self._opening, timeout=_OPEN_SECONDS)
            for order in list(self._quarantined.values()):
                engine.request("quarantine", order, timeout=_OPEN_SECONDS)
        except BaseException:
            engine.close()
            raise
        self._engine = engine
        self._close_engine = weakref.finalize(self, engine.close)


@functools.cache
def default_guard() -> Guard:
    return Guard()
