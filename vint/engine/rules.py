"""Rule sets, as data. A house rule is `dataclasses.replace` on one of them."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from numbers import Integral
from typing import Literal

from vint.engine import messages
from vint.engine.calls import Bid
from vint.engine.errors import NotationError
from vint.engine.notation import Parsed, quote, short_text, without_spaces
from vint.words import either

MOST_PASSES = 100
_LARGEST = 1_000_000
_AT_LEAST_ONE = ("game_points", "games_to_win", "opening_passes", "closing_passes")


@dataclass(frozen=True, kw_only=True)
class Rules(Parsed):
    """Everything in which Vints differ. The defaults are the rules of 1886.

    V is the trick value. A pair of slam figures is for twelve tricks, then for thirteen.
    """

    name: str = "1886"

    # The auction
    closing_passes: int = 12
    opening_passes: int = 8  # these throw the deal in
    raise_own_bid: bool = True

    # Below the line
    strain_values: tuple[int, int, int, int, int] = (4, 6, 8, 10, 12)  # V at level one, ♠ to NT
    level_step: int = 10  # added to V for each level above one
    game_points: int = 500

    # Slams and penalties
    slam_taken: tuple[int, int] = (500, 1000)  # either side, bid or not
    slam_made: tuple[int, int] = (3000, 5000)
    slam_failed: tuple[int, int] = (3000, 5000)
    undertrick_per_level: int = 500
    undertrick_per_value: int = 0

    # Honours in the partners' two hands, as multiples of V
    trump_honours: tuple[int, int, int] = (20, 30, 40)  # for three, four and five
    ace: int = 10
    ace_at_no_trumps: int = 10
    split_aces_at_no_trumps: bool = True  # with two each, the side with more tricks scores its two
    offset_honours: bool = False  # with trumps, only the difference between the sides is scored

    # Honours in one hand, in points
    ace_king_queen: int = 0
    three_aces: int = 0  # or four
    coronet: int = 0  # for three cards, and again for each further card

    # Games and the rubber
    first_game: int = 500
    second_game: int = 1000
    rubber_bonus: int = 0  # a single game does not earn it
    games_to_win: int = 2
    cut: Literal["none", "high", "low"] = "none"  # the cards that pair off and deal

    def __post_init__(self) -> None:
        short_text(self.name, messages.RULE_SET_NAME)
        for field in fields(self):
            value = _plain(getattr(self, field.name))
            object.__setattr__(self, field.name, value)
            if not _is_like(value, field.default) or (field.name in _AT_LEAST_ONE and value == 0):
                raise NotationError(
                    messages.BAD_RULE.format(
                        rule=field.name, given=quote(value), example=field.default
                    )
                )
        if max(self.opening_passes, self.closing_passes) > MOST_PASSES:
            raise NotationError(messages.TOO_MANY_PASSES.format(most=MOST_PASSES))
        if self.cut not in ("none", "high", "low"):
            raise NotationError(messages.BAD_CUT.format(given=quote(self.cut)))

    @classmethod
    def parse(cls, name: Rules | str | int) -> Rules:
        """Find a rule set by name: ``1886``, ``modern`` or ``foster``."""
        if isinstance(name, Rules):
            return name
        found = RULE_SETS.get(without_spaces(str(name), messages.A_RULE_SET).lower())
        if found is None:
            raise NotationError(
                messages.NO_SUCH_RULE_SET.format(given=quote(name), choices=either(RULE_SETS))
            )
        return found

    def trick_value(self, bid: Bid | str) -> int:
        """Give V: what each trick scores below the line, to either side, under this contract."""
        contract = Bid.parse(bid)
        return self.strain_values[contract.strain] + self.level_step * (contract.level - 1)

    def to_data(self) -> dict[str, object]:
        """Give every field, for JSON."""
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
        }

    def differences(self) -> dict[str, object]:
        """Give the fields in which these rules differ from those of 1886."""
        usual = MOSCOW.to_data()
        return {name: value for name, value in self.to_data().items() if value != usual[name]}

    @classmethod
    def from_data(cls, data: object) -> Rules:
        """Read what `to_data` gave."""
        if not isinstance(data, dict) or not set(data) <= {field.name for field in fields(cls)}:
            raise NotationError(messages.NOT_A_RULE_SET.format(given=quote(data)))
        return cls(**data)

    def __str__(self) -> str:
        return self.name


def _plain(value: object) -> object:
    """Give tuples for lists, and ``int`` for any kind of whole number."""
    if isinstance(value, tuple | list):
        return tuple(map(_plain_number, value))
    return _plain_number(value)


def _plain_number(value: object) -> object:
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def _is_like(value: object, example: object) -> bool:
    if isinstance(value, tuple) and isinstance(example, tuple):
        return len(value) == len(example) and all(map(_is_like, value, example))
    in_range = not isinstance(value, int) or 0 <= value <= _LARGEST
    return type(value) is type(example) and in_range


MOSCOW = Rules()
MODERN = Rules(
    name="modern",
    closing_passes=3,
    opening_passes=4,
    raise_own_bid=False,
    strain_values=(10, 10, 10, 10, 10),
    slam_taken=(1000, 2000),
    slam_made=(0, 0),
    slam_failed=(0, 0),
    undertrick_per_level=0,
    trump_honours=(0, 0, 0),
    ace=0,
    ace_at_no_trumps=0,
    ace_king_queen=500,
    three_aces=5000,
    first_game=1000,
    second_game=2000,
    games_to_win=1,
    cut="high",
)
FOSTER = replace(
    MODERN,
    name="foster",
    closing_passes=8,
    opening_passes=8,
    slam_made=(5000, 10000),
    undertrick_per_value=100,
    trump_honours=(30, 40, 50),
    ace=10,
    ace_at_no_trumps=25,
    split_aces_at_no_trumps=False,
    offset_honours=True,
    ace_king_queen=0,
    three_aces=0,
    coronet=500,
    second_game=1000,
    rubber_bonus=2000,
    games_to_win=2,
    cut="low",
)
RULE_SETS = {rules.name: rules for rules in (MOSCOW, MODERN, FOSTER)}
