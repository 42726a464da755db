"""Questions on tricks with the cards face up: who wins one, what may be played, and endings."""

from collections.abc import Iterator
from operator import eq

from vint.engine import (
    ACE,
    PACK,
    SEATS,
    SUITS,
    TEN,
    BySeat,
    Card,
    Chance,
    Hand,
    Position,
    Seat,
    Strain,
    Suit,
    Trick,
)
from vint.exercises.messages import faults, labels, played, share, why_it_loses, why_it_wins
from vint.exercises.messages import tricks as messages
from vint.exercises.playing import TakeTricks, WinTrick
from vint.exercises.problem import Diagram, Problem
from vint.exercises.specs import Spec, read_cards
from vint.exercises.tasks import Marking, Pick, UnsoundError
from vint.messages import nouns
from vint.studies.best_play import answered, in_reach, losing_cards, natural, reply
from vint.studies.standards import SIZES
from vint.studies.themes import Theme, theme_of
from vint.viewer import LEARNER
from vint.words import capital, either, number


def trick_to_you(cards: tuple[Card, ...], trump: str) -> Trick:
    """Give the trick in which these cards have been played, and the learner is next."""
    if len(cards) > 3:
        raise UnsoundError(faults.TOO_MANY_PLAYED)
    return Trick(Seat.SOUTH.step(-len(cards)), Strain.parse(trump or "NT"), cards)


def trick_diagram(trick: Trick, trump: str, hands: dict[Seat, Hand] | None = None) -> Diagram:
    """Lay out a trick. The trumps are named only if the question names them."""
    return Diagram(trick=trick, trump=trick.trump if trump else None, hands=hands or {})


def winning_card(*, leader: str, trick: str, trump: str = "") -> Problem:
    """Ask which card wins a trick."""
    whole = _whole_trick(leader, trick, trump)
    replies = {
        str(card): None if card == whole.best else why_it_loses(card, whole) for card in whole.cards
    }
    return Problem(
        diagram=trick_diagram(whole, trump),
        prompt=messages.ASK_WINNER,
        task=Pick("card", replies),
        hint=_where_to_look(whole),
        answer=why_it_wins(whole),
    )


def next_leader(*, leader: str, trick: str, trump: str = "") -> Problem:
    """Ask who leads to the next trick."""
    whole = _whole_trick(leader, trick, trump)
    cards = dict(whole.plays)

    def reply(seat: Seat) -> str:
        rule = {
            whole.leader: messages.LEADER_KEEPS_NOTHING,
            whole.leader.left: messages.LEAD_DOES_NOT_ROTATE,
        }.get(seat, messages.WINNER_LEADS)
        return f"{rule} {why_it_loses(cards[seat], whole)}"

    return Problem(
        diagram=trick_diagram(whole, trump),
        prompt=messages.ASK_NEXT_LEADER,
        task=Pick("seat", {seat: None if seat is whole.winner else reply(seat) for seat in SEATS}),
        hint=messages.NEXT_LEADER_HINT,
        answer=messages.NEXT_LEADER_ANSWER.format(
            reason=why_it_wins(whole), player=LEARNER.who(whole.winner)
        ),
    )


def legal_cards(*, trick: str, south: str, trump: str = "") -> Problem:
    """Ask which cards may be played to a trick."""
    cards, yours = read_cards(trick, south)
    table, hand = trick_to_you(cards, trump), Hand(yours)
    legal, led = table.legal(hand), table.suit_led
    if led is None:
        rule = messages.YOU_LEAD
    elif hand.suit(led):
        held = number(len(hand.suit(led)))
        rule = messages.MUST_FOLLOW.format(led=capital(led.label), held=held)
    else:
        rule = messages.CANNOT_FOLLOW.format(led=capital(led.label))

    def why_not(card: Card) -> str:
        if card.suit is table.trump.suit:
            return messages.NOT_EVEN_A_TRUMP.format(card=card.label, rule=rule)
        if card.suit in [each.suit for each in cards]:
            return messages.NOT_THE_SUIT_LED.format(card=card.label, rule=rule)
        return messages.NOT_ALLOWED.format(card=card.label, rule=rule)

    def why_too(card: Card) -> str:
        return messages.ALSO_ALLOWED.format(card=card.label, rule=_freedom(card, table) or rule)

    every = len(legal) == len(hand)
    first = (
        messages.FIRST_CARD.format(card=played(cards[0], table)) if cards else messages.NO_CARD_YET
    )
    return Problem(
        diagram=trick_diagram(table, trump, {Seat.SOUTH: hand}),
        prompt=messages.ASK_LEGAL,
        task=Marking(yours, legal, why_not, why_too),
        hint=messages.LEGAL_HINT.format(first=first),
        answer=rule
        if every
        else messages.LEGAL_ANSWER.format(rule=rule, legal=either(c.label for c in legal)),
    )


def _freedom(card: Card, trick: Trick) -> str | None:
    """Name the duty that a learner who leaves this card out may have imagined."""
    if not trick.cards:
        return None
    if card.suit is trick.suit_led:
        return messages.NEED_NOT_WIN.format(singular=card.suit.singular)
    if trick.trump.suit is None or trick.trump.suit is trick.suit_led:
        return None
    if card.suit is trick.trump.suit:
        return messages.ANY_TRUMP
    return messages.NEED_NOT_TRUMP


def _whole_trick(leader: str, trick: str, trump: str) -> Trick:
    (cards,) = read_cards(trick)
    if len(cards) != 4:
        raise UnsoundError(faults.NOT_FOUR_CARDS.format(count=len(cards)))
    return Trick(Seat.parse(leader), Strain.parse(trump or "NT"), cards)


def _where_to_look(trick: Trick) -> str:
    led, trump = trick.cards[0].suit, trick.trump.suit
    if trump:
        return messages.LOOK_FOR_TRUMPS.format(trump=trump.label)
    if all(card.suit is led for card in trick.cards):
        return messages.COMPARE_CORNERS
    return messages.LOOK_AT_SUIT_LED.format(
        player=LEARNER.name(trick.leader), singular=led.singular, led=led.label
    )


def win_trick(
    *,
    south: str,
    trick: str = "",
    west: str = "",
    north: str = "",
    east: str = "",
    trump: str = "",
    thrifty: bool = False,
) -> Problem:
    """Ask for the card that wins one trick. Those who play after the learner show their cards."""
    position = read_position(south, west, north, east, trick, trump)
    waiting = [Seat.SOUTH.step(places) for places in range(4 - len(position.trick))]
    if not all(position.hands[seat] for seat in waiting):
        raise UnsoundError(faults.CARD_MISSING)
    task, table = WinTrick(position, thrifty), position.table
    right = task.right_cards
    whole = task.trick_after(right[-1])
    if not thrifty and any(task.trick_after(card).winner is not Seat.SOUTH for card in right):
        raise UnsoundError(faults.PARTNER_CAN_WIN)
    if whole.winner.side is not Seat.SOUTH.side:
        reason = messages.CANNOT_WIN
    else:
        reason = (
            why_it_wins(whole)
            if len(right) == 1 or whole.winner is Seat.NORTH
            else messages.TAKES_THE_TRICK
        )
    if len(waiting) > 1:
        hint = messages.LOOK_AHEAD
    else:
        hint = messages.BEST_SO_FAR.format(best=played(table.best, table))
    return Problem(
        diagram=_diagram(position, trump),
        prompt=(messages.ASK_WIN_CHEAPLY if thrifty else messages.ASK_WIN),
        task=task,
        hint=hint,
        answer=messages.WIN_ANSWER.format(
            cards=either(card.label for card in right), reason=reason
        ),
        praise=reason,
        crux=whole.winner,
    )


def take_tricks(
    *,
    south: str,
    west: str,
    north: str,
    east: str,
    trick: str = "",
    trump: str = "",
    theme: str = "",
) -> Problem:
    """Ask for as many tricks as best play takes, with all four hands open."""
    position = read_position(south, west, north, east, trick, trump)
    position.check()
    if position.tricks_left not in SIZES:
        raise UnsoundError(faults.BAD_ENDING_SIZE.format(fewest=min(SIZES), most=max(SIZES)))
    key, idea = _first_choice(position), Theme.parse(theme) if theme else None
    if key is None:
        raise UnsoundError(faults.NOTHING_TO_FIND)
    if idea and not idea.is_key_to(key):
        raise UnsoundError(faults.OFF_THEME.format(theme=idea))
    task = TakeTricks(position, in_reach(position))
    yours = [dict(each.plays)[Seat.SOUTH].label for each in task.tricks(task.solution)]
    goal, suit = share(task.target, position.tricks_left, nouns.TRICK), reply(key).suit
    return Problem(
        diagram=_diagram(position, trump),
        prompt=messages.ASK_TAKE.format(goal=goal),
        task=task,
        hint=idea.idea if idea else messages.TAKE_HINT.format(singular=suit.singular),
        answer=messages.TAKE_ANSWER.format(cards=messages.THEN_THE.join(yours)),
        praise=messages.TAKE_PRAISE.format(goal=goal),
    )


def _first_choice(position: Position) -> Position | None:
    """Play on until the learner has a card that would lose a trick, if that ever happens."""
    while position.turn:
        if losing_cards(position):
            return position
        position = answered(position, reply(position))
    return None


def read_position(
    south: str, west: str, north: str, east: str, trick: str = "", trump: str = ""
) -> Position:
    """Read the cards that each player holds, with the learner on turn."""
    cards, *held = read_cards(trick, north, east, south, west)
    table = trick_to_you(cards, trump)
    return Position(BySeat(map(Hand, held)), table.trump, table.leader, cards)


def _diagram(position: Position, trump: str) -> Diagram:
    return trick_diagram(position.table, trump, {seat: position.hands[seat] for seat in SEATS})


_ROWS = ("cards", "trick", "south", "west", "north", "east")
_WALK = 20  # changes tried on an ending


def redrawn(chance: Chance, spec: Spec) -> Spec:
    """Keep the pattern of suits, which is the point of the question, and draw new ranks."""
    rows = _rows(spec)
    top = ACE if any(card.rank > TEN for row in rows.values() for card in row) else TEN
    ranks = {suit: chance.shuffled(range(2, top + 1)) for suit in SUITS}
    fresh = {key: [Card(c.suit, ranks[c.suit].pop()) for c in row] for key, row in rows.items()}
    new = dict(_resuited(chance, spec, fresh))
    if "leader" in spec:
        new["leader"] = chance.pick(SEATS)
    if "card" in spec:
        new["card"] = chance.pick(str(new["cards"]).split())
    return new


def new_ending(chance: Chance, spec: Spec) -> Spec:
    """Swap an ending's cards at random, keeping each swap after which best play goes the same."""
    outline = list(_outline(spec))
    for _ in range(_WALK):
        rows = _rows(spec)
        one, other = chance.pick([card for row in rows.values() for card in row]), chance.pick(PACK)
        swap = {one: other, other: one}
        new = {key: labels(swap.get(card, card) for card in row) for key, row in rows.items()}
        changed = {**spec, **new}
        if _is_plausible(changed) and all(map(eq, outline, _outline(changed))):
            spec = changed
    return _resuited(chance, spec, _rows(spec))


def _outline(spec: Spec) -> Iterator[object]:
    """Tell how best play goes: who wins each trick and how, and the idea at each choice."""
    position = read_position(**{key: str(spec.get(key, "")) for key in (*_ROWS[1:], "trump")})
    while position.turn:
        if position.turn is Seat.SOUTH:
            yield bool(losing_cards(position)) and theme_of(position, natural)
        card = natural(position)
        if (trick := position.table.after(card)).complete:
            yield trick.winner, trick.best.suit, trick.suit_led
        position = position.after(card)


def _is_plausible(spec: Spec) -> bool:
    """Say whether those who have already played to the trick followed suit when they could."""
    rows = _rows(spec)
    trick = rows.get("trick", [])
    earlier = ("west", "north", "east")[3 - len(trick) :]
    return all(
        card.suit is trick[0].suit or all(each.suit is not trick[0].suit for each in rows[seat])
        for seat, card in zip(earlier, trick, strict=True)
    )


def _rows(spec: Spec) -> dict[str, list[Card]]:
    return {key: list(read_cards(str(spec[key]))[0]) for key in _ROWS if key in spec}


def _resuited(chance: Chance, spec: Spec, rows: dict[str, list[Card]]) -> Spec:
    suits = dict(zip(SUITS, chance.shuffled(SUITS), strict=True))
    new = {key: labels(Card(suits[c.suit], c.rank) for c in row) for key, row in rows.items()}
    if "suit" in spec:
        new["suit"] = suits[Suit.parse(str(spec["suit"]))].sign
    if "trump" in spec and (trump := Strain.parse(str(spec["trump"])).suit):
        new["trump"] = suits[trump].sign
    return {**spec, **new}
