"""A study from a position that a teacher types."""

import pytest

from vint import Study, VintError

FINESSE = "N:AQ... 8.A.. 3.2.. K9..."


def test_the_solver_sets_the_target_theme_and_explanation():
    study = Study.parse(FINESSE, title=" Lesson <b>one</b> ")
    assert (study.target, study.theme, study.number, study.source) == (2, "finesse", 0, None)
    assert "West must play before Partner" in study.explanation
    assert "Lesson &lt;b&gt;one" in study._repr_html_()
    assert study.id == Study.parse(FINESSE).id != Study.parse(FINESSE, trump="D").id


def test_the_others_play_up_to_souths_turn():
    hands = "N:3...8 6...J .7.A. K.5.."
    typed = Study.parse(hands, leader="west", trick="K♠, 3♠")
    assert (typed.position.turn, len(typed.position.trick)) == ("S", 3)


@pytest.mark.parametrize(
    ("hands", "options", "words"),
    [
        ("N:32... 54... AK... 76...", {}, "without ever having a chance to go wrong"),
        ("N:32... AK... 54... 76...", {}, "cannot take a single trick"),
        ("N:3... 5... A... 7...", {}, "from 2 to 6 cards"),
        ("N:AKQJT98... .AKQJT98.. ..AKQJT98. ...AKQJT98", {}, "this has 7"),
        ("N:AQ... 8.A.. 3.2.. K...", {}, "one length"),
        (FINESSE, {"target": 1}, "exactly two tricks"),
        (FINESSE, {"trick": "SA"}, "does not hold"),
        (FINESSE, {"trick": "S3"}, "no choice left"),
        (FINESSE, {"title": 7}, "title is text"),
    ],
)
def test_a_position_that_is_no_study_is_refused_with_its_cause(hands, options, words):
    with pytest.raises(VintError, match=words):
        Study.parse(hands, **options)


def test_a_weak_study_is_allowed_and_says_why_it_is_weak():
    study = Study.parse("N:AQ...54 8.A..76 3.2..AK K9...32", trump="NT")
    assert "Always playing the highest card solves it" in repr(study)
    assert "A weakness" in study._repr_html_()
