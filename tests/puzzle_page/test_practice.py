"""The practice page."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import vint
from tests.classroom.playing import join
from tests.driver import Driver
from tests.puzzle_page.solving import (
    CALLS,
    CARDS,
    attempt,
    history,
    miss,
    opened_at,
    refused,
    solve,
)
from vint import Deal, NotationError, Puzzle, Rubber
from vint.classroom import ClassSet
from vint.classroom.learner.activity import ClassPuzzlesActivity
from vint.classroom.teacher.class_book import ClassBook
from vint.classroom.teacher.class_form import filled
from vint.classroom.teacher.class_list import ClassListActivity
from vint.course.lessons import LESSONS
from vint.engine import Seat
from vint.players.matches import play_out
from vint.puzzle_page.activity import PuzzleActivity
from vint.puzzle_page.selection import next_puzzle
from vint.puzzles.themes import THEMES
from vint.storage import GameRecord, LearnerStore
from vint.storage.mistakes import DealReport, ReportedMistake, keep_report

SAMPLES = Path(__file__).parents[1] / "samples"


def served(count, *, right=lambda puzzle: True, theme=""):
    """Go through some puzzles, without a table."""
    puzzles = []
    for _ in range(count):
        puzzles.append(next_puzzle(LearnerStore.open(), theme))
        attempt(puzzles[-1:], right=right(puzzles[-1]))
    return puzzles


def test_the_page_opens_on_a_puzzle_and_writes_nothing(vint_home):
    assert "ask" in Driver(PuzzleActivity()).scene
    assert list(vint_home.iterdir()) == []


@pytest.mark.parametrize("puzzle", [CARDS[0], CALLS[0]])
def test_the_other_hands_are_hidden_until_it_is_answered(puzzle):
    driver = opened_at(puzzle).press("hint")
    hidden = set(map(str, puzzle.view.unseen))
    assert not hidden & set(re.findall(r'"card": "(..)"', json.dumps(driver.scene)))
    scene = solve(driver).scene
    assert {card["card"] for seat in "NEW" for card in scene["seats"][seat]["cards"]} == hidden
    assert (scene["message"]["tone"], "ask" in scene) == ("right", False)


def test_what_the_book_goes_by_is_on_the_screen():
    puzzle = next(each for each in CARDS if each.view.voids[Seat.WEST])
    scene = opened_at(puzzle).scene
    assert [panel["id"] for panel in scene["panels"]] == ["bidding-card", "tricks"]
    players, cards = (block["text"] for block in scene["blocks"])
    [void, *_] = puzzle.view.voids[Seat.WEST]
    assert re.search(rf"West [^.]*has no [^.]*{void.sign}", players)
    label, *words = cards.replace("Still hidden", "Hidden").split()
    count = len(puzzle.view.unseen) if label == "Hidden:" else 4 * len(puzzle.view.tricks)
    assert sum(word not in "♠♣♦♥" for word in words) == count


def test_a_reload_gives_no_second_try_and_does_not_forget_a_hint():
    driver = miss(Driver(PuzzleActivity()))
    again = Driver(PuzzleActivity()).settle()
    assert [again.scene[key] for key in ("seats", "message", "subtitle")] == [
        driver.scene[key] for key in ("seats", "message", "subtitle")
    ]
    rating = history().rating
    again.press("next").press("hint")
    solve(Driver(PuzzleActivity()))
    assert (history().rating, len(history().attempts)) == (rating, 2)


def test_puzzles_follow_the_rating_and_never_repeat():
    puzzles = served(40, right=lambda puzzle: puzzle.rating < 1400)
    assert len({each.id for each in puzzles}) == 40
    assert abs(puzzles[0].rating - 1000) <= 50
    assert abs(history().rating.rating - 1400) < 150


def test_a_missed_theme_comes_back_at_growing_intervals():
    [missed] = served(1, right=lambda _: False, theme="third-hand-high")
    places = [n for n, each in enumerate(served(50), 1) if each.theme == missed.theme]
    gaps = [after - before for before, after in zip([0, *places], places, strict=False)]
    assert gaps[0] <= 5
    assert gaps[1] <= 12
    assert 3 <= len(places) <= 6


def test_a_theme_that_is_used_up_says_so_and_goes_on():
    theme = CARDS[0].theme
    ids = [each.id for each in Puzzle.all() if each.theme == theme]
    texts = [json.dumps(["attempt", 0, each, theme, 0, True, False]) for each in ids[1:]]
    LearnerStore.open().collect("puzzle attempts 1", texts)
    driver = Driver(PuzzleActivity(theme))
    assert driver.table.puzzle.id == ids[0]
    assert "every puzzle on this theme" in solve(driver).press("next").message


def test_the_ratings_page_has_the_curve_and_the_weakest_themes_with_their_lessons():
    weak = THEMES["third-hand-high"]
    attempt([each for each in CARDS if each.theme == weak.id][:3], right=False)
    attempt([each for each in CARDS if each.theme != weak.id][:4])
    driver = Driver(PuzzleActivity()).press("rating")
    blocks = {block["type"]: block for block in reversed(driver.scene["blocks"])}
    assert [point["y"] for point in blocks["plot"]["series"][0]["points"]][-1] == round(
        history().rating.rating
    )
    assert [(row["title"], row["text"]) for row in blocks["rows"]["rows"]] == [
        ("Third hand high", "Solved lately: 0 of 3")
    ]
    lesson = next(each for each in LESSONS if each.id == weak.lesson)
    assert [link["path"] for link in blocks["links"]["links"]] == [lesson.path]
    assert {"label": "Streak", "value": "4"} in driver.scene["facts"]
    assert driver.do("theme", weak.id).table.puzzle.theme == weak.id
    assert Driver(PuzzleActivity()).scene["title"] == weak.title


def test_a_theme_is_named_by_its_id_or_its_title():
    assert "Third hand high" in repr(vint.revise(" third hand HIGH")._repr_mimebundle_())
    with pytest.raises(NotationError, match=r"no puzzles on the theme.*third-hand-high"):
        vint.revise("squeezes")


def test_a_teacher_sets_a_theme_and_a_pupil_gets_it():
    pupil = Driver(ClassPuzzlesActivity())
    teacher = Driver(ClassListActivity())
    menu = next(each for each in teacher.table.controls() if each.name == "theme")
    teacher.table.adjust("theme", dict(menu.options)["Third hand high"])
    teacher.do("submit", filled(ClassSet()))
    made = ClassBook(LearnerStore.teacher()).current
    assert "puzzles on “Third hand high”" in made.contents
    join("Anna", made.code)
    pupil.session.refresh()
    assert pupil.table.puzzle.theme == "third-hand-high"
    assert solve(pupil).press("next").table.puzzle.theme == "third-hand-high"
    join("Anna", replace(made, theme="from-a-later-release").as_revision_of(made).code)
    assert Driver(ClassPuzzlesActivity()).scene["title"] == "Puzzles"


def keep_mistake(puzzle, action, turns=0):
    """Store a game in which a puzzle came up, and was answered so."""
    start, seat = puzzle.page.deal, Seat.SOUTH.step(turns)
    hands = f"{Seat.NORTH.step(turns)}{str(start)[1:]}"
    deal = Deal.parse(hands, dealer=start.dealer.step(turns)).after(*start.actions, action)
    store, game = LearnerStore.open(), Rubber(1, first_deal=deal.rewound())
    played = game.with_deal(play_out(deal, "club", "club"))
    record = GameRecord.begin(game, slot="s", title="deal", seat=seat).after(played)
    store.keep(record)
    found = ReportedMistake(len(start.actions), "defending", 400, True)
    keep_report(store, DealReport(record.deal_keys[0], record.id, 2, (found,)))


def from_love_all(puzzles):
    return next(p for p in puzzles if not any(p.setup.below) and not THEMES[p.theme].exception)


@pytest.mark.parametrize(("puzzles", "turns"), [(CARDS, 0), (CARDS, 1), (CALLS, 0)])
def test_an_own_mistake_comes_first_and_is_not_rated(puzzles, turns):
    puzzle = from_love_all(puzzles)
    keep_mistake(puzzle, refused(puzzle)[-1], turns)
    driver = Driver(PuzzleActivity())
    assert (driver.scene["title"], driver.table.puzzle.view) == ("From your own game", puzzle.view)
    driver.do("answer", str(refused(puzzle)[-1]))
    assert Driver(PuzzleActivity()).settle().scene["message"] == driver.scene["message"]
    assert (driver.scene["message"]["tone"], history().rated) == ("wrong", 0)


def test_an_own_mistake_comes_back_at_growing_intervals_until_it_is_learnt():
    puzzle = from_love_all(CARDS)
    keep_mistake(puzzle, refused(puzzle)[-1])
    served(1, right=lambda _: False)
    first, second, third = (n for n, each in enumerate(served(60), 1) if not each.rating)
    waits = (first - 4, second - first - 11, third - second - 31)
    assert set(waits) <= {0, 1}  # its theme may be due at the same turn, and then goes first


def test_own_mistakes_do_not_crowd_out_a_missed_theme(monkeypatch):
    own = replace(CARDS[0], id="own:1", rating=0, theme="another")
    monkeypatch.setattr("vint.puzzle_page.selection.due_mistake", lambda *_: own)
    served(1)
    served(1, right=lambda _: False, theme="ruff")
    assert "ruff" in [each.theme for each in served(5)]


def test_what_todays_judge_calls_sound_does_not_come_back():
    puzzle = from_love_all(CARDS)
    keep_mistake(puzzle, puzzle.answers[0])
    assert Driver(PuzzleActivity()).table.puzzle.rating


def test_a_saved_page_opens_though_its_puzzle_has_left_the_stock():
    state = json.loads((SAMPLES / "puzzle-page-1.json").read_text())
    LearnerStore.open().write_slot("puzzles", state, over=0)
    scene = Driver(PuzzleActivity()).scene
    assert (scene["title"], scene["notices"], "ask" in scene) == ("Third hand high", [], True)
