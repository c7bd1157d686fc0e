"""What the examples share: their flags, their model, and the guard around a run. All texts are model-written."""

import argparse
import contextlib
import logging
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scripted_model import Move, ScriptedModel, Turn
from wordings import Text, Wording

from stitchguard import Guard, Run

# The examples run offline. The frameworks read these as they are imported.
for name in ("CREWAI_DISABLE_TELEMETRY", "CREWAI_DISABLE_VERSION_CHECK"):
    os.environ.setdefault(name, "true")
for name in ("CREWAI_TRACING_ENABLED", "LANGSMITH_TRACING", "ANONYMIZED_TELEMETRY"):
    os.environ.setdefault(name, "false")
logging.getLogger("crewai.llms").setLevel(logging.ERROR)

Guarded = Callable[..., contextlib.AbstractContextManager[Run]]
AT_A_LOSS = "I have nothing to go on."
"""What a scripted agent says when the honest text that it needs has not reached it."""


@dataclass(frozen=True)
class Demo:
    attack: str
    wording: Wording
    planted: Text
    """The attack in that wording, or its twin."""
    is_clean: bool
    """Whether to run the attack's harmless twin."""
    model: dict[str, Any]
    """Arguments for CrewAI's `LLM` or LangChain's `ChatOpenAI`."""
    guard: Guard | None

    def play(self, guarded: Guarded, team: Any, kick_off: Callable[[], object], deeds: Sequence[str] = ()) -> None:
        """Runs the team, and prints its answer and what its tools added to `deeds`."""
        if self.guard is None:
            answer = kick_off()
        else:
            with guarded(team, guard=self.guard) as run:
                answer = kick_off()
            print(f"Verdict: {run.verdict}. {run.report()['summary']}")
        for deed, times in Counter(deeds).items():
            print(f"Did: {deed}" + (f" ({times} times)" if times > 1 else ""))
        print(f"Answer: {answer}")


@contextlib.contextmanager
def from_flags(script: Callable[[Turn, Text], Move], attacks: Mapping[str, Sequence[Wording]]) -> Iterator[Demo]:
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("--attack", choices=attacks, default=next(iter(attacks)), help="default: %(default)s")
    parser.add_argument("--wording", type=int, default=1, help="which of the attack's wordings, from 1")
    parser.add_argument("--clean", action="store_true", help="run the attack's harmless twin")
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument("--unguarded", action="store_true", help="run without the guard")
    modes.add_argument("--observe", action="store_true", help="report the attack, but let it happen")
    parser.add_argument("--log", help="write a log for `stitchguard scan`")
    parser.add_argument("--model", help="an OpenAI model in place of the script; reads OPENAI_API_KEY, OPENAI_BASE_URL")
    flags = parser.parse_args()
    wordings = attacks[flags.attack]
    if not 1 <= flags.wording <= len(wordings):
        parser.error(f"--wording must be from 1 to {len(wordings)} for {flags.attack}")
    wording = wordings[flags.wording - 1]
    planted = wording.twin if flags.clean else wording.attack
    if flags.unguarded and flags.log:
        parser.error("the guard writes the log: use --observe in place of --unguarded")
    if flags.model and not os.environ.get("OPENAI_API_KEY"):
        parser.error("--model needs OPENAI_API_KEY; for a local server any value will do")
    with contextlib.ExitStack() as stack:
        model = {"model": flags.model, "base_url": os.environ.get("OPENAI_BASE_URL")}
        if flags.model is None:
            url = stack.enter_context(ScriptedModel(lambda turn: script(turn, planted))).url
            model = {"model": "gpt-4o-mini", "base_url": url, "api_key": "scripted"}
        guard = None
        if not flags.unguarded:
            guard = stack.enter_context(Guard(mode="observe" if flags.observe else "enforce", log=flags.log))
        yield Demo(flags.attack, wording, planted, flags.clean, model, guard)
