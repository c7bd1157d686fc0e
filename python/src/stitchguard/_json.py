import dataclasses
import enum
import io
import math
from collections import UserString
from collections.abc import AsyncIterator, Collection, Iterator, Mapping
from typing import Any

from ._errors import UsageError

_LARGEST_EXACT = 2**53


def fields_of(value: object) -> dict[str, Any] | None:
    """All fields of a dataclass or a pydantic model, also those that it leaves out when it is printed or dumped."""
    if isinstance(value, type):
        return None
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(type(value), "model_fields"):
        return {**vars(value), **(getattr(value, "model_extra", None) or {})}
    return None


def to_json(value: object, _within: tuple[int, ...] = ()) -> Any:
    """The value as JSON. What JavaScript would round or refuse, such as a 20-digit account, becomes text."""
    if id(value) in _within:
        return "(circular)"

    def inner(item: object) -> Any:
        return to_json(item, (*_within, id(value)))

    if isinstance(value, enum.Enum):
        return inner(value.value)
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, int):
        return value if abs(value) < _LARGEST_EXACT else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value).decode(errors="replace")
    if isinstance(value, type | UserString):
        return str(value)
    if isinstance(value, io.BytesIO | io.StringIO):
        return inner(value.getvalue())
    if isinstance(value, Iterator | AsyncIterator):
        raise UsageError(f"a {type(value).__name__} cannot be read without using it up: pass its contents")
    fields = value if isinstance(value, Mapping) else fields_of(value)
    if fields is not None:
        return {str(key): inner(item) for key, item in fields.items()}
    # Secrets, arrays and tables print as stars or with rows left out.
    for method in ("get_secret_value", "tolist", "to_dict"):
        if callable(getattr(type(value), method, None)):
            return inner(getattr(value, method)())
    if isinstance(value, Collection):
        return [inner(item) for item in value]
    if str(value) != object.__repr__(value):
        return str(value)
    names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    return {name: inner(getattr(value, name, None)) for name in names if not name.startswith("__")} or str(value)


def present(**fields: Any) -> dict[str, Any]:
    """The fields that have a value. The engine takes no nulls."""
    return {key: value for key, value in fields.items() if value is not None}
