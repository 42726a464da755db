"""A computer player."""

from vint.engine import IllegalActionError, NotationError, Phase, View
from vint.players.cardplay import club
from vint.players.cardplay.knowledge import Knowledge
from vint.players.choice import Choice, Level


class Computer:
    """A player at one of three levels. The same view always gets the same choice."""

    def __init__(self, level: Level | str = "club") -> None:
        self.level = Level.parse(level)

    def choose(self, view: View) -> Choice:
        """Choose a call or a card for the player whose view this is, and say why."""
        _check_turn(view)
        if view.phase is Phase.AUCTION:
            from vint.players import bidding

            return bidding.choose_call(view, self.level)
        return club.choose(Knowledge.of(view))

    def __repr__(self) -> str:
        return f"Computer('{self.level}')"


def _check_turn(view: object) -> None:
    if not isinstance(view, View):
        raise NotationError(
            f"A computer player chooses from one seat's view, not from a {type(view).__name__}. "
            "Give it deal.view(deal.turn)."
        )
    if view.turn is None:
        raise IllegalActionError("This deal is over, so there is nothing left to choose.")
    if view.turn is not view.seat:
        raise IllegalActionError(
            f"It is {view.turn.label}'s turn, but this is {view.seat.label}'s view. "
            "Give the player deal.view(deal.turn)."
        )
