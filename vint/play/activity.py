"""A learner's game against three computer players."""

from vint.engine import Action, Rubber, Seat
from vint.engine.formats import Format
from vint.play.seat_activity import SeatActivity
from vint.players import Level
from vint.players.seating import computer_at
from vint.table.activity import State, field
from vint.table.scene import Panel

FORMAT = Format("vint-game", 1, "saved game")


class GameActivity(SeatActivity):
    """A saved game. A subclass says how it begins, and what follows a deal."""

    level: Level
    finished = False  # a game has been played to its end here, at any time

    def computer_action(self, seat: Seat) -> Action:
        return computer_at(seat, self.level).choose(self.rubber.view(seat)).action

    def ledger(self) -> Panel:
        ledger, rubber = super().ledger(), self.rubber
        if rubber.deal.turn is None:  # the file names every card, so it waits for the deal's end
            ledger["blocks"].append(
                {
                    "type": "download",
                    "label": "Save this game",
                    "filename": f"vint-game-{rubber.seed}.json",
                    "text": rubber.to_json(),
                }
            )
        return ledger

    def save(self) -> State | None:
        return self.written()

    def written(self) -> State:
        """Give the part of a save that every game has."""
        return FORMAT.stamp(
            level=str(self.level),
            finished=self.finished,
            game=self.rubber.to_data(),
        )

    def resume(self, state: State) -> None:
        """Take up what `written` gave."""
        FORMAT.check(state)
        self.level = Level.parse(field(state, "level", str))
        self.finished = field(state, "finished", bool)
        self.take_up(Rubber.from_data(state["game"]))
