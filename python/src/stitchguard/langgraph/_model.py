"""The hook around a model in a node of the user's own."""

from collections.abc import Mapping
from typing import Any

from langchain.chat_models.base import _ConfigurableModel
from langchain_core.messages import AIMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.prompts import BasePromptTemplate
from langchain_core.runnables import (
    Runnable,
    RunnableConfig,
    RunnableLambda,
    RunnableParallel,
    RunnableSequence,
    RunnableWithFallbacks,
)
from langchain_core.runnables.base import RunnableBindingBase
from langchain_core.runnables.config import merge_configs
from langchain_core.runnables.configurable import DynamicRunnable

from .._approver import in_thread
from .._errors import BlockedError
from .._values import Withheld, as_text
from ._stream import HeldStream
from ._team import Hook
from ._turn import Turn

AnyRunnable = Runnable[Any, Any]


def _offer(turn: Turn, options: Mapping[str, Any]) -> dict[str, Any]:
    return {**options, "tools": turn.offer(options["tools"])} if options.get("tools") else dict(options)


def _with_clean_tools(turn: Turn, runnable: AnyRunnable, config: RunnableConfig) -> AnyRunnable:
    """A copy whose bound tools are checked, however deep. The observer stops what this cannot reach."""

    def inner(part: AnyRunnable) -> AnyRunnable:
        return _with_clean_tools(turn, part, config)

    changes: dict[str, Any]
    if isinstance(runnable, DynamicRunnable):
        chosen, config = runnable.prepare(config)
        return inner(chosen).with_config(configurable=config.get("configurable", {}))
    if isinstance(runnable, _ConfigurableModel):
        return inner(runnable._model(config))
    if isinstance(runnable, RunnableBindingBase):
        config = merge_configs(runnable.config, config)
        changes = {"bound": inner(runnable.bound), "kwargs": _offer(turn, runnable.kwargs)}
    elif isinstance(runnable, RunnableWithFallbacks):
        changes = {"runnable": inner(runnable.runnable), "fallbacks": [*map(inner, runnable.fallbacks)]}
    elif isinstance(runnable, RunnableSequence):
        changes = {
            "first": inner(runnable.first),
            "middle": [*map(inner, runnable.middle)],
            "last": inner(runnable.last),
        }
    elif isinstance(runnable, RunnableParallel):
        changes = {"steps__": {key: inner(step) for key, step in runnable.steps__.items()}}
    else:
        return runnable
    return runnable.model_copy(update=changes)


def _read(turn: Turn, given: Any) -> Any:
    if isinstance(given, Mapping):
        return given
    if isinstance(given, PromptValue):
        given = given.to_messages()
    return turn.read(convert_to_messages([given] if isinstance(given, str) else given))


def _say_value(turn: Turn, value: Any) -> Any:
    cleaned = turn.say_value(str(value) if isinstance(value, str) else value)
    if not isinstance(cleaned, Withheld):
        return cleaned
    if isinstance(value, str):
        return cleaned.notice
    raise BlockedError(f"{turn.agent!r} gave a structured answer that the guard keeps back. {cleaned.notice}")


def _finish(turn: Turn, output: Any, stream: HeldStream) -> Any:
    said = output
    if isinstance(output, AIMessage):
        output = message = turn.say(output)
    elif isinstance(output, dict) and isinstance(output.get("raw"), AIMessage) and "parsed" in output:
        message, parsed = turn.say(output["raw"]), output["parsed"]
        if parsed is not None and (parsed := _say_value(turn, parsed)) is not output["parsed"]:
            message = AIMessage(as_text(parsed), id=message.id)
        if message is not output["raw"]:
            output = {**output, "raw": message, "parsed": parsed}
    else:
        output = _say_value(turn, output)
        message = AIMessage(as_text(output))
    stream.release(message, is_changed=output is not said)
    return output


def guard_model(model: AnyRunnable, *, agent: str | None = None) -> AnyRunnable:
    """Guards what a chat model reads and says in a node of your own.

    Wrap it last: after `bind_tools`, `with_structured_output`, `with_fallbacks`, `with_retry` and the like.
    """
    if isinstance(model, RunnableSequence) and isinstance(model.first, BasePromptTemplate):
        rest = model.steps[1:]
        return model.first | guard_model(RunnableSequence(*rest) if len(rest) > 1 else rest[0], agent=agent)

    def prepare(turn: Turn, given: Any, config: RunnableConfig, options: Any) -> tuple[AnyRunnable, Any, Any]:
        given = _read(turn, given)
        return _with_clean_tools(turn, model, config), given, _offer(turn, options)

    def invoke(given: Any, config: RunnableConfig, **options: Any) -> Any:
        turn = Turn(agent)
        runnable, given, options = prepare(turn, given, config, options)
        stream = HeldStream(turn.team.run, config)
        with stream.holding(Hook(reader=turn.agent)):
            output = runnable.invoke(given, stream.config, **options)
        return _finish(turn, output, stream)

    async def ainvoke(given: Any, config: RunnableConfig, **options: Any) -> Any:
        turn = Turn(agent)
        runnable, given, options = await in_thread(prepare, turn, given, config, options)
        stream = HeldStream(turn.team.run, config)
        with stream.holding(Hook(reader=turn.agent)):
            output = await runnable.ainvoke(given, stream.config, **options)
        return await in_thread(_finish, turn, output, stream)

    return RunnableLambda(invoke, ainvoke, name="guard_model")
