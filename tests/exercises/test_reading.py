"""A faulty data file is refused, in words that say where and why."""

import re

import pytest

from vint import NotationError
from vint.exercises.exercise import DATA, read_runs

SOUND = """
format = "vint-exercises"
version = 1
lesson = "tricks"

[suits]
title = "Suits"
idea = "Follow suit."

[suits.first]
number = 1
ask = "winning-card"
leader = "W"
trick = "A♥ K♥ 2♠ 9♥"
"""
AGAIN = SOUND[SOUND.index("[suits.first]") :].replace("first", "second")


def answer(tmp_path, text):
    path = tmp_path / "lesson.toml"
    path.write_text(text, encoding="utf-8")
    return read_runs([path])[0].exercises[0].answer


def test_the_engine_supplies_the_answer(tmp_path):
    assert answer(tmp_path, SOUND).startswith("West's A♥ wins")
    assert answer(tmp_path, SOUND + 'trump = "♠"').startswith("East's 2♠ wins")


def test_the_guides_example_can_be_read(tmp_path):
    guide = (DATA / "README.md").read_text(encoding="utf-8")
    assert "only trump" in answer(tmp_path, re.search(r"```toml(.*?)```", guide, re.S)[1])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[suits]", "[suits", "lesson.toml cannot be read"),
        ("version = 1", "version = 2", "lesson.toml must begin with"),
        ('title = "Suits"', "", "lesson.toml: The run suits is faulty. It lacks title."),
        ("number = 1", 'number = "one"', "Its number must be a whole number, not 'one'"),
        ("number = 1", "number = 0", "Its number must be 1 or more"),
        ("winning-card", "winner", "suits.first is faulty. Its ask must be find-card, "),
        ('leader = "W"', "", "suits.first is faulty. It lacks leader."),
        ('leader = "W"', 'leader = "W"\nanswer = "A♥"', "It has no use for 'answer'"),
        ('leader = "W"', "leader = 4", "Its leader must be text"),
        ("K♥", "A♥", "suits.first is faulty. The ace of hearts comes twice"),
        ("K♥", "1♥", "'1♥' is not a card"),
        (" K♥", "", "A whole trick has four cards, not 3"),
        ('9♥"', f'9♥"\n{AGAIN}', "suits.first and suits.second both have the number 1"),
    ],
)
def test_a_fault_is_named(tmp_path, old, new, message):
    with pytest.raises(NotationError, match=re.escape(message)):
        answer(tmp_path, SOUND.replace(old, new))
