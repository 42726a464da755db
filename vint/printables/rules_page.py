"""The rules on one page, written out from a rule set."""

from collections.abc import Iterable, Iterator

from vint.display.markup import blocks_html, text_html
from vint.engine import RULE_SETS, Rules
from vint.messages import nouns
from vint.printables import messages
from vint.printables.printable import Printable
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene_parts import values_grid
from vint.words import capital, joined, spelled

_PLAY = (
    messages.LEADING,
    messages.FOLLOWING,
    messages.TRUMPING,
    messages.NEXT_TRICK,
)
_CUTS = {
    "none": messages.NO_CUT,
    "high": messages.HIGH_CUT,
    "low": messages.LOW_CUT,
}


def rules_card(rules: Rules | str = "1886") -> Printable:
    """Give the rules on one page, for any rule set or house rules."""
    rules = Rules.parse(rules)
    sections = _sections(rules)
    body = "".join(
        f"<section><h2>{text_html(title)}</h2>{blocks_html(blocks)}</section>"
        for title, blocks in sections.items()
    )
    return Printable(
        title=messages.RULES_TITLE,
        note=messages.YOU_NEED.format(which_rules=which_rules(rules)),
        body=f'<div class="columns">{body}</div>',
        filename="vint-rules-card.html",
        still=[block for title, blocks in sections.items() for block in (heading(title), *blocks)],
    )


def which_rules(rules: Rules) -> str:
    """Name the rule set, in a sentence. Changed rules do not pass for the ones they came from."""
    if RULE_SETS.get(rules.name) == rules:
        return messages.WHICH_RULES.format(rules=rules.name)
    return (
        messages.HOUSE_RULES.format(name=rules.name)
        if rules.name in RULE_SETS
        else messages.WHICH_RULES.format(rules=rules)
    )


def _sections(rules: Rules) -> dict[str, list[Block]]:
    below = messages.BELOW_THE_LINE
    above = messages.ABOVE_THE_LINE
    return {
        messages.DEAL_HEADING: [_items(_deal(rules))],
        messages.BID_HEADING: [_items(_auction(rules))],
        messages.PLAY_HEADING: [_items(_PLAY)],
        messages.BELOW_HEADING: [paragraph(below), values_grid(rules)],
        messages.ABOVE_HEADING: [paragraph(above), *_bonuses(rules)],
        messages.WIN_HEADING: [_items(_winning(rules))],
    }


def _items(sentences: Iterable[str]) -> Block:
    return {"type": "list", "items": list(sentences)}


def _deal(rules: Rules) -> Iterator[str]:
    ties = "" if rules.cut == "none" else messages.TIES_IN_THE_CUT
    yield joined(_CUTS[rules.cut], ties, messages.PARTNERS)
    yield messages.DEALING
    yield messages.RANKS


def _auction(rules: Rules) -> Iterator[str]:
    yield messages.CALLING
    yield messages.A_BID
    yield messages.OUTRANKING
    if rules.raise_own_bid:
        yield messages.MAY_RAISE_OWN
    elif rules.closing_passes > 3:
        yield messages.MAY_NOT_RAISE_OWN
    yield (messages.CLOSING_PASSES.format(passes=spelled(rules.closing_passes, nouns.PASS)))
    yield (messages.OPENING_PASSES.format(passes=spelled(rules.opening_passes, nouns.PASS)))


def _winning(rules: Rules) -> Iterator[str]:
    yield (messages.GAME.format(game_points=rules.game_points))
    if rules.games_to_win == 1:
        yield messages.ONE_GAME
    else:
        yield (messages.RUBBER.format(games=capital(spelled(rules.games_to_win, nouns.GAME))))
    yield messages.TOTALS


def _bonuses(rules: Rules) -> list[Block]:
    """List what pays and how much, leaving out whatever these rules do not pay for."""
    dealt = [*_in_two_hands(rules), *_in_one_hand(rules)]
    rows = [list(row) for row in (*dealt, *_for_tricks(rules), *_for_games(rules)) if row[1]]
    notes = []
    of_trick_value = (rules.ace, rules.ace_at_no_trumps, rules.undertrick_per_value)
    if any((*rules.trump_honours, *of_trick_value)):
        notes.append(messages.TRICK_VALUE_NOTE)
    if any(points for _, points in dealt):
        notes.append(messages.DEALT_NOTE)
    if rules.offset_honours:
        notes.append(messages.OFFSET_NOTE)
    if rules.coronet:
        notes.append(messages.CORONET_NOTE)
    grid: Block = {"type": "grid", "head": [messages.FOR, messages.POINTS], "rows": rows}
    return [grid, paragraph(" ".join(notes))]


def _in_two_hands(rules: Rules) -> Iterator[tuple[str, str]]:
    yield messages.TRUMP_HONOURS, _amounts(rules.trump_honours, " × V")
    if rules.ace == rules.ace_at_no_trumps:
        yield messages.ACES, _amounts([rules.ace], " × V")
    else:
        yield messages.ACES_WITH_TRUMPS, _amounts([rules.ace], " × V")
        yield messages.ACES_AT_NO_TRUMPS, _amounts([rules.ace_at_no_trumps], " × V")
    at_no_trumps = rules.ace_at_no_trumps * rules.split_aces_at_no_trumps
    if at_no_trumps == rules.ace:
        yield messages.SPLIT_ACES, _amounts([2 * rules.ace], " × V")
    else:
        yield messages.SPLIT_ACES_WITH_TRUMPS, _amounts([2 * rules.ace], " × V")
        yield messages.SPLIT_ACES_AT_NO_TRUMPS, _amounts([2 * at_no_trumps], " × V")


def _in_one_hand(rules: Rules) -> Iterator[tuple[str, str]]:
    yield messages.ACE_KING_QUEEN, _amounts([rules.ace_king_queen])
    yield messages.ACES_IN_ONE_HAND, _amounts([rules.three_aces])
    yield messages.CORONET, _amounts([rules.coronet])
    yield messages.LONGER_CORONET, _amounts([rules.coronet])


def _for_tricks(rules: Rules) -> Iterator[tuple[str, str]]:
    yield messages.SLAM_TAKEN, _amounts(rules.slam_taken)
    yield messages.SLAM_MADE, _amounts(rules.slam_made)
    parts = (
        _amounts([rules.undertrick_per_level], " × level"),
        _amounts([rules.undertrick_per_value], " × V"),
    )
    yield messages.UNDERTRICKS, " + ".join(filter(None, parts))
    yield messages.SLAM_FAILED, _amounts(rules.slam_failed)


def _for_games(rules: Rules) -> Iterator[tuple[str, str]]:
    if rules.games_to_win == 1:
        yield messages.ONLY_GAME, _amounts([rules.first_game])
        return
    games = messages.TWO_GAMES if rules.games_to_win == 2 else messages.MORE_GAMES
    yield games, _amounts([rules.first_game, rules.second_game])
    yield messages.RUBBER_BONUS, _amounts([rules.rubber_bonus])


def _amounts(amounts: Iterable[int], times: str = "") -> str:
    """Write figures so that they stay on one line, or give nothing if none of them pays."""
    figures = list(amounts)
    words = " / ".join(f"{each:,}" for each in figures) + times
    return words.replace(" ", "\N{NO-BREAK SPACE}") if any(figures) else ""
