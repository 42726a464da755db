"""Putting an exercise's task into a scene: what can be picked, and how the last answer fared."""

from collections.abc import Iterator
from typing import Literal

from vint.engine import PASS, Bid, Line
from vint.exercises.attempt import ExerciseAttempt
from vint.exercises.tasks import Fill, Marking, Ordering, Pick
from vint.table.scene import Ask, Option, Scene, ShownCall, ShownCard

_INTENT, _VERB = "answer", "Check"


def ask_for(scene: Scene, effort: ExerciseAttempt) -> None:
    """Add the ask to a scene that is already laid out. Once it is answered, only marks are left."""
    ask = _ask(scene, effort)
    if not effort.solved:
        scene["ask"] = ask
    elif ask["kind"] == "choice":
        scene["ask"] = {**ask, "waiting": True}


def _ask(scene: Scene, effort: ExerciseAttempt) -> Ask:
    task = effort.task
    ask: Ask = {"kind": "tap", "intent": _INTENT}
    match task:
        case Pick(way="card"):
            _offer_cards(scene, effort)
        case Pick(way="seat"):
            _offer_seats(scene, effort)
        case Pick(way="entry"):
            _offer_entries(scene, effort)
        case Pick(way="option"):
            ask |= {"kind": "choice", "options": _options(task, effort.answer)}
        case Pick(way="call"):
            ask |= {"kind": "bid", "bids": list(_bids(task))}
            ask["suggested"] = _first_bid(effort, ask["bids"])
        case Marking():
            ask |= {"kind": "mark", "verb": _VERB}
            _offer_marking(scene, effort)
        case Ordering():
            ask |= {"kind": "order", "verb": _VERB}
            ask["options"] = [{"id": item, "text": item} for item in task.shown]
        case Fill():
            given = effort.answer or {}
            ask |= {"kind": "fields", "verb": _VERB}
            ask["fields"] = [
                {"id": label, "label": label, "options": _options(blank, given.get(label))}
                for label, blank in task.blanks.items()
            ]
    return ask


def _mark(effort: ExerciseAttempt) -> Literal["right", "wrong"]:
    return "right" if effort.solved else "wrong"


def _cards(scene: Scene) -> list[ShownCard]:
    """Give the cards in question: the learner's, or else those of the trick."""
    return scene["seats"]["S"].get("cards") or scene["trick"]["cards"]


def _offer_cards(scene: Scene, effort: ExerciseAttempt) -> None:
    for card in _cards(scene):
        card["pick"] = not effort.solved
        if card["card"] == effort.answer:
            card["mark"] = _mark(effort)


def _offer_marking(scene: Scene, effort: ExerciseAttempt) -> None:
    assert isinstance(effort.task, Marking)
    for card in _cards(scene):
        card["pick"] = not effort.solved
        wanted = card["card"] in effort.task.solution
        if card["card"] in (effort.answer or ()) and wanted is effort.solved:
            card["mark"] = _mark(effort)


def _offer_seats(scene: Scene, effort: ExerciseAttempt) -> None:
    for name, seat in scene["seats"].items():
        seat["pick"] = not effort.solved
        if name == effort.answer:
            seat["mark"] = _mark(effort)


def _offer_entries(scene: Scene, effort: ExerciseAttempt) -> None:
    sheet = next(block for block in scene["blocks"] if block["type"] == "sheet")
    layout = effort.exercise.problem.layout
    entries = sorted(layout.sheet, key=lambda written: written.line is Line.BELOW)
    for line, written in zip((*sheet["above"], *sheet["below"]), entries, strict=True):
        if not effort.solved:
            line["id"] = written.words
        if written.words == effort.answer:
            line["mark"] = "wrong" if effort.solved else "focus"  # only the faulty entry is crossed


def _options(pick: Pick, given: str | None) -> list[Option]:
    options: list[Option] = [{"id": text, "text": text} for text in pick.replies]
    for option in options:
        if option["id"] == given:
            option["mark"] = "wrong" if pick.mistake(option["id"]) else "right"
    return options


def _bids(pick: Pick) -> Iterator[ShownCall]:
    for call in pick.replies:
        if call != PASS:
            yield {"call": call, "text": Bid.parse(call).label}


def _first_bid(effort: ExerciseAttempt, bids: list[ShownCall]) -> str:
    """Start on the last try, or else on the standing bid if it is offered, or else the lowest."""
    auction, calls = effort.exercise.problem.layout.auction, [bid["call"] for bid in bids]
    standing = str(auction.bid) if auction else None
    return next(call for call in (effort.answer, standing, calls[0]) if call in calls)
