"""Scoring a deal, and the bonuses for a game."""

from collections.abc import Iterable, Iterator

from vint.engine import messages
from vint.engine.calls import Bid
from vint.engine.holdings import Holding
from vint.engine.honours import honour_entries
from vint.engine.rules import Rules
from vint.engine.score import Entry, Kind, Score
from vint.engine.seats import BySide, Side
from vint.messages import nouns
from vint.words import counted


def score_deal(
    rules: Rules, contract: Bid, bidders: Side, taken: int, holdings: BySide[Holding]
) -> Score:
    """Score a deal in which the bidders took ``taken`` of the thirteen tricks."""
    tricks = BySide.of(lambda side: taken if side is bidders else 13 - taken)
    more_tricks = max(Side, key=tricks.__getitem__)
    return _worth_writing(
        (
            *_trick_entries(rules, contract, tricks),
            *honour_entries(rules, contract, holdings, more_tricks),
            *_contract_entries(rules, contract, bidders, taken),
        )
    )


def score_game(rules: Rules, side: Side, games: int) -> Score:
    """Score the bonuses for a game that brings a side's games to ``games``."""
    if games == 1:
        return _worth_writing([Entry(side, Kind.GAME, rules.first_game, messages.FIRST_GAME)])
    words = messages.SECOND_GAME if games == 2 else messages.LATER_GAME.format(number=games)
    entries = [Entry(side, Kind.GAME, rules.second_game, words)]
    if games == rules.games_to_win:
        entries.append(Entry(side, Kind.RUBBER, rules.rubber_bonus, messages.RUBBER_WON))
    return _worth_writing(entries)


def _worth_writing(entries: Iterable[Entry]) -> Score:
    return Score(tuple(entry for entry in entries if entry.points))


def _trick_entries(rules: Rules, contract: Bid, tricks: BySide[int]) -> Iterator[Entry]:
    value = rules.trick_value(contract)
    for side, count in tricks.items():
        yield Entry(side, Kind.TRICKS, count * value, f"{counted(count, nouns.TRICK)} × {value}")
        if count >= 12:
            yield Entry(
                side,
                Kind.SLAM_TAKEN,
                rules.slam_taken[count - 12],
                messages.SLAM_TAKEN.format(count=count),
            )


def _contract_entries(rules: Rules, contract: Bid, bidders: Side, taken: int) -> Iterator[Entry]:
    short = contract.tricks - taken
    if short > 0:
        each = rules.undertrick_per_level * contract.level
        each += rules.undertrick_per_value * rules.trick_value(contract)
        words = messages.TRICKS_SHORT.format(tricks=counted(short, nouns.TRICK), each=each)
        yield Entry(bidders.other, Kind.UNDERTRICKS, short * each, words)
    if contract.level >= 6:
        slam = contract.level - 6
        if short > 0:
            words = messages.SLAM_FAILED.format(contract=contract.label)
            yield Entry(bidders.other, Kind.SLAM_FAILED, rules.slam_failed[slam], words)
        else:
            yield Entry(
                bidders,
                Kind.SLAM_MADE,
                rules.slam_made[slam],
                messages.SLAM_MADE.format(contract=contract.label),
            )
