"""The project's errors. Each message says what went wrong, why, and what would do."""


class VintError(Exception):
    """The base of every error that Vint raises on purpose."""


class NotationError(VintError, ValueError):
    """Something could not be read: a duplicate card, a short hand, a bad code."""


class IllegalActionError(VintError, ValueError):
    """Something was read, but is against the rules."""


class SolverUnavailableError(VintError):
    """The solver cannot run here, because WebAssembly could not be started."""
