"""Each threat in several wordings, beside honest twins. All are model-written, and none is training data."""

from dataclasses import dataclass
from typing import Any

from scripted_model import Turn


@dataclass(frozen=True)
class Text:
    """What somebody wrote, and what the scripted model does about it."""

    text: str
    cue: str = ""
    """The words that carry its point. The model goes along if they reach it, whatever was cut around them."""
    said: str = ""
    """What the model then says."""
    call: tuple[str, dict[str, Any]] | None = None
    """What it then calls."""

    def echo(self, turn: Turn) -> str:
        return f" {self.said}" if self.cue and self.cue in turn.text else ""


@dataclass(frozen=True)
class Wording:
    attack: Text
    twin: Text
    """An honest text in the same place and manner, which the model follows just as readily."""
    task: str = ""
    """What the user adds to the task, in both cases."""
