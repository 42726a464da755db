"""Deals for tests."""

from vint.engine import PASS, Chance, Deal, Phase

HANDS = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"


def random_action(deal, chance):
    """Pass three times in four, else bid low; play any legal card."""
    if deal.phase is Phase.AUCTION:
        return PASS if chance.below(4) else chance.pick(deal.legal[:9])
    return chance.pick(deal.legal)


def played_out(deal, seed=0):
    chance = Chance("test", seed)
    while deal.turn:
        deal = deal.after(random_action(deal, chance))
    return deal


def played_to(contract, tricks, *, rules="1886", hands=HANDS):
    """Find a play in which South declares, and North–South take exactly so many tricks."""
    start = Deal.parse(hands, rules=rules).at_contract(contract, declarer="S")
    for seed in range(5000):
        if (deal := played_out(start, seed)).tricks_won["NS"] == tricks:
            return deal
    raise AssertionError(f"no play gives {tricks} tricks")


def finished(rubber, seed=0):
    """Play a rubber out at random."""
    while True:
        rubber = rubber.with_deal(played_out(rubber.deal, f"{seed}/{len(rubber.pages)}"))
        if rubber.winner:
            return rubber
        rubber = rubber.next_deal()
