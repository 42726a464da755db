"""Why a card is played: the fact that decides it, in words that are true of the position.

Any legal card can be explained, so the three levels, the coach and the review all speak alike.
"""

from typing import NamedTuple

from vint.engine import ACE, JACK, QUEEN, TEN, Card, Suit
from vint.engine.words import number, spelled
from vint.players.cardplay import club
from vint.players.cardplay.clues import Clue, from_play
from vint.players.cardplay.knowledge import Cards, Knowledge


class Reason(NamedTuple):
    """A maxim's lasting id, such as ``third-hand-high``, and how it applies here."""

    maxim: str
    text: str


def explain(known: Knowledge, card: Card) -> Reason:
    """Say what a legal card does, to the player who holds it."""
    table = known.table
    if known.tricks_left == 1:
        return Reason("forced", "It is your last card.")
    if table.cards and len(known.legal) == 1:
        return Reason(
            "forced", f"You must follow suit, and this is your only {card.suit.singular}."
        )
    if card == club.game_winner(known):
        return Reason(
            "win-the-game",
            f"One more trick wins the game, and the opponents cannot beat your {card.label}.",
        )
    if not table.cards:
        return _trump_lead(known, card) if card.suit is known.trump else _side_lead(known, card)
    if card.suit is table.suit_led:
        return _high_card(known, card) if known.winners([card]) else _low_card(known, card)
    return _ruff(known, card) if known.winners([card]) else _discard(known, card)


def _trump_lead(known: Knowledge, card: Card) -> Reason:
    partner, out = known.seat.partner, len(known.trumps_out)
    if known.tricks_left == len(known.trumps):
        return Reason("forced", "You have only trumps left.")
    if not out:
        return Reason("cash-winner", "Nobody else has a trump, so lead one and make them discard.")
    if known.trumps_are_drawn:
        return Reason("safe-lead", "The opponents have no trumps, so this trick is your side's.")
    if known.is_master(card):
        text = f"your {card.label} is the highest left, and the others hold {number(out)}"
    elif _heads_a_run(known, card):
        text = f"your {card.label} wins, or drives out the {known.out[card.suit][0].label}"
    elif card.suit in known.named[partner] and known.may_hold(partner, card.suit):
        text = f"Partner bid {card.suit.label}, and may hold high ones"
    elif not known.declaring:
        return Reason("cut-ruffs", "Lead a trump, so that the bidders have fewer to trump with.")
    elif card not in known.equals(top := known.trumps[0]):
        text = f"the others hold {number(out)}. Start low, and keep your {top.label} for later"
    else:
        text = f"the others hold {number(out)}, and could trump your side's winners"
    return Reason("draw-trumps", f"Draw trumps: {text}.")


def _side_lead(known: Knowledge, card: Card) -> Reason:
    if known.is_master(card):
        return _winner_lead(known, card)
    suit, partner = card.suit, known.seat.partner
    if len(known.mine[suit]) == known.tricks_left:
        return Reason("forced", f"You have only {suit.label} left.")
    if known.may_trump(partner, suit):
        return Reason("give-ruff", f"Partner has no {suit.label} left, and may be able to trump.")
    if known.is_sure(card):
        return Reason("cash-winner", f"The opponents have no {suit.label}, and cannot trump.")
    if ruffers := known.ruffers(suit):
        text = f"{ruffers[0].label} has no {suit.label} left, and may have to spend a trump."
        return Reason("force", text)
    return _for_partner(known, card) or _from_own_hand(known, card)


def _winner_lead(known: Knowledge, card: Card) -> Reason:
    suit, run = card.suit, known.equals(card)
    highest = f"Your {card.label} is the highest {suit.singular} left"
    if known.is_sure(card) and known.needed == 1:
        aim = "makes" if known.declaring else "breaks"
        text = (
            f"One more trick {aim} the contract, and the opponents cannot beat your {card.label}."
        )
    elif ruffers := known.ruffers(suit):
        return Reason("force", f"{highest}: {ruffers[0].label} must spend a trump to beat it.")
    elif card.rank == ACE and len(run) > 1 and suit not in known.opened:
        text = f"Lead the top of touching honours: your {card.label} shows Partner the king."
        return Reason("top-of-sequence", text)
    elif not known.out[suit]:
        text = f"Nobody else has a {suit.singular}, so your {card.label} is a winner."
    elif known.trumps_are_drawn:
        text = f"{highest}, so take your trick."
    elif len(known.out[suit]) <= 2:
        text = f"{highest}: it wins, or makes an opponent spend a trump."
    else:
        text = f"{highest}. Take it while the opponents may still follow suit."
    return Reason("cash-winner", text)


def _for_partner(known: Knowledge, card: Card) -> Reason | None:
    suit, partner = card.suit, known.seat.partner
    if not known.may_hold(partner, suit):
        return None
    shown = {each.kind: each for each in _partners_clues(known, suit)}
    can_ruff = known.may_hold(partner, known.trump)
    if "echo" in shown and can_ruff:
        text = f"Partner played high and then low in {suit.label}, so wants more, perhaps to trump."
        return Reason("give-ruff", text)
    sets_up = len(known.mine[suit]) > 1 and known.above(card) == 1
    if can_ruff and len(known.out[suit]) <= (2 if sets_up else 3):
        text = f"The others hold only {spelled(len(known.out[suit]), suit.singular)}"
        return Reason("give-ruff", f"{text}, so Partner may be able to trump.")
    if signal := shown.get("request") or shown.get("come-on"):
        text = f"Partner's {signal.card.label} looked like a signal, asking for {suit.label}."
        return Reason("answer-signal", text)
    if suit in known.named[known.seat]:  # Partner led or bid it only in answer, if at all
        return None
    if known.opened.get(suit) is partner and "high-lead" not in shown:
        text = f"Return Partner's suit: Partner led {suit.label} first."
        return Reason("return-partners-suit", text)
    if suit in known.named[partner]:
        return Reason("partners-bid-suit", f"Lead Partner's suit: Partner bid {suit.label}.")
    return None


def _partners_clues(known: Knowledge, suit: Suit) -> list[Clue]:
    partner = known.seat.partner
    return [each for each in from_play(known.view) if each.seat is partner and each.suit is suit]


def _from_own_hand(known: Knowledge, card: Card) -> Reason:
    """Explain a lead that is not meant to win at once."""
    suit, held, new = card.suit, known.mine[card.suit], card.suit not in known.opened
    top, master = held[0], known.out[suit][0]
    if len(held) == 1 and known.trumps and len(known.out[suit]) > 4:
        text = f"Lead your only {suit.singular}, so that you can trump the next one."
        return Reason("lone-card", text)
    if _heads_a_run(known, card):
        if new and card == top and card.rank >= TEN:
            text = f"Lead the top of touching honours, to drive out the {master.label}."
        else:
            text = f"Drive out the {master.label}, to make a winner of your next {suit.singular}."
        return Reason("top-of-sequence", text)
    if len(held) > 3 and len(held) == max(map(len, known.mine)) and known.trumps_are_drawn:
        text = (
            f"Lead from your {number(len(held))} {suit.label}, to make winners of the small ones."
        )
        return Reason("long-suit", text)
    return _from_a_broken_suit(known, card)


def _from_a_broken_suit(known: Knowledge, card: Card) -> Reason:
    suit, held, new = card.suit, known.mine[card.suit], card.suit not in known.opened
    top = held[0]
    if not {top, held[-1]} & {*known.equals(card)}:
        text = f"Lead the {card.label} to force out a higher card, and keep your {top.label}."
        return Reason("drive-out", text)
    if new and top.rank >= TEN and card not in known.equals(top):
        text = f"Lead low from your {top.label}: a low card shows Partner an honour."
        return Reason("low-from-honour", text)
    if len(held) == 2 and known.trumps and len(known.out[suit]) > 4 and known.above(top) > 1:
        text = f"You have only two {suit.label}, so you may soon be able to trump that suit."
        return Reason("short-suit", text)
    if new and card == top and top.rank < TEN:
        text = f"You have no {suit.singular} honour to lose, and leading your highest says so."
        return Reason("high-from-nothing", text)
    if known.above(top) >= len(held):
        return Reason("safe-lead", f"Your {suit.label} are unlikely to win, so this risks little.")
    if card not in known.equals(top):
        text = f"Lead a low {suit.singular}, and keep your {top.label} for a later round."
        return Reason("low-from-honour", text)
    return Reason("drive-out", f"Lead the {card.label}, {_to_force_out(known, card)}.")


def _to_force_out(known: Knowledge, card: Card) -> str:
    if known.above(card) > 1:
        return f"to force out one of the {number(known.above(card))} higher {card.suit.label}"
    return f"to drive out the {known.out[card.suit][0].label} or win the trick"


def _heads_a_run(known: Knowledge, card: Card) -> bool:
    run = known.equals(card)
    enough = len(run) > known.above(card) or card.rank >= JACK
    return len(run) > 1 and known.mine[card.suit][0] in run and enough


def _low_card(known: Knowledge, card: Card) -> Reason:
    """Explain a card that follows suit and does not head the trick."""
    best, held, suit = known.table.best, known.legal, card.suit
    signals = len(known.table.cards) == 2 and known.state.first_round and suit is not known.trump
    if known.partner_winning:
        why = _partner_has_it(known)
    elif not known.winners(held):
        why = f"You cannot beat the {best.label}"
    elif len(known.table.cards) == 1 and card in known.equals(held[-1]):
        return Reason("second-hand-low", "Second hand plays low: Partner has yet to play.")
    else:
        text = f"Let the {best.label} go by, and keep your {held[0].label} for a later round."
        return Reason("hold-up", text)
    if signals and card != held[-1] and card.rank < TEN:
        trumped = best.suit is known.trump or known.ruffers(suit)
        if held[0].rank >= QUEEN:
            aim = "show Partner an honour" if trumped else f"ask for more {suit.label}"
            return Reason(
                "signal-high", f"{why}. Play high to {aim}: you hold the {held[0].label}."
            )
        if len(held) == 2 and known.trumps:
            text = f"{why}. Play high to ask for more {suit.label}: you can trump the third."
            return Reason("signal-high", text)
    if card not in known.equals(held[-1]):
        return Reason("unblock", f"{why}. Let the {card.label} go, out of Partner's way.")
    if signals and held[0].rank < QUEEN:
        return Reason(
            "signal-low", f"{why}. Play low, to say that you have no help in {suit.label}."
        )
    if known.partner_winning and known.waiting and known.above(held[0]) < known.above(best):
        text = f"Let Partner's {best.label} run, and keep your {held[0].label} for a later round."
        return Reason("play-low", text)
    return Reason("play-low", f"{why}, so play low.")


def _high_card(known: Knowledge, card: Card) -> Reason:
    """Explain a card that follows suit and heads the trick."""
    best, left, held = known.table.best, known.seat.left, known.legal
    if known.partner_winning and card == held[-1] and not known.waiting:
        text = f"All your {card.suit.label} beat Partner's {best.label}, so play the lowest."
        return Reason("forced", text)
    if (known.partner_winning and known.above(best) == known.above(card)) or known.partner_is_sure:
        if card == held[-1]:
            return Reason("forced", f"You must overtake Partner's {best.label}: use your lowest.")
        aim = "so that you lead next" if known.is_sure(card) else "to have the lead if it wins"
        return Reason("overtake", f"Overtake Partner's {best.label}, {aim}.")
    if known.is_sure(card):
        cheapest = [each for each in known.winners(held) if known.is_sure(each)][-1]
        if card == cheapest != held[0]:
            text = f"Your {card.label} is enough to win the trick, so keep the {held[0].label}."
            return Reason("win-cheaply", text)
        return Reason(
            "win-the-trick", f"Win the trick: the opponents cannot beat your {card.label}."
        )
    if known.may_trump(left, card.suit):
        text = f"{left.label} has no {card.suit.label} left, so must spend a trump to beat you."
        return Reason("force", text)
    if known.is_master(card) or not known.may_hold(left, card.suit):
        return Reason("win-the-trick", f"Take the trick: only a trump can beat your {card.label}.")
    return _second_hand(known, card) if len(known.table.cards) == 1 else _third_hand(known, card)


def _second_hand(known: Knowledge, card: Card) -> Reason:
    best = known.table.best
    if best.rank >= TEN:
        text = f"Cover the {best.label}, so that they must spend two high cards on one trick."
        return Reason("cover-honour", text)
    if known.above(best) <= 1:
        return Reason("cover-honour", f"Cover the {best.label}, {_to_force_out(known, card)}.")
    if card in known.equals(known.legal[-1]):
        return Reason("second-hand-low", "Second hand plays low: Partner has yet to play.")
    text = f"Put in the {card.label}, so that {known.seat.left.label} cannot win cheaply."
    return Reason("force-a-high-card", text)


def _third_hand(known: Knowledge, card: Card) -> Reason:
    top, left = known.legal[0], known.seat.left.label
    if card == top:
        return Reason(
            "third-hand-high", f"Third hand plays high, to make {left} pay for the trick."
        )
    if card in known.equals(top):
        text = f"Third hand plays high, with the lowest of equals: keep the {top.label}."
        return Reason("third-hand-high", text)
    if known.above(card) <= 2:
        missing = next(each for each in known.out[card.suit] if card < each < top)
        text = f"Finesse: play the {card.label}, in the hope that {left} lacks the {missing.label}."
        return Reason("finesse", text)
    text = f"Your {card.label} heads the trick for now. Keep the {top.label} for a later round."
    return Reason("hold-up", text)


def _ruff(known: Knowledge, card: Card) -> Reason:
    best, lacking = known.table.best, f"You have no {known.table.cards[0].suit.label}"
    cheapest = known.winners(known.trumps)[-1]
    if known.partner_winning and known.tricks_left == len(known.trumps):
        return Reason("forced", "You have only trumps left.")
    if known.partner_is_sure:
        return Reason("overtake", f"Trump Partner's {best.label}, so that you lead next.")
    if known.waiting and cheapest not in known.equals(card):
        text = f"Trump high, since {known.seat.left.label} may be able to trump as well."
    elif cheapest not in known.equals(card):
        text = f"Trump with the {card.label}, and keep the {cheapest.label} to lead to Partner."
    elif known.partner_winning:
        text = f"{lacking}, and Partner's {best.label} could still be beaten, so trump."
    elif best.suit is card.suit:
        text = f"{lacking}, and your {card.label} beats their trump."
    else:
        text = f"{lacking}, so trump with the {card.label}."
    return Reason("ruff", text)


def _discard(known: Knowledge, card: Card) -> Reason:
    if known.partner_winning:
        why = _partner_has_it(known)
    elif not known.winners(known.trumps):
        why = f"You cannot beat the {known.table.best.label}"
    elif len(known.table.cards) == 1:
        why = "Partner plays last, so keep your trumps"
    else:
        why = "Your trumps are worth more later"
    maxim, which = _which_discard(known, card)
    return Reason(maxim, f"{why}. {which}")


def _which_discard(known: Knowledge, card: Card) -> Reason:
    """Say why this card goes, and not another."""
    suit, held = card.suit, known.mine[card.suit]
    top, throw = held[0], f"Discard a {suit.singular}"
    others = [each for each in known.mine if each and each not in (held, known.trumps)]
    asks = club.discard_from(known.state, int(suit), known.holdings[suit]) == card.rank
    if len(held) == known.tricks_left:
        return Reason("forced", f"You have only {suit.label} left.")
    if suit is known.trump:
        return Reason("under-ruff", "Play a trump under it, to keep your other suits whole.")
    if asks and card != held[-1]:
        wanted = known.may_hold(known.seat.partner, suit) and not known.ruffers(suit)
        says = f"asks for {suit.label}" if wanted else "shows Partner a top card"
        return Reason("discard-signal", f"A high first discard {says}: you hold the {top.label}.")
    if not others:
        return Reason("keep-trumps", f"{throw}: all your other cards are trumps.")
    if len(held) <= 2 and known.trumps and len(known.out[suit]) > 1 and known.above(card):
        when = "next time" if len(held) == 1 else "sooner"
        return Reason("discard-to-ruff", f"{throw}, so that you can trump that suit {when}.")
    if ruffers := known.ruffers(suit):
        text = f"{throw}: {ruffers[0].label} has no {suit.label} left, and may trump them."
        return Reason("discard-weak", text)
    if not known.out[suit]:
        return Reason("discard-spare", f"{throw}: nobody else has one to lead to you.")
    if known.above(top) >= len(held):
        higher = spelled(known.above(top), "card")
        return Reason("discard-weak", f"{throw}: the others hold {higher} above your {top.label}.")
    return _from_a_useful_suit(known, card, others)


def _from_a_useful_suit(known: Knowledge, card: Card, others: list[Cards]) -> Reason:
    held, throw = known.mine[card.suit], f"Discard a {card.suit.singular}"
    top, above = held[0], known.above(held[0])
    guarded = [each[0] for each in others if 1 < len(each) == known.above(each[0]) + 1 <= 4]
    all_winners = known.is_master(card) and len(held) > 2
    if len(held) > 4 or all_winners or (top.rank < JACK and 0 < above < len(held) - 1):
        return Reason("discard-spare", f"{throw}: you hold {number(len(held))}, and can spare one.")
    if guarded and guarded[0].rank >= JACK:
        return Reason("keep-guard", f"{throw}, and keep the guard for your {guarded[0].label}.")
    if not above and not known.is_master(card):
        text = f"{throw}: your {top.label} is the highest left, and needs no guard."
        return Reason("discard-spare", text)
    if above and len(held) > above + 1:
        return Reason("discard-spare", f"{throw}: your {top.label} is still guarded without it.")
    kept = min((each[0] for each in others), key=known.above)
    which = f", the highest {kept.suit.singular} left" if known.is_master(kept) else " and its suit"
    return Reason("discard-lesser", f"Something must go: keep your {kept.label}{which}.")


def _partner_has_it(known: Knowledge) -> str:
    card = known.table.best.label
    return f"Partner's {card} wins" if known.partner_is_sure else f"Partner's {card} is winning"
