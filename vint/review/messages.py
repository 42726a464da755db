"""The review's findings, and the steps of a deal, in words."""

from vint.engine import PASS, Action, Card, Deal, Phase
from vint.engine.words import capital, counted, signed, spelled
from vint.review.analysis import Decision, Finding, Verdict
from vint.review.experts import Par
from vint.review.review import Review
from vint.viewer import Viewer

BADGES = "The figure on a card is the tricks that its side takes in all, with best play after it."

_VERDICTS = {
    "clear": "A clear mistake on what {who} could know: {better} was better.",
    "mistake": "A mistake, though not a clear one: {better}, the expert's choice, was better.",
    "hindsight": "Only hindsight shows it: as the hidden cards lay, {better} was better.",
    "risky": "A clear mistake on what {who} could know, though only {better} would have gained.",
    "lucky": "A clear mistake that cost nothing this time: {better} was sounder.",
}
_LABELS = {
    "clear": "a clear mistake",
    "mistake": "a small mistake",
    "hindsight": "hindsight",
    "risky": "a clear mistake",
    "lucky": "a lucky escape",
}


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
    took = f"{viewer.side(side)} took {spelled(deal.tricks_won[side], 'trick')}"
    if (short := bid.tricks - deal.tricks_won[side]) > 0:
        return f"{took}, and fell {spelled(short, 'trick')} short of {bid.label}."
    return f"{took}, and made {bid.label}."


def tell_card(decision: Decision, viewer: Viewer) -> str:
    """Say what a card did to its side's tricks."""
    name, card = viewer.name(decision.view.seat), decision.action.label
    if not decision.tricks:
        return f"{name} chose the {card}. This position would take too long to solve."
    if len(decision.tricks) == 1:
        return f"{name} had to play the {card}."
    if decision.lost:
        return f"{name} chose the {card}, which gave away {spelled(decision.lost, 'trick')}."
    if len(set(decision.tricks.values())) == 1:
        return f"{name} chose the {card}. Any card does as well here."
    return f"{name} chose the {card}. No card does better."


def tell_verdict(finding: Finding, viewer: Viewer, *, scored: bool) -> list[str]:
    """Say whether the player could have known better. The reason speaks only to that player."""
    seat = finding.view.seat
    verdict = _VERDICTS[_grade(finding)].format(who=viewer.who(seat), better=_named(finding.better))
    if seat is not viewer.seat:
        return [verdict]
    cost = f" It cost {_cost(finding)}." if scored and finding.points else ""
    return [verdict + cost, finding.reason]


def label(finding: Finding, viewer: Viewer) -> str:
    """Name a finding in a few words."""
    return f"{label_action(finding, viewer)}: {_LABELS[_grade(finding)]}"


def label_action(finding: Finding, viewer: Viewer) -> str:
    """Name a call or card by when it came, and whose it was."""
    whose, action = viewer.whose(finding.view.seat), finding.action
    if isinstance(action, Card):
        return f"Trick {len(finding.view.tricks) + 1}, {whose} {action.label}"
    if action is PASS and (bid := finding.view.auction.bid):
        return f"{capital(whose)} pass of {bid.label}"
    return f"{capital(whose)} pass" if action is PASS else f"{capital(whose)} bid of {action.label}"


def tell_cost(finding: Finding, *, scored: bool) -> str:
    """Say in short how a finding is judged, what it cost, and what was better."""
    cost = f": {_cost(finding)}" if scored and finding.points else ""
    return f"{capital(_LABELS[_grade(finding)])}{cost}. Better was {_named(finding.better)}."


def tell_summary(review: Review) -> str:
    """Say how the seat's own decisions fared."""
    faults = review.faults
    clear, small = sum(each.clear for each in faults), sum(not each.clear for each in faults)
    if clear and small:
        return f"You made {spelled(clear, 'clear mistake')}, and {spelled(small, 'small one')}."
    if faults:
        return f"You made {spelled(len(faults), 'clear mistake' if clear else 'small mistake')}."
    if review.praised and review.own_findings:
        return "You played well on what you could know. Only hindsight shows anything better."
    if review.praised:
        return "Well played: you made no mistake, and gave no trick away."
    if review.own_findings:
        return "The expert's choices would have saved nothing here, though a trick slipped away."
    return "Your choices cost nothing in this deal."


def tell_contracts(real: Par | None, experts: Par | None, viewer: Viewer, *, scored: bool) -> str:
    """Set the contract beside the one that four experts reach."""
    if experts is None:
        return "With these cards, four experts throw the deal in."
    bid, declarer = experts.contract.label, viewer.who(experts.declarer)
    if real and (real.contract, real.declarer.side) == (experts.contract, experts.declarer.side):
        return f"With these cards, four experts reach {bid} too."
    told = f"With these cards, four experts reach {bid}, declared by {declarer}."
    if experts.tricks is None or (real and real.tricks is None):
        return told
    told = f"{told} It can take {spelled(experts.tricks, 'trick')}."
    if not scored:
        return told
    actual = f"{signed(real.points)} in {real.contract.label}" if real else "0 for no contract"
    return f"{told} With best play your side scores {signed(experts.points)}, against {actual}."


def tell_reach(start: int | None) -> str:
    """Say what the plot shows."""
    line = "The line falls when your side gives a trick away, and rises when the others do."
    if start is None:
        return line
    return f"With best play all round, your side takes {spelled(start, 'trick')}. {line}"


def _grade(finding: Finding) -> str:
    if finding.clear and finding.kind is not Verdict.LUCKY:
        return "clear" if finding.kind is Verdict.MISTAKE else "risky"
    return finding.kind.value


def _named(action: Action) -> str:
    if isinstance(action, Card):
        return f"the {action.label}"
    return "a pass" if action is PASS else action.label


def _cost(finding: Finding) -> str:
    if isinstance(finding.action, Card):
        return counted(finding.points, "point")
    return f"about {counted(max(round(finding.points, -1), 10), 'point')}"
