"""The answer key. Every answer is worked out by the engine when it is asked for."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from vint.book.bidding import meanings, points
from vint.classroom import ClassSet
from vint.classroom.class_set import class_runs
from vint.classroom.teacher import messages
from vint.classroom.teacher.forms import TeacherActivity
from vint.course.lessons import LESSONS
from vint.engine import PASS, SEATS, Deal, Rubber, Seat, Side
from vint.engine.suits import PBN_SUITS
from vint.exercises import Run
from vint.judge import hint
from vint.messages import nouns
from vint.play.messages import tell_crossing, tell_outcome
from vint.players import Level
from vint.players.seating import computer_at
from vint.review.experts import par
from vint.studies import Study
from vint.studies.render import study_title
from vint.table.blocks import Block, Grid, bullets, grid, heading, paragraph
from vint.table.control_panel import Control, ControlledActivity, Menu
from vint.table.scene import Scene
from vint.table.scene_parts import tell_bidder
from vint.table.score_sheet import score_sheet
from vint.words import spelled

CLASS_PARTS = ("deals", "studies", "exercises")
"""The ids of the parts that belong to the class notebook."""


class Part(NamedTuple):
    """One part of the key."""

    title: str
    work_out: Callable[[ClassSet], list[Block]]


def parts() -> dict[str, Part]:
    """Give each part of the key, by its id."""
    lessons = {each: [run for run in Run.all() if run.lesson == each.id] for each in LESSONS}
    return {
        "deals": Part(messages.CLASS_DEALS, _deals),
        "studies": Part(messages.CLASS_STUDIES, lambda class_set: _studies(class_set.studies)),
        "exercises": Part(messages.CLASS_EXERCISES, partial(_exercises, class_runs())),
        **{
            f"lesson/{lesson.id}": Part(lesson.heading, partial(_exercises, runs))
            for lesson, runs in lessons.items()
            if runs
        },
        "book": Part(messages.ALL_STUDIES, lambda _: _studies(Study.book())),
    }


@lru_cache(maxsize=8)
def answers(part: str, class_set: ClassSet) -> list[Block]:
    """Work out one part."""
    return parts()[part].work_out(class_set)


def model_play(game: Rubber, level: Level) -> Rubber:
    """Finish the deal in hand as it goes for a learner who follows every hint."""
    choosers = {seat: computer_at(seat, level).choose for seat in SEATS}
    while seat := game.deal.turn:
        view = game.view(seat)
        choice = hint(view) if seat is Seat.SOUTH else choosers[seat](view)
        game = game.with_deal(game.deal.after(choice.action))
    return game


def cautions(class_set: ClassSet) -> list[str]:
    """Say why the class that a teacher's page shows may not be what the learners meet."""
    return [messages.NOT_MADE] if class_set.is_practice else [*filter(None, [class_set.warning])]


def solution(study: Study) -> list[Block]:
    """Give a study's idea, and one way to its target."""
    tricks = [
        messages.TRICK.format(
            plays=", ".join(f"{seat.label} {card.label}" for seat, card in trick.plays),
            winner=trick.winner.label,
        )
        for trick in study.solution
    ]
    return [paragraph(f"{study.goal} {study.explanation}"), bullets(tricks)]


class AnswerKeyActivity(TeacherActivity, ControlledActivity):
    """Shows one part of the key, and at first none, since the class may be watching."""

    part: str | None = None

    def summary(self) -> str:
        return messages.KEY_SUMMARY

    def scene(self) -> Scene:
        scene: Scene = {"title": messages.KEY_TITLE, "compact": True}
        if self.part is None:
            return {**scene, "blocks": [paragraph(messages.CHOOSE_PART)]}
        class_set, title = self.book.current, parts()[self.part].title
        blocks = answers(self.part, class_set)
        if self.part in CLASS_PARTS:
            title = f"{self.book.name_of(class_set)} · {title}"
            blocks = [*map(paragraph, cautions(class_set)), *blocks]
        return {**scene, "subtitle": title, "blocks": blocks}

    def controls(self) -> list[Control]:
        options = [(part.title, name) for name, part in parts().items()]
        return [Menu("part", messages.ANSWERS_TO, [(messages.HIDDEN, None), *options], self.part)]


def _exercises(runs: Iterable[Run], _class_set: ClassSet) -> list[Block]:
    blocks: list[Block] = []
    for run in runs:
        rows = [[n, e.question, e.answer] for n, e in enumerate(run.exercises, start=1)]
        blocks += [heading(run.title), grid(["", messages.QUESTION, messages.ANSWER], rows)]
    return blocks


def _studies(studies: Iterable[Study]) -> list[Block]:
    blocks = [
        block for study in studies for block in (heading(study_title(study)), *solution(study))
    ]
    return blocks or [paragraph(messages.NO_STUDIES)]


def _deals(class_set: ClassSet) -> list[Block]:
    blocks: list[Block] = [paragraph(messages.MODEL_PLAY)]
    for name, deal in class_set.boards.items():
        blocks += _deal(
            name, Rubber.of_deal(deal), Level.CLUB if deal.contract else class_set.level
        )
    if class_set.game:
        blocks += _deal(messages.FIRST_OF_GAME, class_set.game, class_set.level)
    return blocks


def _deal(name: str, start: Rubber, level: Level) -> list[Block]:
    game = model_play(start, level)
    deal = game.deal
    title = tell_bidder(deal.auction) if deal.contract else messages.THROWN_IN
    blocks: list[Block] = [heading(f"{name}: {title}"), _hands(deal)]
    if any(below := start.below.values()):
        blocks.append(paragraph(messages.STARTING_SCORE.format(*below)))
    if deal.contract and not start.deal.contract:
        calls = zip(deal.auction.history, meanings(deal.auction), strict=True)
        bids = [f"{seat.label} {bid.label}. {why}" for (seat, bid), why in calls if bid is not PASS]
        blocks.append(bullets(bids))
    words = [tell_outcome(deal), tell_crossing(game)]
    if (best := par(deal, Side.NS)) and best.tricks is not None:
        most = spelled(best.tricks, nouns.TRICK)
        words.append(messages.BEST_PLAY.format(tricks=most))
    blocks.append(paragraph(" ".join(filter(None, words))))
    return [*blocks, score_sheet(game.pages[-1].score)] if deal.contract else blocks


def _hands(deal: Deal) -> Grid:
    rows = [
        [
            messages.DEALER.format(seat=seat.label) if seat is deal.dealer else seat.label,
            *(deal.dealt[seat].ranks(suit) for suit in PBN_SUITS),
            points(deal.dealt[seat]),
        ]
        for seat in SEATS
    ]
    return grid(["", *(suit.sign for suit in PBN_SUITS), messages.STRENGTH], rows)
