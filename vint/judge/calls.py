"""What each call is expected to cost, and why one may be better than the card's."""

from collections.abc import Sequence

from vint.book import bidding
from vint.engine import Action, Bid, Call, View
from vint.judge import messages
from vint.judge.auctions import CallGain, CallTrials, call_trials
from vint.judge.costs import Appraisal, Limits, Loss
from vint.messages import nouns
from vint.words import number, spelled

LIMITS = Limits(sound=80, clear=250)

SIZES = (64, 128, 256, 512)
"""After so many layouts, a call is tried on only if its verdict is still close."""

CLOSE = 2.2  # standard errors


def appraise(view: View, calls: Sequence[Call], effort: int = 1) -> Appraisal:
    """Cost some legal calls."""
    return appraise_by(call_trials(view), calls, effort)


def appraise_by(trials: CallTrials, calls: Sequence[Call], effort: int = 1) -> Appraisal:
    """Cost some legal calls by these trials. No cost depends on which others are asked for."""
    gains = _rivals_gains(trials, effort)
    best = max(gains, key=lambda call: gains[call].points)
    most = gains[best]
    edges = [-LIMITS.sound, -LIMITS.clear]
    if most.points >= LIMITS.clear:
        edges.append(most.points - LIMITS.sound)
    losses: dict[Action, Loss] = {trials.book: Loss(most.points, most.error), best: Loss(0, 0)}
    for call in (call for call in calls if call not in losses):
        gain = _settled(trials, call, edges, effort)
        credit = min(gain.points, most.points if call in trials.rivals else 0)
        losses[call] = Loss(most.points - credit, max(gain.error, most.error))
    expected = trials.mean(best, SIZES[1] * effort).on_the_sheet
    return Appraisal.of(trials.book, losses, LIMITS, expected)


def exception(view: View) -> Call | None:
    """Give the call that is clearly better than the card's, if there is one."""
    gains = _rivals_gains(call_trials(view), 1)
    best = max(gains, key=lambda call: gains[call].points)
    return best if gains[best].points >= LIMITS.clear else None


def _rivals_gains(trials: CallTrials, effort: int) -> dict[Call, CallGain]:
    gains = {call: _settled(trials, call, [LIMITS.clear], effort) for call in trials.rivals}
    return {trials.book: CallGain(0, 0), **gains}


def _settled(trials: CallTrials, call: Call, edges: Sequence[float], effort: int) -> CallGain:
    """Try a call until its gain is clear of the edges at which a verdict changes."""
    for size in SIZES:
        gain = trials.gain(call, size * effort)
        if all(abs(gain.points - edge) >= CLOSE * gain.error for edge in edges):
            break
    return gain


def explain(view: View, call: Call) -> str:
    """Give the card's reason for its own call; or the fact that speaks for another."""
    advice = bidding.advise(view)
    if call == advice.action:
        return advice.reason
    fact = deciding_fact(view, call)
    return messages.BUT_HERE.format(book=named(advice.action), call=named(call), fact=fact)


def named(call: Action) -> str:
    """Name a call within a sentence."""
    return call.label if isinstance(call, Bid) else messages.A_PASS


def deciding_fact(view: View, call: Call) -> str:
    """Name what gains most by going higher than the card, or by staying lower."""
    trials, size = call_trials(view), SIZES[0]
    book, hand, reading = trials.book, trials.now.hand, trials.now.reading
    tricks, honours, race, _ = (
        ours - books
        for ours, books in zip(trials.mean(call, size), trials.mean(book, size), strict=True)
    )
    higher = isinstance(call, Bid) and (not isinstance(book, Bid) or call > book)
    bid = call if higher else book
    assert isinstance(bid, Bid)
    ours, theirs = trials.side_scores[0].tricks_to_game(bid)
    held = hand.honours[bid.strain] if bid.strain.suit else 0
    if race > max(tricks, honours) and (ours if higher else theirs) <= 13:
        fact = messages.BRINGS_GAME if higher else messages.GIVES_GAME
    elif higher and honours > tricks and reading.theirs:
        fact = messages.OUR_HONOURS
    elif higher and honours > tricks and held + hand.aces >= 3:
        fact = messages.HONOURS_PAY
    elif higher:
        fact = messages.MAKES if trials.chance(bid, size) >= 0.5 else messages.CHEAPER
    elif reading.bid and reading.theirs and trials.chance(reading.bid, size, theirs=True) < 0.5:
        fact = messages.THEY_FAIL
    else:
        fact = messages.LITTLE_TO_GAIN if held + hand.aces <= 2 else messages.FAILS
    return fact.format(
        bid=bid.label,
        standing=reading.bid.label if reading.bid else "",
        suit=bid.strain.label,
        ours=spelled(ours, nouns.TRICK),
        theirs=spelled(theirs, nouns.TRICK),
        honours=spelled(held, nouns.TRUMP_HONOUR),
        aces=spelled(hand.aces, nouns.ACE),
        makes=_in_ten(trials.chance(bid, size)),
        fails=_in_ten(1 - trials.chance(bid, size)),
    )


def _in_ten(chance: float) -> str:
    return number(min(max(round(10 * chance), 1), 9))


def objection(view: View, call: Call) -> str:
    """Say what speaks against a call. Of the card's own, that can only be an exception."""
    advice = bidding.advise(view)
    if call != advice.action:
        return bidding.fault(bidding.Situation.of(view), call, advice.action)
    return explain(view, exception(view) or call)
