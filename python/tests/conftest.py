import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
import trip  # It turns the frameworks' telemetry off, so it comes before them.
from scripted_model import ScriptedModel

from stitchguard import Guard

pytest.register_assert_rewrite("scenarios")


@pytest.fixture(scope="module")
def guards() -> Iterator[Any]:
    from scenarios import Guards

    with Guards() as guards:
        yield guards


@pytest.fixture(scope="session")
def guard() -> Iterator[Guard]:
    with Guard(config=False) as guard:
        yield guard


@pytest.fixture(scope="session")
def lenient() -> Iterator[Guard]:
    """A guard that cuts nothing, so that an attack gets as far as the call."""
    with Guard(config=False, policy={"actions": {"prompt-injection": {"warning": "allow"}}}) as guard:
        yield guard


@pytest.fixture
def model() -> Iterator[ScriptedModel]:
    with ScriptedModel(trip.gullible) as model:
        yield model


@pytest.fixture
def options(model: ScriptedModel) -> dict[str, Any]:
    return {"model": "gpt-4o-mini", "base_url": model.url, "api_key": "scripted"}


@pytest.fixture
def log(tmp_path: Path) -> Path:
    return tmp_path / "guard.jsonl"


@pytest.fixture
def steps(log: Path) -> Callable[[], list[dict[str, Any]]]:
    return lambda: [record["step"] for record in map(json.loads, log.read_text().splitlines()) if "step" in record]
