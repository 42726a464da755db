"""The course's exercises as a whole: their ids, their variety and their words."""

import re
from collections import Counter
from pathlib import Path

import pytest

import vint
from tests.exercises.answers import wrong_answers
from vint.book.bidding import advise
from vint.course.lessons import FINAL_TEST, LESSONS
from vint.exercises import Exercise, Run, generate
from vint.exercises.__main__ import main

NUMBERS = list((Path(__file__).parents[1] / "samples").glob("exercise-numbers*.txt"))

# Each term, and the run before which the notebooks explain it.
TERMS = {
    r"suits?|ranks?|spades?|clubs?|diamonds?|hearts?|ace|king|queen|jack": "the-pack",
    r"sides?|opponents?|clockwise": "seats",
    r"leads?|led|leader": "one-suit",
    r"follows?|discard\w*": "follow-suit",
    r"trumps?": "trumps-win",
    r"overtrump|trumped": "trumping",
    r"bids?|levels?|strains?|auction|NT": "promises",
    r"outranks?": "ladder",
    r"dealer|contract|thrown in|raise": "passes",
    r"declare\w*|defenders?": "declarer",
    r"strength|honours?": "counting",
    r"support|fit": "answering",
    r"trick values?|points": "trick-value",
    r"below the line|sheet": "both-sides",
    r"games?": "race",
    r"above the line": "honours",
    r"penalty": "penalties",
    r"slams?|bonus\w*": "slams",
    r"rubber": "four-wins",
    r"ruff\w*": "first-lead",
    r"finesse": "third-hand",
    r"revoke\w*": "revokes",
    r"unblock\w*|overtak\w*|entry": "entries",
    r"duck\w*|establish\w*": "long-suits",
    r"coronets?": "other-scores",
    r"squeeze|endplay|void|singleton|tenace|dummy|balanced|throw-in|review": None,
}


def texts(exercise):
    problem = exercise.problem
    replies = map(problem.task.mistake, wrong_answers(problem.task))
    hint = exercise.hint or problem.hint
    return [exercise.note, hint, exercise.question, exercise.answer, problem.praise, *replies]


def test_ids_and_numbers_never_change():
    listed = [line.split() for path in NUMBERS for line in path.read_text().splitlines()]
    assert {(str(each.number), each.id) for each in Exercise.all()} <= {*map(tuple, listed)}
    assert len({number for number, _ in listed}) == len(listed)  # a dropped one's is never reused


def test_every_lesson_and_kind_is_there():
    lessons = list(dict.fromkeys(exercise.lesson for exercise in vint.Exercise.all()))
    without = {"studies", "coached", "rubber", "my-games", "puzzles", "laboratory", "rules-card"}
    assert lessons == [each.id for each in LESSONS if each.id not in {*without, FINAL_TEST}]
    kinds = Counter(exercise.kind for exercise in Exercise.all())
    for kind in ("play", "tap", "mark", "bid", "declarer", "entry", "race", "error"):
        assert kinds[kind] >= 5, kind


def test_runs_are_short_and_no_question_comes_twice():
    assert all(3 <= len(run.exercises) <= 6 for run in Run.all())
    assert len({exercise.question for exercise in Exercise.all()}) == len(Exercise.all())


@pytest.mark.parametrize("place", range(len(Run.all())), ids=lambda place: Run.all()[place].id)
def test_no_term_comes_before_it_is_explained(place):
    run, known = Run.all()[place], [run.id for run in Run.all()[: place + 1]]
    exercises = [*run.exercises, *(generate(run.id, seed) for seed in range(2))]
    words = " | ".join([run.title, run.idea, *(text for each in exercises for text in texts(each))])
    early = "|".join(term for term, first in TERMS.items() if first not in known)
    assert re.findall(rf".{{0,30}}\b(?:{early})\b.{{0,30}}", words, re.I) == []


def test_every_reply_is_a_few_whole_sentences():
    for exercise in Exercise.all():
        task = exercise.problem.task
        for reply in map(task.mistake, wrong_answers(task)):
            assert re.fullmatch(r"[A-Z0-9][^{}]{15,260}[.?]", reply), (exercise.id, reply)
            assert "  " not in reply


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("folow-suit", "Did you mean 'follow-suit'?"),
        ("trumps", "Did you mean 'trumps-win' or 'trumping' or 'partnership'?"),
        (7, "The runs are: first-trick, the-pack"),
    ],
)
def test_an_unknown_run_gets_advice(name, advice):
    with pytest.raises(vint.NotationError, match=re.escape(advice)):
        vint.practise(name)


def test_a_run_is_found_however_it_is_spelt():
    assert Run.named(" Follow suit ").id == Run.named("follow_suit").id == "follow-suit"


def test_the_key_can_be_printed(capsys):
    main(["race"])
    assert "West and East win the game, reaching 516 on trick 2." in capsys.readouterr().out
    with pytest.raises(SystemExit, match="no run of exercises"):
        main(["chess"])


HIDDEN = ("choose-call", "choose-card")


@pytest.mark.parametrize(
    "exercise",
    [each for each in Exercise.all() if each.ask in HIDDEN and each.spec.get("show_bids", True)],
    ids=lambda each: each.id,
)
def test_the_calls_shown_before_a_question_are_the_books(exercise):
    spec = exercise.spec
    deal = vint.Deal.parse(spec["deal"], dealer=spec["dealer"])
    for call in spec.get("calls", "").split():
        assert call == str(advise(deal.view(deal.turn)).action)
        deal = deal.after(call)
