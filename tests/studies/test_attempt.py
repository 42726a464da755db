"""Hints, undos, stars and the log."""

import pytest

from tests.studies.proofs import failed, safe_cards, solved
from vint import Attempt, IllegalActionError, NotationError, Study, VintError
from vint.studies.refutation import refute

FINESSE = Study.parse("N:AQ... 8.A.. 3.2.. K9...")
FORCED_FIRST = Study.parse("N:AQ.3.. 8.A..2 3.2..A K9...3", leader="E", trick="C2")


@pytest.fixture
def long():
    """A study with a real choice on each of its first three tricks."""
    return Study.parse("N:AQ...54 8.A..76 3.2..AK K9...32")


def cards(attempt):
    return " ".join(map(str, attempt.played))


def test_a_card_is_answered_up_to_souths_next_turn():
    start = Attempt(FINESSE)
    attempt = start.play("3♠")
    assert cards(attempt) == "S3 S9 SQ S8 SA HA"
    assert (attempt.position.turn, attempt.status, attempt.stars) == ("S", "playing", 0)
    assert (start.played, start.position) == ((), FINESSE.position)
    assert attempt.play("H2").status == "solved"


def test_a_lost_attempt_is_playing_until_the_last_card():
    attempt = Attempt(FINESSE).play("H2")
    assert (attempt.status, attempt.in_reach) == ("playing", False)
    assert attempt.play("S3").status == "failed"


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (lambda attempt: attempt.play("SA"), "does not hold"),
        (lambda attempt: attempt.play("Z9"), "not a card"),
        (lambda attempt: attempt.undo(), "nothing to undo"),
        (lambda attempt: attempt.restart(), "no choice yet"),
        (lambda attempt: attempt.watch(), "both hints are spent"),
        (lambda attempt: solved(attempt).play("S3"), "last trick has been played"),
        (lambda attempt: solved(attempt).hint(), "no card to play"),
    ],
)
def test_what_cannot_be_done_is_refused_in_words(action, words):
    with pytest.raises(VintError, match=words):
        action(Attempt(FINESSE))


def test_only_a_study_can_be_attempted():
    with pytest.raises(NotationError, match="not a study"):
        Attempt(3)


def test_a_third_hint_is_illegal_but_repeats_are_free(long):
    first = Attempt(long).hint()
    assert (first.hints_left, first.hint().hints_left) == (1, 1)
    second = first.play("CA")
    assert second.hinted is None
    third = second.hint().play("CK")
    assert third.hints_left == 0
    with pytest.raises(IllegalActionError, match="Both hints are spent"):
        third.hint()
    again = third.undo().undo().hint()
    assert (again.hinted, again.hints_left) == (first.hinted, 0)


def test_a_hint_on_a_forced_card_is_free():
    attempt = Attempt(FORCED_FIRST).hint()
    assert (str(attempt.hinted.action), attempt.hints_left) == ("CA", 2)
    assert solved(attempt).stars == 3


def test_no_hint_is_spent_once_the_target_is_lost(long):
    attempt = Attempt(long).play("H2").hint()
    assert (attempt.hinted, attempt.hints_left) == (None, 2)


def test_undo_skips_forced_cards_and_works_after_a_failure():
    lost = Attempt(FORCED_FIRST).play("CA").play("H2").play("S3")
    assert lost.status == "failed"
    assert cards(lost.undo()) == "CA C3 H3"
    with pytest.raises(IllegalActionError):
        lost.undo().undo()


def test_stars(long):
    start = Attempt(long)
    undone = start.play("CA").undo()
    assert solved(start).stars == 3
    assert solved(start.hint()).stars == solved(undone).stars == 2
    assert solved(undone.hint()).stars == solved(undone.play("CA").undo()).stars == 1
    assert solved(undone.hint().play("CA").hint()).stars == 1
    assert failed(start).stars == 0


def test_starting_over_is_one_undo_until_it_is_solved(long):
    again = Attempt(long).hint().play("CA").play("CK").restart()
    assert (again.played, again.undos, again.hints_left) == ((), 1, 1)
    assert solved(again).restart() == Attempt(long)


def test_two_failures_or_two_hints_open_the_solution_for_no_stars(long):
    once = failed(Attempt(long))
    assert not once.can_watch
    assert Attempt(long).hint().play("CA").hint().can_watch
    watched = failed(once.restart()).watch()
    assert watched.played == ()
    assert (solved(watched).status, solved(watched).stars) == ("solved", 0)


def test_a_log_replays_without_asking_the_other_players(long, monkeypatch):
    attempt = failed(Attempt(long).hint().play("CA").undo()).restart().play("CK").hint()
    monkeypatch.setattr("vint.studies.attempt.replies", None)
    assert Attempt.from_log(long, attempt.to_log()) == attempt


def test_the_refutation_finds_the_first_losing_card(long):
    assert refute(solved(Attempt(long))) is None
    before = Attempt(long).play("CA")
    assert "H2" not in map(str, safe_cards(before))
    refutation = refute(failed(before.play("H2")))
    assert (str(refutation.card), refutation.position) == ("H2", before.position)
    assert (len(refutation.before), len(refutation.line)) == (1, 3)
    assert refutation.most == 1 + before.position.tricks_left - 1 < long.target
