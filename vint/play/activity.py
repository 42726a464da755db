"""A learner's game against three computer players, kept as a record."""

from dataclasses import dataclass

from vint.engine import Action, Phase, Rubber, Seat
from vint.engine.formats import Format
from vint.engine.messages import SAVED_GAME
from vint.play import messages
from vint.play.seat_activity import SeatActivity
from vint.players import Level
from vint.players.seating import computer_at
from vint.storage import GameRecord
from vint.storage.records import from_json
from vint.table.activity import State
from vint.table.scene import Button, Next, Panel

FORMAT = Format("vint-game", 2, SAVED_GAME)


@dataclass(frozen=True)
class _SavedSettings:
    level: str
    finished: bool


class GameActivity(SeatActivity):
    """A saved game. A subclass says how it begins, and what follows it."""

    level: Level
    finished = False  # a game has been played to its end here, at any time

    @property
    def rubber(self) -> Rubber:
        """The game that the record holds."""
        assert self.record, "a game is put on the table before it is shown"
        return self.record.rubber

    @rubber.setter
    def rubber(self, rubber: Rubber) -> None:
        assert self.record, "a game is put on the table before it is played"
        self.record = self.record.after(rubber, level=self.level)

    def begin(self, rubber: Rubber, *, title: str, first: bool = False) -> None:
        """Start a new record; the last stays in the store. See `GameRecord.begin`."""
        self.record = GameRecord.begin(
            rubber,
            slot=self.slot or "",
            title=title,
            kind=self.kind,
            level=self.level,
            scored=self.scored,
            with_auction=self.with_auction,
            first=first,
        )
        self.reset_loop()

    def save(self) -> State | None:
        return FORMAT.stamp(level=str(self.level), finished=self.finished)

    def load_settings(self, state: State | None, *, level: Level) -> None:
        """Take up what `save` gave, or else start at this level."""
        self.level, self.finished = level, False
        if state is not None:
            saved = from_json(_SavedSettings, FORMAT.check(state))
            self.level, self.finished = Level.parse(saved.level), saved.finished
        if self.record and self.record.finished:  # perhaps at another table, such as My games
            self.ended()
        self.reset_loop()

    def computer_action(self, seat: Seat) -> Action:
        player = computer_at(seat, self.level, people=self.viewer.bottom)
        return player.choose(self.rubber.view(seat)).action

    def ended(self) -> None:
        self.finished |= bool(self.record and self.record.finished and self.deal.contract)

    def next_step(self) -> Next | None:
        if self.kind == "rubber" and self.deal.phase is Phase.THROWN_IN and not self.dialog:
            return {"intent": "continue", "pause": "trick"}
        return super().next_step()

    def own_buttons(self) -> list[Button]:
        if self.kind == "deal":
            return []
        go_on: Button = {"intent": "continue", "label": messages.CONTINUE}
        if not self.over:
            return [{**go_on, "why_not": messages.FINISH_FIRST, "minor": True}]
        if self.rubber.winner:
            return [
                {
                    **go_on,
                    "why_not": messages.ALL_OVER.format(length=messages.length_name(self.rubber)),
                    "minor": True,
                }
            ]
        return [{**go_on, "primary": True}]

    def ledger(self) -> Panel:
        ledger, rubber = super().ledger(), self.rubber
        if rubber.deal.turn is None:  # the file names every card, so it waits for the deal's end
            ledger["blocks"].append(
                {
                    "type": "download",
                    "label": messages.SAVE_GAME,
                    "filename": f"vint-game-{rubber.seed}.json",
                    "text": rubber.to_json(),
                }
            )
        return ledger

    def on_continue(self) -> None:
        """Deal again."""
        thrown_in = self.outcome() if self.deal.phase is Phase.THROWN_IN else None
        self.take_up(self.rubber.next_deal())
        self.announce(messages.NEXT_DEAL.format(number=len(self.rubber.pages)))
        if thrown_in:
            self.say(messages.NEW_CARDS_AFTER_PASSES.format(thrown_in=thrown_in))
