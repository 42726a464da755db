"""The scene of an exercise: its diagram, what can be picked, the reply and the help on offer."""

from collections.abc import Iterator
from typing import Literal

from vint.engine import PASS, SEATS, Bid, Card, Hand, Line, Seat, Trick
from vint.engine.rules import MOSCOW
from vint.exercises import messages
from vint.exercises.attempt import ExerciseAttempt, Help
from vint.exercises.problem import Diagram
from vint.exercises.tasks import Answer, Fill, Marking, Ordering, Pick
from vint.table.blocks import Block, Sheet, paragraph
from vint.table.scene import (
    Ask,
    Button,
    Message,
    Option,
    Scene,
    SceneFact,
    ShownCall,
    ShownCard,
    ShownSeat,
    ShownTrick,
)
from vint.table.scene_parts import (
    card_ask,
    fanned,
    hint_button,
    race_bars,
    shown_auction,
    shown_hand,
    shown_trick,
    trump_fact,
)
from vint.table.score_sheet import score_sheet, sheet_line
from vint.viewer import LEARNER


def lay_out(scene: Scene, diagram: Diagram, *, judged: bool) -> None:
    """Add a diagram to a scene. Until it is ``judged``, nothing gives the answer away."""
    facts: list[SceneFact] = [trump_fact(diagram.trump)] if diagram.trump else []
    facts += [{"label": label, "value": value} for label, value in diagram.facts.items()]
    if facts:
        scene["facts"] = facts
    if diagram.race:
        scene["bars"] = race_bars(diagram.race, goal=MOSCOW.game_points)
    if diagram.seated:
        everyone = diagram.compass or diagram.trick or diagram.auction
        seats = SEATS if everyone else list(diagram.hands)
        scene["seats"] = {seat: _seat(diagram, seat) for seat in seats}
    if diagram.trick:
        scene["trick"] = shown_trick(diagram.trick) if judged else _unjudged(diagram.trick)
    if diagram.last_trick:
        scene["last_trick"] = shown_trick(diagram.last_trick)
    if diagram.auction:
        calls = shown_auction(diagram.auction, meanings=diagram.meanings)["calls"]
        scene["auction"] = {"calls": calls, "open": diagram.trick is None}
    scene["blocks"] = [*scene.get("blocks", []), *_blocks(diagram)]


def _seat(diagram: Diagram, seat: Seat) -> ShownSeat:
    shown: ShownSeat = {"name": seat.label if diagram.compass else LEARNER.name(seat)}
    if diagram.compass and seat is Seat.SOUTH:
        shown["tags"] = [LEARNER.name(seat)]
    elif seat in diagram.tags:
        shown["tags"] = [diagram.tags[seat]]
    elif (
        diagram.trick and diagram.trick.cards and seat is diagram.trick.leader and not diagram.trump
    ):
        shown["tags"] = [messages.PLAYED_FIRST]  # in the first lessons, "led" is still a new word
    if held := diagram.hands.get(seat):
        cards = fanned(held) if isinstance(held, Hand) else held
        shown["cards"] = [{"card": str(card)} for card in cards]
    elif seat in diagram.hidden:
        shown["hidden"] = diagram.hidden[seat]
    return shown


def _unjudged(trick: Trick) -> ShownTrick:
    return {"cards": [{"card": str(card), "seat": seat} for seat, card in trick.plays]}


def _blocks(diagram: Diagram) -> Iterator[Block]:
    if diagram.story:
        yield paragraph(diagram.story)
    if diagram.rows:
        head, *rows = map(list, diagram.rows)
        yield {"type": "grid", "head": head, "rows": rows}
    if diagram.sheet:
        sheet: Sheet = score_sheet(())
        for entry, line in diagram.sheet:
            sheet["above" if line is Line.ABOVE else "below"].append(sheet_line(entry))
        yield sheet


_INTENT, _VERB = "answer", messages.CHECK


def ask_for(scene: Scene, attempt: ExerciseAttempt) -> None:
    """Add the ask to a scene that is already laid out. Once it is answered, only marks are left."""
    ask = _ask(scene, attempt)
    if not attempt.solved:
        scene["ask"] = ask
    elif ask["kind"] == "choice":
        scene["ask"] = {**ask, "waiting": True}


def _ask(scene: Scene, attempt: ExerciseAttempt) -> Ask:
    task = attempt.task
    ask: Ask = {"kind": "tap", "intent": _INTENT}
    match task:
        case Pick(way="card"):
            _offer_cards(scene, attempt)
        case Pick(way="play"):
            ask = {**card_ask(), "intent": _INTENT}
            _offer_play(scene, attempt)
        case Pick(way="seat"):
            _offer_seats(scene, attempt)
        case Pick(way="item"):
            _offer_items(scene, attempt)
        case Pick(way="option"):
            ask |= {"kind": "choice", "options": _options(task, attempt.answer)}
        case Pick(way="call"):
            ask |= {"kind": "bid", "bids": list(_bids(task))}
            ask["suggested"] = _first_bid(attempt, ask["bids"])
        case Marking():
            ask |= {"kind": "mark", "verb": _VERB}
            _offer_marking(scene, attempt)
        case Ordering():
            ask |= {"kind": "order", "verb": _VERB}
            ask["options"] = [{"id": key, "text": text} for key, text in task.shown.items()]
        case Fill():
            given = attempt.answer if isinstance(attempt.answer, dict) else {}
            ask |= {"kind": "fields", "verb": _VERB}
            ask["fields"] = [
                {"id": key, "label": label, "options": _options(pick, given.get(key))}
                for key, (label, pick) in task.blanks.items()
            ]
    return ask


def _mark(attempt: ExerciseAttempt) -> Literal["right", "wrong"]:
    return "right" if attempt.solved else "wrong"


def _cards(scene: Scene) -> list[ShownCard]:
    """Give the cards in question: the learner's, or else those of the trick."""
    return scene["seats"]["S"].get("cards") or scene["trick"]["cards"]


def _offer_cards(scene: Scene, attempt: ExerciseAttempt) -> None:
    for card in _cards(scene):
        card["pick"] = not attempt.solved
        if card["card"] == attempt.answer:
            card["mark"] = _mark(attempt)


def _offer_play(scene: Scene, attempt: ExerciseAttempt) -> None:
    diagram = attempt.exercise.problem.diagram
    scene["seats"]["S"]["cards"] = shown_hand(
        Hand(diagram.hands[Seat.SOUTH]),
        playing_to=None if attempt.solved else diagram.trick,
        marks={Card.parse(str(attempt.answer)): _mark(attempt)} if attempt.answer else None,
    )


def _offer_marking(scene: Scene, attempt: ExerciseAttempt) -> None:
    assert isinstance(attempt.task, Marking)
    for card in _cards(scene):
        card["pick"] = not attempt.solved
        wanted = card["card"] in attempt.task.solution
        if card["card"] in (attempt.answer or ()) and wanted is attempt.solved:
            card["mark"] = _mark(attempt)


def _offer_seats(scene: Scene, attempt: ExerciseAttempt) -> None:
    for name, seat in scene["seats"].items():
        seat["pick"] = not attempt.solved
        if name == attempt.answer:
            seat["mark"] = _mark(attempt)


def _offer_items(scene: Scene, attempt: ExerciseAttempt) -> None:
    sheet = next(block for block in scene["blocks"] if block["type"] == "sheet")
    diagram = attempt.exercise.problem.diagram
    entries = sorted(diagram.sheet, key=lambda written: written.line is Line.BELOW)
    for line, written in zip((*sheet["above"], *sheet["below"]), entries, strict=True):
        if not attempt.solved:
            line["id"] = written.id
        if written.id == attempt.answer:
            line["mark"] = "wrong" if attempt.solved else "right"  # of the item, not the tap


def _options(pick: Pick, given: Answer | None) -> list[Option]:
    options: list[Option] = [{"id": key, "text": text} for key, text in pick.labels.items()]
    for option in options:
        if option["id"] == given:
            option["mark"] = "wrong" if pick.mistake(option["id"]) else "right"
    return options


def _bids(pick: Pick) -> Iterator[ShownCall]:
    for call in pick.replies:
        if call != PASS:
            yield {"call": call, "text": Bid.parse(call).label}


def _first_bid(attempt: ExerciseAttempt, bids: list[ShownCall]) -> str:
    """Start on the last try, or else on the standing bid if it is offered, or else the lowest."""
    auction, calls = attempt.exercise.problem.diagram.auction, [bid["call"] for bid in bids]
    standing = str(auction.bid) if auction else None
    return next(str(call) for call in (attempt.answer, standing, calls[0]) if call in calls)


def message_for(attempt: ExerciseAttempt) -> Message | None:
    """Give the message that an attempt calls for, so that it is still there on resuming."""
    exercise, problem = attempt.exercise, attempt.exercise.problem
    if attempt.mistake:
        return {"tone": "wrong", "text": attempt.mistake}
    if attempt.solved:
        cheer = messages.CHEERS[exercise.number % len(messages.CHEERS)]
        text = f"{cheer} {problem.praise or problem.answer} {exercise.moral}"
        return {"tone": "right", "text": text.strip()}
    if attempt.help and not attempt.cards:
        return {"tone": "hint", "text": help_text(attempt)}
    return None


def help_text(attempt: ExerciseAttempt) -> str:
    """Give the hint, or the answer if that has been asked for."""
    exercise = attempt.exercise
    if attempt.help is Help.ANSWER:
        return messages.DO_IT_YOURSELF.format(answer=exercise.problem.answer)
    return exercise.hint or exercise.problem.hint


def help_buttons(attempt: ExerciseAttempt) -> list[Button]:
    """Offer the hint; after a hint and a miss, the answer; and after a failed play, a new try."""
    hint = hint_button(messages.TRY_FIRST if attempt.help and not attempt.misses else "")
    if attempt.help and attempt.misses:
        hint["label"] = messages.SHOW_ANSWER
    if attempt.cards and attempt.mistake:
        return [{"intent": "again", "label": messages.TRY_AGAIN, "primary": True}, hint]
    return [hint]
