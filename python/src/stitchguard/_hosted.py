"""Tools that a model's provider runs itself. No hook comes between the call and its effect."""

import re
from typing import Any

from ._json import to_json
from ._run import Run

_HOSTED = re.compile(
    r"(web|file|google|x)_?(search|fetch|maps)|url_?context|code_?(interpreter|execution)|image_generation|^mcp",
    re.IGNORECASE,
)
_REMEDY = "Give the agent a tool of your own in its place."


def loosely(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _hosted_kind(definition: Any) -> str | None:
    plain = to_json(definition)
    if not isinstance(plain, dict):
        return None
    # Gemini names a tool's type by its key.
    kinds = [str(plain["type"])] if "type" in plain else [key for key, item in plain.items() if item is not None]
    if kinds == ["shell"] and str((plain.get("environment") or {}).get("type")).startswith("container"):
        return "shell"
    return next(filter(_HOSTED.search, kinds), None)


def _is_cut_off(run: Run, agent: str) -> bool:
    return run._terms.enforces and loosely(agent) in map(loosely, run._quarantined_agents())


def admit_hosted(run: Run, agent: str, tool: str) -> None:
    """The tool is about to be offered. That is a gap, and is refused where it would void the policy."""
    message = f"{tool} runs at the model's provider, where the guard cannot stop it"
    if run._terms.limits_destinations:
        run._refuse(f"{message}, so the policy's destinations cannot hold", _REMEDY)
    elif _is_cut_off(run, agent):
        run._refuse(f"{message}, and {agent!r} is in quarantine", _REMEDY)
    else:
        run._gap(message, _REMEDY)


def may_offer(run: Run, agent: str, definition: Any) -> bool:
    """False for a hosted tool that a quarantined agent must go without."""
    if kind := _hosted_kind(definition):
        if _is_cut_off(run, agent):
            return False
        admit_hosted(run, agent, kind)
    return True
