"""Runs the user's approver, plain or async, for a thread that waits for its answer."""

import asyncio
import contextvars
import functools
import inspect
import logging
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ._types import Approver, Question

T = TypeVar("T")

_log = logging.getLogger("stitchguard")
_RESPONSE_SECONDS = 2
# A check may wait minutes for a person. In asyncio's own small pool, a few would stall every run.
_waiters = ThreadPoolExecutor(max_workers=1024, thread_name_prefix="stitchguard")


async def in_thread(work: Callable[..., T], *args: object) -> T:
    call = functools.partial(contextvars.copy_context().run, work, *args)
    return await asyncio.get_running_loop().run_in_executor(_waiters, call)


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def _is_free(loop: asyncio.AbstractEventLoop) -> bool:
    """A loop that made a blocking call may be waiting for this very answer."""
    if loop is running_loop() or not loop.is_running():
        return False
    responded = threading.Event()
    loop.call_soon_threadsafe(responded.set)
    return responded.wait(_RESPONSE_SECONDS)


def _wait_for(answer: Awaitable[T], loop: asyncio.AbstractEventLoop | None, seconds: float) -> T:
    waiting = asyncio.wait_for(answer, seconds)
    if loop is None or not _is_free(loop):
        return _waiters.submit(asyncio.run, waiting).result()
    future = asyncio.run_coroutine_threadsafe(waiting, loop)
    # The loop may stop before it is done.
    return future.result(seconds + _RESPONSE_SECONDS)


def ask(approve: Approver, question: Question, loop: asyncio.AbstractEventLoop | None, seconds: float) -> bool | None:
    """None where nobody answered. Any answer but True and None is a no."""
    try:
        answer = approve(question)
        if inspect.isawaitable(answer):
            answer = _wait_for(answer, loop, seconds)
    except Exception:
        _log.exception("approve gave no answer, so the call is held")
        return None
    return None if answer is None else answer is True
