"""The coach's warning before a clear mistake."""

from vint.engine import Action, Card, View
from vint.players.cardplay.knowledge import Knowledge


def warning(view: View, action: Action) -> str | None:
    """Say what is plainly wrong with a call or card, on what the player knows; else give None."""
    if action not in view.legal or not isinstance(action, Card):
        return None
    known = Knowledge.of(view)
    spare = len(known.winners(known.legal)) < len(known.legal) if view.trick else False
    sure = known.partner_winning and known.is_sure(known.table.best)
    if sure and spare and known.winners([action]):
        return f"Partner's {known.table.best.label} is already winning this trick."
    return None
