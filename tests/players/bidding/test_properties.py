import re
from dataclasses import replace

import pytest

from vint.engine import PASS, RULE_SETS, SEATS, Bid, BySeat, BySide, Chance, Deal, Hand, Rules
from vint.engine.words import spelled
from vint.players import Level
from vint.players.bidding import (
    Profile,
    advise,
    broken_promise,
    call_values,
    choose_call,
    constraints,
    count,
    meanings,
    points,
)

HOUSE_RULES = (
    Rules(closing_passes=1, opening_passes=1),
    Rules(strain_values=(0, 0, 0, 0, 0), level_step=0, game_points=1),
    Rules(undertrick_per_level=0, slam_failed=(0, 0), coronet=500),
    Rules(undertrick_per_level=1_000_000, games_to_win=5),
)
EVERY_RULE_SET = pytest.mark.parametrize("rules", [*RULE_SETS.values(), *HOUSE_RULES])


def auction_of(seed, rules="1886", *, level="club", wild=False):
    """Give each state of an auction, with the choice made in it. A wild South bids anything."""
    deal, chance = Deal.shuffled(seed, dealer=SEATS[seed % 4], rules=rules), Chance("wild", seed)
    top = deal.rules.game_points
    below = BySide((chance.below(top), chance.below(top)) if wild else (0, 0))
    while not deal.auction.closed:
        view = replace(deal.view(deal.turn), below=below)
        choice = choose_call(view, level)
        yield deal, view, choice
        anything = chance.pick(view.legal[: chance.pick((1, 3, 6, 6, 36))])
        deal = deal.after(anything if wild and deal.turn == "S" else choice.action)


@pytest.mark.parametrize("level", Level)
def test_redealing_the_unseen_cards_changes_nothing(level):
    for seed in range(2 if level == "expert" else 8):
        for deal, view, choice in auction_of(seed, level=level):
            unseen = iter(Chance("redeal", seed).shuffled(view.unseen))
            hands = BySeat(
                view.hand if seat is view.seat else Hand(next(unseen) for _ in range(13))
                for seat in SEATS
            )
            other = Deal.of(hands, dealer=deal.dealer).after(*deal.actions).view(view.seat)
            assert choose_call(other, level) == choice


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), *HOUSE_RULES[:2]])
def test_the_expert_copes_with_wild_calls_and_its_call_is_valued_highest(rules):
    for _, view, choice in auction_of(3, rules, level="expert", wild=True):
        assert choice.action in view.legal
        check_words(choice.reason, view.hand)
        if view.seat == "S" and view.auction.passes < 4:
            values = call_values(view, [view.legal[-1]])
            assert values[choice.action] == max(values.values())


@EVERY_RULE_SET
def test_any_bidding_gets_legal_replies_with_true_reasons(rules):
    for seed in range(30):
        for _, view, choice in auction_of(seed, rules, wild=True):
            assert choice.action in view.legal
            check_words(choice.reason, view.hand)
            if warning := broken_promise(view, Chance(seed).pick(view.legal)):
                check_words(warning, view.hand)
        for sentence in meanings(view.auction):
            assert re.fullmatch(r"[A-Z][^{}]+\.", sentence)
            assert not re.search(r"-\d", sentence)


def check_words(reason, hand):
    assert len(reason) < 260
    assert not re.search(r"-\d|None|no good bid|no better contract|\bcount", reason)
    assert not re.search(r"(strength|shown|hold)( is| of)? \d+ points", reason)
    for figure in re.findall(r"Your strength is (\d+)", reason):
        assert int(figure) == points(hand)
    for suit, figure in re.findall(r"Your strength in (\w+) is (\d+)", reason):
        assert int(figure) == max(count(hand, suit), 0)
    for cards, suit in re.findall(
        r"(?:You hold|[Yy]our|With) ([a-z]+ (spade|club|diamond|heart)s?)", reason
    ):
        assert cards == spelled(len(hand.suit(suit)), suit)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_auctions_are_short_and_tell_the_truth(rules):
    misfits = []
    for seed in range(80):
        *_, (deal, _, choice) = auction_of(seed, rules)
        auction = deal.auction.after(choice.action)
        assert sum(call is not PASS for call in auction.calls) <= 12
        shown = constraints(auction)
        misfits += [shown[seat].misfit(Profile.of(deal.dealt[seat])) for seat in SEATS]
    assert max(misfits) <= 4
    assert misfits.count(0) >= 0.98 * len(misfits)


def test_the_card_keeps_its_promises_and_each_pass_names_a_fact():
    for seed in range(100):
        for _, view, choice in auction_of(seed):
            if choice.action is PASS:
                assert re.search(r"\d|spade|club|diamond|heart|pack", choice.reason)
            elif advise(view).rule not in ("support", "raise", "compete", "delayed"):
                assert broken_promise(view, choice.action) is None


def test_nobody_raises_their_own_bid_twice_with_nothing_new_heard():
    for seed in range(150):
        *_, (deal, _, _) = auction_of(seed)
        bids = [(seat, call.strain) for seat, call in deal.auction.history if isinstance(call, Bid)]
        assert not any(a == b == c for a, b, c in zip(bids, bids[1:], bids[2:], strict=False))


def test_the_novice_is_sometimes_too_bold_and_sometimes_too_shy():
    faults = set()
    for seed in range(60):
        for _, view, choice in auction_of(seed):
            if (call := choose_call(view, "novice").action) != choice.action:
                faults.add("shy" if call is PASS else call.level - choice.action.level)
    assert faults == {"shy", 1}
