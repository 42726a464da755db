"""Positions for the card players' tests."""

from functools import cache

from vint.engine import BySeat, Chance, Deal, Hand, Seat
from vint.players import Computer
from vint.players.matches import starting_deals


def moments(deals):
    """Give every moment of the play in some deals, where about one card in five is random."""
    return [moment for number in range(deals) for moment in _moments_of(number)]


@cache
def _moments_of(number):
    found, chance, club = [], Chance("moments", number), Computer("club")
    deal = next(starting_deals(f"tests/{number}", bid=True))
    while deal.turn:
        found.append(deal)
        sensible = club.choose(deal.view(deal.turn)).action
        deal = deal.after(sensible if chance.below(5) else chance.pick(deal.legal))
    return found


def redealt(deal, seed):
    """Give the same moment with the cards that the player on turn cannot see dealt afresh."""
    view, chance = deal.view(deal.turn), Chance("redeal", seed)
    hands = {seat: list(deal.dealt[seat]) for seat in Seat}
    others = [seat for seat in Seat if seat is not view.seat]
    for _ in range(150):
        one, other = chance.shuffled(others)[:2]
        given, taken = chance.pick(hands[one]), chance.pick(hands[other])
        hidden = given in view.unseen and taken in view.unseen
        if hidden and given.suit not in view.voids[other] and taken.suit not in view.voids[one]:
            hands[one][hands[one].index(given)] = taken
            hands[other][hands[other].index(taken)] = given
    dealt = BySeat.of(lambda seat: Hand(hands[seat]))
    return Deal.of(dealt, dealer=deal.dealer, rules=deal.rules).after(*deal.actions)


def staged(hands, contract, declarer, cards=""):
    """Give a deal after the shortest auction and some cards."""
    return Deal.parse(hands).at_contract(contract, declarer=declarer).after(*cards.split())
