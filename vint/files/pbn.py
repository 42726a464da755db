"""Portable Bridge Notation, with tags of Vint's own for its rules, calls and cards."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count, pairwise, takewhile, zip_longest
from textwrap import wrap
from typing import NamedTuple

from vint.engine.deal import Deal
from vint.engine.errors import NotationError, VintError
from vint.engine.formats import Format
from vint.engine.hands import Hands
from vint.engine.notation import quote, tidy
from vint.engine.record import Phase
from vint.engine.rules import RULE_SETS, Rules
from vint.engine.seats import Seat
from vint.files import messages
from vint.files.board import Board, BrokenBoard, complete_hands
from vint.messages import nouns
from vint.words import counted

FORMAT = Format("vint-pbn", 1, "deal")
MOST_TAGS, MOST_ACTIONS = 1_000_000, 2000

_TOKEN = re.compile(
    r"""
      (?P<gap> \n [^\S\n]*+ (?=\n) )
    | (?P<comment> ^ [^\S\n]*+ [%;] .*  |  \{ [^}]*+ \} )  |  ; .*
    | (?P<unclosed> \{ )
    | \[ \s*+ (?P<name> \w++ ) (?:
          \s*+ (?P<doubled> " )?? ["“”„]  # CSV doubles the quotes
          (?P<value> (?: [^"“”\\\n] | \\. | \n \s*+ (?! \[ ) )*+ ) ["“”] (?(doubled) " ) \s*+ \]
        | [^\[\]\n]*+ )
    | " [^"\[\n]*+ "
    """,
    re.VERBOSE | re.MULTILINE,
)
_DEAL_TAG = re.compile(r"\[\s*+deal\b", re.IGNORECASE)
_INHERITED = ("board", "dealer", "deal")
_ONCE_A_GAME = frozenset({"event", *_INHERITED})
_BRIDGE = ("auction", "play")
_UNCLOSED = "{"  # stands for a tag's name, where a comment never ends
_DOUBTFUL = "?"  # stands for a tag's name, where a Dealer tag may be the next game's
_UNKNOWN = ("", "?", "-")
_LONGEST_VALUE = 200  # PBN allows a line 255 characters, so a longer value goes on in a second tag


class _Tag(NamedTuple):
    name: str
    value: str | None  # None if the tag is malformed
    line: int
    paragraph: int  # how many empty lines have come before it


_Game = dict[str, _Tag]


def has_deal(text: str) -> bool:
    """Say whether a text has a ``Deal`` tag."""
    return bool(_DEAL_TAG.search(text))


def boards(text: str) -> Iterator[Board | BrokenBoard]:
    """Read each game that has a deal."""
    for game in _inherit(_with_doubts(_games(text))):
        reader = _GameReader(game)
        if unclosed := game.get(_UNCLOSED):
            yield BrokenBoard(reader.number, unclosed.line, messages.UNCLOSED_COMMENT)
            continue
        if doubtful := game.get(_DOUBTFUL):
            yield BrokenBoard(reader.number, doubtful.line, messages.WHOSE_DEALER)
            continue
        try:
            if board := reader.board():
                yield board
        except VintError as error:
            yield BrokenBoard(reader.number, reader.line, str(error))


def outside_pbn(text: str) -> str:
    """Blank the tags and comments. Keep the lines, and brackets that are round anything else."""
    closed, brace, rest = text.rpartition("}")  # no brace after the last of these can close

    def blank(token: re.Match[str]) -> str:
        is_pbn = token["value"] or _matters((token["name"] or "").lower()) or _is_comment(token)
        return " " + "\n" * token[0].count("\n") if is_pbn else token[0]

    return _TOKEN.sub(blank, closed + brace + rest.replace("{", " "))


def comments(text: str) -> Iterator[tuple[int, str]]:
    """Give each comment that `outside_pbn` blanks, after its line."""
    for line, token in _tokens(text):
        if _is_comment(token):
            yield line, token[0]


@lru_cache(maxsize=64)  # a club's file repeats a deal for every table
def read_hands(text: str) -> Hands:
    """Read the value of a ``Deal`` tag."""
    first, _, rest = tidy(text, messages.A_DEAL).rpartition(":")
    hands = rest.split()
    if len(hands) != 4:
        raise NotationError(
            messages.NOT_FOUR_HANDS.format(given=quote(text), hands=counted(len(hands), nouns.HAND))
        )
    return complete_hands(Seat.parse(first) if first else Seat.NORTH, hands)


def format_pbn(deals: Deal | Iterable[Deal], *, tags: Sequence[Mapping[str, str]] = ()) -> str:
    """Write deals in PBN's export format. ``tags`` gives each some more, such as ``Event``.

    >>> deal = Deal.shuffled(1, rules="modern").after("2H", "pass")
    >>> print(*format_pbn(deal).splitlines()[-3:], sep="")
    [VintCalls "2H pass"][VintRules "modern"][VintVersion "1"]
    """
    many = isinstance(deals, Iterable) and not isinstance(deals, str)
    given: list[object] = list(deals) if many else [deals]  # type: ignore[arg-type]
    if not given:
        raise NotationError(messages.NOTHING_TO_WRITE)
    games = []
    for number, (deal, more) in enumerate(zip_longest(given, tags[: len(given)]), start=1):
        if not isinstance(deal, Deal):
            raise NotationError(messages.NOT_A_DEAL.format(given=quote(deal)))
        standard = _standard_tags(deal, number)
        values = standard | dict(sorted({**(more or {}), **_vint_tags(deal)}.items()))
        games.append("".join(f'[{name} "{_escaped(value)}"]\n' for name, value in values.items()))
    text = "\n".join(games)
    charset = "" if text.isascii() else "%Content-type: text/x-pbn; charset=UTF-8\n"
    return f"% PBN 2.1\n% EXPORT\n{charset}{text}"


class _GameReader:
    """Reads one game's tags. ``line`` is that of the tag in hand, for a message."""

    def __init__(self, game: _Game) -> None:
        self._game, self.line = game, 0
        number = game["board"].value if "board" in game else None
        self.number = number if number and number not in _UNKNOWN else ""

    def board(self) -> Board | None:
        hands = self._value("deal")
        if hands is None or hands.rpartition(":")[2].split() == ["-"] * 4:
            return None
        if hands == "#":
            raise NotationError(messages.NOTHING_TO_REPEAT)
        named = self._value("dealer")
        dealer = Seat.parse(named) if named else Seat.NORTH
        is_vint = any(name.startswith("vint") for name in self._game)
        rules = self._rules() if is_vint else Rules.parse("1886")
        self.line = self._game["deal"].line
        if ":" not in hands and dealer is not Seat.NORTH:
            raise NotationError(messages.NO_FIRST_SEAT)
        deal = Deal.of(read_hands(hands), dealer=dealer, rules=rules)
        for name in ("vintcalls", "vintcards"):
            if len(actions := self._long_value(name).split()) > MOST_ACTIONS:
                raise NotationError(messages.TOO_MANY_ACTIONS.format(most=MOST_ACTIONS))
            deal = deal.replayed(actions)
        deal = deal.marked(self._marks()) if is_vint else deal
        has_bridge = not is_vint and any(name in self._game for name in _BRIDGE)
        return Board(deal, self._game["deal"].line, bool(named), has_bridge, is_vint)

    def _marks(self) -> dict[str, object]:
        claim = re.fullmatch("[0-9]{1,4}", self._value("vintclaim") or "")
        given = self._value("vintcontract") == "given"
        return {"contract_given": given, "claimed_at": claim and int(claim[0])}

    def _rules(self) -> Rules:
        version = self._value("vintversion") or "1"
        number = int(version) if re.fullmatch("[0-9]{1,9}", version) else version
        FORMAT.check({"format": FORMAT.name, "version": number})
        written = self._long_value("vintrules") or "1886"
        if not written.startswith("{"):
            return Rules.parse(written)
        try:
            data = json.loads(re.sub(r"\\(.)", r"\1", written))
        except (ValueError, RecursionError):
            raise NotationError(messages.BAD_HOUSE_RULES) from None
        return Rules.from_data(data)

    def _long_value(self, name: str) -> str:
        names = takewhile(self._game.__contains__, _numbered(name))
        return " ".join(self._value(each) or "" for each in names)

    def _value(self, name: str) -> str | None:
        if (tag := self._game.get(name)) is None:
            return None
        self.line = tag.line
        if tag.value is None:
            raise NotationError(messages.BAD_TAG.format(name=name.title()))
        return tag.value if tag.value not in _UNKNOWN else None


def _matters(name: str) -> bool:
    return name in (*_ONCE_A_GAME, *_BRIDGE, _UNCLOSED) or name.startswith("vint")


def _is_comment(token: re.Match[str]) -> bool:
    """A ``;`` within a line may be prose, so it hides only what would be PBN."""
    return bool(token["comment"]) or (not token["name"] and has_deal(token[0]))


def _tokens(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    if text.count("[") > MOST_TAGS:
        raise NotationError(messages.TOO_MANY_TAGS.format(most=MOST_TAGS))
    line, counted, position = 1, 0, 0
    while token := _TOKEN.search(text, position):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        position = token.end()
        yield line, token
        if token["unclosed"]:  # no later comment closes either, and each would search to the end
            text = text[:position] + text[position:].replace("{", " ")


def _paragraphs(text: str) -> Iterator[_Game]:
    """Group the tags that matter. A group ends at an empty line, or where a tag comes again."""
    tags: _Game = {}
    gaps = 0
    for line, token in _tokens(text):
        name = (token["name"] or token["unclosed"] or "").lower()
        gaps += bool(token["gap"])
        if token["gap"] or (name in tags and name in _ONCE_A_GAME):
            yield tags
            tags = {}
        if _matters(name):
            tags.setdefault(name, _Tag(name, token["value"], line, gaps))
    yield tags


def _games(text: str) -> Iterator[_Game]:
    """Join paragraphs until a tag comes again, since people and mail add empty lines anywhere."""
    game: _Game = {}
    for paragraph in _paragraphs(text):
        if _ONCE_A_GAME & game.keys() & paragraph.keys():
            yield game
            game = {}
        for name, tag in paragraph.items():
            game.setdefault(name, tag)
    yield game


def _with_doubts(games: Iterable[_Game]) -> Iterator[_Game]:
    """Mark a game whose dealer is named midway between its deal and one that has no dealer."""
    for game, following in pairwise(chain(games, [{}])):
        names = list(game)
        if next(iter(following), "") == "deal" and "dealer" not in following and "deal" in game:
            deal, dealer = game["deal"], game.get("dealer")
            if dealer and names.index("dealer") > names.index("deal"):
                before = dealer.paragraph > deal.paragraph
                if before == (following["deal"].paragraph > dealer.paragraph):
                    game[_DOUBTFUL] = dealer
        yield game


def _inherit(games: Iterable[_Game]) -> Iterator[_Game]:
    """Fill in ``#``, the tag's last value, and ``##value``, which holds until the tag recurs."""
    last: _Game = {}
    standing: _Game = {}
    for game in filter(None, games):
        for name in filter(game.__contains__, _INHERITED):
            tag = game[name]
            value = (tag.value or "").strip()
            if value in ("#", "##"):
                game[name] = last.get(name, tag._replace(value="#" if name == "deal" else "?"))
            else:
                game[name] = tag._replace(value=tag.value and value.removeprefix("##").strip())
            last[name] = game[name]
            standing.pop(name, None)
            if value.startswith("##"):
                standing[name] = game[name]
        yield standing | game


def _standard_tags(deal: Deal, number: int) -> dict[str, str]:
    """Give the fifteen tags that PBN asks of every game, in its order."""
    tags = dict.fromkeys(("Event", "Site", "Date", "Board", "West", "North", "East", "South"), "?")
    hands = " ".join(str(deal.dealt[deal.dealer.step(places)]) for places in range(4))
    tags |= {
        "Date": "????.??.??",
        "Board": str(number),
        "Dealer": deal.dealer,
        "Vulnerable": "None",
    }
    tags["Deal"] = f"{deal.dealer}:{hands}"
    tags |= dict.fromkeys(("Scoring", "Declarer", "Contract", "Result"), "")
    if deal.phase is Phase.THROWN_IN:
        tags["Contract"] = "Pass"
    elif deal.phase is Phase.FINISHED and deal.declarer:
        taken = deal.tricks_won[deal.declarer.side]
        tags |= {"Declarer": deal.declarer, "Contract": str(deal.contract), "Result": str(taken)}
    return tags


def _vint_tags(deal: Deal) -> dict[str, str]:
    rules = deal.rules
    # With its own spaces escaped, JSON can be cut at any other.
    house = json.dumps(rules.differences(), separators=(",\n", ":")).replace(" ", r"\u0020")
    values = {
        "VintVersion": str(FORMAT.version),
        "VintRules": rules.name if RULE_SETS.get(rules.name) == rules else house,
        "VintCalls": " ".join(map(str, deal.auction.calls)),
        "VintCards": " ".join(map(str, deal.played)),
        "VintClaim": str(deal.claimed_at or ""),
        "VintContract": "given" if deal.contract_given else "",
    }
    tags: dict[str, str] = {}
    for name, value in values.items():
        parts = wrap(value, _LONGEST_VALUE, break_long_words=False, break_on_hyphens=False)
        tags |= zip(_numbered(name), parts, strict=False)
    return tags


def _numbered(name: str) -> Iterator[str]:
    """Name the tags that one long value is spread over."""
    yield name
    yield from (f"{name}{number}" for number in count(2))


def _escaped(value: str) -> str:
    """Keep a value on its line and inside its quotes, and from being read as ``#``."""
    plain = re.sub("[“”„]", "'", " ".join(value.encode(errors="replace").decode().split()))
    return re.sub(r'(["\\])', r"\\\1", re.sub("^#", " #", plain))
