"""Stops attacks inside CrewAI crews (`stitchguard.crewai`) and LangGraph graphs (`stitchguard.langgraph`)."""

from ._errors import BlockedError, EngineError, NotAttachedError, StitchguardError, UsageError
from ._guard import Guard
from ._run import Run
from ._types import Decision, NewValue, Question, Reason

__all__ = [
    "BlockedError",
    "Decision",
    "EngineError",
    "Guard",
    "NewValue",
    "NotAttachedError",
    "Question",
    "Reason",
    "Run",
    "StitchguardError",
    "UsageError",
]
