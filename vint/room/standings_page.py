"""The standings, each deal's results, and the files to take away."""

from vint.engine import Seat, Side, VintError
from vint.engine.words import counted, signed
from vint.play.messages import length_name
from vint.room import exports, standings
from vint.room.activity import RoomActivity, pick
from vint.room.background import RoomReplay, RoomReview
from vint.room.evening import Evening, TableDeal
from vint.room.messages import tell_programme, tell_result
from vint.room.room import Room
from vint.table.activity import Activity
from vint.table.blocks import Block, Grid, button_row, button_rows, grid, heading, paragraph
from vint.table.scene import Button, Scene
from vint.viewer import Viewer


class StandingsActivity(RoomActivity):
    """Shows only the deals that anyone may see, so it is safe on a projector."""

    board: int | None = None  # the deal of a duplicate that is on show, or None for the latest

    def __init__(self, room: Room, name: str | None) -> None:
        """``name`` is the player's, or None for the host."""
        super().__init__(room)
        self.name = name

    @property
    def evening(self) -> Evening:
        """The evening. A session leaves this page when there is none."""
        assert self.state.evening
        return self.state.evening

    def scene(self) -> Scene:
        evening = self.evening
        scene: Scene = {
            "title": "Final standings" if evening.over else "Standings so far",
            "subtitle": tell_programme(self.state),
        }
        if not exports.public_deals(evening):
            when = "every table has played it" if evening.boards else "it is over"
            return {**scene, "blocks": [paragraph(f"Each deal is shown here once {when}.")]}
        blocks = self._duplicate() if evening.boards else [self._totals()]
        if self.name is None:
            blocks += self._projectable()
            buttons: list[Button] = [
                {"intent": "csv", "label": "Export CSV"},
                {"intent": "pbn", "label": "Export PBN"},
            ]
        else:
            own = self._own(self.name)
            blocks += own
            buttons = [{"intent": "take_home", "label": "Take my games home"}] if own else []
        return {**scene, "blocks": blocks, "buttons": buttons}

    def on_board(self, number: str) -> None:
        """Put another deal's results side by side."""
        self.board = pick({str(n + 1): n for n in range(self.evening.compared)}, number)

    def on_open(self, key: str) -> Activity:
        """Review a deal from the player's own seat, or replay it for the host."""
        deals = {f"{each[0]}.{each[1]}": each for each in exports.public_deals(self.evening)}
        table, number, played = pick(deals, key)
        if self.name is None:
            return RoomReplay(
                played.rubber.pages[-1:],
                shown=frozenset(Seat),
                titles=[f"Table {table}, deal {number}"],
                viewer=Viewer(None, played.names),
            )
        if (seat := exports.seat_of(played, self.name)) is None:
            raise VintError("You can review only the deals that you played.")
        return RoomReview(played.rubber, Viewer(seat, played.names))

    def on_csv(self) -> None:
        self.reply = {"download": exports.results_csv(self.evening)}

    def on_pbn(self) -> None:
        self.reply = {"download": exports.deals_pbn(self.evening)}

    def on_take_home(self) -> None:
        assert self.name, "only a player is offered this"
        file = exports.games_to_take_home(self.evening, self.name, self.state.settings.level)
        self.reply = {"download": file}
        self.say("At home, open My games, press Add games from a file, and choose this file.")

    @property
    def _board(self) -> int:
        return self.evening.compared - 1 if self.board is None else self.board

    def _totals(self) -> Grid:
        lines = standings.by_player(self.evening)
        length = length_name(self.evening.table(1)[0].rubber).capitalize()
        return _ranked(["Player", "Table", f"{length}s won", "Points"], lines, duplicate=False)

    def _direction(self, side: Side) -> Grid:
        lines = standings.by_direction(self.evening, side)
        return _ranked([side.label, "Table", "Matchpoints", "Points"], lines, duplicate=True)

    def _duplicate(self) -> list[Block]:
        evening, board = self.evening, standings.side_by_side(self.evening, self._board)
        blocks: list[Block] = [
            *map(self._direction, Side),
            paragraph(
                f"After {counted(evening.compared, 'deal')} of {len(evening.boards)}. On each "
                "deal, a pair gets two matchpoints for every pair that scored less with the same "
                "cards, and one for every tie."
            ),
            heading(f"Deal {self._board + 1} at each table"),
            grid(
                ["Table", "Result", "N–S points", "Matchpoints"],
                (_compared(board, table) for table in board),
            ),
        ]
        if evening.compared > 1:
            numbers = {str(n): f"Deal {n}" for n in range(1, evening.compared + 1)}
            blocks.append(button_rows("board", [button_row("", "", numbers, str(self._board + 1))]))
        return blocks

    def _projectable(self) -> list[Block]:
        evening = self.evening
        if evening.boards:
            board, number = standings.side_by_side(evening, self._board), self._board + 1
            labels = {f"{table}.{number}": f"Table {table}" for table in board}
            return [
                heading(f"Replay deal {number}"),
                button_rows("open", [button_row("", "", labels)]),
            ]
        lines = [
            button_row(
                f"Table {table}", "", {f"{table}.{n}": f"Deal {n}" for n in range(1, count + 1)}
            )
            for table in evening.numbers
            if (count := len(evening.public(table)))
        ]
        return [heading("Replay a deal"), button_rows("open", lines)]

    def _own(self, name: str) -> list[Block]:
        lines = [
            button_row(f"Deal {number}", tell_result(played), {f"{table}.{number}": "Review"})
            for table, number, played in exports.own_deals(self.evening, name)
        ]
        return [heading("Your deals"), button_rows("open", lines)] if lines else []


def _ranked(head: list[str], lines: list[standings.StandingsRow], *, duplicate: bool) -> Grid:
    ranked = zip(standings.ranks(lines, duplicate=duplicate), lines, strict=True)
    return grid(head, ([f"{n}. {e.name}", e.table, e.wins, signed(e.points)] for n, e in ranked))


def _compared(board: dict[int, TableDeal], table: int) -> list[str]:
    shares = (str(standings.matchpoints(board, table, side.seats[0])) for side in Side)
    played = board[table]
    return [str(table), tell_result(played), signed(played.points(Seat.NORTH)), " : ".join(shares)]
