"""The help page of a game: the rules in force, and the keys."""

from functools import lru_cache

from vint.engine import STRAINS, Bid, Rules
from vint.messages import nouns
from vint.play import messages
from vint.table.blocks import Block, grid, heading, paragraph
from vint.table.scene import Panel
from vint.viewer import LEARNER, Viewer
from vint.words import capital, joined, listed, number, spelled

_KEYS = [
    ["← →", messages.KEY_ARROWS],
    [messages.ENTER_OR_SPACE, messages.KEY_SELECTS],
    [messages.DIGIT_KEYS, messages.KEY_DIGITS],
    ["B", messages.KEY_BIDS],
    ["A", messages.KEY_PASSES],
    ["P", messages.KEY_PLAYS],
    ["H", messages.KEY_HINTS],
    [messages.ESCAPE_KEY, messages.KEY_LEAVES],
]


@lru_cache(maxsize=16)
def help_panel(rules: Rules, viewer: Viewer, *, scored: bool, aided: bool = True) -> Panel:
    """Explain the game in a page."""
    blocks: list[Block] = [
        paragraph(_seating(viewer)),
        heading(messages.AUCTION_HEADING),
        paragraph(f"{_auction(rules)} {messages.MEANINGS_HELP}" if aided else _auction(rules)),
        heading(messages.PLAY_HEADING),
        paragraph(joined(messages.PLAY_HELP, messages.HOW_TO_PLAY)),
    ]
    if scored:
        blocks += [heading(messages.SCORE_HEADING), *map(paragraph, _score(rules))]
    blocks += _keys([row for row in _KEYS if aided or row[0] != "H"])
    return {"id": "help", "title": messages.HELP, "blocks": blocks}


def tricks_help_panel(pack: str) -> Panel:
    """Explain a game of tricks alone, in the words of the first lessons."""
    keys = [row for row in _KEYS[1:] if row[0] not in ("A", "B")]
    blocks: list[Block] = [
        paragraph(messages.TRICKS_GOAL_HELP.format(seating=_seating(LEARNER), pack=pack)),
        paragraph(messages.TRICKS_PLAY_HELP.format(how_to_play=messages.HOW_TO_PLAY)),
        *_keys([["← →", messages.KEY_MOVES], *keys]),
    ]
    return {"id": "help", "title": messages.HELP, "blocks": blocks}


def _keys(rows: list[list[str]]) -> list[Block]:
    return [heading(messages.KEYS_HEADING), grid([messages.KEY, messages.WHAT_IT_DOES], rows)]


def _seating(viewer: Viewer) -> str:
    ours, theirs = map(viewer.side, viewer.sides)
    sides = messages.SIDES.format(ours=ours, theirs=theirs)
    return messages.YOUR_SEAT.format(seat=viewer.seat.label, sides=sides) if viewer.seat else sides


def _auction(rules: Rules) -> str:
    return joined(
        messages.BIDS_HELP,
        messages.OWN_BID_HELP if rules.raise_own_bid else "",
        messages.PASSES_HELP.format(
            closing=capital(spelled(rules.closing_passes, nouns.PASS)),
            opening=spelled(rules.opening_passes, nouns.PASS),
        ),
    )


def _score(rules: Rules) -> list[str]:
    values = listed(f"{strain.sign} {rules.trick_value(Bid(1, strain))}" for strain in STRAINS)
    games = rules.games_to_win
    ending = (
        messages.ONE_GAME_HELP if games == 1 else messages.RUBBER_HELP.format(games=number(games))
    )
    return [
        messages.BELOW_HELP.format(
            values=values, level_step=rules.level_step, game_points=rules.game_points, ending=ending
        ),
        messages.ABOVE_HELP,
    ]
