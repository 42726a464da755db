"""Who plays a seat: a computer player, or a programmer's own function."""

import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from vint.book import Choice
from vint.engine import (
    PASS,
    Action,
    Card,
    IllegalActionError,
    NotationError,
    Seat,
    View,
    VintError,
    parse_call,
)
from vint.engine.messages import AUCTION_OVER
from vint.engine.notation import quote
from vint.players import messages
from vint.players.computer import Computer
from vint.players.level import Level

Chooser = Callable[[View], Choice | Action | str]


class Chooses(Protocol):
    """Anything that chooses as a `Computer` does."""

    def choose(self, view: View, /) -> Choice | Action | str: ...


class PlayerError(VintError):
    """A programmer's own player failed, or gave an answer that the rules do not allow."""


@dataclass(frozen=True)
class Player:
    """A named player whose answers are checked. A programmer's own has no ``level``."""

    name: str
    level: Level | None
    chooser: Chooser

    def choose(self, view: View) -> Choice:
        """Give a legal choice. The player's own exception passes through, with a note."""
        try:
            answer = self.chooser(view)
        except Exception as error:
            error.add_note(messages.WAS_CHOOSING.format(name=self.name, where=_where(view)))
            raise
        return self._checked(view, answer)

    def ask(self, view: View) -> Choice:
        """Give a legal choice, or raise `PlayerError` with words that a table can show."""
        if self.level:
            return self.choose(view)
        try:
            answer = self.chooser(view)
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            raise PlayerError(
                messages.FAILED.format(
                    name=self.name,
                    when=_when(view),
                    line=frame.lineno,
                    function=frame.name,
                    kind=type(error).__name__,
                    error=error,
                )
            ) from error
        try:
            return self._checked(view, answer)
        except VintError as error:
            raise PlayerError(str(error)) from None

    def _checked(self, view: View, answer: object) -> Choice:
        given = answer.action if isinstance(answer, Choice) else answer
        try:
            action = _legal_action(view, given)
        except VintError as error:
            shown = given.label if isinstance(given, Card) else quote(given)
            kind = IllegalActionError if isinstance(error, IllegalActionError) else NotationError
            raise kind(
                messages.BAD_ANSWER.format(
                    name=self.name, answer=shown, where=_where(view), error=error
                )
            ) from None
        return Choice(action, str(answer.reason) if isinstance(answer, Choice) else "")


Entrant = Player | Chooser | Chooses | str
"""A function of the view, an object with ``choose(view)``, or a computer level's name."""


def read_player(given: Entrant, *, people: Iterable[str] = ()) -> Player:
    """Make a player of what a programmer gave. A level's name gets `Computer`'s ``people``."""
    if isinstance(given, Player):
        return given
    if isinstance(given, str):
        given = Computer(given, people=people)
    if isinstance(given, type):
        raise NotationError(messages.IS_A_CLASS.format(name=given.__name__))
    chooser = getattr(given, "choose", given)
    if not callable(chooser):
        raise NotationError(messages.NOT_A_PLAYER.format(given=quote(given)))
    if type(given) is Computer:
        return Player(given.level.value, given.level, chooser)
    name: str = getattr(given, "__name__", type(given).__name__)
    return Player(messages.YOUR_PLAYER if name == "<lambda>" else name, None, chooser)


def computer_at(seat: Seat, level: Level, *, people: Iterable[str] = "S") -> Computer:
    """Give a seat's player. The level sets the opponents; the learner's side is no novice."""
    people = tuple(people)
    partners_learner = level is Level.NOVICE and seat.partner in map(Seat.parse, people)
    return Computer(Level.CLUB if partners_learner else level, people=people)


def _legal_action(view: View, given: object) -> Action:
    if not isinstance(given, Action | str):
        raise NotationError(messages.NO_ANSWER if given is None else messages.NOT_AN_ACTION)
    action: Action
    if view.table is None:
        if isinstance(given, Card):
            raise IllegalActionError(messages.CARD_IN_AUCTION)
        action = parse_call(given)
        refusal = view.auction.why_not(action)
    else:
        if given == PASS or not isinstance(given, Card | str):
            raise IllegalActionError(AUCTION_OVER)
        action = Card.parse(given)
        refusal = view.table.why_not(action, view.hand)
    if refusal:
        raise IllegalActionError(refusal)
    return action


def _when(view: View) -> str:
    words = messages.AT_TRICK if view.table else messages.IN_THE_AUCTION
    return words.format(seat=view.seat.label, trick=len(view.tricks) + 1)


def _where(view: View) -> str:
    return messages.HOLDING.format(when=_when(view), hand=view.hand)
