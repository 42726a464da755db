"""Claim the rest, at a table of computer players."""

from tests.driver import Driver
from vint.engine import Deal, Rubber, Seat, Side
from vint.files import format_pbn, parse_deal_file
from vint.play import DealActivity, RubberActivity
from vint.play.messages import CLAIM_REFUSED
from vint.review.analysis import decisions
from vint.storage import LearnerStore

SOLID = "N:432.432.5432.432 765.8765.876.765 AKQJ.AKQ.AKQ.AKQ T98.JT9.JT9.JT98"
BREAKS = "N:543.432.5432.432 876.8765.876.765 AKQ2.AKQ.AKQ.AKQ JT9.JT9.JT9.JT98"
WEST_GUARDS = "N:543.432.5432.432 87.8765.876.8765 AKQ2.AKQ.AKQ.AKQ JT96.JT9.JT9.JT9"
EAST_GUARDS = "N:543.432.5432.432 JT96.876.876.765 AKQ2.AKQ.AKQ.AKQ 87.JT95.JT9.JT98"


def on_lead(hands):
    return Deal.parse(hands).at_contract("1NT", declarer="E")


def test_a_claim_ends_the_deal_which_is_kept_whole():
    table = Driver(DealActivity(on_lead(SOLID)))
    assert not table.button("claim")["minor"]
    table.press("claim")
    assert table.message == "You claim the last thirteen tricks."
    assert table.button("review")
    assert table.table.finished
    (game,) = LearnerStore.open().games()
    assert (game.finished, game.rubber.deal.tricks_won[Side.NS]) == (True, 13)


def test_nobody_is_blamed_for_a_claims_cards_or_a_given_contract_however_the_deal_is_kept():
    start = on_lead(BREAKS)
    Driver(DealActivity(start)).press("claim")
    (game,) = LearnerStore.open().games()
    (from_pbn,) = parse_deal_file(format_pbn(game.rubber.deal)).deals
    for deal in (game.rubber.deal, Rubber.from_json(game.rubber.to_json()).deal, from_pbn):
        assert deal.marks == {"contract_given": True, "claimed_at": len(start.actions)}
        assert decisions(deal, Seat.SOUTH) == decisions(deal, Seat.EAST) == []
    assert from_pbn.rewound(len(start.actions)).marks == {"contract_given": True}


def test_the_race_to_game_goes_trick_by_trick():
    table = Driver(RubberActivity(seed=1, below=(440, 499), first_deal=on_lead(SOLID)))
    race = table.press("claim").table.rubber.pages[-1].race
    assert (race.winner, race.trick) == (Side.NS, 5)


def test_neither_the_button_nor_a_refusal_tells_where_a_card_is():
    tables = [Driver(DealActivity(on_lead(hands))) for hands in (BREAKS, WEST_GUARDS, EAST_GUARDS)]
    assert tables[0].scene == tables[1].scene == tables[2].scene
    holds, west, east = (table.press("claim") for table in tables)
    assert holds.table.over
    assert west.scene == east.scene
    assert west.message == CLAIM_REFUSED
    assert not west.table.deal.played
    assert len(west.picks()) == 13


def test_a_claim_waits_for_the_claimers_turn():
    table = Driver(DealActivity(Deal.parse(SOLID).at_contract("1NT", declarer="S")))
    assert "your turn" in table.button("claim")["why_not"]
    assert table.settle().table.turn is Seat.SOUTH
    assert table.press("claim").table.over
