"""Every claim about the twenty, proved with the solver."""

import re
from fractions import Fraction

import pytest

from tests.studies.proofs import habit_wins, prove_sound, random_chance, safe_cards
from vint import Attempt, Card, Deal, NotationError, Study, solve
from vint.engine.formats import NewerFormatError
from vint.resources import data_folder
from vint.studies.study import examples, read_study

BOOK = Study.book()
GROUPS = (BOOK[:5], BOOK[5:12], BOOK[12:])


def by_id(studies):
    return pytest.mark.parametrize("study", studies, ids=lambda study: study.id)


def test_there_are_twenty_in_three_sizes():
    assert [study.number for study in BOOK] == list(range(1, 21))
    assert [len(study.position.hands["S"]) for study in BOOK] == [2] * 5 + [3] * 7 + [4] * 8
    assert len({study.id for study in BOOK}) == len({study.title for study in BOOK}) == 20
    assert len({study.source.dealt for study in BOOK}) == 20


@by_id(BOOK)
def test_each_is_sound(study):
    prove_sound(study)
    assert study.remarks == ()


def test_each_deal_is_the_shuffle_of_its_seed():
    for path in data_folder("studies").glob("*.toml"):
        seed = re.search(r"seed = (\d+)", path.read_text(encoding="utf-8"))[1]
        hands = list(Deal.shuffled(f"study {seed}").dealt.values())
        turns = [hands[first:] + hands[:first] for first in range(4)]
        assert list(read_study(path).source.dealt.values()) in turns


@pytest.mark.parametrize("habit", [max, min])
def test_no_habit_solves_more_than_six(habit):
    assert sum(habit_wins(Attempt(study), habit) for study in BOOK) <= 6


def test_the_chance_by_random_cards_falls_from_group_to_group():
    chances = [[random_chance(Attempt(study)) for study in group] for group in GROUPS]
    short, middling, long = (sum(group) / len(group) for group in chances)
    assert Fraction(1, 2) == short > middling > long > 0
    assert max(chances[2]) < min(chances[1])


def test_they_cover_eight_ideas_with_trumps_and_without():
    assert len({study.theme for study in BOOK}) >= 8
    for group in GROUPS:
        assert {study.position.trump.suit is None for study in group} == {True, False}


@by_id([*BOOK, *examples()])
def test_an_explanation_names_a_winning_card_and_no_card_that_is_not_there(study):
    position = study.position
    named = {Card.parse(text) for text in re.findall(r"(?:10|[2-9JQKA])[♠♣♦♥]", study.explanation)}
    present = {*position.trick, *(card for hand in position.hands.values() for card in hand)}
    assert named <= present
    assert named & set(safe_cards(Attempt(study)))


@by_id(examples())
def test_the_lessons_examples_teach_their_themes(study):
    assert study.target == max(solve(study.position).values())
    assert study.theme.is_key_to(study.position)
    assert study.number == 0
    assert study.position not in [each.position for each in BOOK]


def test_a_study_is_found_by_number_or_id():
    assert Study.find(7) is Study.find(" 7") is Study.find(BOOK[6].id.upper()) is BOOK[6]
    for wrong in (0, 21, "nothing", None, True):
        with pytest.raises(NotationError, match="from 1 to 20"):
            Study.find(wrong)


@pytest.mark.parametrize(
    ("old", "new", "error", "words"),
    [
        ("version = 1", "version = 2", NewerFormatError, "newer Vint"),
        ('"vint-study"', '"other"', NotationError, "must begin with"),
        ("title =", "name =", NotationError, "has no 'title'"),
        ('theme = "cash"', 'theme = "luck"', NotationError, "no theme called"),
        ("[source]", "[source", NotationError, "cannot be read"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, old, new, error, words):
    text = (data_folder("studies") / "01-now-or-never.toml").read_text(encoding="utf-8")
    (tmp_path / "bad.toml").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(error, match=f"bad.toml.*{words}"):
        read_study(tmp_path / "bad.toml")


def test_a_file_saved_with_a_byte_order_mark_is_read(tmp_path):
    text = (data_folder("studies") / "01-now-or-never.toml").read_text(encoding="utf-8")
    (tmp_path / "notepad.toml").write_text(text, encoding="utf-8-sig")
    assert read_study(tmp_path / "notepad.toml") == BOOK[0]
