"""Bridge Base Online's LIN, and the addresses of its hand viewer, among any other text."""

import heapq
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from vint.engine.deal import Deal
from vint.engine.errors import NotationError
from vint.engine.notation import quote, without_spaces
from vint.engine.seats import Seat
from vint.files import messages
from vint.files.board import Board, BrokenBoard, complete_hands

SIGN_OF_A_DEAL = re.compile(r"\bmd\||md%(?:25)*+7c|handviewer\.html", re.IGNORECASE)

# A value never runs into a deal, so a stray bar in the words before one cannot hide it.
_PAIR = re.compile(r"([a-z]{2})\|((?:(?!md\|\s?[0-4]?[shdc,][^|]{20})[^|])*+)\|?", re.IGNORECASE)
_CHAT = re.compile(r"\b(?:nt|at|an)\|[^|]*+\Z", re.IGNORECASE)
# Mail may wrap an address. Its next line then follows a sign that cannot end one, or has one.
_WRAPPED_ADDRESS = re.compile(
    r"""(?: https?:// | handviewer\.html ) \S*+
        (?: \n (?! [ \t]*+ \S*? (?: http | handviewer\.html ) )
            (?: (?<= [=&%]\n ) | (?= [ \t]*+ (?: = | \S*? (?: [&?;]\w++= | %\w\w | &\w?\n ) ) ) )
            [ \t]*+ \S++ )*+""",
    re.IGNORECASE | re.VERBOSE,
)
_WRAPPED_KEY = re.compile(r"\bm(\n?)d(\n?)\|", re.IGNORECASE)
_CUT_SHORT = re.compile(r"&(?:d=?)?[).,>]*+\Z", re.IGNORECASE)
_ADDRESS = re.compile(r"handviewer\.html(?=\S\S)((?:(?!https?:|handviewer\.html)[^\s|])*+)", re.I)
_PARAMETER = re.compile(r"[?&](?:amp;)*+(\w++)=([\w+-]*+)")
_NUMBER = re.compile(r"\d+")
_ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)  # of the hands
_DEALERS = dict(zip("01234", ("", *_ORDER), strict=True))
_NEARBY = 2000  # characters


class _Found(NamedTuple):
    start: int
    number: str = ""
    dealer: str = ""
    hands: str = ""  # from South, with commas between
    has_bridge: bool = False
    fault: str = ""


def boards(text: str) -> Iterator[Board | BrokenBoard]:
    """Read each deal in LIN or in an address, in order."""
    text = _WRAPPED_KEY.sub(r"md|\1\2", _WRAPPED_ADDRESS.sub(_on_one_line, text))
    if not SIGN_OF_A_DEAL.search(text):
        return
    for _ in range(3):  # an address may be inside another, such as that of a mail's link scanner
        text = unquote(re.sub("%0[AaDd]", " ", text))
    line, counted = 1, 0
    for found in heapq.merge(_games(text), _addresses(text)):
        line, counted = line + text.count("\n", counted, found.start), found.start
        if found.fault:
            yield BrokenBoard(found.number, line, found.fault)
            continue
        try:
            yield _board(found.dealer, found.hands)._replace(line=line, has_bridge=found.has_bridge)
        except NotationError as error:
            yield BrokenBoard(found.number, line, str(error))


def _on_one_line(address: re.Match[str]) -> str:
    return "".join(address[0].split()) + "\n" * address[0].count("\n")


def _games(text: str) -> Iterator[_Found]:
    """Give each deal in LIN. A game begins at its ``qx``, or else at its ``md``."""
    game: dict[str, str] = {}
    start = 0
    for pair in _PAIR.finditer(text + "|qx|"):
        key = pair[1].lower()
        if key in ("qx", "md") and game.get("md"):
            number = _NUMBER.search(game.get("ah", "")) or _NUMBER.search(game.get("qx", ""))
            played = "mb" in game or "pc" in game
            digit = game["md"][0] if game["md"][0] in _DEALERS else ""
            dealer, hands = _DEALERS.get(digit, ""), game["md"].removeprefix(digit)
            yield _Found(start, number[0] if number else "", dealer, hands, played)
            game = {}
        if key == "md":
            start = pair.start()
        game[key] = pair[2].strip()


def _addresses(text: str) -> Iterator[_Found]:
    """Give each address that names its hands one by one, and each that has no cards at all."""
    for address in _ADDRESS.finditer(text):
        start, end = address.span()
        # The first value counts: an outer address may add parameters of the same names.
        given = {name.lower(): value for name, value in reversed(_PARAMETER.findall(address[1]))}
        hands = [given.get(seat.lower(), "").replace("+", "") for seat in _ORDER]
        if any(hands):
            played = "a" in given or "p" in given
            dealer = given.get("d", "")
            fault = (
                messages.ADDRESS_CUT_SHORT if not dealer and _CUT_SHORT.search(address[1]) else ""
            )
            yield _Found(start, given.get("b", ""), dealer, ",".join(hands), played, fault)
            continue
        rest = text[start + 1 : end + _NEARBY].lower().partition("handviewer.html")[0]
        holds_lin = "lin" in given and re.search(r"md\|\s*+[\w,]", rest)
        if not (holds_lin or _CHAT.search(text, max(0, start - _NEARBY), start)):
            yield _Found(start, fault=messages.ADDRESS_WITHOUT_CARDS)


@lru_cache(maxsize=64)  # both rooms of a match, and every table of a club, repeat a deal
def _board(dealer: str, written: str) -> Board:
    hands = without_spaces(written, messages.A_DEAL).rstrip(",").split(",")
    if len(hands) > len(_ORDER):
        raise NotationError(messages.TOO_MANY_HANDS.format(given=quote(written)))
    dealt = complete_hands(Seat.SOUTH, [*hands, "", "", ""])
    return Board(Deal.of(dealt, dealer=dealer or Seat.NORTH), names_dealer=bool(dealer))
