"""The questions that an exercise can ask. Each is a function from a spec to a `Problem`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from vint.exercises.asks import (
    auctions,
    bids,
    counting,
    declarers,
    entries,
    pack,
    play,
    races,
    seats,
    system,
    tricks,
    values,
    wins,
)
from vint.exercises.problem import Problem

ExerciseKind = Literal["play", "tap", "mark", "bid", "declarer", "entry", "race", "error", "choice"]


class Ask(NamedTuple):
    """A kind of exercise, and the function that works one out."""

    kind: ExerciseKind
    pose: Callable[..., Problem]


ASKS = {
    "find-card": Ask("tap", pack.find_card),
    "mark-suit": Ask("mark", pack.mark_suit),
    "highest-card": Ask("tap", pack.highest_card),
    "order-ranks": Ask("choice", pack.order_ranks),
    "find-seat": Ask("tap", seats.find_seat),
    "winning-card": Ask("tap", tricks.winning_card),
    "next-leader": Ask("tap", tricks.next_leader),
    "legal-cards": Ask("mark", tricks.legal_cards),
    "win-trick": Ask("play", play.win_trick),
    "take-tricks": Ask("play", play.take_tricks),
    "promise": Ask("bid", bids.promise),
    "bid-for": Ask("bid", bids.bid_for),
    "tricks-to-defeat": Ask("choice", bids.tricks_to_defeat),
    "order-bids": Ask("bid", bids.order_bids),
    "outranking": Ask("bid", bids.outranking),
    "lowest-bid": Ask("bid", auctions.lowest_bid),
    "passes-left": Ask("choice", auctions.passes_left),
    "what-next": Ask("choice", auctions.what_next),
    "declarer-and-leader": Ask("declarer", declarers.declarer_and_leader),
    "count-points": Ask("choice", counting.count_points),
    "count-with-trumps": Ask("choice", counting.count_with_trumps),
    "system-call": Ask("bid", system.system_call),
    "trick-value": Ask("choice", values.trick_value),
    "contract-worth": Ask("choice", values.contract_worth),
    "fill-entry": Ask("entry", entries.fill_entry),
    "both-sides": Ask("entry", entries.both_sides),
    "find-error": Ask("error", entries.find_error),
    "race": Ask("race", races.race),
    "tricks-needed": Ask("race", races.tricks_needed),
    "made-or-failed": Ask("choice", wins.made_or_failed),
    "end-of-rubber": Ask("choice", wins.end_of_rubber),
}
