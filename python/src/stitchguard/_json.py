import dataclasses
import math
from collections.abc import Mapping
from typing import Any

_LARGEST_EXACT = 2**53


def to_json(value: object) -> Any:
    """The value as JSON. What JavaScript would round or refuse, such as a 20-digit account, becomes text."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, int):
        return value if abs(value) < _LARGEST_EXACT else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, Mapping):
        return {str(key): to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [to_json(item) for item in value]
    if isinstance(value, type):
        return str(value)
    if dataclasses.is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in dataclasses.fields(value)}
    dump = getattr(value, "model_dump", None)
    return to_json(dump()) if callable(dump) else str(value)


def present(**fields: Any) -> dict[str, Any]:
    """The fields that have a value. The engine takes no nulls."""
    return {key: value for key, value in fields.items() if value is not None}
