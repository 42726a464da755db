"""The rules for a player who has none of the suit led."""

from vint.book.play.evidence import is_guarded
from vint.book.play.facts import Fact
from vint.book.play.knowledge import Knowledge, SuitHeld
from vint.book.rule import RuleMatch, rule


def reason_to_keep(held: SuitHeld) -> tuple[int, Fact | None]:
    """Say how much a suit's lowest card is needed, from 0 to 3, and why."""
    if held.winners == held.length and held.out:
        return 3, Fact("keep-winner", held.low)
    if held.guarded:
        return 2, is_guarded(held)
    if held.higher < held.length:
        return 1, Fact("may-win", held.top)
    return 0, None


@rule(
    lesson="trumps",
    name="ruff when you can win",
    sentence="Ruff with your lowest trump that heads the trick, unless Partner's card should win.",
    reason="You have no {led.label}. Ruff, with your lowest trump that beats the {best.label}.",
)
def ruff(known: Knowledge) -> RuleMatch | None:
    """A trump would head the trick, and Partner's card is not enough."""
    best = known.best
    safe = best.suit is known.trump or not known.left_follows or not known.above(best)
    if not known.beating or (known.partner_winning and safe):
        return None
    return RuleMatch(known.beating[-1], {"led": known.table[0].suit, "best": best})


@rule(
    lesson="defending",
    name="keep your winners and guards",
    sentence=(
        "Keep your winners and your guards. Discard low from a suit that wins nothing: "
        "the shortest if you hold a trump, else the longest."
    ),
    reason="{why}",
)
def discard(known: Knowledge) -> RuleMatch:
    """Let go the card that will be missed least."""
    if known.trumps and not known.side_suits:
        return RuleMatch(known.trumps.low, {"why": Fact("only-trumps")})
    needs = {held: reason_to_keep(held) for held in known.side_suits}
    held = min(needs, key=lambda held: (needs[held][0], held.length * (1 if known.trumps else -1)))
    most, keep = max(needs.values(), key=lambda need: need[0])
    spare = Fact("can-spare" if needs[held][0] else "wins-nothing", suit=held.suit)
    return RuleMatch(
        held.low, {"why": f"{keep} {spare}" if most > max(1, needs[held][0]) else spare}
    )


UNABLE_TO_FOLLOW = (ruff, discard)
