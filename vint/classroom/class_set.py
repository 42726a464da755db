"""What a teacher sets for a class, and the code that carries it to the learners."""

import secrets
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

from vint.classroom import messages
from vint.classroom.mixed_radix import Reader, Writer
from vint.classroom.release import NO_CODE, Release
from vint.engine import PACK, SEATS, TEN, BySeat, Deal, Hand, NotationError, Rubber, Rules, Seat
from vint.engine.formats import digest
from vint.engine.notation import quote
from vint.exercises import Run
from vint.messages import nouns
from vint.players import Level
from vint.puzzles.themes import THEMES
from vint.storage.codes import CodeFormat
from vint.studies import Study
from vint.words import capital, listed, spelled

FORMAT = CodeFormat("C", 2, messages.CLASS_CODE)
MOST_DEALS, LONGEST_TITLE, SEEDS = 12, 30, 1_000_000

FIRST_DEAL = Rubber(352).deal.at_contract("2H", declarer="S")
"""Every class's first whole deal, which comes before the auction has been taught."""

RUNS = (
    *("first-trick", "the-pack", "follow-suit", "trumps-win"),
    *("promises", "ladder", "trick-value", "penalties", "race"),
)

# A code holds places in these, so their order is fixed.
_LEVELS = (Level.CLUB, Level.NOVICE, Level.EXPERT)
_RULES = tuple(map(Rules.parse, ("1886", "modern", "foster")))
_CARDS = tuple(sorted(PACK, key=str))
_STUDY_NUMBERS, _POINTS, _SERIALS, _REVISIONS = 64, 500, 2**32, 1024


@dataclass(frozen=True, kw_only=True)
class ClassSet:
    """The defaults are what a learner with no class code plays.

    >>> ClassSet.from_code(ClassSet(seed=7, count=3).code.lower()).count
    3
    """

    title: str = ""
    seed: int = 11
    count: int = 2  # of shared deals
    own_deals: tuple[Deal, ...] = ()  # all `count` of them, in place of the seed's
    level: Level = Level.CLUB
    rules: Rules = _RULES[0]
    study_numbers: frozenset[int] = frozenset({1, 2, 3})
    below: tuple[int, int] | None = (440, 440)  # the game's starting score; None for no game
    theme: str = ""  # the id of the puzzles' theme, if the class has one
    serial: int = 0  # drawn when the class is made. A code of version 1 has none
    revision: int = 0  # how often the class has been changed since
    release: Release = field(default_factory=Release.here)

    def __post_init__(self) -> None:
        kinds = set(map(unicodedata.category, self.title[:LONGEST_TITLE]))
        if len(self.title) > LONGEST_TITLE or kinds & {"Cc", "Cs"}:
            raise NotationError(messages.BAD_TITLE.format(most=LONGEST_TITLE))
        if not 0 <= self.seed < SEEDS:
            raise NotationError(messages.BAD_SEED.format(limit=SEEDS, given=quote(self.seed)))
        if not 1 <= self.count <= MOST_DEALS:
            raise NotationError(messages.BAD_COUNT.format(most=MOST_DEALS, given=self.count))
        if len(self.own_deals) not in (0, self.count):
            given = spelled(len(self.own_deals), nouns.DEAL)
            raise NotationError(messages.TOO_FEW_DEALS.format(deals=given, count=self.count))
        if self.rules not in _RULES:
            raise NotationError(messages.HOUSE_RULES)
        if self.below and not all(0 <= each < _POINTS for each in self.below):
            raise NotationError(messages.BAD_SCORE.format(limit=_POINTS))

    @cached_property
    def id(self) -> str:
        """What tells this class from every other. With no serial, only an equal code has it too."""
        return f"{self.serial:08x}" if self.serial else digest(self.code, 8)

    def as_new_class(self) -> Self:
        """Give a class that is set up as this one is, and has an id of its own."""
        serial = 1 + secrets.randbelow(_SERIALS - 1)
        return replace(self, serial=serial, revision=0, release=Release.here())

    def as_revision_of(self, earlier: "ClassSet") -> Self:
        """Give these settings as the next code of an existing class."""
        revision = min(earlier.revision + 1, _REVISIONS - 1)
        return replace(self, serial=int(earlier.id, 16), revision=revision, release=Release.here())

    def supersedes(self, other: "ClassSet") -> bool:
        """Say whether this is the other code, or a later code of the same class."""
        return self == other or (self.id == other.id and self.revision > other.revision)

    @cached_property
    def deals(self) -> tuple[Deal, ...]:
        """The shared deals, ready for the first call."""
        given = self.own_deals or map(self._shuffled, range(1, self.count + 1))
        return tuple(Deal.of(each.dealt, dealer=each.dealer, rules=self.rules) for each in given)

    @property
    def boards(self) -> dict[str, Deal]:
        """Every deal whose first result is handed in, by name."""
        shared = {messages.DEAL.format(number=n): deal for n, deal in enumerate(self.deals, 1)}
        return {messages.WARM_UP: FIRST_DEAL, **shared}

    @cached_property
    def board_games(self) -> list[Rubber]:
        """Each of the `boards`, as a game by itself."""
        return [Rubber.of_deal(deal) for deal in self.boards.values()]

    @cached_property
    def game(self) -> Rubber | None:
        """The single game from a given score, if there is one."""
        if self.below is None:
            return None
        first = _for_south(Deal.shuffled(f"class {self.seed}/game", dealer="S"))
        return Rubber(
            self.seed, rules=self.rules, games_to_win=1, below=self.below, first_deal=first
        )

    @property
    def studies(self) -> list[Study]:
        """The assigned studies. Any that this release lacks are passed over."""
        return [study for study in Study.book() if study.number in self.study_numbers]

    @property
    def is_practice(self) -> bool:
        """Whether this is what a learner with no class code plays."""
        return self.release == NO_CODE

    @property
    def name(self) -> str:
        """The title, or failing that something to know the class by."""
        if self.is_practice:
            return messages.PRACTICE_NAME
        unnamed = messages.UNNAMED_WITH_OWN_DEALS if self.own_deals else messages.UNNAMED
        return self.title or unnamed.format(seed=self.seed)

    @property
    def contents(self) -> str:
        """What is set, as a sentence."""
        parts = [spelled(self.count, nouns.SHARED_DEAL)]
        if self.below:
            parts.append(messages.GAME_PART.format(ours=self.below[0], theirs=self.below[1]))
        if numbers := [str(study.number) for study in self.studies]:
            words = messages.STUDIES_PART if len(numbers) > 1 else messages.STUDY_PART
            parts.append(words.format(numbers=listed(numbers)))
        if self.theme in THEMES:
            parts.append(messages.PUZZLES_PART.format(theme=THEMES[self.theme].title))
        told = capital(listed(parts))
        return messages.CONTENTS.format(parts=told, rules=self.rules, level=self.level)

    @property
    def warning(self) -> str | None:
        """Say so if the computer's replies here may differ from those where the code was made."""
        if self.is_practice or self.release.version == Release.here().version:
            return None
        return messages.OTHER_RELEASE.format(made=self.release, here=Release.here())

    @cached_property
    def code(self) -> str:
        """The class code. One that was read as version 1 is written as it was."""
        writer = Writer()
        self.write(writer)
        self.write_additions(writer)
        has_additions = self.serial or self.revision or self.theme
        return (FORMAT if has_additions else replace(FORMAT, version=1)).pack(writer.packed())

    @classmethod
    def from_code(cls, text: str) -> "ClassSet":
        """Read the class code in a text, in any letter case and with any words around it."""
        reader = Reader(FORMAT.unpack(text))
        try:
            class_set = cls.read(reader).read_additions(reader)
        except ValueError:
            class_set = None
        if class_set is None or not reader.finished:
            raise NotationError(messages.FORGED_CODE)
        return class_set

    def write(self, writer: Writer) -> None:
        """Pack it into a code. What is often small or absent comes last, where it is free."""
        self.release.write(writer)
        writer.choice(self.level, _LEVELS)
        writer.choice(self.rules, _RULES)
        writer.number(self.count - 1, MOST_DEALS)
        writer.flag(self.below is not None)
        for counter in self.below or ():
            writer.number(counter, _POINTS)
        highest = max(self.study_numbers, default=0)
        writer.number(highest, _STUDY_NUMBERS)
        for number in range(1, highest + 1):
            writer.flag(number in self.study_numbers)
        writer.flag(bool(self.own_deals))
        for deal in self.own_deals:
            writer.choice(deal.dealer, SEATS)
            for card in _CARDS:
                writer.choice(next(seat for seat in SEATS if card in deal.dealt[seat]), SEATS)
        writer.number(self.seed, SEEDS)
        writer.data(self.title.encode())

    @classmethod
    def read(cls, reader: Reader) -> Self:
        """Read what `write` wrote. Anything else may raise `ValueError`."""
        release, level, rules = Release.read(reader), reader.choice(_LEVELS), reader.choice(_RULES)
        count = reader.number(MOST_DEALS) + 1
        below = (reader.number(_POINTS), reader.number(_POINTS)) if reader.flag() else None
        numbers = range(1, reader.number(_STUDY_NUMBERS) + 1)
        return cls(
            release=release,
            level=level,
            rules=rules,
            count=count,
            below=below,
            study_numbers=frozenset(number for number in numbers if reader.flag()),
            own_deals=tuple(_read_deal(reader) for _ in range(count if reader.flag() else 0)),
            seed=reader.number(SEEDS),
            title=reader.data().decode(),
        )

    def write_additions(self, writer: Writer) -> None:
        """Pack what version 2 added. It ends a code or a line, so version 1 reads as all zeros."""
        writer.number(self.serial, _SERIALS)
        writer.number(self.revision, _REVISIONS)
        writer.data(self.theme.encode())

    def read_additions(self, reader: Reader) -> "ClassSet":
        """Read what `write_additions` wrote."""
        serial, revision = reader.number(_SERIALS), reader.number(_REVISIONS)
        theme = reader.data().decode()
        return _shared(replace(self, serial=serial, revision=revision, theme=theme))

    def _shuffled(self, number: int) -> Deal:
        deal = Deal.shuffled(f"class {self.seed}/{number}", dealer=Seat.SOUTH.step(number - 1))
        return _for_south(deal) if number % 2 else deal


PRACTICE = ClassSet(release=NO_CODE)


def class_runs() -> list[Run]:
    """Give the class notebook's runs of exercises, in its order."""
    return [Run.named(name) for name in RUNS]


@lru_cache(maxsize=256)
def _shared(class_set: ClassSet) -> ClassSet:
    """Give one object for all of a class's lines, so that its cards are dealt only once."""
    return class_set


def _for_south(deal: Deal) -> Deal:
    """Turn the hands until South has the most high cards, and so something to bid."""

    def high_cards(places: int) -> int:  # not the bidder's measure, which a release may change
        return sum(max(0, card.rank - TEN) for card in deal.dealt[Seat.SOUTH.step(places)])

    turn = max(range(len(SEATS)), key=high_cards)
    hands = BySeat.of(lambda seat: deal.dealt[seat.step(turn)])
    return replace(deal, dealt=hands, hands=hands)


def _read_deal(reader: Reader) -> Deal:
    dealer, holders = reader.choice(SEATS), {card: reader.choice(SEATS) for card in _CARDS}
    hands = BySeat.of(lambda seat: Hand(card for card in _CARDS if holders[card] is seat))
    return Deal.of(hands, dealer=dealer)
