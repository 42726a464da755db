"""The club player: sound whist by rules, with the partnership's leads and signals.

These rules serve three times: to play, to play imagined deals out for the expert, and to read a
hidden hand, by asking which holdings would have made the play that was seen.
"""

from vint.engine import ACE, QUEEN, TEN, Card
from vint.players.cardplay.clues import from_play
from vint.players.cardplay.knowledge import Cards, Knowledge
from vint.players.cardplay.maxims import facts, setting, trump_setting, weigh_discard, weigh_leads
from vint.players.cardplay.state import (
    HIGH_DISCARD,
    LEFT,
    NO_TRUMPS,
    SMALL_CARDS,
    VOID,
    Holdings,
    Play,
    PlayState,
    card_of,
    lowest,
)

_HIGH_DISCARDS = SMALL_CARDS >> HIGH_DISCARD << HIGH_DISCARD
_NEVER = -10_000


def choose(known: Knowledge) -> Card:
    """Choose a card by the rules of thumb."""
    return game_winner(known) or textbook_lead(known) or card_of(play(known.state, known.holdings))


def game_winner(known: Knowledge) -> Card | None:
    """Give the cheapest card that makes sure of this trick, if it decides a close race to game."""
    if not known.game_point or known.partner_is_sure:
        return None
    heading = known.winners(known.legal) if known.table.cards else known.legal
    sure = [card for card in heading if known.is_sure(card)]
    return known.cheapest(sure) if sure else None


def textbook_lead(known: Knowledge) -> Card | None:
    """Give a lead that the course teaches without reserve, if there is one.

    The bidders draw trumps when they have the top ones and the length. The defenders lead the ace
    from ace and king, go on with the suit if Partner asks, and then give Partner a ruff.
    """
    if known.table.cards or known.trump is None:
        return None
    if known.declaring:
        if not known.trumps or known.trumps_are_drawn:
            return None
        top, out = known.trumps[0], len(known.trumps_out)
        in_control = len(known.trumps) + len(known.equals(top)) > out + 1
        return top if known.is_master(top) and in_control else None
    side_suits = [held for held in known.mine if held and held != known.trumps]
    return next(filter(None, (_defenders_lead(known, held) for held in side_suits)), None)


def _defenders_lead(known: Knowledge, held: Cards) -> Card | None:
    top, suit, partner = held[0], held[0].suit, known.seat.partner
    if known.tricks_left == 13:
        return top if top.rank == ACE and len(known.equals(top)) > 1 else None
    if known.opened.get(suit) is not known.seat or known.ruffers(suit):
        return None
    shown = {
        each.kind for each in from_play(known.view) if (each.seat, each.suit) == (partner, suit)
    }
    if "echo" in shown and known.may_hold(partner, known.trump):
        return top if known.is_master(top) else held[-1]
    return top if "come-on" in shown and known.is_master(top) else None


def play(state: PlayState, hand: Holdings) -> Play:
    """Choose a card for the player on turn, who holds this hand."""
    if not state.place:
        return _lead(state, hand)
    led, trump = state.led, state.trump
    if held := hand[led]:
        return led, follow(state, held, can_ruff=trump != NO_TRUMPS and hand[trump] > 0)
    if trump != NO_TRUMPS and (rank := ruff(state, hand[trump])):
        return trump, rank
    return _discard(state, hand)


def play_out(state: PlayState, hands: list[Holdings], first: Play) -> int:
    """Play a card, and then the rest of the deal, with each player looking only at their own hand.

    Give a bit for each trick, the last trick lowest, which is set if the side on turn wins it.
    """
    side, state, hands = state.turn & 1, state.copy(), [hand[:] for hand in hands]
    (suit, rank), won = first, 0
    while True:
        hands[state.turn][suit] ^= 1 << rank
        state.play(suit, rank)
        if not state.place:
            won += won + (state.turn & 1 == side)
            if not state.tricks_left:
                return won
        suit, rank = play(state, hands[state.turn])


def _lead(state: PlayState, hand: Holdings) -> Play:
    packed, most, choice = setting(state, hand), _NEVER, (0, 0)
    for suit, held in enumerate(hand):
        if held:
            own = packed | trump_setting(state, hand) if suit == state.trump else packed
            worth, top = weigh_leads(facts(state, suit, held, own))[0]
            if worth > most:
                most, choice = worth, (suit, held.bit_length() - 1 if top else lowest(held))
    return choice


def leads_from(state: PlayState, hand: Holdings, suit: int) -> dict[int, int]:
    """Give the ranks that the rules allow as a lead from a suit, with the maxims' worth of each."""
    packed, held = setting(state, hand), hand[suit]
    packed |= trump_setting(state, hand) if suit == state.trump else 0
    leads = weigh_leads(facts(state, suit, held, packed))
    return {held.bit_length() - 1 if top else lowest(held): worth for worth, top in leads}


def _discard(state: PlayState, hand: Holdings) -> Play:
    """Throw the card that will be missed least. A trump goes only when nothing else is left."""
    packed, most, choice = setting(state, hand), _NEVER, state.trump
    for suit, held in enumerate(hand):
        if held and suit != state.trump:
            worth = weigh_discard(facts(state, suit, held, packed))
            if worth > most:
                most, choice = worth, suit
    return choice, discard_from(state, choice, hand[choice])


def discard_from(state: PlayState, suit: int, held: int) -> int:
    """Give the lowest card; or, as a first discard from a master, a high one that asks for it."""
    out = state.live[suit] ^ held
    if held > out and suit != state.trump and not state.discarded >> state.turn & 1:
        spare = held & _HIGH_DISCARDS & (1 << out.bit_length()) - 1
        if spare and held.bit_count() > 2:
            return lowest(spare)
    return lowest(held)


def follow(state: PlayState, held: int, *, can_ruff: bool) -> int:
    """Choose a rank from a holding in the suit led."""
    if not held & held - 1:
        return held.bit_length() - 1
    led, best, place = state.led, state.best_rank, state.place
    winners = held >> best << best if state.best_suit == led else 0
    if winners:
        out = state.live[led] ^ held
        if place == 3 or not out or state.marks_from(led) >> LEFT & VOID:
            if state.winner != state.turn ^ 2:
                return lowest(winners)
        elif rank := (_second_hand if place == 1 else _third_hand)(state, winners, held, out):
            return rank
    if place == 2 and state.first_round and led != state.trump:
        return _signal(state, held, can_ruff=can_ruff)
    return lowest(held)


def _lowest_equal(rank: int, winners: int, out: int) -> int:
    """Give the lowest winner that is as good as this one."""
    floor = (out & (1 << rank) - 1).bit_length()
    return lowest(winners >> floor << floor)


def _second_hand(state: PlayState, winners: int, held: int, out: int) -> int | None:
    """Take the trick with a master, or cover a high card. Otherwise leave it to Partner."""
    if held > out:
        return _lowest_equal(held.bit_length() - 1, winners, out)
    return lowest(winners) if (out >> state.best_rank).bit_count() <= 1 else None


def _third_hand(state: PlayState, winners: int, held: int, out: int) -> int | None:
    """Play high, unless Partner's card does nearly as well or there is a finesse to try."""
    best, top = state.best_rank, held.bit_length() - 1
    second = (held ^ 1 << top).bit_length() - 1
    above, above_second = (out >> top).bit_count(), (out >> second).bit_count()
    shut_out = (out >> best).bit_count() - above  # the unseen cards that only the top one beats
    lets_it_run = shut_out == 1 and best >= TEN and above_second > above
    if state.winner == state.turn ^ 2 and (not shut_out or lets_it_run):
        return None
    tenace = above <= 1 and above_second == above + 1
    finesse = tenace and second > best and out.bit_count() > 4
    return _lowest_equal(second if finesse else top, winners, out)


def _signal(state: PlayState, held: int, *, can_ruff: bool) -> int:
    """Tell Partner whether to go on with the suit: with the highest small card, or the lowest."""
    spare = held & SMALL_CARDS
    if state.best_suit == state.led:
        spare &= (1 << state.best_rank) - 1
    wants_ruff = can_ruff and held.bit_count() == 2 and state.winner == state.turn ^ 2
    if spare and (held >> QUEEN or wants_ruff):
        return spare.bit_length() - 1
    return lowest(held)


def ruff(state: PlayState, trumps: int) -> int | None:
    """Give the cheapest trump that heads the trick, unless it would be wasted."""
    led, best, place = state.led, state.best_rank, state.place
    ruffed = state.best_suit == state.trump
    winners = trumps >> best << best if ruffed else trumps
    if not winners:
        return None
    beatable = not ruffed and state.live[led] >> best > 0
    left_void = not state.live[led] or state.marks_from(led) >> LEFT & VOID
    if state.winner == state.turn ^ 2 and (place == 3 or not beatable or left_void):
        return None
    higher_out = (state.live[state.trump] ^ trumps) >> lowest(winners)
    overruffed = left_void and higher_out and not state.marks_from(state.trump) >> LEFT & VOID
    return None if place == 1 and beatable and overruffed else lowest(winners)
