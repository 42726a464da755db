import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deals import HANDS
from vint import Deal, NotationError, Position, solve
from vint.engine import PACK, SEATS, STRAINS, BySeat, Chance, Hand, Seat, Strain
from vint.solver import most_tricks, search


def random_position(seed, cards):
    """Deal from a short pack, so that suits are shared, and play up to three cards."""
    chance = Chance("position", seed)
    pack = chance.shuffled(card for card in PACK if card.rank > 12 - cards)
    hands = BySeat(Hand(pack[first::4][:cards]) for first in range(4))
    position = Position(hands, chance.pick(STRAINS), chance.pick(SEATS))
    for _ in range(chance.below(4)):
        position = position.after(chance.pick(position.legal))
    return position


def every_line(position, card):
    """Count the tricks by trying every play, with no short cut."""
    side, after = position.turn.side, position.after(card)
    won = not after.trick and after.leader.side is side
    if after.turn is None:
        return int(won)
    best = max(every_line(after, reply) for reply in after.legal)
    return won + (best if after.turn.side is side else after.tricks_left - best)


def test_the_finesse():
    ending = Position.parse("N:AQ... 8.A.. 3.2.. K9...", trump="NT", leader="S")
    assert {str(card): tricks for card, tricks in solve(ending).items()} == {"S3": 2, "H2": 1}
    assert solve(ending.after("S3", "S9", "SQ", "S8", "SA", "HA", "H2", "SK")) == {}


@given(st.integers(0, 10**6), st.integers(1, 3))
def test_the_search_agrees_with_trying_every_line(seed, cards):
    position = random_position(seed, cards)
    assert search.solve(position) == {card: every_line(position, card) for card in position.legal}


@pytest.mark.parametrize("cards", range(1, 8))
def test_the_search_agrees_with_the_solver_at_any_point_of_a_trick(cards):
    for seed in range(25):
        position = random_position(seed, cards)
        expected = solve(position)
        assert search.solve(position) == expected
        assert search.most_tricks(position) == most_tricks(position) == max(expected.values())


def test_thirteen_cards_are_solved():
    position = Deal.parse(HANDS).at_contract("4D", declarer="S").position
    assert set(solve(position).values()) == {2}
    assert most_tricks(position) == 2


def test_a_malformed_position_never_reaches_dds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hands = Deal.parse(HANDS).dealt.replace("N", Hand.parse("K72..."))
    with pytest.raises(NotationError, match="of one length"):
        solve(Position(hands, Strain.HEARTS, Seat.SOUTH))
    assert not list(tmp_path.iterdir())


def test_a_figure_can_be_looked_up_by_the_cards_text():
    tricks = solve(Position.parse("N:AQ... 8.A.. 3.2.. K9..."))
    assert (tricks["S3"], tricks["2♥"]) == (2, 1)
    with pytest.raises(KeyError):
        tricks["SA"]


@pytest.mark.parametrize("given", [HANDS, Deal.parse(HANDS), Deal.parse(HANDS).position])
def test_what_is_not_a_position_is_refused_in_words(given):
    with pytest.raises(NotationError, match="once the deal has a contract"):
        solve(given)
