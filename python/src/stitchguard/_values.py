"""Structured answers and results: their texts are checked, and they keep their types."""

import copy
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ._json import fields_of, to_json
from ._run import Run

_NOT_CUTTABLE = "This was withheld by Stitchguard: a passage in it had to go, and could not be cut out."


@dataclass(frozen=True)
class Withheld:
    notice: str


class _NotCuttableError(Exception):
    pass


def is_prose(key: object) -> bool:
    """Whether a key could hold a sentence or an address."""
    return isinstance(key, str) and not re.fullmatch(r"[\w-]{0,30}", key)


def as_text(value: object) -> str:
    plain = to_json(value)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _map(value: Any, change: Callable[[str], str]) -> Any:
    if type(value) is str:
        return change(value)
    if type(value) is dict:
        return {change(key) if is_prose(key) else key: _map(item, change) for key, item in value.items()}
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(_map(item, change) for item in value)
    fields = fields_of(value)
    if fields is not None:
        changed = _map(fields, change)
        if changed.keys() != fields.keys():
            raise _NotCuttableError
        if hasattr(value, "model_copy"):
            return value.model_copy(update=changed)
        result = copy.copy(value)
        for name, item in changed.items():
            object.__setattr__(result, name, item)
        return result
    text = as_text(value)
    if change(text) != text:
        raise _NotCuttableError
    return value


def strings_of(value: Any) -> list[str]:
    texts: list[str] = []

    def collect(text: str) -> str:
        texts.append(text)
        return text

    _map(value, collect)
    return texts or [as_text(value)]


def clean_value(run: Run, step: Mapping[str, Any], value: Any) -> Any:
    """The same object if it may pass, else a copy with passages cut, or `Withheld`."""
    texts = strings_of(value)
    cleaned, action = run._judge(step, texts)
    if cleaned == texts:
        return value
    if action != "remove":
        return Withheld(cleaned[0])
    rest = iter(cleaned)
    try:
        return _map(value, lambda _: next(rest))
    except _NotCuttableError:
        return Withheld(_NOT_CUTTABLE)
