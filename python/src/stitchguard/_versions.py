import re
from importlib.metadata import version

from ._errors import UsageError


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", text)[:3]]


def require(package: str, floor: str) -> None:
    """pip heeds the floors only if the extra is named, and an older framework may skip a hook in silence."""
    found = version(package)
    if _numbers(found) < _numbers(floor):
        raise UsageError(f'Stitchguard cannot guard {package} {found}. Upgrade it: pip install "{package}>={floor}"')
