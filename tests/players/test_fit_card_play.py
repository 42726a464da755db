from scripts import fit_card_play
from vint.players.cardplay.weights import WEIGHTS


def test_every_maxim_has_a_weight():
    assert list(WEIGHTS) == fit_card_play.NAMES


def test_the_fit_repeats_learns_to_keep_winners_and_leaves_the_weights_alone():
    before = dict(WEIGHTS)
    fitted = fit_card_play.fit([25])
    assert fitted == fit_card_play.fit([25]) != before
    assert max(fitted["discard: winner"]) < 0
    assert before == WEIGHTS
