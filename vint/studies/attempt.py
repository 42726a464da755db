"""An attempt at a study: the study, and a log of cards, hints and undos."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from functools import cached_property

from vint.engine import (
    Card,
    IllegalActionError,
    NotationError,
    Playout,
    Position,
    Seat,
    Side,
    Trick,
    tally,
)
from vint.engine.notation import quote
from vint.players import Choice
from vint.studies import messages
from vint.studies.best_play import in_reach, replies
from vint.studies.hints import advise
from vint.studies.study import Study

HINTS = 2
FAILURES_TO_WATCH = 2


class AttemptStatus(StrEnum):
    """How an attempt stands."""

    PLAYING = "playing"
    SOLVED = "solved"
    FAILED = "failed"


@dataclass(frozen=True, repr=False)
class Attempt:
    """A learner's play of one study. Each action gives a new attempt, and nothing is saved.

    >>> attempt = Attempt(Study.parse("N:AQ... 8.A.. 3.2.. K9..."))
    >>> print(attempt.play("H2").play("S3").status)
    failed
    >>> attempt = attempt.play("H2").undo().play("S3").play("H2")
    >>> print(attempt.status, attempt.stars)
    solved 2
    """

    study: Study
    _: KW_ONLY
    played: tuple[Card, ...] = ()  # every card since the study's start
    hinted: Choice | None = None  # the hint that was asked for in this position
    undos: int = 0
    failures: int = 0  # how often it was played to the end, and missed the target
    watched: bool = False  # whether the solution has been shown
    _paid_for: frozenset[Position] = frozenset()  # where hints were spent
    _log: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.study, Study):
            raise NotationError(messages.NOT_A_STUDY.format(given=quote(self.study)))

    @cached_property
    def playout(self) -> Playout:
        """The study's position, and the cards played since."""
        return Playout(self.study.position, self.played)

    @property
    def position(self) -> Position:
        """The hands as they stand."""
        return self.playout.position

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self.playout.tricks

    @property
    def won(self) -> int:
        """How many of them North–South have taken."""
        return tally(self.tricks)[Side.NS]

    @property
    def in_reach(self) -> bool:
        """Whether best play still reaches the target."""
        return self.won + in_reach(self.position) >= self.study.target

    @property
    def status(self) -> AttemptStatus:
        """``playing`` until the last card, then ``solved`` or ``failed``."""
        if self.position.turn:
            return AttemptStatus.PLAYING
        return AttemptStatus.SOLVED if self.in_reach else AttemptStatus.FAILED

    @property
    def hints_left(self) -> int:
        """How many hints are yet to be spent."""
        return HINTS - len(self._paid_for)

    @property
    def stars(self) -> int:
        """Three for solving it with no hint or undo, two with one of either, otherwise one.

        There are none until it is solved, and none after watching the solution.
        """
        if self.status is not AttemptStatus.SOLVED or self.watched:
            return 0
        return max(1, 3 - len(self._paid_for) - self.undos)

    @property
    def can_undo(self) -> bool:
        """Whether South has made a choice that could be taken back."""
        return bool(self._choices)

    @property
    def can_watch(self) -> bool:
        """Whether both hints are spent, or two tries have failed."""
        return not self.hints_left or self.failures >= FAILURES_TO_WATCH

    def play(self, card: Card | str) -> Attempt:
        """Play South's card, and the replies up to South's next turn."""
        attempt = self.after(card)
        return attempt.after(*replies(attempt.position))

    def after(self, *cards: Card | str) -> Attempt:
        """Play exactly these cards, each for whoever is on turn, with no replies."""
        attempt = self
        for card in map(Card.parse, cards):
            attempt = replace(attempt._logged(str(card)), played=(*attempt.played, card))
            if attempt.status is AttemptStatus.FAILED:  # this also refuses an illegal card
                attempt = replace(attempt, failures=attempt.failures + 1)
        return attempt

    def hint(self) -> Attempt:
        """Ask for a card that keeps the target in reach. If none does, ``hinted`` stays None.

        That costs nothing; nor does a forced card, or a position that has had its hint.
        """
        position = self.position
        if position.turn is not Seat.SOUTH:
            raise IllegalActionError(messages.NOTHING_TO_HINT)
        if self.hinted or not self.in_reach:
            return self
        paid_for = self._paid_for | {position} if len(position.legal) > 1 else self._paid_for
        if len(paid_for) > HINTS:
            raise IllegalActionError(messages.HINTS_SPENT)
        hinted = advise(position, self.study.theme)
        return replace(self._logged("hint"), hinted=hinted, _paid_for=paid_for)

    def undo(self) -> Attempt:
        """Go back to South's last choice, taking back every card since."""
        if not self.can_undo:
            raise IllegalActionError(messages.NOTHING_TO_UNDO)
        played = self.played[: self._choices[-1]]
        return replace(self._logged("undo"), played=played, undos=self.undos + 1)

    def restart(self) -> Attempt:
        """Start over. That counts as an undo, unless the study is solved: then all is fresh."""
        if self.status is AttemptStatus.SOLVED:
            return Attempt(self.study)
        if not self.can_undo:
            raise IllegalActionError(messages.AT_THE_START)
        return replace(self._logged("restart"), played=(), undos=self.undos + 1)

    def watch(self) -> Attempt:
        """Give up the stars to see the solution, and go back to the start to play it through."""
        if not self.can_watch:
            raise IllegalActionError(messages.SOLUTION_LOCKED)
        return replace(self._logged("watch"), played=(), watched=True)

    def to_log(self) -> str:
        """Write every card, hint and undo so far, as `from_log` reads them."""
        return " ".join(self._log)

    @classmethod
    def from_log(cls, study: Study, log: str) -> Attempt:
        """Replay a log. The replies are in it, so the other players are not asked again."""
        actions = {"hint": cls.hint, "undo": cls.undo, "restart": cls.restart, "watch": cls.watch}
        attempt = cls(study)
        for word in log.split():
            attempt = actions[word](attempt) if word in actions else attempt.after(word)
        return attempt

    @cached_property
    def _choices(self) -> list[int]:
        """The places in ``played`` at which South had more than one legal card."""
        position, places = self.study.position, []
        for place, card in enumerate(self.played):
            if position.turn is Seat.SOUTH and len(position.legal) > 1:
                places.append(place)
            position = position.after(card)
        return places

    def _logged(self, word: str) -> Attempt:
        """Log an action. Any action clears the hint."""
        return replace(self, _log=(*self._log, word), hinted=None)

    def __repr__(self) -> str:
        return f"<Attempt at {self.study.id}: {self.status}, {self.won} of {self.study.target}>"
