class StitchguardError(Exception):
    """The base of every error that Stitchguard raises on purpose."""


class UsageError(StitchguardError):
    """A wrong option, config file or spec."""


class EngineError(StitchguardError):
    """The guard could not decide: its engine is missing, has died or does not answer."""


class BlockedError(StitchguardError):
    """The guard refused a step at a place where it can only stop the run."""


class NotAttachedError(StitchguardError):
    """Agents ran, or were meant to, where the guard could not see them."""
