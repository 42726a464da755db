"""A wrong answer is refuted, and the reply never contradicts itself."""

import re

import pytest

from tests.puzzle_page.solving import CALLS, CARDS, miss, opened_at, refused
from vint.engine import Chance, Side
from vint.puzzle_page.messages import tell_loss
from vint.puzzle_page.refutation import refute

SAMPLE = [*Chance("refuted").shuffled(CARDS)[:12], *Chance("refuted").shuffled(CALLS)[:2]]


def test_a_refutation_keeps_what_was_seen_and_loses_what_it_says():
    found = [(puzzle, refute(puzzle, refused(puzzle)[0])) for puzzle in SAMPLE]
    assert sum(refutation is not None for _, refutation in found) >= len(SAMPLE) - 1
    for puzzle, refutation in found:
        if refutation:
            assert refutation.page.view("S") == puzzle.view
            assert refutation.page.deal.rewound(len(puzzle.view.actions)) == refutation.page.deal
            wrong, right = (
                line.deal.tricks_won[Side.NS]
                if refutation.open_hands
                else line.score.balance(Side.NS)
                for line in refutation.lines
            )
            assert right - wrong == refutation.loss > 0


@pytest.mark.parametrize("puzzle", SAMPLE[8:13], ids=repr)
def test_every_wrong_answer_is_told_only_of_an_accepted_one(puzzle):
    for action in refused(puzzle):
        scene = opened_at(puzzle).do("answer", str(action)).scene
        told = scene["message"]["text"].casefold()
        better = re.search(r"(?:better was|but here) (?:the |a )?(\w+[♠♣♦♥]?)", told)[1]
        assert better in {each.label.casefold() for each in puzzle.answers}
        marks = {card["card"]: card.get("mark") for card in scene["seats"]["S"]["cards"]}
        right = {card for card, mark in marks.items() if mark == "right"}
        assert right == (set() if puzzle.among else set(map(str, puzzle.answers)))


@pytest.mark.parametrize("puzzle", [SAMPLE[0], SAMPLE[-1]], ids=repr)
def test_both_lines_are_played_out_side_by_side(puzzle):
    driver = miss(opened_at(puzzle))
    assert driver.scene["prompt"].endswith("as it does here.")
    titles = [driver.press("lines").scene["title"]]
    while "why_not" not in driver.button("later"):
        driver.press("later")
    titles.append(driver.press("switch").scene["title"])
    assert titles == [f"Yours: {refused(puzzle)[0].label}", f"Right: {puzzle.answers[0].label}"]
    rows = driver.scene["panels"][0]["blocks"][1]["rows"]
    assert [int(row[0]) for row in rows] == [*range(len(puzzle.view.tricks) + 1, 14)]
    assert driver.press("back").button("next")


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.38, "in about four deals of ten"), (0.025, "now and then"), (0.97, "in nearly every deal")],
)
def test_how_often_is_said_in_tenths(share, words):
    assert f"loses a trick {words}," in tell_loss(CARDS[0].answers[0], share, 1)
