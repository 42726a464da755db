"""The rules that come before all others: when there is no choice, and when the game is at stake."""

from vint.book.play.evidence import is_winner
from vint.book.play.facts import Fact
from vint.book.play.knowledge import Knowledge
from vint.book.rule import RuleMatch, rule


@rule(
    lesson="tricks",
    name="follow suit",
    sentence="Follow suit if you can.",
    reason="It is the only card that you may play.",
)
def only_card(known: Knowledge) -> RuleMatch | None:
    """There is no choice."""
    legal = known.legal
    return RuleMatch(legal[0]) if len(legal) == 1 else None


@rule(
    lesson="reading",
    name="win the race",
    sentence="When both sides can reach game, and your winners are enough, take them at once.",
    reason="{race} {winner} Take it now.",
)
def win_the_race(known: Knowledge) -> RuleMatch | None:
    """The order of the tricks decides the game, and this hand can decide it."""
    if known.to_game is None or sum(known.to_game) > known.tricks_left:
        return None
    ours, theirs = known.to_game
    suits = [held for held in (known.trumps, *known.safe_suits) if held and held.winners]
    enough = sum(held.winners for held in suits) >= ours
    race = Fact("tricks-to-game", count=ours) if ours > 1 else Fact("one-trick-to-game")
    if not known.table:
        return (
            RuleMatch(suits[0].top, {"race": race, "winner": is_winner(suits[0])})
            if enough
            else None
        )
    led = known.led
    if not (led and led.winners and known.beating and known.left_follows):
        return None
    if (known.partner_winning and not known.above(known.best)) or not (enough or theirs == 1):
        return None
    race = race if enough else Fact("their-game-point")
    return RuleMatch(known.cheapest_like(led.top), {"race": race, "winner": is_winner(led)})
