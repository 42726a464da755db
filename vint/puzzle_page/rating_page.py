"""The learner's rating over time, their weakest themes, and a choice of themes."""

from typing import NamedTuple

from vint.course.lessons import LESSONS
from vint.puzzle_page import messages
from vint.puzzle_page.history import History
from vint.puzzles.themes import PuzzleTheme, stocked_themes
from vint.table.blocks import Block, Link, Plot, button_row, button_rows, heading, paragraph
from vint.table.scene import SceneFact, ScenePart

ANY_THEME = "any"
LATELY = 10
"""A theme is judged by so many of the latest attempts at it."""

_WEAKEST, _PLOTTED = 3, 200


class Tally(NamedTuple):
    """The latest attempts at one theme."""

    theme: PuzzleTheme
    solved: int
    tried: int


def tallies(history: History) -> list[Tally]:
    """Give a tally for each theme that has puzzles."""
    found: dict[str, list[bool]] = {name: [] for name in stocked_themes()}
    for attempt in history.attempts:
        found.get(attempt.theme, []).append(attempt.unaided)
    latest = ((stocked_themes()[name], results[-LATELY:]) for name, results in found.items())
    return [Tally(theme, sum(results), len(results)) for theme, results in latest]


def weakest(history: History) -> list[Tally]:
    """Give the themes most often missed. Two misses in three weigh more than one in one."""
    missed = (each for each in tallies(history) if each.solved < each.tried)
    return sorted(missed, key=lambda each: (each.solved + 2) / (each.tried + 3))[:_WEAKEST]


def rating_page(history: History) -> ScenePart:
    """Describe the page. Its rows send the intent ``theme``."""
    figures = {
        messages.RATING: messages.tell_rating(history),
        messages.STREAK: str(history.streak),
        messages.SOLVED: messages.tell_solved(history),
    }
    facts: list[SceneFact] = [{"label": label, "value": value} for label, value in figures.items()]
    blocks: list[Block] = [_curve(history)] if len(history.curve) > 1 else []
    blocks.append(paragraph(messages.PROVISIONAL if history.provisional else messages.SETTLED))
    if weak := weakest(history):
        blocks += [heading(messages.WEAKEST), _rows(weak), {"type": "links", "links": _links(weak)}]
    every = button_row(messages.ANY_THEME, "", {ANY_THEME: messages.PRACTISE})
    blocks += [heading(messages.THEMES), button_rows("theme", [every]), _rows(tallies(history))]
    return {"compact": True, "facts": facts, "blocks": blocks}


def _curve(history: History) -> Plot:
    return {
        "type": "plot",
        "text": "",
        "x_label": messages.CURVE_ACROSS,
        "y_label": messages.YOUR_RATING,
        "series": [
            {
                "kind": "line",
                "colour": "ours",
                "points": [{"x": x, "y": y} for x, y in history.curve[-_PLOTTED:]],
            }
        ],
    }


def _rows(found: list[Tally]) -> Block:
    rows = (
        button_row(theme.title, messages.tell_tally(solved, tried), {theme.id: messages.PRACTISE})
        for theme, solved, tried in found
    )
    return button_rows("theme", rows)


def _links(weak: list[Tally]) -> list[Link]:
    return [
        {
            "path": lesson.path,
            "title": lesson.heading,
            "text": messages.tell_taught([theme.rule.name for theme in themes]),
            "done": 0,
            "total": 0,
        }
        for lesson in LESSONS
        if (themes := [each.theme for each in weak if each.theme.lesson == lesson.id])
    ]
