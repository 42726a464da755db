"""Plots of a class's results. They name no learner, so they can go on the projector."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from textwrap import fill
from typing import TYPE_CHECKING

from vint.classroom.teacher.results.class_results import ClassResults
from vint.display.markup import text_html
from vint.display.plots import GREEN, RUST, count_points, is_narrow, plot_html
from vint.engine.words import counted, signed
from vint.table.blocks import grid

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_SKILLS, _BAND = 12, 5


@lru_cache(maxsize=2)
def charts(results: ClassResults) -> str:
    """Give every plot that there is something to draw for, as HTML."""
    plots = {"Who has done how much": _progress(results)}
    if results.skills:
        plots["Skills missed on first tries"] = _skills(results)
    for board, name in enumerate(results.class_set.boards):
        if any(result.contract for result in results.played(board)):
            plots[name] = _deal(results, board) if board else _warm_up(results)
    name = results.class_set.name
    figures = (f"<h4>{text_html(f'{title} · {name}')}</h4>{plot}" for title, plot in plots.items())
    return f'<div style="line-height:1.4">{"".join(figures)}</div>'


def _progress(results: ClassResults) -> str:
    solved = sorted(len(learner.progress.solved) for learner in results.learners)
    bands = Counter(count // _BAND * _BAND for count in solved)

    def draw(axes: Axes) -> None:
        axes.bar(list(bands), list(bands.values()), width=_BAND, align="edge", edgecolor="white")
        axes.set_xlim(left=0)
        axes.locator_params(axis="x", integer=True, steps=[1, 5, 10])
        count_points(axes)

    says = f"The fewest exercises solved is {solved[0]}, and the most {solved[-1]}."
    head = ["Exercises solved", "Learners"]
    rows = ([f"{low} to {low + _BAND - 1}", count] for low, count in bands.items())
    return plot_html(
        draw, says=says, x_label=head[0], y_label=head[1], height=2.2, figures=grid(head, rows)
    )


def _skills(results: ClassResults) -> str:
    skills = results.skills[:_MOST_SKILLS]

    def draw(axes: Axes) -> None:
        titles = [fill(skill.run.title, 16 if is_narrow(axes) else 40) for skill in skills]
        bars = axes.barh(titles, [skill.missed for skill in skills], color=RUST)
        axes.bar_label(bars, [f"{skill.missed} of {skill.tried}" for skill in skills], padding=3)
        axes.set_xlim(0, 1.4 * max(3, skills[0].missed))
        axes.locator_params(axis="x", integer=True)
        axes.invert_yaxis()
        axes.grid(visible=False)

    worst = skills[0]
    says = f"The most missed is “{worst.run.title}”. The idea to go over: {worst.run.idea}"
    return plot_html(
        draw,
        says=says if worst.missed else "Every first try was right.",
        x_label="First tries missed",
        y_label="Skill",
        height=1 + 0.32 * len(skills),
        figures=grid(
            ["Skill", "First tries missed"],
            ([skill.run.title, f"{skill.missed} of {skill.tried}"] for skill in skills),
        ),
    )


def _warm_up(results: ClassResults) -> str:
    played = results.played(0)

    def draw(axes: Axes) -> None:
        for label, colour, made in (("Contract made", GREEN, True), ("Failed", RUST, False)):
            if tricks := Counter(each.tricks for each in played if (each.surplus >= 0) is made):
                axes.bar(
                    list(tricks),
                    list(tricks.values()),
                    color=colour,
                    label=label,
                    hatch="" if made else "//",
                    edgecolor="white",
                )
        axes.set_xticks(range(14))
        count_points(axes)

    made = sum(each.surplus >= 0 for each in played)
    says = f"{made} of {counted(len(played), 'learner')} made the contract."
    head, rows = ["Tricks taken", "Learners"], sorted(Counter(e.tricks for e in played).items())
    return plot_html(
        draw, says=says, x_label=head[0], y_label=head[1], height=2.4, figures=grid(head, rows)
    )


def _deal(results: ClassResults, board: int) -> str:
    played = sorted(
        (each.contract, each.declarer.side, results.balance(board, each))
        for each in results.played(board)
        if each.contract
    )
    spots = Counter((f"{bid.label}\n{side}", points) for bid, side, points in played)

    def draw(axes: Axes) -> None:
        contracts, points = zip(*spots, strict=True)
        axes.axhline(0, color="#888", linewidth=1)
        axes.scatter(contracts, points, s=[45 * count**0.7 for count in spots.values()], alpha=0.8)
        for spot, count in spots.items():
            axes.annotate(f"×{count}" * (count > 1), spot, (9, 5), textcoords="offset points")
        axes.margins(0.15)
        axes.tick_params(axis="x", labelsize=7 if is_narrow(axes) else None)
        count_points(axes)

    bid, side, _ = max(played, key=lambda each: each[2])
    says = f"The best result came from {bid.label}, bid by {side.label}."
    head = ["Contract, and who bid it", "Learner's lead in points", "Learners"]
    rows = ([name.replace("\n", " by "), signed(lead), n] for (name, lead), n in spots.items())
    return plot_html(draw, says=says, x_label=head[0], y_label=head[1], figures=grid(head, rows))
