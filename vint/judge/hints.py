"""What Hint and the coach say. Both start from the book, and neither speaks against it."""

from vint.book import Choice, advise, play
from vint.engine import PASS, Action, Card, IllegalActionError, NotationError, View, parse_call
from vint.judge import calls, messages
from vint.judge.appraising import appraise
from vint.words import number


def hint(view: View) -> Choice:
    """Give the book's call or card, and its reason; or a card that is clearly better, and why."""
    check_turn(view)
    if view.table is None:
        return _call_hint(view)
    if len(view.legal) > 1 and (found := appraise(view, ())).exception:
        assert isinstance(found.best, Card)
        return Choice(found.best, play.explain(view, found.best))
    return play.advise(view).choice


def _call_hint(view: View) -> Choice:
    """Give the card's call, always. Where another is clearly better, add that."""
    card = advise(view).choice
    if (better := calls.exception(view)) is None:
        return card
    fact = calls.deciding_fact(view, better)
    words = messages.EXPERT_WOULD.format(reason=card.reason, call=calls.named(better), fact=fact)
    return Choice(card.action, words)


def explain(view: View, action: Action) -> str:
    """Give the reason for a good call or card: its rule, or the fact that makes an exception."""
    return play.explain(view, action) if isinstance(action, Card) else calls.explain(view, action)


def warning(view: View, action: Action | str) -> str | None:
    """Say what is wrong with a call or card, if it is a clear mistake on what the player knows."""
    action = read_action(view, action)
    if action not in view.legal or not appraise(view, [action]).costs[action].clear:
        return None
    return objection(view, action)


def read_action(view: View, action: Action | str) -> Action:
    """Read text as a card if there is a contract, and otherwise as a call."""
    if not isinstance(action, str):
        return action
    return Card.parse(action) if view.contract and action != PASS else parse_call(action)


def objection(view: View, action: Action) -> str:
    """Say what speaks against a call or card that is not the hint."""
    if not isinstance(action, Card):
        return calls.objection(view, action)
    found = appraise(view, [action])
    hinted = found.best if found.exception else found.book
    assert isinstance(hinted, Card)
    fact = play.fault(play.Knowledge.of(view), action, [hinted])
    return f"{fact} {_harm(action, found.costs[action].tricks - found.costs[hinted].tricks)}"


def _harm(card: Card, tricks: float) -> str:
    """Say how much a card is expected to lose."""
    if tricks <= 0.05:
        return messages.RISKS_POINTS.format(card=card.label)
    if tricks < 0.85:
        return messages.LOSES_SOMETIMES.format(card=card.label, times=number(round(10 * tricks)))
    return (messages.LOSES_ONE if tricks < 1.5 else messages.LOSES_MORE).format(card=card.label)


def check_turn(view: object) -> None:
    """Refuse anything but the view of the player on turn."""
    if not isinstance(view, View):
        raise NotationError(messages.NOT_A_VIEW.format(kind=type(view).__name__))
    if view.turn is None:
        raise IllegalActionError(messages.DEAL_OVER)
    if view.turn is not view.seat:
        raise IllegalActionError(
            messages.OUT_OF_TURN.format(turn=view.turn.label, seat=view.seat.label)
        )
