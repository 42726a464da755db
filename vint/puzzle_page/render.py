"""A puzzle's table: the position, and all that has been seen and heard in it."""

from collections.abc import Mapping

from vint.book.play import Memory
from vint.engine import SEATS, Action, Card, Page, Seat, View
from vint.puzzle_page import messages
from vint.puzzles.puzzle import Puzzle
from vint.review.render import with_auction_and_facts
from vint.table.blocks import grid, paragraph
from vint.table.scene import Ask, Mark, Option, Panel, ScenePart
from vint.table.scene_parts import card_ask, race_bars, shown_cards
from vint.viewer import LEARNER


def question_scene(puzzle: Puzzle) -> ScenePart:
    """Show South's hand, and ask for the call or card."""
    view = puzzle.view
    scene = _table(puzzle.page, face_up=False, marks={})
    if view.table is None:
        options = [Option(id=str(call), text=call.label) for call in puzzle.offered]
        ask: Ask = {"kind": "choice", "intent": "answer", "options": options}
        return {**scene, "ask": ask, "prompt": messages.WHICH_CALL}
    return {
        **scene,
        "ask": {**card_ask(), "intent": "answer"},
        "prompt": messages.WHICH_CARD if view.trick else messages.WHICH_LEAD,
        "blocks": list(map(paragraph, messages.tell_record(view, Memory.of(view)))),
    }


def answer_scene(page: Page, answer: Action, answers: tuple[Action, ...]) -> ScenePart:
    """Turn the hands over, with the answer given and those that were right."""
    marks: dict[Action, Mark] = {answer: "wrong"}
    marks |= dict.fromkeys(answers, "right")
    cards = {card: mark for card, mark in marks.items() if isinstance(card, Card)}
    return _table(page, face_up=True, marks=cards)


def _table(page: Page, *, face_up: bool, marks: Mapping[Card, Mark]) -> ScenePart:
    deal, view = page.deal, page.view(Seat.SOUTH)
    seats = SEATS if face_up else [Seat.SOUTH]
    cards = shown_cards(deal, LEARNER, face_up=seats, picking=not face_up, marks=marks)
    scene = with_auction_and_facts(cards, deal, LEARNER)
    if _race_matters(page):
        scene["bars"] = race_bars(page.race, goal=deal.rules.game_points)
    if deal.tricks:
        scene["panels"] = [*scene["panels"], _tricks_panel(view)]
    return scene


def _race_matters(page: Page) -> bool:
    """Say whether game is still to be won, and a side began with points or could reach it now."""
    deal, rules = page.deal, page.deal.rules
    value = rules.trick_value(deal.contract) if deal.contract else 0
    near = any(page.below_before.values()) or 13 * value >= rules.game_points
    return near and page.race.winner is None


def _tricks_panel(view: View) -> Panel:
    seats = [Seat.SOUTH.step(places) for places in range(4)]
    rows = [
        [number, LEARNER.name(trick.leader), *(dict(trick.plays)[seat].label for seat in seats)]
        for number, trick in enumerate(view.tricks, 1)
    ]
    head = [messages.TRICK, messages.LED_BY, *map(LEARNER.name, seats)]
    return {"id": "tricks", "title": messages.TRICKS_SO_FAR, "blocks": [grid(head, rows)]}
