"""CrewAI pastes the task, other agents' words, memories and documents into one message. This parts them."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files

_TEMPLATES = json.loads((files("crewai") / "translations/en.json").read_text(encoding="utf-8"))
_SLICES = "task native_task task_no_tools task_with_context expected_output manager_request post_tool_reasoning"
_FRAMES = [*(_TEMPLATES["slices"][name] for name in _SLICES.split()), *_TEMPLATES["planning"].values()]
# A shorter piece of a template could as well be somebody's own words.
_SHORTEST = 12


def is_distinct(text: str) -> bool:
    return len(text) >= _SHORTEST


def _fixed_parts(template: str) -> list[str]:
    return [part for part in re.split(r"\{\w+\}", template) if is_distinct(part)]


_BOILERPLATE = sorted({part for frame in _FRAMES for part in _fixed_parts(frame)}, key=lambda part: (-len(part), part))
_MEMORY_START, _MEMORY_END = _fixed_parts(_TEMPLATES["slices"]["memory"])

# Remote agents' cards and replies stand in these frames as JSON, so they cannot hold the line that ends one.
_REMOTE = re.compile(
    r"\n<(AVAILABLE_A2A_AGENTS|PREVIOUS_A2A_CONVERSATION|A2A_AGENTS_STATUS)>\n(.*?)\n</\1>\n", re.DOTALL
)


@dataclass
class _Piece:
    text: str
    settled: bool = False


class Prompt:
    """A text whose pieces are settled one by one. A settled piece is not searched again."""

    def __init__(self, text: str) -> None:
        self._pieces = [_Piece(text)]

    def __str__(self) -> str:
        return "".join(piece.text for piece in self._pieces)

    def settle(self, text: str, clean: Callable[[str], str] = str, *, last: bool = False) -> bool:
        """Settles the first (or last) place that holds `text`, as what `clean` makes of it."""
        places = list(enumerate(self._pieces))
        for index, piece in reversed(places) if last else places:
            if piece.settled or not text:
                continue
            before, found, after = piece.text.rpartition(text) if last else piece.text.partition(text)
            if found:
                self._pieces[index : index + 1] = [_Piece(before), _Piece(clean(text), settled=True), _Piece(after)]
                return True
        return False

    def settle_memory(self, clean: Callable[[str], str]) -> None:
        """The widest frame counts, since a memory may hold the frame's own words."""

        def clean_inside(block: str) -> str:
            return _MEMORY_START + clean(block[len(_MEMORY_START) : -len(_MEMORY_END)]) + _MEMORY_END

        for piece in self._pieces:
            start, end = piece.text.find(_MEMORY_START), piece.text.rfind(_MEMORY_END)
            if not piece.settled and 0 <= start <= end - len(_MEMORY_START):
                self.settle(piece.text[start : end + len(_MEMORY_END)], clean_inside)
                return

    def settle_remote(self, clean: Callable[[str], str]) -> None:
        for frame in _REMOTE.finditer(str(self)):
            self.settle(frame[2] if frame[2].strip() else "", clean)

    def settle_boilerplate(self) -> None:
        for text in _BOILERPLATE:
            self.settle(text)

    def settle_rest(self, clean: Callable[[list[str]], list[str]]) -> None:
        rest = [piece for piece in self._pieces if not piece.settled and piece.text.strip()]
        if rest:
            for piece, text in zip(rest, clean([piece.text for piece in rest]), strict=True):
                piece.text, piece.settled = text, True
