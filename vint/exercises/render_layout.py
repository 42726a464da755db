"""Putting an exercise's layout into a scene."""

from collections.abc import Iterator

from vint.engine import SEATS, Hand, Line, Seat, Trick
from vint.engine.rules import MOSCOW
from vint.exercises.layout import Layout
from vint.table.blocks import Block, Sheet, paragraph
from vint.table.scene import Fact, Scene, ShownSeat, ShownTrick
from vint.table.scene_parts import fanned, race_bars, shown_auction, shown_trick, trump_fact
from vint.table.score_sheet import score_sheet, sheet_line


def lay_out(scene: Scene, layout: Layout, *, judged: bool) -> None:
    """Add a layout to a scene. Until it is ``judged``, nothing gives the answer away."""
    facts: list[Fact] = [trump_fact(layout.trump)] if layout.trump else []
    facts += [{"label": label, "value": value} for label, value in layout.facts.items()]
    if facts:
        scene["facts"] = facts
    if layout.race:
        scene["bars"] = race_bars(layout.race, goal=MOSCOW.game_points)
    if layout.seated:
        everyone = layout.compass or layout.trick or layout.auction
        seats = SEATS if everyone else list(layout.hands)
        scene["seats"] = {seat: _seat(layout, seat) for seat in seats}
    if layout.trick:
        scene["trick"] = shown_trick(layout.trick) if judged else _unjudged(layout.trick)
    if layout.auction:
        scene["auction"] = {"calls": shown_auction(layout.auction)["calls"], "open": True}
    scene["blocks"] = [*scene.get("blocks", []), *_blocks(layout)]


def _seat(layout: Layout, seat: Seat) -> ShownSeat:
    shown: ShownSeat = {"name": seat.label if layout.compass else seat.player}
    if layout.compass and seat is Seat.SOUTH:
        shown["tags"] = [seat.player]
    elif seat in layout.tags:
        shown["tags"] = [layout.tags[seat]]
    elif layout.trick and layout.trick.cards and seat is layout.trick.leader and not layout.trump:
        shown["tags"] = ["Played first"]  # in the first lessons, "led" is still a new word
    if held := layout.hands.get(seat):
        cards = fanned(held) if isinstance(held, Hand) else held
        shown["cards"] = [{"card": str(card)} for card in cards]
    return shown


def _unjudged(trick: Trick) -> ShownTrick:
    return {"cards": [{"card": str(card), "seat": seat} for seat, card in trick.plays]}


def _blocks(layout: Layout) -> Iterator[Block]:
    if layout.story:
        yield paragraph(layout.story)
    if layout.rows:
        head, *rows = map(list, layout.rows)
        yield {"type": "grid", "head": head, "rows": rows}
    if layout.sheet:
        sheet: Sheet = score_sheet(())
        for entry, line in layout.sheet:
            sheet["above" if line is Line.ABOVE else "below"].append(sheet_line(entry))
        yield sheet
