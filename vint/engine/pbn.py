"""Reading deals from Portable Bridge Notation. Only the hands and the dealers matter."""

import os
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from vint.engine.cards import PACK
from vint.engine.deal import Deal
from vint.engine.decoding import even_lines, read_text
from vint.engine.errors import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.engine.hands import Hand, Hands, parse_hands
from vint.engine.notation import quote, tidy
from vint.engine.seats import BySeat, Seat

_TOKEN = re.compile(
    r"""
      (?P<gap> \n [^\S\n]*+ (?=\n) )
    | ^ [^\S\n]*+ % .*  |  ; .*  |  \{ [^}]*+ \}
    | (?P<unclosed> \{ )
    | \[ \s*+ (?P<name> \w++ ) (?:
          \s*+ ["“”„] (?P<value> (?: [^"“”\\\n] | \\. | \n \s*+ (?! \[ ) )*+ ) ["“”] \s*+ \]
        | [^\]\n]*+ )
    | " [^"\n]*+ "
    """,
    re.VERBOSE | re.MULTILINE,
)
_WANTED = ("board", "dealer", "deal")
_UNKNOWN = ("", "?", "-")


class _Tag(NamedTuple):
    name: str
    value: str | None  # None if the tag is malformed
    line: int
    after_gap: bool


_Game = dict[str, _Tag]


def read_deals(path: str | os.PathLike[str]) -> list[Deal]:
    """Read a PBN file's deals, in order, each once. North deals where it names no dealer."""
    return parse_deals(read_text(path))


def parse_deals(text: str) -> list[Deal]:
    """Read the deals in PBN text. A broken deal stops the reading, with its board and line.

    >>> hands = "S:A5.K63.AQ9864.A7 10863.Q1052.72.Q103 K72.A84.KJ5.9642 -"
    >>> [deal] = parse_deals(f'[Dealer "W"] [Deal "{hands}"]')
    >>> print(deal.dealer, deal.dealt["E"])
    W QJ94.J97.T3.KJ85
    """
    if not isinstance(text, str):
        raise NotationError(f"PBN is text, and {quote(text)} is not.")
    if len(text) > SIZE_LIMIT:
        raise NotationError(f"This is too big for PBN: over {SIZE_LIMIT // 10**6} MB.")
    deals: list[Deal] = []
    dealers: dict[tuple[Hand, ...], set[Seat]] = {}
    for game in _inherit(_games(list(_tags(even_lines(text))))):
        if (hands := _hands(game)) is None:
            continue
        dealer, known = _dealer(game), dealers.setdefault(tuple(hands.values()), set())
        if not known or (dealer and dealer not in known):
            known.add(dealer or Seat.NORTH)
            try:
                deals.append(Deal.of(hands, dealer=dealer or Seat.NORTH))
            except NotationError as error:
                raise _broken(game, "deal", error) from None
    if not deals:
        raise NotationError('There are no deals here. In PBN, each has a line [Deal "N:…"].')
    return deals


def _tags(text: str) -> Iterator[_Tag]:
    """Pass over comments, auctions and play."""
    line, counted, gap = 1, 0, False
    for token in _TOKEN.finditer(text):
        gap = gap or token["gap"] is not None
        if token["name"] or token["unclosed"]:
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            if token["unclosed"]:
                raise NotationError(f"Line {line}: a comment opens with {{ and has no closing }}.")
            yield _Tag(token["name"].lower(), token["value"], line, gap)
            gap = False


def _games(tags: list[_Tag]) -> Iterator[_Game]:
    """Split at empty lines, or, where mail has lost or doubled those, where a tag comes again."""
    double_spaced = all(tag.after_gap for tag in tags[1:])
    game: _Game = {}
    for tag in tags:
        again = tag.name in game and tag.name in _WANTED
        if again or (tag.after_gap and not double_spaced):
            yield game
            game = {}
        game.setdefault(tag.name, tag)
    yield game


def _inherit(games: Iterable[_Game]) -> Iterator[_Game]:
    """Fill in ``#``, which is the last value, and ``##value``, which holds until another comes."""
    last: _Game = {}
    standing: _Game = {}
    for game in games:
        own = {name: game[name] for name in _WANTED if name in game}
        for name, tag in own.items():
            value = (tag.value or "").strip()
            if value in ("#", "##"):
                own[name] = last.get(name, tag._replace(value="#" if name == "deal" else "?"))
            else:
                standing.pop(name, None)
                own[name] = tag._replace(value=tag.value and value.removeprefix("##").strip())
            if value.startswith("##"):
                standing[name] = own[name]
        last |= own
        if own:
            yield standing | own


def _hands(game: _Game) -> Hands | None:
    if (text := _value(game, "deal")) is None:
        return None
    dealer = _dealer(game)
    try:
        if text == "#":
            raise NotationError("Its # repeats the deal before it, but there is none.")
        first, colon, rest = tidy(text, "a deal").rpartition(":")
        if not colon and dealer not in (None, Seat.NORTH):
            raise NotationError("Say whose hand comes first, with N:, E:, S: or W: before it.")
        return _complete(first + colon, rest.split())
    except NotationError as error:
        raise _broken(game, "deal", error) from None


def _complete(first: str, parts: list[str]) -> Hands | None:
    """Give a hand written ``-`` the cards that the others do not hold."""
    if parts == ["-"] * 4:
        return None
    if "-" in parts and parts.count("-") + parts.count("...") > 1:
        raise NotationError("Only one hand may be left out. Vint needs to know all four.")
    hands = parse_hands(first + " ".join("..." if part == "-" else part for part in parts))
    if "-" not in parts:
        return hands
    held = {card for hand in hands.values() for card in hand}
    rest = Hand(card for card in PACK if card not in held)
    for seat, hand in hands.items():  # or the hand that was left out might take the blame
        if len(hand) not in (0, 13):
            raise NotationError(f"{seat.label}'s hand, {hand}, has {len(hand)} cards, not 13.")
    return BySeat(hand or rest for hand in hands.values())


def _dealer(game: _Game) -> Seat | None:
    text = _value(game, "dealer")
    try:
        return Seat.parse(text) if text else None
    except NotationError as error:
        raise _broken(game, "dealer", error) from None


def _value(game: _Game, name: str) -> str | None:
    tag = game.get(name)
    if tag and tag.value is None:
        shape = f'[{name.title()} "…"]'
        raise _broken(game, name, f"This tag is cut short or mistyped. It should read {shape}.")
    return tag.value if tag and tag.value not in _UNKNOWN else None


def _broken(game: _Game, name: str, why: object) -> NotationError:
    board = game["board"].value if "board" in game else None
    where = f"Board {board[:40]}" if board and board not in _UNKNOWN else "A board with no number"
    return NotationError(f"{where}, line {game[name].line}: {why}")
