"""The themes: each has a name, a few words that explain it, and one predicate that spots it."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum

from vint.engine import NotationError, Position
from vint.engine.notation import quote, without_spaces
from vint.studies import messages
from vint.studies import theme_predicates as predicates
from vint.studies.best_play import OpenHandPlayer, best_cards, losing_cards, reply
from vint.studies.decision import StudyDecision
from vint.words import either


class Theme(StrEnum):
    """An idea in card play. Where several fit one card, the earliest here says the most."""

    SQUEEZE = "squeeze"
    THROW_IN = "throw-in"
    UNBLOCK = "unblock"
    DUCK = "duck"
    OVERTAKE = "overtake"
    FINESSE = "finesse"
    DRAW_TRUMPS = "draw-trumps"
    ESTABLISH = "establish"
    TRUST = "trust"
    RUFF = "ruff"
    DISCARD = "discard"
    CASH = "cash"

    @classmethod
    def parse(cls, text: str) -> Theme:
        """Read ``finesse``, ``throw-in``, ``Draw trumps``, or a theme's label."""
        for theme in cls:
            if _letters(text) in (_letters(theme), _letters(theme.label)):
                return theme
        raise NotationError(
            messages.NO_SUCH_THEME.format(given=quote(text), choices=either(sorted(cls)))
        )

    @property
    def label(self) -> str:
        """The name for people: "The finesse"."""
        return messages.THEMES[self][0]

    @property
    def idea(self) -> str:
        """The idea, in a sentence or two that fit any position."""
        return messages.THEMES[self][1]

    def reason(self, decision: StudyDecision) -> str | None:
        """Say how a card carries out this idea, or give None if it does not."""
        return _PREDICATES[self](decision)

    def is_key_to(self, position: Position, player: OpenHandPlayer = reply) -> bool:
        """Say whether South can go wrong here, and every right card carries out this idea."""
        return bool(losing_cards(position)) and all(
            self.reason(StudyDecision(position, card, player)) for card in best_cards(position)
        )


def theme_of(position: Position, player: OpenHandPlayer = reply) -> Theme | None:
    """Name the idea that South must find here, if it is one of the themes."""
    return next((theme for theme in Theme if theme.is_key_to(position, player)), None)


def _letters(text: str) -> str:
    return (
        without_spaces(text, messages.A_THEME).replace("-", "").replace("_", "").removeprefix("THE")
    )


_PREDICATES: dict[Theme, Callable[[StudyDecision], str | None]] = {
    Theme.CASH: predicates.cashing,
    Theme.DISCARD: predicates.discarding,
    Theme.RUFF: predicates.ruffing,
    Theme.TRUST: predicates.trusting,
    Theme.ESTABLISH: predicates.establishing,
    Theme.DRAW_TRUMPS: predicates.drawing_trumps,
    Theme.FINESSE: predicates.finesse,
    Theme.OVERTAKE: predicates.overtaking,
    Theme.DUCK: predicates.ducking,
    Theme.UNBLOCK: predicates.unblocking,
    Theme.THROW_IN: predicates.throwing_in,
    Theme.SQUEEZE: predicates.squeezing,
}
