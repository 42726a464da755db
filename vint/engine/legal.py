"""What may be done next."""

from typing import TypeVar

from vint.engine.calls import Bid, Pass, parse_call
from vint.engine.cards import Card
from vint.engine.errors import NotationError

A = TypeVar("A", bound=Card | Bid | Pass, covariant=True)


class Legal(tuple[A, ...]):
    """A tuple of cards, or of calls, in which ``"10♦" in legal`` finds one by its text."""

    __slots__ = ()

    def __contains__(self, action: object) -> bool:
        if self and type(action) is str:
            try:
                action = Card.parse(action) if isinstance(self[0], Card) else parse_call(action)
            except NotationError:
                return False
        return super().__contains__(action)
