"""The preferences that a learner can set, and the values that each may take."""

import os

from vint.engine import NotationError
from vint.engine.notation import quote
from vint.storage import messages
from vint.words import either, listed

Preference = bool | str

PACES = ("slow", "normal", "fast", "instant")
_SWITCHES = ("sound", "four_colours", "auto_play", "one_click")


def defaults() -> dict[str, Preference]:
    """Give a newcomer's preferences. ``VINT_PACE`` sets the pace."""
    pace = os.environ.get("VINT_PACE")
    return {"pace": pace if pace in PACES else "normal", **dict.fromkeys(_SWITCHES, False)}


def is_allowed(name: str, value: object) -> bool:
    """Say whether there is such a preference, and it may have this value."""
    return value in PACES if name == "pace" else name in _SWITCHES and isinstance(value, bool)


def check(name: str, value: object) -> None:
    """Refuse what `is_allowed` does not allow."""
    if not is_allowed(name, value):
        raise NotationError(
            messages.BAD_PREFERENCE.format(
                name=quote(name),
                value=quote(value),
                paces=either(PACES),
                switches=listed(_SWITCHES),
            )
        )
