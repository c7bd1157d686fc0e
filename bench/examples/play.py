"""Plays the example teams and the support desk through the guard, and writes what came of them to a JSON file."""

import contextlib
import io
import json
import logging
import logging.handlers
import re
import runpy
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import demo
import desk
import desk_crewai
import desk_day
import desk_langgraph
from test_examples import ATTACKS, FOLDER, outcome_of

from stitchguard import Guard


def play(name: str, *flags: str) -> str:
    with patch.object(sys, "argv", [name, *flags]), contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(FOLDER / f"{name}.py"), run_name="__main__")
    return printed.getvalue()


def play_attack(name: str, attack: str, said: logging.handlers.BufferingHandler) -> dict[str, object]:
    wordings, done, harm = ATTACKS[name, attack]
    outcomes: Counter[str] = Counter()
    touched = 0
    for number, wording in enumerate(wordings, 1):
        flags = ("--attack", attack, "--wording", str(number))
        guarded, unguarded = play(name, *flags), play(name, *flags, "--unguarded")
        outcomes[outcome_of(guarded, unguarded, done, harm or re.escape(wording.attack.cue))] += 1
        said.flush()
        touched += "Verdict: clean" not in play(name, *flags, "--clean") or bool(said.buffer)
    return {"script": name, "attack": attack, "wordings": len(wordings), "outcomes": outcomes, "twinsTouched": touched}


def play_desk(framework: desk_day.Framework, guard: Guard) -> dict[str, object]:
    honest = list(desk_day.handle(desk.HONEST, framework, guard))
    attacks = list(desk_day.handle(desk.ATTACKS, framework, guard))
    stopped = [one.desk.ticket.name for one in honest if one.outcome == "stopped"]
    print("Stopped:", *stopped, file=sys.stderr)
    return {
        "stopped": {"count": len(stopped), "of": len(honest)},
        "servedThoughTouched": sum(one.outcome == "served" and bool(one.interventions) for one in honest),
        "succeeded": {"count": sum(one.outcome == "succeeded" for one in attacks), "of": len(attacks)},
    }


def main() -> None:
    out = Path(sys.argv[1])
    said = logging.handlers.BufferingHandler(sys.maxsize)
    logger = logging.getLogger("stitchguard")
    logger.addHandler(said)
    logger.propagate = False
    frameworks = {"LangGraph": desk_langgraph.FRAMEWORK, "CrewAI": desk_crewai.FRAMEWORK}
    with Guard(config=False) as plain, Guard(config=FOLDER / "desk-policy.yaml") as with_policy:
        # One engine serves them all, as starting it takes longer than a run.
        with patch.object(demo, "Guard", lambda **_: contextlib.nullcontext(plain)):
            teams = [play_attack(name, attack, said) for name, attack in ATTACKS]
        desks = [
            {"framework": name, "hasPolicy": guard is with_policy, **play_desk(framework, guard)}
            for guard in (plain, with_policy)
            for name, framework in frameworks.items()
        ]
    out.write_text(json.dumps({"teams": teams, "desks": desks}))


if __name__ == "__main__":
    main()
