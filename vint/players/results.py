"""The result of a match, and how it shows itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Generic, NamedTuple, TypeVar

from vint.engine import Deal, Rubber, Side
from vint.messages import nouns
from vint.players import messages
from vint.words import counted, plural

LEVEL = 6.5
"""The tricks a deal that each of two equal players takes."""


Played = TypeVar("Played", Deal, Rubber)


class Pair(NamedTuple, Generic[Played]):
    """One deal or rubber played twice: with the player North–South, and then East–West."""

    north_south: Played
    east_west: Played

    @property
    def tricks(self) -> float:
        """The player's tricks a deal. A deal that is thrown in counts as level."""
        return fmean(
            fmean(deal.tricks_won[side] if deal.contract else LEVEL for deal in _deals_in(game))
            for game, side in zip(self, Side, strict=True)
        )

    @property
    def points(self) -> float:
        """The player's lead in points, for one deal or one rubber."""
        return fmean(game.score.balance(side) for game, side in zip(self, Side, strict=True))


def _deals_in(game: Deal | Rubber) -> list[Deal]:
    return [page.deal for page in game.pages] if isinstance(game, Rubber) else [game]


def standard_error(values: Sequence[float]) -> float:
    """Say how far a mean is likely to be from the truth. One value tells nothing of that."""
    return stdev(values) / sqrt(len(values)) if len(values) > 1 else inf


@dataclass(frozen=True, repr=False)
class MatchResult:
    """How a player fared. Each ``_error`` is a standard error."""

    player: str
    against: str
    pairs: tuple[Pair[Deal] | Pair[Rubber], ...]
    bidding: bool  # whether the players made their own calls

    @property
    def tricks(self) -> float:
        """The player's mean tricks a deal. 6.5 is level."""
        return fmean(pair.tricks for pair in self.pairs)

    @property
    def tricks_error(self) -> float:
        """How uncertain `tricks` is."""
        return standard_error([pair.tricks for pair in self.pairs])

    @property
    def points(self) -> float:
        """The player's mean lead in points a deal, or a rubber. 0 is level."""
        return fmean(pair.points for pair in self.pairs)

    @property
    def points_error(self) -> float:
        """How uncertain `points` is."""
        return standard_error([pair.points for pair in self.pairs])

    @property
    def rubbers_won(self) -> int:
        """How many rubbers the player won, of twice as many as there are pairs."""
        games = (each for pair in self.pairs for each in zip(pair, Side, strict=True))
        return sum(isinstance(game, Rubber) and game.winner is side for game, side in games)

    @property
    def _of_rubbers(self) -> bool:
        return isinstance(self.pairs[0].north_south, Rubber)

    @property
    def _unit(self) -> str:
        return nouns.RUBBER if self._of_rubbers else nouns.DEAL

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        first, *rest = map(escape, self._lines())
        bars = "" if self._of_rubbers else self._bars()
        return f"<p><b>{first}</b><br>{'<br>'.join(rest)}</p>{bars}"

    def _lines(self) -> list[str]:
        several = len(self.pairs) > 1
        tricks = f"{self.tricks:.2f}" + (f" ± {self.tricks_error:.2f}" if several else "")
        points = f"{self.points:+,.0f}" + (f" ± {self.points_error:,.0f}" if several else "")
        bids = messages.OWN_CALLS if self.bidding else messages.SAME_AUCTIONS
        if self._of_rubbers and not self.bidding:
            bids = messages.CLUB_CALLS
        won = messages.RUBBERS_WON.format(won=self.rubbers_won, played=2 * len(self.pairs))
        return [
            messages.MATCH_PLAYED.format(
                player=self.player,
                against=self.against,
                games=counted(len(self.pairs), self._unit),
                bids=bids,
            ),
            messages.TRICKS_A_DEAL.format(tricks=tricks, level=LEVEL),
            messages.POINTS_EACH.format(unit=self._unit, points=points),
            *([won] if self._of_rubbers else []),
            self._verdict(),
        ]

    def _verdict(self) -> str:
        """Judge on points where the calls differ, and otherwise on tricks, which vary less."""
        lead, error, measure = self.tricks - LEVEL, self.tricks_error, messages.TRICKS
        if self.bidding:
            lead, error, measure = self.points, self.points_error, messages.POINTS
        if abs(lead) <= 2 * error or len(self.pairs) < 5:
            return messages.TOO_CLOSE.format(measure=measure, units=plural(2, self._unit))
        ahead = self.player if lead > 0 else self.against
        return messages.AHEAD.format(ahead=ahead, measure=measure)

    def _bars(self) -> str:
        """Draw how many deals ended with each gain or loss of tricks."""
        gains = Counter(round(2 * (pair.tricks - LEVEL)) for pair in self.pairs)
        rows = []
        for gain in range(max(*gains, 0), min(*gains, 0) - 1, -1):
            words = messages.MORE if gain > 0 else messages.FEWER if gain else messages.THE_SAME
            label = words.format(tricks=counted(abs(gain), nouns.TRICK))
            colour = "#2e8b62" if gain > 0 else "#c0603c" if gain else "#888"
            width = 14 * gains[gain] / max(gains.values())
            rows.append(
                f'<div><span style="display:inline-block;width:8em">{label}</span>'
                f'<span style="display:inline-block;height:.8em;width:{width:.1f}em;'
                f'max-width:40%;background:{colour}"></span> {gains[gain]}</div>'
            )
        title = messages.BARS_TITLE.format(against=self.against)
        return f"<p><i>{escape(title)}</i></p>{''.join(rows)}"
