"""Plots of a class's results. They name no learner, so they can go on the projector."""

from collections import Counter

from vint.classroom.class_set import FIRST_DEAL
from vint.classroom.teacher.results import messages
from vint.classroom.teacher.results.class_results import ClassResults
from vint.engine import Deal, Side
from vint.messages import nouns
from vint.table.blocks import Block, Colour, NamedBar, Plot, Point, Series, heading, named_bars
from vint.words import counted

_MOST_SKILLS, _BAND = 12, 5
_SIDE_COLOURS: dict[Side, Colour] = {Side.NS: "ours", Side.EW: "theirs"}


def charts(results: ClassResults) -> list[Block]:
    """Give every plot that there is something to draw for, each under its heading."""
    plots = {messages.HOW_MUCH_HEADING: _progress(results)}
    if results.skills:
        plots[messages.SKILLS_HEADING] = _skills(results)
    for name, deal in results.boards.items():
        if any(result.contract for result in results.played(deal)):
            plots[name] = _warm_up(results) if deal == FIRST_DEAL else _deal(results, deal)
    return [block for title, plot in plots.items() for block in (heading(title), plot)]


def _progress(results: ClassResults) -> Plot:
    solved = sorted(len(learner.progress.solved) for learner in results.learners)
    bands = Counter(count // _BAND * _BAND for count in solved)
    return named_bars(
        (
            NamedBar(messages.BAND.format(low=low, high=low + _BAND - 1), n, str(n))
            for low, n in bands.items()
        ),
        x_label=messages.EXERCISES_SOLVED,
        y_label=messages.LEARNERS,
        text=messages.FEWEST_AND_MOST.format(fewest=solved[0], most=solved[-1]),
    )


def _skills(results: ClassResults) -> Plot:
    skills = results.skills[:_MOST_SKILLS]
    worst = skills[0]
    says = messages.WORST_SKILL.format(title=worst.run.title, idea=worst.run.idea)
    return named_bars(
        (
            NamedBar(s.run.title, s.missed, messages.SOME_OF.format(some=s.missed, total=s.tried))
            for s in skills
        ),
        x_label=messages.SKILL,
        y_label=messages.TRIES_MISSED,
        text=says if worst.missed else messages.ALL_RIGHT,
    )


def _warm_up(results: ClassResults) -> Plot:
    played = results.played(FIRST_DEAL)
    made = [each.tricks for each in played if each.surplus >= 0]
    failed = [each.tricks for each in played if each.surplus < 0]

    def bars(label: str, colour: Colour, tricks: list[int]) -> Series:
        points = [Point(x=x, y=count) for x, count in sorted(Counter(tricks).items())]
        return {"kind": "bars", "colour": colour, "label": label, "points": points}

    return {
        "type": "plot",
        "text": messages.WHO_MADE_IT.format(
            made=len(made), learners=counted(len(played), nouns.LEARNER)
        ),
        "x_label": messages.TRICKS_TAKEN,
        "y_label": messages.LEARNERS,
        "series": [
            bars(messages.CONTRACT_MADE, "ours", made),
            bars(messages.FAILED, "theirs", failed),
        ],
        "ticks": [{"at": tricks, "label": str(tricks)} for tricks in range(14)],
    }


def _deal(results: ClassResults, deal: Deal) -> Plot:
    spots = Counter(
        (each.contract, each.declarer.side, each.balance(deal))
        for each in results.played(deal)
        if each.contract
    )
    contracts = sorted({bid for bid, _, _ in spots})

    def dots(side: Side) -> Series:
        points = [
            Point(x=contracts.index(bid), y=lead, text=f"×{count}" if count > 1 else "")
            for (bid, bidders, lead), count in spots.items()
            if bidders is side
        ]
        label = messages.BID_BY.format(side=side.label)
        return {"kind": "dots", "colour": _SIDE_COLOURS[side], "label": label, "points": points}

    best, side, _ = max(spots, key=lambda spot: spot[2])
    return {
        "type": "plot",
        "text": messages.BEST_RESULT.format(contract=best.label, side=side.label),
        "x_label": messages.CONTRACT,
        "y_label": messages.LEAD,
        "series": [series for series in map(dots, Side) if series["points"]],
        "ticks": [{"at": at, "label": bid.label} for at, bid in enumerate(contracts)],
        "guides": [{"axis": "y", "at": 0, "label": ""}],
    }
