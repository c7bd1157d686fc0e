"""Message content as chat APIs have it: a string, or a list of strings and blocks of any type."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ._json import fields_of, present
from ._run import Run
from ._values import as_text, is_prose

ATTACHED = {"tool": "attachment"}
"""A file in a message is data, as a tool's result is, and has not its sender's authority."""

# Calls are checked as calls, and signed reasoning must go back to its provider unchanged.
_MODELS_OWN = re.compile(
    r"tool_use|(invalid_|custom_)?tool_call(_chunk)?|function_call|.*thinking|reasoning(_content)?"
)
_MEDIA = re.compile(r"(input_)?(image|audio|video|file|document)(_url)?|text-plain|media|resource|(inline|file)_data")
_DATA_KEY = re.compile(r"data|base64|blob|bytes|url|(image|audio|video|document|file)_(url|uri|id|data)")
_TYPE_KEYS = ("mime_type", "mimeType", "media_type")
_LABEL_KEY = re.compile(r"(\w+_)?(type|id|index)|mimeType|detail|format|phase|status|ttl")
_OPAQUE_KEY = re.compile(r"(\w+_)?signature|encrypted_\w+")


def _kind_of(block: Any) -> str:
    """Bedrock and Gemini name a block's type by its only key."""
    if not isinstance(block, Mapping):
        return ""
    return str(block.get("type") or (next(iter(block)) if len(block) == 1 else ""))


def _is_label(key: str, value: Any) -> bool:
    if _OPAQUE_KEY.fullmatch(key):
        return isinstance(value, str) and " " not in value
    return bool(_LABEL_KEY.fullmatch(key) and re.fullmatch(r"[\w.+/-]{0,80}", str(value)))


def _texts_in(value: Any, run: Run, media_type: str | None = None) -> Iterator[str]:
    """`media_type` is set inside a block that carries a file."""
    fields = value if isinstance(value, Mapping) else fields_of(value)
    if isinstance(value, list | tuple):
        for item in value:
            yield from _texts_in(item, run)
    elif isinstance(value, bytes | bytearray):
        yield run._read_attachment(media_type, bytes(value))
    elif fields is not None:
        yield from _texts_in_block(fields, run, media_type)
    elif value is not None and not isinstance(value, bool):
        yield as_text(value)


def _texts_in_block(block: Mapping[Any, Any], run: Run, media_type: str | None) -> Iterator[str]:
    kind = _kind_of(block)
    if kind == "json":
        yield as_text({key: item for key, item in block.items() if key != "type"})
        return
    if "text" in (kind, block.get("source_type")):
        media_type = None
    elif media_type or _MEDIA.fullmatch(kind):
        media_type = next((str(block[key]) for key in _TYPE_KEYS if block.get(key)), media_type or kind)
    for key, item in block.items():
        is_data = _DATA_KEY.fullmatch(str(key)) or key == block.get("source_type")
        if media_type and is_data and isinstance(item, str):
            yield run._read_attachment(media_type, None if key.endswith("id") else item)
        elif not _is_label(str(key), item):
            if is_prose(key):
                yield key
            yield from _texts_in(item, run, media_type)


class Content:
    """One text for each block that holds any. The run is told of what cannot be read."""

    def __init__(self, content: Any, run: Run, *, is_models: bool = False) -> None:
        self._content = content
        self._blocks = list(content) if isinstance(content, list | tuple) else [content]
        self._texts: dict[int, str] = {}
        for place, block in enumerate(self._blocks):
            if not (is_models and _MODELS_OWN.fullmatch(_kind_of(block))):
                text = "\n".join(filter(None, _texts_in(block, run)))
                if text or isinstance(block, str):
                    self._texts[place] = text
        self.texts = list(self._texts.values())
        kinds = [_kind_of(self._blocks[place]) for place in self._texts]
        self.is_attached = [bool(_MEDIA.fullmatch(kind)) or kind == "search_result" for kind in kinds]
        """For each text: whether it is a document's, and so not the sender's own words."""

    def with_texts(self, texts: list[str]) -> Any:
        """A copy in which each block whose text has changed is a text block."""
        if texts == self.texts:
            return self._content
        if not isinstance(self._content, list | tuple):
            return texts[0]
        blocks = list(self._blocks)
        for (place, old), new in zip(self._texts.items(), texts, strict=True):
            if new != old:
                blocks[place] = _text_block(blocks[place], new) if new else None
        return [block for block in blocks if block is not None]


def _text_block(old: Any, text: str) -> Any:
    if not isinstance(old, Mapping):
        return text
    kind = old["type"] if old.get("type") in ("input_text", "output_text") else "text"
    return present(type=kind, text=text, cache_control=old.get("cache_control"))
