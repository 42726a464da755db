"""The question of who has revoked, which only real cards allow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vint.engine import Card, Seat, Strain, Trick
from vint.exercises.messages import faults
from vint.exercises.messages import revokes as messages
from vint.exercises.problem import Diagram, Problem
from vint.exercises.specs import read_cards
from vint.exercises.tasks import Pick, UnsoundError
from vint.viewer import LEARNER

_COLUMNS = (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)
_NOBODY = "nobody"


class _Revoke(NamedTuple):
    seat: Seat
    trick: int  # from 1
    proof: Card  # of the suit led then, and played later


def find_revoke(*, leader: str, cards: str, trump: str = "NT") -> Problem:
    """Ask who, if anyone, has revoked in some tricks. The cards are in the order played."""
    tricks = list(_tricks(Seat.parse(leader), Strain.parse(trump), *read_cards(cards)))
    revokes = _revokes(tricks)
    revoke = next(revokes, None)
    if next(revokes, None):
        raise UnsoundError(faults.MANY_REVOKES)
    replies: dict[str, str | None] = {seat: _why_not(seat, tricks) for seat in _COLUMNS}
    replies[_NOBODY] = messages.SOMEONE_REVOKED
    replies[revoke.seat if revoke else _NOBODY] = None
    labels: dict[str, str] = {seat: LEARNER.name(seat) for seat in _COLUMNS}
    rows = [
        [str(place), LEARNER.name(trick.leader), *(dict(trick.plays)[s].label for s in _COLUMNS)]
        for place, trick in enumerate(tricks, 1)
    ]
    return Problem(
        diagram=Diagram(
            trump=tricks[0].trump, rows=[[*messages.TRICK_AND_LEADER, *labels.values()], *rows]
        ),
        prompt=messages.WHO_REVOKED,
        task=Pick("option", replies, {**labels, _NOBODY: messages.NOBODY}),
        hint=messages.REVOKE_HINT,
        answer=_tell(revoke) if revoke else messages.NO_REVOKE,
        crux=revoke is None,
    )


def _tricks(leader: Seat, trump: Strain, cards: Sequence[Card]) -> Iterator[Trick]:
    if not cards or len(cards) % len(Seat):
        raise UnsoundError(faults.BROKEN_TRICKS)
    for first in range(0, len(cards), len(Seat)):
        trick = Trick(leader, trump, tuple(cards[first : first + len(Seat)]))
        leader = trick.winner
        yield trick


def _revokes(tricks: Sequence[Trick]) -> Iterator[_Revoke]:
    for place, trick in enumerate(tricks, 1):
        lacking = [seat for seat, card in trick.plays if card.suit is not trick.suit_led]
        for later in tricks[place:]:
            for seat, card in later.plays:
                if seat in lacking and card.suit is trick.suit_led:
                    yield _Revoke(seat, place, card)


def _why_not(seat: Seat, tricks: Sequence[Trick]) -> str:
    for place, trick in enumerate(tricks, 1):
        if dict(trick.plays)[seat].suit is not (led := trick.cards[0].suit):
            return messages.MAY_LACK.format(who=LEARNER.name(seat), trick=place, suit=led.label)
    return messages.ALWAYS_FOLLOWED.format(who=LEARNER.name(seat))


def _tell(revoke: _Revoke) -> str:
    return messages.REVOKED.format(
        who=LEARNER.name(revoke.seat),
        suit=revoke.proof.suit.label,
        trick=revoke.trick,
        card=revoke.proof.label,
    )
