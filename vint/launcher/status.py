"""Where a learner stands, for the lesson's bar and the site's home page."""

from typing import NotRequired, TypedDict

from vint.course.course_map import course_status
from vint.course.lessons import LESSONS, Lesson
from vint.exercises import Run
from vint.games import daily_deal
from vint.launcher.outline import link_to
from vint.play import RubberActivity
from vint.storage import GameRecord, LearnerStore

_RECENT = 5  # a game that so many others have followed is no longer in hand
_PATHS = {lesson.id: lesson.path for lesson in LESSONS}


class Destination(TypedDict):
    """A notebook, perhaps with a heading, and a button of its first table to press on arriving."""

    link: str
    press: NotRequired[tuple[str, str]]  # an intent and its value


class GameLink(Destination):
    """A game to go on with."""

    title: str
    deal: int  # which of its deals is being played, from 1


class DailyDeal(Destination):
    """The deal of the day."""

    date: str
    begun: bool
    finished: bool


class Status(TypedDict):
    """Facts only: the page makes the sentences."""

    learner: str
    finished: int  # lessons
    total: int
    rating: NotRequired[int]  # at puzzles
    onward: NotRequired[Destination]  # absent until the learner has begun
    game: NotRequired[GameLink]
    daily: DailyDeal


def learner_status() -> Status:
    """Say where whoever is playing stands. This writes nothing."""
    store, course, today = LearnerStore.open(), course_status(), daily_deal.today()
    daily = daily_deal.attempt_at(today, store)
    status: Status = {
        "learner": course.learner,
        "finished": course.finished,
        "total": course.total,
        "daily": {
            "link": _PATHS["my-games"],
            "press": ("daily", "today"),
            "date": today.isoformat(),
            "begun": daily.begun,
            "finished": daily.finished,
        },
    }
    if rating := store.progress().rating:
        status["rating"] = rating.rating
    if course.onward:
        status["onward"] = {"link": _where_left(course.onward, store)}
    recent = sorted(store.games(), key=lambda game: game.time)[-_RECENT:]
    if in_hand := [game for game in recent if not game.finished and game.slot != daily.slot]:
        status["game"] = _game(in_hand[-1], store)
    return status


def _where_left(lesson: Lesson, store: LearnerStore) -> str:
    """Link to the first part of a lesson's core that is still to do."""
    solved = store.progress().solved
    runs = [run for run in Run.all() if run.lesson == lesson.id and run.core]
    waiting = [run for run in runs if not all(each.id in solved for each in run.exercises)]
    if waiting == runs:
        return lesson.path
    return link_to(lesson.path, f'"{waiting[0].id if waiting else lesson.deal}"')


def _game(record: GameRecord, store: LearnerStore) -> GameLink:
    game: GameLink = {"link": _PATHS["rubber"], "title": record.title, "deal": record.ended + 1}
    if store.read_slot(str(RubberActivity().slot)).game == record.id:
        return game
    return {**game, "link": _PATHS["my-games"], "press": ("game", f"resume {record.key}")}
