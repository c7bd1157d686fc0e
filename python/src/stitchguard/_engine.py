"""The engine's process. The protocol is described in src/guard/stdio/serve-guard.ts."""

import contextlib
import itertools
import json
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from ._errors import EngineError, UsageError
from ._json import present

_SCRIPT = Path(__file__).parent / "dist" / "engine.js"
_OLDEST_NODE = (20, 19)
_CLOSE_SECONDS = 5
_ADVICE = "Install Node.js 20.19 or later and put it on PATH, or set STITCHGUARD_NODE to its path."

Message = dict[str, Any]


def find_node() -> str:
    name = os.environ.get("STITCHGUARD_NODE") or "node"
    node = shutil.which(name)
    if node is None:
        raise EngineError(f"Stitchguard runs its engine on Node.js, and {name!r} was not found. {_ADVICE}")
    try:
        said = subprocess.run([node, "--version"], capture_output=True, text=True, timeout=30, check=False).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise EngineError(f"{node} does not run: {error}. {_ADVICE}") from error
    version = re.match(r"v(\d+)\.(\d+)", said)
    if version is None or (int(version[1]), int(version[2])) < _OLDEST_NODE:
        raise EngineError(f"{node} gives its version as {said.strip()!r}. {_ADVICE}")
    return node


class Engine:
    """Any thread may make requests. Pipes have threads of their own, so every wait has a deadline."""

    def __init__(self, *, cwd: str, on_notice: Callable[[Message], None]) -> None:
        node = find_node()
        if not _SCRIPT.exists():
            raise EngineError(f"{_SCRIPT} is missing: install the package with pip, which builds it.")
        try:
            # In its own session, Ctrl-C does not reach it before the log is complete.
            self.process = subprocess.Popen(
                [node, _SCRIPT], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=cwd, start_new_session=True
            )
        except OSError as error:
            raise EngineError(f"the engine did not start: {error}") from error
        self._owner = os.getpid()
        self._on_notice = on_notice
        self._ids = itertools.count()
        self._lost: str | None = None
        self._waiting: dict[int, SimpleQueue[Message | None]] = {}
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        for work, pipe in ((self._write, self.process.stdin), (self._read, self.process.stdout)):
            threading.Thread(target=work, args=(pipe,), name="stitchguard", daemon=True).start()

    @property
    def alive(self) -> bool:
        return os.getpid() == self._owner and self._lost is None and self.process.poll() is None

    def request(
        self,
        method: str,
        fields: Mapping[str, Any],
        *,
        timeout: float,
        on_question: Callable[[Message], bool | None] | None = None,
    ) -> Any:
        if os.getpid() != self._owner:
            raise EngineError("the run belongs to the process that this one was forked from")
        number = next(self._ids)
        replies = self._waiting[number] = SimpleQueue()
        try:
            self._send({"id": number, "method": method, **fields})
            reply = self._next(replies, timeout)
            if "question" in reply:
                approved = None
                try:
                    approved = on_question(reply["question"]) if on_question else None
                finally:
                    self._send({"id": number, "method": "answer", **present(approved=approved)})
                reply = self._next(replies, timeout)
        finally:
            del self._waiting[number]
        if "error" in reply:
            raise (UsageError if reply["isUsage"] else EngineError)(reply["error"])
        return reply["result"]

    def close(self) -> None:
        if os.getpid() != self._owner:
            return
        self._outbox.put(None)
        try:
            self.process.wait(_CLOSE_SECONDS)
        except subprocess.TimeoutExpired:
            self._give_up("the engine did not close")

    def _send(self, message: Message) -> None:
        self._outbox.put(json.dumps(message, allow_nan=False).encode() + b"\n")

    def _next(self, replies: "SimpleQueue[Message | None]", timeout: float) -> Message:
        try:
            reply = None if self._lost else replies.get(timeout=timeout)
        except Empty:
            reply = None
            self._give_up(f"the engine did not answer within {timeout:g} s")
        if reply is None:
            raise EngineError(self._lost)
        return reply

    def _give_up(self, reason: str) -> None:
        self._lost = self._lost or reason
        self.process.kill()
        self._outbox.put(None)
        for replies in list(self._waiting.values()):
            replies.put(None)

    def _write(self, pipe: IO[bytes]) -> None:
        # The reader reports a dead engine.
        with contextlib.suppress(OSError), pipe:
            while (line := self._outbox.get()) is not None:
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        reason = "the engine wrote something that is no answer"
        with pipe, contextlib.suppress(ValueError, TypeError, KeyError, OSError, subprocess.TimeoutExpired):
            for line in pipe:
                message = json.loads(line)
                if "id" not in message:
                    self._on_notice(message)
                elif replies := self._waiting.get(message["id"]):
                    replies.put(message)
            status = self.process.wait(_CLOSE_SECONDS)
            reason = f"the engine was killed by signal {-status}" if status < 0 else f"the engine exited ({status})"
        self._give_up(reason)
        self.process.wait()
