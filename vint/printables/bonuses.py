"""All that a rule set pays above the line, in words."""

from collections.abc import Iterable, Iterator

from vint.engine import Rules
from vint.table.blocks import Block, paragraph

Row = tuple[str, str]


def bonuses(rules: Rules) -> list[Block]:
    """List what pays and how much, leaving out whatever these rules do not pay for."""
    dealt = [*_in_two_hands(rules), *_in_one_hand(rules)]
    rows = [list(row) for row in (*dealt, *_for_tricks(rules), *_for_games(rules)) if row[1]]
    notes = []
    of_trick_value = (rules.ace, rules.ace_at_no_trumps, rules.undertrick_per_value)
    if any((*rules.trump_honours, *of_trick_value)):
        notes.append("V is the trick value.")
    if any(points for _, points in dealt):
        notes.append(
            "Count the cards that you and your partner were dealt, not those that you won."
        )
    if rules.offset_honours:
        notes.append(
            "With trumps, add up each side's points for trump honours and aces. "
            "The side with more scores only the difference."
        )
    if rules.coronet:
        notes.append("A coronet in trumps pays double. At no trumps, every coronet pays double.")
    grid: Block = {"type": "grid", "head": ["For", "Points"], "rows": rows}
    return [grid, paragraph(" ".join(notes))]


def _in_two_hands(rules: Rules) -> Iterator[Row]:
    yield "3 / 4 / 5 trump honours (A K Q J 10)", _amounts(rules.trump_honours, " × V")
    split = "2 aces each, and more tricks"
    if rules.ace == rules.ace_at_no_trumps:
        yield "3 or 4 aces, for each ace", _amounts([rules.ace], " × V")
    else:
        yield "3 or 4 aces with trumps, for each", _amounts([rules.ace], " × V")
        yield "3 or 4 aces at no trumps, for each", _amounts([rules.ace_at_no_trumps], " × V")
    at_no_trumps = rules.ace_at_no_trumps * rules.split_aces_at_no_trumps
    if at_no_trumps == rules.ace:
        yield split, _amounts([2 * rules.ace], " × V")
    else:
        yield f"{split}, with trumps", _amounts([2 * rules.ace], " × V")
        yield f"{split}, at no trumps", _amounts([2 * at_no_trumps], " × V")


def _in_one_hand(rules: Rules) -> Iterator[Row]:
    yield "A K Q of a suit in one hand", _amounts([rules.ace_king_queen])
    yield "3 or 4 aces in one hand", _amounts([rules.three_aces])
    yield (
        "A coronet: 3 aces, or a suit's 3 in a row, in one hand",
        _amounts([rules.coronet]),
    )
    yield "Each further card in a coronet", _amounts([rules.coronet])


def _for_tricks(rules: Rules) -> Iterator[Row]:
    yield "Taking 12 / 13 tricks, bid or not", _amounts(rules.slam_taken)
    yield "Making a bid of 6 / 7, as well", _amounts(rules.slam_made)
    parts = (
        _amounts([rules.undertrick_per_level], " × level"),
        _amounts([rules.undertrick_per_value], " × V"),
    )
    yield "Each trick the bidders fall short: to their opponents", " + ".join(filter(None, parts))
    yield "Defeating a bid of 6 / 7, as well", _amounts(rules.slam_failed)


def _for_games(rules: Rules) -> Iterator[Row]:
    if rules.games_to_win == 1:
        yield "Winning the game", _amounts([rules.first_game])
        return
    later = "second" if rules.games_to_win == 2 else "each later"
    yield f"Your first / {later} game", _amounts([rules.first_game, rules.second_game])
    yield "Winning the rubber", _amounts([rules.rubber_bonus])


def _amounts(amounts: Iterable[int], times: str = "") -> str:
    """Write figures so that they stay on one line, or give nothing if none of them pays."""
    figures = list(amounts)
    words = " / ".join(f"{each:,}" for each in figures) + times
    return words.replace(" ", "\N{NO-BREAK SPACE}") if any(figures) else ""
