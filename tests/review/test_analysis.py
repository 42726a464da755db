import pytest

from tests.deals import HANDS
from tests.players.positions import staged
from vint import solver
from vint.engine import Card, Deal, Side
from vint.players.matches import play_out
from vint.review.analysis import Review
from vint.solver import dds


def careless(view):
    return view.legal[0]


@pytest.mark.dds
def test_the_losses_account_for_every_trick_between_the_forecast_and_the_result():
    deal = play_out(staged(HANDS, "4D", "S"), careless, "club")
    review = Review(deal).completed()
    reach = review.reach(Side.NS)
    lost = {s: sum(each.lost for each in review.losses if each.seat.side is s) for s in Side}
    assert reach[-1] == deal.tricks_won["NS"] == reach[0] - lost[Side.NS] + lost[Side.EW]
    assert lost[Side.NS] > 0
    assert [each.card for each in review.findings] == list(deal.played)


@pytest.mark.dds
def test_throwing_a_king_under_partners_ace_is_a_mistake():
    deal = staged(HANDS, "4D", "S", "D2 DK D3 DA D4 D7 DJ DT HA H7 HK")
    finding = Review(deal).completed().findings[-1]
    assert (finding.lost, finding.mistake) == (1, True)
    assert finding.better.action == Card.parse("H3")


@pytest.mark.dds
def test_a_loss_by_the_card_that_a_hint_gives_is_only_hindsight():
    deal = play_out(Deal.shuffled(3).at_contract("1NT", declarer="S"), "club", "club")
    losses = Review(deal).completed().losses
    assert losses
    assert not any(each.mistake for each in losses)


def test_without_dds_the_last_tricks_are_reviewed(monkeypatch):
    monkeypatch.setattr(solver, "LONGEST_WITHOUT_DDS", 6)
    monkeypatch.setattr(dds, "available", lambda: False)
    deal = play_out(staged(HANDS, "4D", "S"), "club", "club")
    review = Review(deal).completed()
    reach = review.reach(Side.NS)
    assert reach[:28] == [None] * 28
    assert None not in reach[28:]
    assert review.finding(27) is None
    assert Review(staged(HANDS, "4D", "S", "S3")).complete
