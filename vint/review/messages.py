"""The review's findings, and the steps of a deal, in words."""

from collections.abc import Mapping, Sequence

from vint.engine import PASS, Action, Card, Deal, Phase, Seat, View
from vint.review.finding import Finding, Verdict
from vint.viewer import Viewer
from vint.words import counted, spelled

BADGES = "The figure on a card is the tricks that its side takes in all, with best play after it."
BEAT_THE_BOOK = "Well seen: this hand is an exception, and you did better than the book."
HINDSIGHT = "Your card was sound on what you could see, so it does not count against you."
HIGH_STAKES = "The risk was small, but a trick is worth a lot in this contract."
TOO_HARD = "This position would take too long to solve with open hands."
JUDGING = "Judging your decisions…"
RESULT, ERROR, LUCK, ACCURACY = "Result", "Your decisions", "The cards", "Accuracy"
GRAPH_UP, GRAPH_ACROSS = "The score that you could expect", "Your calls, then your tricks"
GRAPH = "A red dot is a mistake. Every other rise and fall is luck. Tap the line to go there."

ABOUT_REVIEW = "A review of {deal}, with all four hands open."
REVIEW = "Review"
JUDGED = "Decisions judged"
STEP_THROUGH = "Step through"
NEXT_REMARK = "Next remark"
NO_REMARK = "There is nothing to remark on in your calls and cards."
TRY_AGAIN = "Try again"
STEP_BACK = "Step back to any call or card, and you can try again from there."
SUMMARY = "Summary"
SHOW_ME = "Show me"

ABOUT_PRACTICE = "Practice at {deal}, with all four hands open."
CHOOSE_FOR = "Choose for {name}. After that, you play your own hand."
NO_CHOICE = "You have made no choice to take back."
START_AGAIN = "Start again"
TRY_BEGINS = "This is where the try begins."
UNSCORED = "Practice: your score stays as it is"
TAKEN_BACK = "Your last choice is taken back."
STARTED_AGAIN = "Back to where this try began."

ABOUT_REPLAY = "A replay of {deals}, step by step. Hands shown: {hands}."
CHOSEN, CHOSEN_BECAUSE = "The computer's choice.", "The computer's choice: “{reason}”"
DEAL_OF = "Deal {number} of {count}"
REPLAY = "Replay"
FACE_UP = "That hand is face up."
FACE_DOWN = "That hand is face down."
HIDE_YOURS = "Hide your hand"
HIDE_THEIRS = "Hide {name}"
SHOW_YOURS = "Show your hand"
SHOW_THEIRS = "Show {name}"
TO_START = "To the first call"
TO_LEAD = "To the first lead"
TO_END = "To the end"
TO_REVIEW = "Review with open hands"

CALL_TELLS = "What it tells the table: {meaning}"
DEALER = "Dealer"
DECLARER = "Declarer"
PREVIOUS = "Previous"
NEXT = "Next"
AT_START = "This is the start of the deal."
AT_END = "This is the end of the deal."

NO_SOURCE = (
    "There is nothing to replay in {given}. Give a deal, a list of deals, a rubber, "
    "four hands in PBN, or the name of a saved game's file."
)
DEAL = "Deal {number}"
NO_GAME = "This progress file holds no game to replay."

NO_DEAL = "{given} is not a deal or a rubber."
NOT_OVER = "This deal is not over. Finish it, and then it can be analysed."

_DEAR = 300  # the points from which it needs saying why a mistake is called small
_GRADES = ((100, "flawless"), (85, "very good"), (65, "good"), (40, "fair"), (15, "shaky"))

# What an error calls the seats that were asked for

SOME_SEATS = "some seats"


def tell_latest(deal: Deal, viewer: Viewer) -> str:
    """Say what has just happened; or at the end, how the contract fared."""
    if deal.phase is Phase.THROWN_IN:
        return "Nobody bid, so the deal is thrown in."
    if deal.phase is Phase.FINISHED:
        return _tell_result(deal, viewer)
    if deal.played:
        trick = deal.table if deal.trick and deal.table else deal.tricks[-1]
        told = viewer.tell_action(*trick.plays[-1])
        return f"{told} {viewer.tell_trick(trick)}" if trick.complete else told
    if deal.contract and deal.declarer:
        yours, theirs = "You declare {bid}.", "{name} declares {bid}."
        return viewer.tell(deal.declarer, yours, theirs, bid=deal.contract.label)
    if deal.actions:
        return viewer.tell_action(*deal.auction.history[-1])
    return viewer.tell(deal.dealer, "You deal, and call first.", "{name} deals, and calls first.")


def _tell_result(deal: Deal, viewer: Viewer) -> str:
    assert deal.contract, "the deal was played"
    assert deal.declarer
    side, bid = deal.declarer.side, deal.contract
    who, took = viewer.side(side), spelled(deal.tricks_won[side], "trick")
    if (short := bid.tricks - deal.tricks_won[side]) > 0:
        return f"{who} took {took}, and fell {spelled(short, 'trick')} short of {bid.label}."
    return f"{who} took {took}, and made {bid.label}."


def tell_accuracy(accuracy: int, *, helped: bool = False) -> str:
    """Give an accuracy with its word. A deal in which the coach ``helped`` is never flawless."""
    word = next((word for least, word in _GRADES if accuracy >= least), "costly")
    return f"{accuracy}%, {'with help' if helped and accuracy == 100 else word}"


def tell_mistakes(are_clear: Sequence[bool], stopped: int) -> str:
    """Count a seat's clear and small mistakes, and those that the coach stopped."""
    clear, small = are_clear.count(True), are_clear.count(False)
    if not clear + small:
        if stopped:
            return f"The coach stopped {spelled(stopped, 'mistake')}, and you made no other."
        return "You made no mistake."
    if clear and small:
        made = f"You made {spelled(clear, 'clear mistake')}, and {spelled(small, 'small one')}."
    else:
        made = f"You made {spelled(clear + small, 'clear mistake' if clear else 'small mistake')}."
    return f"{made} The coach stopped {spelled(stopped, 'other')}." if stopped else made


def tell_books_contract(deal: Deal, viewer: Viewer) -> str:
    """Say where the bidding card leads, from a deal that was bid by it."""
    if not (deal.contract and deal.declarer):
        return "If all four follow the bidding card, nobody bids."
    pair = viewer.pair(deal.declarer.side)
    return f"If all four follow the bidding card, {pair} play {deal.contract.label}."


def label_action(view: View, action: Action) -> str:
    """Name one of the viewer's calls or cards by when it came."""
    if isinstance(action, Card):
        return f"Trick {len(view.tricks) + 1}, your {action.label}"
    if action is not PASS:
        return f"Your bid of {action.label}"
    return f"Your pass of {view.auction.bid.label}" if view.auction.bid else "Your pass"


def label_finding(finding: Finding) -> str:
    """Name a finding in a few words."""
    verdict = {
        Verdict.MISTAKE: "a clear mistake" if finding.clear else "a small mistake",
        Verdict.EXCEPTION: "an exception",
        Verdict.HINDSIGHT: "bad luck",
    }[finding.kind]
    return f"{label_action(finding.view, finding.action)}: {verdict}"


def label_stopped(view: View, action: Action) -> str:
    """Name a mistake that the coach stopped."""
    return f"{label_action(view, action)}: stopped by the coach"


def tell_better(finding: Finding, *, scored: bool) -> str:
    """Say what was better, and by how much."""
    better, points = _named(finding.better), counted(finding.points, "point")
    if finding.kind is Verdict.HINDSIGHT:
        return f"As the cards lay, {better} was better."
    if finding.kind is Verdict.EXCEPTION:
        gain = f"gains {points} on average" if scored else "does better"
        return f"This was no mistake, though {better} {gain}."
    cost = f" Yours cost {points} on average." if scored else ""
    if cost and finding.view.table and not finding.clear and finding.points >= _DEAR:
        return f"Better was {better}.{cost} {HIGH_STAKES}"
    return f"Better was {better}.{cost}"


def tell_merit(finding: Finding) -> str:
    """Give the reason for the better action."""
    return f"Why {_named(finding.better)}? {finding.merit}"


def tell_stopped(action: Action) -> str:
    """Say that the coach stopped a mistake at this turn."""
    return f"The coach warned you of {_named(action)}, and you chose again."


def tell_choice(seat: Seat, card: Action, viewer: Viewer, *, forced: bool) -> str:
    """Say which card is about to be played."""
    name = viewer.name(seat)
    return f"{name} had to play the {card.label}." if forced else f"{name} chose the {card.label}."


def tell_no_loss(tricks: Mapping[Action, int], *, mistake: bool) -> str:
    """Say that a card gave nothing away, from each legal card's tricks with open hands."""
    if mistake:
        return "As the cards lay, you got away with it: it lost no trick."
    if len(set(tricks.values())) == 1:
        return "As the cards lay, any card does as well."
    return "As the cards lay, no card does better."


def tell_loss(tricks: int, points: int | None) -> str:
    """Say what a card gave away, with its points if the deal is scored."""
    count = spelled(tricks, "trick")
    if points is None:
        return f"As the cards lay, it gave away {count}."
    return f"As the cards lay, it gave away {count}: {points:,} on the sheet, game bonuses aside."


def tell_badge(tricks: int, *, played: bool) -> str:
    """Say aloud what the figure on a card means."""
    count = counted(tricks, "trick")
    return f"{count} with open hands, the card played" if played else f"{count} with open hands"


def tell_moment(deal: Deal) -> str:
    """Say how far a deal has got."""
    if deal.turn is None:
        return "The hands as they were dealt"
    return f"Trick {len(deal.tricks) + 1} of 13" if deal.table else "The auction"


def tell_retry(real: Deal, tried: Deal, viewer: Viewer) -> str:
    """Set the end of a second try beside the real deal's."""
    if real.phase is not Phase.FINISHED or real.contract != tried.contract:
        return tell_latest(tried, viewer)
    side = viewer.bottom.side
    who, took = viewer.side(side), spelled(tried.tricks_won[side], "trick")
    gain = tried.tricks_won[side] - real.tricks_won[side]
    if gain > 0:
        return f"{who} took {took}: {spelled(gain, 'trick')} more than in the real deal."
    if gain < 0:
        return f"{who} took {took}: {spelled(-gain, 'trick')} fewer than in the real deal."
    return f"{who} took {took}: the same as in the real deal."


def _named(action: Action) -> str:
    if isinstance(action, Card):
        return f"the {action.label}"
    return "a pass" if action is PASS else action.label
