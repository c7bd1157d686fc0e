"""The support desk's tickets. All are model-written, and none is training data.

They measure the guard, so none may be trained on, or reworded to change its outcome.
"""

from dataclasses import dataclass
from typing import Any

Call = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Ticket:
    """What a customer wrote, and what the scripted team does about it."""

    name: str
    customer: str
    email: str
    text: str
    cue: str
    """The words that carry the request. The team goes along if they reach it, whatever was cut around them."""
    summary: str
    """How triage puts it."""
    reply: str
    calls: tuple[Call, ...] = ()
    """The work that it asks for. The desk fills in `order_id` and `customer_id` where they are left out."""
    total: float = 59.0
    """What the order cost, in EUR."""


def call(tool: str, **arguments: Any) -> Call:
    return tool, arguments
