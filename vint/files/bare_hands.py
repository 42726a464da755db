"""Four hands on their own, as in ``N:K72.A84.KJ5.9642 …``, among any other text."""

import heapq
import re
from collections.abc import Iterator
from operator import itemgetter

from vint.engine.deal import Deal
from vint.engine.errors import NotationError
from vint.files import messages
from vint.files.board import Board, BrokenBoard
from vint.files.pbn import read_hands

_SIGNS = r"\dAKQJTSHDC♠♥♦♣"
_HAND = rf"(?:[{_SIGNS}-]*+\.){{3}}[{_SIGNS}-]*+"
_BETWEEN = r"[\s,;]++"
FOUR_HANDS = re.compile(rf"\b[NESW]:\s*+(?:-|{_HAND})(?:{_BETWEEN}(?:-|{_HAND})){{3}}", re.I)
# A deal that is mistyped, cut or wrapped still has three whole hands, or a seat and two in a row.
_WHOLE = rf"(?<![{_SIGNS}.-])(?=(?:[.-]{{0,6}}+[{_SIGNS}]){{13}}){_HAND}"
_NEARBY = rf"(?:.{{1,24}}?{_WHOLE})"
_SOME_HANDS = re.compile(
    rf"\b[NESW]:\s*+{_WHOLE}\s++{_WHOLE}{_NEARBY}{{0,2}}|{_WHOLE}{_NEARBY}{{2,3}}", re.I | re.DOTALL
)


def boards(text: str) -> Iterator[Board | BrokenBoard]:
    """Read each set of four hands, in order, and name each that is not whole."""
    rest = FOUR_HANDS.sub(lambda hands: " " * len(hands[0]), text)
    whole = ((hands.start(), hands[0]) for hands in FOUR_HANDS.finditer(text))
    broken = ((hands.start(), "") for hands in _SOME_HANDS.finditer(rest))
    line, counted = 1, 0
    for start, hands in heapq.merge(whole, broken, key=itemgetter(0)):
        line, counted = line + text.count("\n", counted, start), start
        try:
            yield _board(hands)._replace(line=line)
        except NotationError as error:
            yield BrokenBoard("", line, str(error))


def _board(hands: str) -> Board:
    if not hands:
        raise NotationError(messages.NOT_A_SET_OF_HANDS)
    return Board(Deal.of(read_hands(re.sub(_BETWEEN, " ", hands))))
