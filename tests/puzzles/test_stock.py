"""The puzzles that ship. ``python -m scripts.puzzles check`` judges every one of them."""

from collections import Counter
from pathlib import Path
from statistics import fmean, quantiles

import pytest

from scripts.puzzles.__main__ import check, mine, refill
from tests.puzzle_page.solving import CALLS, CARDS, refused
from vint import Puzzle, book
from vint.course.lessons import LESSONS
from vint.engine import Card, Chance, Hand
from vint.judge import appraise, explain
from vint.puzzles.puzzle import STOCK, read_stock
from vint.puzzles.themes import THEMES, theme_of

SAMPLES = Path(__file__).parents[1] / "samples"


def test_there_are_thousands_of_distinct_puzzles_in_a_small_file():
    puzzles = Puzzle.all()
    assert (
        len({each.id for each in puzzles}) == len({each.setup for each in puzzles}) == len(puzzles)
    )
    assert len(puzzles) >= 5000
    assert STOCK.stat().st_size < 1_000_000


def test_a_random_card_seldom_passes():
    def legal(puzzle):
        """Count the legal cards from the text, since replaying thousands of deals is slow."""
        cards = [word for word in puzzle.setup.actions.split() if word[0] in "SCDH"]
        hand = Hand.parse(puzzle.setup.hands.split()[2]).without(*map(Card.parse, cards))
        led = cards[len(cards) // 4 * 4 :][:1]
        return len([card for card in hand if [str(card)[0]] == [each[0] for each in led]] or hand)

    assert all(legal(each) == len(each.view.legal) for each in CARDS[::100])
    shares = [len(each.answers) / legal(each) for each in CARDS]
    assert max(shares) <= 0.5
    assert fmean(shares) <= 0.3


def test_each_theme_has_fifty_and_the_ratings_are_spread():
    counts = Counter(each.theme for each in Puzzle.all())
    assert min(counts.values()) >= 50
    assert {"long-suit", "lone-card", "hold-up", "win-the-race", "slam"} <= counts.keys()
    low, *_, high = quantiles((each.rating for each in Puzzle.all()), n=10)
    assert high - low >= 600


def test_every_theme_has_its_own_id_and_a_lesson():
    assert len(THEMES) == 2 * (len(book.bidding.RULES) + len(book.play.RULES))
    assert {theme.lesson for theme in THEMES.values()} <= {lesson.id for lesson in LESSONS}


def test_an_exceptions_reason_says_that_its_answer_is_better():
    special = [each for each in CARDS if THEMES[each.theme].exception]
    for puzzle in Chance("reasons").shuffled(special)[:200]:
        assert f"the {puzzle.answers[0].label} does better" in explain(
            puzzle.view, puzzle.answers[0]
        )


def test_each_puzzle_of_a_sample_is_on_its_theme():
    for puzzle in Chance("themes").shuffled(Puzzle.all())[:500]:
        assert theme_of(puzzle.view, puzzle.answers).id == puzzle.theme, "Run `make book`."
        assert set(puzzle.answers) < set(puzzle.offered) <= set(puzzle.view.legal)


@pytest.mark.parametrize(("puzzles", "count"), [(CARDS, 40), (CALLS, 8)], ids=["cards", "calls"])
def test_the_judge_agrees_with_a_sample(puzzles, count):
    for puzzle in Chance("judged").shuffled(puzzles)[:count]:
        found = appraise(puzzle.view, puzzle.offered)
        costs, clear = found.costs, found.limits.clear
        stale = f"Run `python -m scripts.puzzles check`: {puzzle}"
        assert not any(costs[each].clear for each in puzzle.answers), stale
        least = min(costs[each].points for each in refused(puzzle))
        assert least - costs[puzzle.answers[0]].points >= clear * 0.999, stale


def test_mining_gives_the_same_puzzles_however_it_is_stopped(tmp_path):
    whole = mine(tmp_path / "whole", "plays", seed=3, deals=3)
    mine(tmp_path / "stopped", "plays", seed=3, deals=1)
    assert mine(tmp_path / "stopped", "plays", seed=3, deals=3) == whole != []
    with pytest.raises(SystemExit, match="has the seed 3"):
        mine(tmp_path / "stopped", "plays", seed=4, deals=3)


@pytest.mark.parametrize("quick", [False, True])
def test_the_check_mends_a_wrong_answer(quick):
    puzzle = next(each for each in CARDS if not THEMES[each.theme].exception)
    spoilt = Puzzle(puzzle.id, puzzle.theme, 1, puzzle.setup, str(refused(puzzle)[0]))
    assert check([spoilt], [], quick=quick) == [puzzle]


def test_a_theme_that_is_left_short_is_refilled():
    few = [each for each in CARDS if each.theme == "ruff"][:49]
    found = refill([*few], {"ruff"}, seed=3)
    assert found[:49] == few
    assert len({each.id for each in found if each.theme == "ruff"}) == 50


def test_a_stock_of_version_1_opens():
    puzzles = read_stock(SAMPLES / "puzzles-1.json.gz")
    assert [len(each.offered) > len(each.answers) > 0 for each in puzzles] == [True, True]
    assert [each.view.table is None for each in puzzles] == [False, True]
