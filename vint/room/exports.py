"""Files that leave the room. Each holds only deals that anyone may see, and no seed."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from vint.engine import BySeat, Rubber, Seat, Side, VintError
from vint.engine.formats import digest
from vint.files import csv_text, format_pbn
from vint.room import messages, standings
from vint.room.evening import Evening, TableDeal
from vint.room.people import Person
from vint.room.state import RoomState
from vint.storage import Backup, GameRecord
from vint.table.scene import File


def results_csv(state: RoomState) -> File:
    """Write a row for each deal at each table."""
    evening = _with_results(state)
    rows = [_row(state, evening, played) for played in evening.results]
    return {"filename": f"vint-room-{evening.id}.csv", "text": csv_text(rows)}


def deals_pbn(state: RoomState) -> File:
    """Write each deal as each table played it, with its players, calls and cards."""
    evening = _with_results(state)
    tags = [
        {"Event": messages.EVENT, "Board": str(played.index + 1), "Table": str(played.table)}
        | {seat.name.title(): who_played(state, played, seat) for seat in Seat}
        for played in evening.results
    ]
    text = format_pbn([played.deal for played in evening.results], tags=tags)
    return {"filename": f"vint-room-{evening.id}.pbn", "text": text}


def who_played(state: RoomState, played: TableDeal, seat: Seat) -> str:
    """Name a seat's player; or each of them, with how many calls and cards they made."""
    shares = played.shares[seat].most_common()
    return messages.tell_shares([(state.name_of(player), count) for player, count in shares])


def has_games(state: RoomState, person: Person) -> bool:
    """Say whether someone has a deal to take home."""
    return any(played.seat_of(person.id) for each in _evenings(state) for played in each.results)


def games_to_take_home(state: RoomState, person: Person) -> File:
    """Write the deals that count for someone, for My games. A later file continues an earlier."""
    records = [
        record
        for evening in _evenings(state)
        for rubber in standings.rubbers(evening)
        for record in _records(state, evening, rubber, person)
    ]
    if not records:
        raise VintError(messages.NOTHING_TO_SAVE)
    backup = Backup.of_games(person.name, records)
    filename = backup.filename.replace(".json", f"-room-{_evenings(state)[-1].id}.json")
    return {"filename": filename, "text": backup.to_json()}


def _evenings(state: RoomState) -> list[Evening]:
    return [each for each in (*state.earlier, state.evening) if each]


def _with_results(state: RoomState) -> Evening:
    if not (state.evening and state.evening.results):
        raise VintError(messages.NOTHING_TO_SAVE)
    return state.evening


def _records(
    state: RoomState, evening: Evening, rubber: Sequence[TableDeal], person: Person
) -> Iterator[GameRecord]:
    """Give a rubber as far as someone played it from its start, and their other deals singly."""

    def record(deals: Sequence[TableDeal], game: Rubber, seat: Seat, *, whole: bool) -> GameRecord:
        key = digest(f"{evening.id} {deals[0].table} {deals[0].index} {seat}", 16)
        length = "room-game" if game.rules.games_to_win == 1 else "room-rubber"
        return GameRecord.begin(
            # The real seed would give the deals that are still to come.
            Rubber.from_data({**game.to_data(), "seed": int(key, 16) % 10**6}),
            slot="room",
            title=length if whole else f"room-deal {deals[0].index + 1}",
            kind="rubber" if whole else "deal",
            seat=seat,
            level=state.settings.level,
            with_auction=True,
            names=BySeat.of(lambda each: state.name_of(standings.main_player(deals, each))),
            id=key,
        )

    start: list[TableDeal] = []
    if (first := rubber[0].seat_of(person.id)) and not evening.boards:
        start = list(takewhile(lambda played: played.seat_of(person.id) is first, rubber))
        yield record(start, start[-1].rubber, first, whole=True)
    for played in rubber[len(start) :]:
        if seat := played.seat_of(person.id):
            below = tuple(played.page.below_before.values())
            alone = Rubber(0, rules=played.deal.rules, below=below, first_deal=played.deal)
            yield record([played], alone, seat, whole=False)


def _row(state: RoomState, evening: Evening, played: TableDeal) -> dict[str, str | int]:
    deal, totals = played.deal, played.page.score.totals
    row: dict[str, str | int] = {
        messages.TABLE_COLUMN: played.table,
        messages.DEAL_COLUMN: played.index + 1,
    }
    row |= {seat.label: who_played(state, played, seat) for seat in Seat}
    row[messages.CONTRACT_COLUMN] = str(deal.contract or messages.NO_CONTRACT)
    row[messages.DECLARER_COLUMN] = str(deal.declarer or "")
    row |= {messages.TRICKS_COLUMN.format(side=side): deal.tricks_won[side] for side in Side}
    row |= {messages.POINTS_COLUMN.format(side=side): totals[side] for side in Side}
    if not evening.boards:
        return {
            **row,
            messages.RUBBER_COLUMN: played.round + 1,
            messages.WINNER_COLUMN: str(played.rubber.winner or ""),
        }
    return row | {
        messages.MATCHPOINTS_COLUMN.format(side=s): standings.matchpoints(evening, played, s)
        for s in Side
    }
