"""The answer key. Every answer is worked out by the engine when it is asked for."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from vint.classroom import ClassSet
from vint.classroom.class_set import alone
from vint.classroom.key import model_play, open_hand_tricks
from vint.classroom.route import route_runs
from vint.classroom.teacher.maker import teachers_class
from vint.course.lessons import LESSONS
from vint.engine import PASS, SEATS, Deal, Rubber
from vint.engine.drawing import ranks_in
from vint.engine.suits import PBN_SUITS
from vint.engine.words import spelled
from vint.exercises import Run
from vint.play.messages import tell_bidder, tell_crossing, tell_outcome
from vint.players import Level
from vint.players.bidding import meanings, points
from vint.studies import Study
from vint.studies.render import study_title
from vint.table.activity import Activity
from vint.table.blocks import Block, Grid, heading, paragraph
from vint.table.scene import Scene
from vint.table.score_sheet import score_sheet

_MODEL = (
    "Each deal is shown as the computer bids and plays it in all four seats. That is one sound "
    "way, not the only one. “You” is the learner, who sits South."
)


def parts() -> dict[str, Callable[[ClassSet], list[Block]]]:
    """Name each part of the key. The first three belong to the class notebook."""
    lessons = {each.heading: [r for r in Run.all() if r.lesson == each.id] for each in LESSONS}
    return {
        "Your class's deals and game": _deals,
        "Your class's studies": lambda class_set: _studies(class_set.studies),
        "The class notebook's exercises": partial(_exercises, route_runs()),
        **{f"Lesson {name}": partial(_exercises, runs) for name, runs in lessons.items() if runs},
        "The twenty studies": lambda _: _studies(Study.book()),
    }


@lru_cache(maxsize=8)
def answers(part: str, class_set: ClassSet) -> list[Block]:
    """Work out one part."""
    return parts()[part](class_set)


def solution(study: Study) -> list[Block]:
    """Give a study's idea, and one way to its target."""
    tricks = [
        ", ".join(f"{seat.label} {card.label}" for seat, card in trick.plays)
        + f". {trick.winner.label} wins."
        for trick in study.solution
    ]
    return [paragraph(f"{study.goal} {study.explanation}"), {"type": "list", "items": tricks}]


class KeyActivity(Activity):
    """Shows one part of the key, and at first none, since the class may be watching."""

    shows_progress = True  # it follows the class that is made at another table

    part: str | None = None

    def summary(self) -> str:
        return "The answer key, for your class's deals and studies and for every exercise."

    def scene(self) -> Scene:
        scene: Scene = {"title": "Answer key", "subtitle": self.part or "", "compact": True}
        if self.part is None:
            return {**scene, "blocks": [paragraph("Choose a part from the menu above.")]}
        return {**scene, "blocks": answers(self.part, teachers_class(self._store))}

    def choose(self, part: str | None) -> None:
        """Turn to a part, or put the key away."""
        self.part = part


def _exercises(runs: Iterable[Run], _class_set: ClassSet) -> list[Block]:
    blocks: list[Block] = []
    for run in runs:
        rows = [[str(n), e.question, e.answer] for n, e in enumerate(run.exercises, start=1)]
        blocks += [
            heading(run.title),
            {"type": "grid", "head": ["", "Question", "Answer"], "rows": rows},
        ]
    return blocks


def _studies(studies: Iterable[Study]) -> list[Block]:
    blocks = [
        block for study in studies for block in (heading(study_title(study)), *solution(study))
    ]
    return blocks or [paragraph("This class has no studies.")]


def _deals(class_set: ClassSet) -> list[Block]:
    blocks: list[Block] = [paragraph(_MODEL)]
    for name, deal in class_set.boards.items():
        blocks += _deal(name, alone(deal), Level.CLUB if deal.contract else class_set.level)
    if class_set.game:
        blocks += _deal("The game's first deal", class_set.game, class_set.level)
    return blocks


def _deal(name: str, start: Rubber, level: Level) -> list[Block]:
    game = model_play(start, level)
    deal = game.deal
    title = tell_bidder(deal.auction) if deal.contract else "thrown in"
    blocks: list[Block] = [heading(f"{name}: {title}"), _hands(deal)]
    if deal.contract and not start.deal.contract:
        calls = zip(deal.auction.history, meanings(deal.auction), strict=True)
        bids = [f"{seat.label} {bid.label}. {why}" for (seat, bid), why in calls if bid is not PASS]
        blocks.append({"type": "list", "items": bids})
    words = [tell_outcome(deal), tell_crossing(game)]
    if (most := open_hand_tricks(deal)) is not None:
        words.append(
            f"With all hands open and best play, the bidders take {spelled(most, 'trick')}."
        )
    blocks.append(paragraph(" ".join(filter(None, words))))
    return [*blocks, score_sheet(game.pages[-1].score)] if deal.contract else blocks


def _hands(deal: Deal) -> Grid:
    rows = [
        [
            seat.label + " (dealer)" * (seat is deal.dealer),
            *(ranks_in(deal.dealt[seat], suit) for suit in PBN_SUITS),
            str(points(deal.dealt[seat])),
        ]
        for seat in SEATS
    ]
    return {
        "type": "grid",
        "head": ["", *(suit.sign for suit in PBN_SUITS), "Points"],
        "rows": rows,
    }
