"""A rubber: deal after deal, until a side has won enough games."""

from __future__ import annotations

import copy
import json
import random
from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral
from typing import Any

from vint.engine import messages
from vint.engine.cards import PACK
from vint.engine.chance import Chance
from vint.engine.cut import Cut
from vint.engine.deal import Deal
from vint.engine.errors import IllegalActionError, NotationError
from vint.engine.formats import Format
from vint.engine.notation import quote, whole_number
from vint.engine.race import Race, Standing, run_race
from vint.engine.record import Action
from vint.engine.rules import Rules
from vint.engine.score import Score
from vint.engine.seats import NIL, SEATS, BySide, Seat, Side
from vint.engine.view import View

FORMAT = Format("vint-rubber", 1, messages.SAVED_GAME)
MOST_DEALS = 500
_MOST_ACTIONS = 100 * MOST_DEALS  # a deal has about 70 calls and cards


@dataclass(frozen=True)
class Page:
    """A page of the ledger: a deal, with the counters and games that stood when it began."""

    deal: Deal
    below_before: BySide[int] = NIL
    games_before: BySide[int] = NIL

    @cached_property
    def race(self) -> Race:
        """The race to game, as far as the tricks have gone."""
        deal, rules = self.deal, self.deal.rules
        value = rules.trick_value(deal.contract) if deal.contract else 0
        winners = (trick.winner.side for trick in deal.tricks)
        return run_race(self.below_before, winners, value=value, goal=rules.game_points)

    @cached_property
    def standing(self) -> Standing:
        """The rubber, as far as the tricks have gone."""
        return Standing(self.deal.rules, self.race, self.games_before)

    @property
    def games(self) -> BySide[int]:
        """Each side's games, counting one won in this deal."""
        return self.standing.games

    @cached_property
    def score(self) -> Score:
        """The deal's entries and any game bonus. Nothing is written until the deal ends."""
        return Score() if self.deal.turn else Score((*self.deal.score, *self.standing.bonus))

    def view(self, seat: str) -> View:
        """Give what one player knows, the score included."""
        return replace(self.deal.view(seat), below=self.race.counters, games=self.games)

    def followed_by(self, deal: Deal) -> Page:
        """Give the next page."""
        return Page(deal, self.standing.carried, self.games)


@dataclass(frozen=True, init=False)
class Rubber:
    """A rubber, or a single game. The seed decides the cut and every shuffle.

    ``below`` starts the first game from a given score, North–South's first.
    ``first_deal`` takes the place of the first shuffle.
    """

    seed: int
    pages: tuple[Page, ...]

    def __init__(
        self,
        seed: int | None = None,
        *,
        rules: Rules | str = "1886",
        games_to_win: int | None = None,
        below: Sequence[int] = (0, 0),
        first_deal: Deal | str | None = None,
    ) -> None:
        rule_set = Rules.parse(rules)
        if games_to_win is not None:
            rule_set = replace(rule_set, games_to_win=games_to_win)
        object.__setattr__(self, "seed", _read_seed(seed))
        if first_deal is None:
            cut = _cut(self.seed, rule_set)
            dealer = cut.dealer if cut else Chance(self.seed, "dealer").pick(SEATS)
            deal = self._shuffled(1, dealer, rule_set)
        else:
            given = first_deal if isinstance(first_deal, Deal) else Deal.parse(first_deal)
            deal = Deal.from_data(given.to_data() | given.marks, rules=rule_set)
        object.__setattr__(self, "pages", (Page(deal, _read_counters(below, rule_set)),))

    @classmethod
    def of_deal(cls, deal: Deal) -> Rubber:
        """Give a deal that is played by itself, with no score before it."""
        return cls(0, rules=deal.rules, first_deal=deal)

    @property
    def deal(self) -> Deal:
        """The deal in hand."""
        return self.pages[-1].deal

    @property
    def rules(self) -> Rules:
        """The rule set in force."""
        return self.deal.rules

    @property
    def cut(self) -> Cut | None:
        """The cut for partners, under rules that have one."""
        return _cut(self.seed, self.rules)

    @property
    def below(self) -> BySide[int]:
        """This game's counters. They move with each trick, and stay until `next_deal`."""
        return self.pages[-1].race.counters

    @property
    def games(self) -> BySide[int]:
        """The games that each side has won."""
        return self.pages[-1].games

    @property
    def score(self) -> Score:
        """Every entry of every finished deal."""
        return Score(tuple(entry for page in self.pages for entry in page.score))

    @property
    def totals(self) -> BySide[int]:
        """Each side's points on both lines, from the finished deals, game bonuses included."""
        return self.score.totals

    @property
    def winner(self) -> Side | None:
        """Who won the rubber, once its last deal has ended."""
        return None if self.deal.turn else self.pages[-1].standing.winner

    @property
    def ahead(self) -> Side | None:
        """Who has more points in all, or None if they are level. It need not be the winner."""
        return self.score.ahead

    def view(self, seat: str) -> View:
        """Give what one player knows, the score included."""
        return self.pages[-1].view(seat)

    def after(self, *actions: Action | str) -> Rubber:
        """Give the rubber that follows these calls and cards."""
        return self.with_deal(self.deal.after(*actions))

    def claimed(self, at: int) -> Rubber:
        """Give the rubber with the deal's actions from this place on marked as a claim's."""
        return self.with_deal(replace(self.deal, claimed_at=at))

    def with_deal(self, deal: Deal) -> Rubber:
        """Give the rubber with another state of the deal in hand, such as an earlier one."""
        return self._with(*self.pages[:-1], replace(self.pages[-1], deal=deal))

    def next_deal(self) -> Rubber:
        """Give the rubber with the cards dealt again, by the next player to the left."""
        return self._with_next_deal(
            self._shuffled(len(self.pages) + 1, self.deal.dealer.left, self.rules)
        )

    def restarted(self) -> Rubber:
        """Give the rubber as it was before the first call of its first deal."""
        first = self.pages[0]
        return self._with(replace(first, deal=first.deal.rewound()))

    def _with_next_deal(self, deal: Deal) -> Rubber:
        if self.deal.turn is not None:
            raise IllegalActionError(messages.DEAL_NOT_OVER)
        if self.winner:
            raise IllegalActionError(messages.RUBBER_OVER.format(winner=self.winner.label))
        if len(self.pages) == MOST_DEALS:
            raise IllegalActionError(messages.TOO_MANY_DEALS.format(most=MOST_DEALS))
        return self._with(*self.pages, self.pages[-1].followed_by(deal))

    def _shuffled(self, number: int, dealer: Seat, rules: Rules) -> Deal:
        return Deal.shuffled(f"{self.seed}/{number}", dealer=dealer, rules=rules)

    def _with(self, *pages: Page) -> Rubber:
        rubber = copy.copy(self)
        object.__setattr__(rubber, "pages", pages)
        return rubber

    def to_data(self) -> dict[str, Any]:
        """Give the rules by value, and each deal's hands and actions, for JSON."""
        return FORMAT.stamp(
            seed=self.seed,
            rules=self.rules.to_data(),
            below=list(self.pages[0].below_before.values()),
            deals=[page.deal.to_data() | page.deal.marks for page in self.pages],
        )

    def to_json(self) -> str:
        """Write the rubber down."""
        return json.dumps(self.to_data())

    @classmethod
    def from_json(cls, text: str) -> Rubber:
        """Replay what `to_json` wrote."""
        return cls.from_data(FORMAT.read(text))

    @classmethod
    def from_data(cls, saved: object) -> Rubber:
        """Replay what `to_data` gave."""
        match FORMAT.check(saved):
            case {"seed": int(seed), "rules": data, "below": list(below), "deals": [first, *rest]}:
                _check_length([first, *rest])
                rules = Rules.from_data(data)
                try:
                    deal = Deal.from_data(first, rules=rules)
                    rubber = cls(seed, rules=rules, below=below, first_deal=deal)
                    for later in rest:
                        rubber = rubber._with_next_deal(Deal.from_data(later, rules=rules))
                except IllegalActionError as error:
                    raise NotationError(messages.SAVE_BREAKS_RULES.format(error=error)) from error
                return rubber
        raise NotationError(messages.SAVE_DAMAGED)

    def __repr__(self) -> str:
        games = ":".join(map(str, self.games.values()))
        return f"<Rubber {self.seed} {self.rules} deal {len(self.pages)} games {games}>"

    def _repr_html_(self) -> str:
        return self.score.to_html()


def _cut(seed: int, rules: Rules) -> Cut | None:
    if rules.cut == "none":
        return None
    return Cut.of(Chance(seed, "cut").shuffled(PACK)[:4], high=rules.cut == "high")


def _read_seed(seed: object) -> int:
    if seed is None:
        return random.SystemRandom().randrange(1, 1_000_000)
    return whole_number(seed, messages.DEAL_NUMBER)


def _read_counters(below: object, rules: Rules) -> BySide[int]:
    if isinstance(below, Collection) and not isinstance(below, Set | Mapping) and len(below) == 2:
        pair = [int(each) for each in below if isinstance(each, Integral)]
        if len(pair) == 2 and all(0 <= each < rules.game_points for each in pair):
            return BySide(pair)
    raise NotationError(messages.BAD_START.format(given=quote(below), goal=rules.game_points))


def _check_length(deals: list[object]) -> None:
    """Refuse a saved rubber that is far longer than any real one, before replaying it."""
    if len(deals) > MOST_DEALS:
        raise NotationError(messages.SAVE_TOO_MANY_DEALS.format(deals=len(deals), most=MOST_DEALS))
    lines = (deal.get("actions") for deal in deals if isinstance(deal, dict))
    if sum(len(line.split()) for line in lines if isinstance(line, str)) > _MOST_ACTIONS:
        raise NotationError(messages.SAVE_TOO_MANY_ACTIONS.format(most=_MOST_ACTIONS))
