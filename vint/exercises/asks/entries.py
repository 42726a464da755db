"""Questions on a deal's score: filling in an entry, and finding a wrong one."""

from collections.abc import Iterable
from dataclasses import replace

from vint.engine import Entry, Line, Side
from vint.engine.rules import MOSCOW
from vint.engine.words import pair
from vint.exercises.items import Item, Tricks, items_of
from vint.exercises.layout import Written
from vint.exercises.outcome import Outcome
from vint.exercises.problem import Problem
from vint.exercises.specs import Spec, build, one_of
from vint.exercises.tasks import Fill, Pick, UnsoundError, figures, form, options


def written(entries: Iterable[Entry]) -> list[Written]:
    """Write entries where they belong."""
    return [Written(entry, entry.line) for entry in entries]


def fill_entry(*, deal: Spec, item: str, blanks: str = "who points") -> Problem:
    """Ask for one entry: its points, and perhaps who scores it and where it goes."""
    outcome = build(Outcome.read, deal)
    asked = one_of(item, items_of(outcome), what="item")
    known = {"who": ("Who scores", _who), "points": ("Points", _points), "where": ("Where", _where)}
    chosen = [one_of(blank, known, what="blank") for blank in blanks.split()]
    prompt = f"Fill in the entry for {asked.name}."
    if isinstance(asked, Tricks):
        prompt = f"What do {pair(asked.side)} score for tricks?"
    elif blanks == "points":
        prompt = f"What is the score for {asked.name}?"
    return Problem(
        layout=outcome.layout,
        prompt=prompt,
        task=form({label: blank(asked) for label, blank in chosen}),
        hint=asked.hint if outcome.rules == MOSCOW else f"{asked.hint} {asked.reason}",
        answer=asked.answer,
        solved=replace(outcome.layout, sheet=written(asked.entries)),
    )


def both_sides(*, deal: Spec) -> Problem:
    """Ask for both sides' entries for tricks."""
    outcome = build(Outcome.read, deal)
    items = [Tricks(outcome, side) for side in Side]
    entries = [entry for item in items for entry in item.entries]
    return Problem(
        layout=outcome.layout,
        prompt="What does each side score for tricks?",
        task=Fill({item.side.players: _points(item) for item in items}),
        hint="The two sides' tricks add up to thirteen. Multiply each by the trick value.",
        answer=" ".join(item.answer for item in items),
        solved=replace(outcome.layout, sheet=written(entries)),
    )


def find_error(*, deal: Spec, item: str, fault: str) -> Problem:
    """Spoil one item of the engine's sheet, in its "side", "line" or "points", and ask for it."""
    outcome = build(Outcome.read, deal)
    items = items_of(outcome)
    spoilt = one_of(item, items, what="item")
    spoilers = {"side": _wrong_side, "line": _wrong_line, "points": _wrong_points}
    if len(spoilt.entries) > 1 or not (spoilt.entries or fault == "points"):
        raise UnsoundError(f"The sheet needs exactly one entry for {spoilt.name}, to spoil it.")
    error, why = one_of(fault, spoilers, what="fault")(spoilt)
    sound = written(outcome.score)
    sheet = [error if each.entry in spoilt.entries else each for each in sound]
    sheet += [] if spoilt.entries else [error]

    def reply(entry: Entry) -> str:
        reason = next(each.reason for each in items.values() if entry in each.entries)
        return f"That entry is right, at {entry.points:,} {entry.line} the line. {reason}"

    replies = {each.words: None if each == error else reply(each.entry) for each in sheet}
    return Problem(
        layout=replace(outcome.layout, sheet=sheet),
        prompt="One entry on this sheet is wrong. Tap it.",
        task=Pick("entry", replies),
        hint="Is each entry in the right column? On the right side of the line? Is its sum right?",
        answer=f"“{error.entry.kind.label}: {error.entry.points:,}” is wrong. {why}",
    )


def _who(item: Item) -> Pick:
    names = {**{side.players: side for side in Side}, "Nobody": None}
    return options(
        {name: None if side is item.scorer else item.why_not(side) for name, side in names.items()}
    )


def _points(item: Item) -> Pick:
    return figures(item.points, ((slip.points, slip.reply) for slip in item.slips))


def _where(item: Item) -> Pick:
    if not item.entries:
        raise UnsoundError("Nobody scores, so the entry goes nowhere.")
    places = {f"{line.capitalize()} the line": line for line in reversed(Line)}
    return options(
        {name: None if line is item.line else item.why_there for name, line in places.items()}
    )


def _wrong_side(item: Item) -> tuple[Written, str]:
    if isinstance(item, Tricks):
        raise UnsoundError("Both sides have an entry for tricks, so it has no wrong side.")
    entry = replace(item.entries[0], side=item.entries[0].side.other)
    return Written(entry, item.line), f"It is in the wrong column. {item.why_not(entry.side)}"


def _wrong_line(item: Item) -> tuple[Written, str]:
    line = Line.BELOW if item.line is Line.ABOVE else Line.ABOVE
    return Written(item.entries[0], line), item.why_there


def _wrong_points(item: Item) -> tuple[Written, str]:
    slip = next(slip for slip in item.slips if slip.points)
    entry = Entry(item.scorer or item.deal.bidders, item.kinds[0], slip.points, slip.sum)
    if not item.entries:
        return Written(entry, item.line), f"It should not be there at all. {item.reason}"
    return Written(entry, item.line), f"{slip.reply} It should be {item.points:,}."
