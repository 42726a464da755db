"""Sentences that several of the room's pages share."""

from vint.engine.words import counted
from vint.room.evening import Place, Programme, TableDeal
from vint.room.state import RoomState

PAUSED = "The host has paused the room."
PROGRAMMES = {
    Programme.GAME: "One game",
    Programme.RUBBER: "A rubber",
    Programme.THREE_RUBBERS: "Three rubbers",
    Programme.DUPLICATE: "Duplicate",
}


def tell_programme(state: RoomState) -> str:
    """Say what is played: "Duplicate · 2 deals · 1886 rules · hints allowed"."""
    settings = state.settings
    parts = [PROGRAMMES[settings.programme]]
    if settings.programme is Programme.DUPLICATE:
        given = state.evening.boards if state.evening else state.file_deals[: settings.deals]
        parts.append(counted(len(given) or settings.deals, "deal"))
    hints = "hints allowed" if settings.hints else "no hints"
    return " · ".join([*parts, f"{settings.rules} rules", hints])


def tell_place(state: RoomState, place: Place | None) -> str:
    """Say where a place is now: "Table 2, South"."""
    if place is None:
        return "No seat"
    return f"Table {place.table}, {place.seat(state.round(place.table)).label}"


def tell_result(played: TableDeal) -> str:
    """Give a finished deal in a few words: "4♦ by South, 9 tricks"."""
    deal = played.deal
    if deal.contract is None or deal.declarer is None:
        return "Thrown in"
    tricks = counted(deal.tricks_won[deal.declarer.side], "trick")
    return f"{deal.contract.label} by {deal.declarer.label}, {tricks}"
