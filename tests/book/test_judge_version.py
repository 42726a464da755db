"""Stored judgements follow the book and the release."""

from vint import book
from vint.judge.verdicts import VERSION, judge_version
from vint.version import RELEASE


def test_the_judges_version_is_that_of_this_release_and_this_book():
    assert judge_version(RELEASE, len(book.RULES)) == VERSION


def test_a_new_rule_raises_it_and_a_later_release_outranks_any_book():
    judges = [((1, 2, 0), 34), ((1, 2, 0), 35), ((1, 2, 1), 30), ((1, 10, 0), 30), ((2, 0, 0), 1)]
    versions = [1, 2, 3, *(judge_version(*each) for each in judges)]  # the first were counted
    assert versions == sorted(set(versions))
