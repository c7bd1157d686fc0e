"""Message content as chat APIs have it: a string, or a list of strings and typed blocks."""

from collections.abc import Iterator
from typing import Any

from ._run import Run

_TEXT_KEYS = ("text", "content", "source", "data")
# Calls are checked as calls, and signed reasoning must go back to its provider unchanged.
_NOT_READ = {"tool_use", "tool_call", "function_call", "thinking", "redacted_thinking", "reasoning"}
_MEDIA = {"image", "image_url", "input_image", "audio", "input_audio", "video", "file", "input_file", "base64", "url"}


def _rebuild(content: Any, texts: Iterator[str] | None, found: list[str], media: list[str]) -> Any:
    if isinstance(content, str):
        found.append(content)
        return content if texts is None else next(texts)
    if isinstance(content, list):
        return [_rebuild(item, texts, found, media) for item in content]
    if not isinstance(content, dict):
        return content
    kind = str(content.get("type"))
    if kind in _MEDIA:
        media.append(kind)
    if kind in _MEDIA or kind in _NOT_READ:
        return content
    # A block of an unknown type may hold text under any key.
    keys = _TEXT_KEYS if kind in ("text", "text-plain", "document") else [key for key in content if key != "type"]
    return {key: _rebuild(item, texts, found, media) if key in keys else item for key, item in content.items()}


def texts_of(content: Any, run: Run) -> list[str]:
    """The texts in the content, in order. The run is told of what is no text."""
    found: list[str] = []
    media: list[str] = []
    _rebuild(content, None, found, media)
    if media:
        run._gap("Images, audio and files were not inspected.", "Check them before they reach an agent.", minor=True)
    return found


def map_texts(content: Any, texts: list[str]) -> Any:
    """A copy of the content with these texts in place of those that `texts_of` found."""
    return _rebuild(content, iter(texts), [], [])
