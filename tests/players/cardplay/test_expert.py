from tests.deals import HANDS
from tests.players.positions import moments, staged
from vint.engine import ACE, KING, Card
from vint.judge import appraise
from vint.players import Computer
from vint.solver import solve

EXPERT, CLUB = Computer("expert"), Computer("club")


def tricks_lost(player, deals):
    lost = 0
    for deal in deals:
        tricks = solve(deal.position)
        lost += max(tricks.values()) - tricks[player.choose(deal.view(deal.turn)).action]
    return lost


def endings(cards, deals):
    short = [deal for deal in moments(deals) if len(deal.hands[deal.turn]) in cards]
    return [deal for deal in short if len(set(solve(deal.position).values())) > 1]


def test_it_gives_away_fewer_tricks_than_the_club_player():
    deals = endings(range(3, 6), 24)
    assert tricks_lost(EXPERT, deals) < tricks_lost(CLUB, deals)


def test_it_wins_a_trick_as_cheaply_as_it_can():
    deal = staged(HANDS, "4D", "S", "H2 H4 H7 HK DA D2 D5 D3 SA S3 S2 S4 CA C3 C2 C5 S5 S6 S7")
    assert EXPERT.choose(deal.view("E")).action == Card.parse("S9")


def test_it_thinks_about_the_first_lead():
    leads = [deal.view(deal.turn) for deal in moments(10)[::52]]
    cards = [EXPERT.choose(view).action for view in leads]
    assert cards != [CLUB.choose(view).action for view in leads]
    for view, card in zip(leads, cards, strict=True):
        assert not appraise(view, [card]).costs[card].clear


def test_it_opens_with_a_lone_ace_only_by_the_book_or_as_an_exception():
    views = [deal.view(deal.turn) for deal in moments(24)[::52]]
    tempted = 0
    for view in views:
        aces = [c for c in view.hand if c.rank == ACE and Card(c.suit, KING) not in view.hand]
        tempted += bool(aces)
        if (card := EXPERT.choose(view).action) in aces:
            found = appraise(view, [card])
            assert card == found.book or found.exception
    assert tempted > 5
