"""A two-line score sheet, to fill in with a pencil."""

from vint.display.markup import blocks_html
from vint.engine import Rules, Side
from vint.printables.printable import Printable
from vint.printables.rules_page import which_rules
from vint.table.scene_parts import values_grid

_ROWS_ABOVE, _ROWS_BELOW = 12, 11
_WIDTHS = (7, 13, 12, 9, 11, 14, 9, 11, 14)  # in hundredths of the page


def blank_score_sheet(rules: Rules | str = "1886") -> Printable:
    """Give an empty score sheet for one rubber, with the trick values at its foot."""
    rules = Rules.parse(rules)
    goal = f"{rules.game_points:,}"
    advice = (
        f"<p><b>Trick values.</b> Both sides score this for each trick they take. Keep a running "
        f"total toward {goal}. The side that gets there first wins a game: circle its total, "
        "write the points for that game above the line, and start both sides from 0.</p>"
    )
    return Printable(
        title="Vint score sheet",
        note=f"{which_rules(rules)} Tricks go below the thick line. Everything else goes above it.",
        body=(
            f'{_table(goal)}<section class="columns">{advice}'
            f"<section>{blocks_html([values_grid(rules)])}</section></section>"
        ),
        filename="vint-score-sheet.html",
        still=[{"type": "sheet", "columns": [s.label for s in Side], "above": [], "below": []}],
    )


def _table(goal: str) -> str:
    columns = "".join(f'<col style="width:{width}%">' for width in _WIDTHS)
    names = "".join(f'<th class="side" colspan="3">{side.label}:</th>' for side in Side)
    above_head = '<th>Deal</th><th colspan="2">Contract</th>'
    above_head += '<th class="side" colspan="2">For what</th><th>Points</th>' * 2
    bonus = '<td class="side" colspan="2"></td><td></td>' * 2
    wide = '<td class="side" colspan="3"></td>' * 2
    below_head = "<th>Deal</th><th>Contract</th><th>Trick value</th>"
    below_head += f'<th class="side">Tricks</th><th>Points</th><th>Toward {goal}</th>' * 2
    narrow = "<td></td>" * 3 + '<td class="side"></td><td></td><td></td>' * 2
    sums = "".join(
        f'<tr><th colspan="3">{name}</th>{wide}</tr>'
        for name in ("All points, above and below", "Games won")
    )
    above = f'<tr><td></td><td colspan="2"></td>{bonus}</tr>' * _ROWS_ABOVE
    below = f"<tr>{narrow}</tr>" * _ROWS_BELOW
    return (
        f'<table class="blank"><colgroup>{columns}</colgroup>'
        f'<tbody><tr class="names"><th colspan="3">Date:</th>{names}</tr>'
        f"<tr>{above_head}</tr>{above}</tbody>"
        f'<tbody class="line"><tr>{below_head}</tr>{below}</tbody>'
        f'<tbody class="sums">{sums}</tbody></table>'
    )
