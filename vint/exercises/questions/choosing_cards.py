"""Which card to play, with only South's hand shown. The clues and replies are the book's."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from vint.book import play
from vint.engine import PASS, SUITS, Card, Page, Seat, Side
from vint.exercises import messages
from vint.exercises.problem import Diagram, Problem
from vint.exercises.questions.hidden_hands import hidden_diagram, read_position, turned_over
from vint.exercises.tasks import Pick
from vint.viewer import LEARNER
from vint.words import capital, either


def choose_card(
    *,
    deal: str,
    dealer: str,
    calls: str,
    played: str,
    right: str,
    below: Sequence[int] = (0, 0),
    show_bids: bool = True,
) -> Problem:
    """Ask for a card. The answer is the book's if ``right`` lists it, and else the first listed."""
    page = read_position(
        {"deal": deal, "dealer": dealer, "calls": calls, "played": played, "below": list(below)}
    )
    view, accepted = page.view(Seat.SOUTH), [*map(Card.parse, right.split())]
    known = play.Knowledge.of(view)
    advice = play.advise_from(known)
    best = next((card for card in accepted if card == advice.action), accepted[0])
    answer = (messages.PLAY_THIS if view.trick else messages.LEAD_THIS).format(
        card=best.label, reason=play.explain(view, best)
    )
    if others := either(_other_cards(known.legal, accepted, best)):
        answer += " " + messages.AS_WELL.format(cards=capital(others))
    diagram = _diagram(page)
    if not show_bids:
        facts = {
            label: value for label, value in diagram.facts.items() if label != messages.CONTRACT
        }
        diagram = replace(diagram, story="", auction=None, meanings=(), facts=facts)
    rule = advice.rule
    return Problem(
        diagram=diagram,
        prompt=messages.WHICH_CARD if view.trick else messages.WHICH_LEAD,
        task=Pick("play", card_replies(known, accepted)),
        hint=rule.sentence if best == advice.action else messages.SPECIAL.format(rule=rule.name),
        answer=answer,
        solved=turned_over(diagram, page.deal),
    )


def card_replies(known: play.Knowledge, accepted: Collection[Card]) -> dict[str, str | None]:
    """Give each legal card with what speaks against it, or with None if it is accepted."""
    return {
        str(card): None
        if card in accepted
        else messages.NOT_THIS.format(card=card.label, fault=play.fault(known, card, accepted))
        for card in known.legal
    }


def _other_cards(legal: Sequence[Card], accepted: Sequence[Card], best: Card) -> Iterator[str]:
    """Name the accepted cards besides the best, a whole suit at a time where that is shorter."""
    for suit in SUITS:
        held = [card for card in legal if card.suit is suit and card != best]
        right = [card for card in held if card in accepted]
        if right == held and len(held) > 1:
            yield (
                messages.ANY_OTHER.format(singular=suit.singular)
                if suit is best.suit
                else messages.ANY.format(singular=suit.singular)
            )
        else:
            yield from (messages.THE_CARD.format(card=card.label) for card in right)


def _diagram(page: Page) -> Diagram:
    deal = page.deal
    assert deal.table is not None
    assert deal.declarer is not None
    assert deal.contract is not None
    bids = [
        f"{LEARNER.who(seat)} {call.label}" for seat, call in deal.auction.history if call != PASS
    ]
    seats = [Seat.SOUTH.step(places) for places in range(4)]
    rows = [[messages.TRICK, messages.LED_BY, *map(LEARNER.name, seats)]] * bool(deal.tricks)
    for place, trick in enumerate(deal.tricks, 1):
        cards = dict(trick.plays)
        rows.append([str(place), LEARNER.name(trick.leader), *(cards[s].label for s in seats)])
    facts = {
        messages.CONTRACT: messages.CONTRACT_BY.format(
            contract=deal.contract.label, player=LEARNER.who(deal.declarer)
        )
    }
    if any(page.below_before.values()):
        facts[messages.EACH_TRICK] = str(deal.rules.trick_value(deal.contract))
    elif deal.tricks:
        facts[messages.TRICKS] = messages.TRICKS_WON.format(
            ours=deal.tricks_won[Side.NS], theirs=deal.tricks_won[Side.EW]
        )
    return replace(
        hidden_diagram(page),
        story=messages.BIDS_WERE.format(bids=", ".join(bids)),
        tags={deal.declarer: messages.DECLARER},
        trump=deal.contract.strain,
        trick=deal.table,
        last_trick=deal.tricks[-1] if deal.tricks else None,
        facts=facts,
        rows=rows,
    )
