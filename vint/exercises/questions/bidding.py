"""Questions on the bidding card: a hand's strength, its call, and what an auction shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vint.book import bidding
from vint.book.bidding import Profile, Situation, chart, count, points
from vint.book.bidding.reading import read_each
from vint.book.bidding.strength import EXTRA, FIT
from vint.engine import (
    ACE,
    PASS,
    SUITS,
    TEN,
    Bid,
    Call,
    Chance,
    Deal,
    Hand,
    Seat,
    Strain,
    Suit,
    View,
)
from vint.exercises.messages import bidding as messages
from vint.exercises.messages import faults
from vint.exercises.problem import Diagram, Problem
from vint.exercises.questions.auction import auction_diagram, read_auction
from vint.exercises.specs import Spec, read_hand
from vint.exercises.tasks import UnsoundError, figures, options
from vint.judge import calls as judge
from vint.viewer import LEARNER
from vint.words import either, listed, number, spelled

_LEEWAY = 3  # by how much a new hand's strength may differ from its model's
_HIGHEST = 4  # the level up to which raises of Partner's suit are offered


# Counting


def count_points(*, hand: str) -> Problem:
    """Ask for a hand's strength in high cards."""
    held = read_hand(hand)
    suits = (
        messages.IN_SUIT.format(points=points(held.suit(suit)), suit=suit.label) for suit in SUITS
    )
    return Problem(
        diagram=Diagram(hands={Seat.SOUTH: held}),
        prompt=messages.ASK_POINTS,
        task=figures(points(held), _counting_slips(held)),
        hint=messages.POINTS_HINT,
        answer=messages.POINTS_ANSWER.format(points=points(held), suits=listed(suits)),
    )


def _counting_slips(hand: Hand) -> Iterator[tuple[int, str]]:
    total = points(hand)
    if tens := sum(card.rank == TEN for card in hand):
        yield total + tens, messages.COUNTED_TENS
    high = [card for card in hand if card.rank > TEN]
    yield len(high), messages.COUNTED_CARDS
    for card in sorted(high, key=lambda card: card.rank != ACE):
        yield total - points([card]), messages.MISSED_CARD.format(card=card.label)


def count_with_trumps(*, hand: str, trump: str, partners: int = 0) -> Problem:
    """Ask for a hand's strength in a suit, of which Partner has shown ``partners`` cards."""
    held, suit = read_hand(hand), Suit.parse(trump)
    cards, total = len(held.suit(suit)), count(held, suit, partners)
    if cards + partners < FIT if partners else cards < 4:
        raise UnsoundError(faults.SUIT_NOT_BIDDABLE)
    extras = Profile.of(held).extras(suit, partners or None)
    length = "trumps" if partners else "long"
    added = {"honours": extras.honours, length: extras.length, "short": extras.short_suits}
    blanks = {"suit": suit.label, "partners": number(partners), "cards": number(cards)}
    slips = [
        (total - n, messages.LEFT_OUT[name].format(**blanks)) for name, n in added.items() if n
    ]
    slips += [(points(held), messages.ONLY_HIGH_CARDS)]
    if not partners and any(len(held.suit(each)) <= 1 for each in SUITS):
        slips.append((total + EXTRA, messages.SHORT_WITHOUT_FIT))
    slips += [(total + n, messages.TOO_MANY_EXTRAS) for n in (1, EXTRA)]
    steps = [messages.ADD[name].format(added=n, **blanks) for name, n in added.items() if n]
    return Problem(
        diagram=Diagram(
            hands={Seat.SOUTH: held},
            story=messages.PARTNER_HAS_SHOWN.format(**blanks) if partners else "",
        ),
        prompt=messages.ASK_STRENGTH.format(**blanks),
        task=figures(total, slips),
        hint=messages.FIT_EXTRAS if partners else messages.SUIT_EXTRAS,
        answer=messages.STRENGTH_ANSWER.format(
            points=points(held), steps=" ".join(steps) or messages.NO_EXTRAS, total=total
        ),
        crux=tuple(map(bool, extras)),
    )


# Calling


def system_call(*, hand: str, dealer: str = "S", calls: str = "") -> Problem:
    """Ask for the card's first call with a hand, among the cheap bids and Partner's suit."""
    held, auction = read_hand(hand), read_auction(dealer, calls)
    if auction.turn is not Seat.SOUTH:
        raise UnsoundError(faults.NOT_SOUTHS_CALL)
    view, reading = View(auction=auction, seat=Seat.SOUTH, hand=held), bidding.read(auction)
    advice = bidding.advise(view)
    bids = [bid for bid in auction.legal if isinstance(bid, Bid)]
    raises = [b for b in bids if b.strain.suit in reading.partner.suits and b.level <= _HIGHEST]
    offered = {*(bid for bid in bids[: len(Strain)] if bid.strain.suit or auction.bid), *raises}
    right = advice.action if isinstance(advice.action, Bid) else PASS
    story = ""
    if raises:
        suits, no_trumps = chart.chart_for(auction.rules)
        needs = dict(zip(("one", "two", "three", "four"), suits, strict=False))
        story = messages.FIGURES.format(
            partner=reading.partners_strength, no_trumps=no_trumps[0], **needs
        )
    diagram = replace(auction_diagram(auction), hands={Seat.SOUTH: held}, story=story)
    among: list[Call] = [PASS, *sorted(offered | ({right} if isinstance(right, Bid) else set()))]
    level = right.level if isinstance(right, Bid) else 0
    return replace(call_problem(view, diagram, among, [right]), crux=(advice.rule.id, level))


def call_problem(
    view: View, diagram: Diagram, among: Sequence[Call], accepted: Sequence[Call]
) -> Problem:
    """Ask for a call. If the card's is not accepted, the first that is makes an exception."""
    now, advice = Situation.of(view), bidding.advise(view)
    usual = advice.action in accepted
    right = next(call for call in accepted if call == advice.action or not usual)

    def reply(call: Call) -> str | None:
        if call in accepted:
            return None
        if call == advice.action:
            return messages.AN_EXCEPTION.format(call=call.label)
        return bidding.fault(now, call, advice.action)

    opening = not (now.reading.me.has_bid or now.reading.partner.has_bid)
    hint = messages.OPENING_HINT if opening else messages.CALL_HINTS[advice.rule.id]
    others = either(call.label for call in accepted if call != right)
    reason = judge.explain(view, right)
    answer = messages.CALL_ANSWER.format(call=right.label, reason=reason) if usual else reason
    return Problem(
        diagram=diagram,
        prompt=messages.ASK_CALL,
        with_card=True,
        task=options({call: reply(call) for call in among}, lambda call: call.label),
        hint=hint if usual else messages.EXCEPTION_HINT,
        answer=f"{answer} {messages.ALSO_SOUND.format(calls=others)}" if others else answer,
    )


def new_hand(chance: Chance, spec: Spec) -> Spec:
    """Deal another hand of about the same strength, to count or to call with."""
    strength = points(read_hand(str(spec["hand"])))
    while True:
        hand = Deal.shuffled(chance.below(10**9)).dealt[Seat.SOUTH]
        if abs(points(hand) - strength) <= _LEEWAY:
            longest = max(SUITS, key=lambda suit: len(hand.suit(suit)))
            return {
                **spec,
                "hand": str(hand),
                **({"trump": longest.sign} if "trump" in spec else {}),
            }


# Reading an auction, with no help from the table


def shown_strength(*, dealer: str, calls: str, seat: str) -> Problem:
    """Ask for the least strength that a player's bids have shown."""
    diagram, who, bids = _bids_of(dealer, calls, seat)
    last = max(bids, key=lambda meant: meant.strength)
    name, right = LEARNER.name(who), last.strength
    if right <= 0:
        raise UnsoundError(faults.NO_STRENGTH_SHOWN)
    blanks = {"name": name, "bid": last.bid.label, "figure": last.figure, "partner": last.partner}
    slips = [(last.figure, messages.BOTH_HANDS.format(**blanks))]
    if last.competing:
        slips.append((right + chart.TO_COMPETE, messages.WAS_COMPETING.format(**blanks)))
    slips += [(each.strength, messages.OTHER_BID.format(**blanks)) for each in bids]
    slips += [(right + n, messages.SUBTRACT.format(**blanks)) for n in (-3, 2, 4)]
    working = messages.COMPETING_WORKING if last.competing else messages.WORKING
    return Problem(
        diagram=diagram,
        prompt=messages.ASK_SHOWN_STRENGTH.format(**blanks),
        task=figures(right, slips),
        with_card=True,
        hint=messages.SHOWN_STRENGTH_HINT,
        answer=working.format(strength=right, **blanks),
        crux=(last.kind, last.competing),
    )


def shown_length(*, dealer: str, calls: str, seat: str) -> Problem:
    """Ask for the fewest cards that a player has shown in the last suit that they bid."""
    diagram, who, bids = _bids_of(dealer, calls, seat)
    suits = [meant.suit for meant in bids if meant.suit]
    if not suits:
        raise UnsoundError(faults.NO_SUIT_BID)
    suit = suits[-1]
    last = max((meant for meant in bids if meant.suit is suit), key=lambda meant: meant.length)
    blanks = {
        "name": LEARNER.name(who),
        "suit": suit.label,
        "bid": last.bid.label,
        "cards": spelled(last.length, suit.singular),
        "partners": number(last.partners_cards or 0),
    }
    kind = "five" if last.kind == "new-suit" and last.length > 4 else str(last.kind)
    wrong = messages.LENGTH_REPLIES[kind].format(**blanks)
    return Problem(
        diagram=diagram,
        prompt=messages.ASK_SHOWN_LENGTH.format(**blanks),
        task=figures(last.length, ((length, wrong) for length in (4, 5, 3, 6))),
        with_card=True,
        hint=messages.SHOWN_LENGTH_HINT,
        answer=messages.LENGTH_ANSWERS[kind].format(**blanks),
        crux=(kind, last.length),
    )


def _bids_of(dealer: str, calls: str, seat: str) -> tuple[Diagram, Seat, list[bidding.Meaning]]:
    auction, who = read_auction(dealer, calls), Seat.parse(seat)
    bids = [
        reading.meaning(call)
        for index, (reading, call) in enumerate(read_each(auction))
        if isinstance(call, Bid) and auction.dealer.step(index) is who
    ]
    if not bids:
        raise UnsoundError(faults.HAS_NOT_BID)
    return auction_diagram(auction), who, bids


def new_calls(chance: Chance, spec: Spec) -> Spec:
    """Bid another deal by the card, turned so that the player asked about makes the last bid."""
    deal = Deal.shuffled(chance.below(10**9))
    while turn := deal.auction.turn:
        deal = deal.after(bidding.advise(deal.view(turn)).action)
    calls = deal.auction.calls[: -deal.auction.passes]
    dealer = Seat.parse(str(spec["seat"])).step(1 - len(calls))
    return {**spec, "dealer": str(dealer), "calls": " ".join(map(str, calls))}
