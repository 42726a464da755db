"""One person's seat at a table that others share."""

from dataclasses import replace

from vint.engine import Action, Seat, View
from vint.engine.words import listed
from vint.play.messages import tell_outcome
from vint.play.render import name_plates
from vint.play.seat_activity import SeatActivity
from vint.room.activity import RoomActivity
from vint.room.background import BackgroundHints, RoomReview
from vint.room.evening import Evening, Place, Programme, TableDeal
from vint.room.messages import PAUSED
from vint.room.room import Room
from vint.room.standings_page import StandingsActivity
from vint.room.state import Person
from vint.table.activity import Activity
from vint.table.scene import Button, Next, Panel, ScenePart
from vint.table.scene_parts import shown_hand
from vint.viewer import Viewer


class RoomSeat(BackgroundHints, SeatActivity, RoomActivity):  # type: ignore[misc]
    """Follows one deal of its table, and stays on it at the end until its player goes on.

    So nobody is hurried past a score, and nobody who lingers holds up more than their own turn.
    """

    _panels: tuple[object, list[Panel]] = (None, [])

    def __init__(self, room: Room, name: str, place: Place) -> None:
        super().__init__(room)
        self.name, self.place = name, place
        self.kind = "deal" if self.evening.boards else "rubber"
        self._go_to_latest()

    @property
    def evening(self) -> Evening:
        """The evening. A session leaves this seat when there is none."""
        assert self.state.evening
        return self.state.evening

    @property
    def person(self) -> Person:
        """Who sits here."""
        return self.state.named(self.name)

    @property
    def view(self) -> View | None:
        allowed = self.state.settings.hints and self.deciding
        return self.rubber.view(self.viewer.bottom) if allowed else None

    @property
    def deciding(self) -> bool:
        return super().deciding and not self.state.paused

    @property
    def awaited(self) -> bool:
        """Whether the table waits for this person, whatever they are looking at."""
        table = self.place.table
        turn = self.evening.turn(table)
        playing = not (self.state.paused or self.person.away)
        return playing and turn is self.place.seat(self.state.round(table))

    @property
    def behind(self) -> bool:
        """Whether the table has gone on to a later deal."""
        return self.index < len(self.evening.table(self.place.table)) - 1

    def follow(self) -> None:
        """Catch up with the deal. The session calls this after every action at the table."""
        played, before = self._played, self.deal
        self.viewer = self._viewer_of(played)
        news = played.deal.actions[len(before.actions) :]
        if before.turn and len(news) == 1:
            self.rubber = played.rubber
            self.witness(before.turn, news[0])
        elif news:
            self.take_up(played.rubber)

    def chooses(self, seat: Seat) -> bool:
        return super().chooses(seat) and not self.person.away

    def computes(self, seat: Seat) -> bool:
        return False

    def computer_action(self, seat: Seat) -> Action:
        raise AssertionError("the room takes the computer's turns")

    def act(self, action: Action) -> None:
        self.room.act(self.place.table, action)
        self.follow()

    def prefers(self, name: str) -> bool:
        return self.person.preferences.get(name) is True

    def next_step(self) -> Next | None:
        return None if self.state.paused and not self.gathering else super().next_step()

    def heading(self) -> tuple[str, str]:
        evening, title = self.evening, f"Table {self.place.table}"
        if evening.boards:
            return (
                title,
                f"Deal {self.index + 1} of {len(evening.boards)} · {self.deal.rules} rules",
            )
        if evening.programme is Programme.THREE_RUBBERS:
            title = f"{title}, round {self._played.round + 1} of 3"
        return title, super().heading()[1]

    def prompt(self) -> str:
        if self.turn and self.state.paused:
            return PAUSED
        if self.turn and self.person.away:
            return "The computer is playing your cards."
        return super().prompt()

    def outcome(self) -> str:
        if not self.evening.boards:
            return super().outcome()
        if self.deal.contract is None:
            return "Nobody bid, so this deal scores nothing."
        return tell_outcome(self.deal, self.viewer)

    def table_scene(self) -> ScenePart:
        scene = super().table_scene()
        if self.over and not self._is_public:
            seat, face_down = self.viewer.bottom, self.cards_scene()["seats"]
            scene["seats"] = name_plates(face_down, self.deal, self.viewer, cut=None, over=False)
            scene["seats"][seat]["cards"] = shown_hand(self.deal.dealt[seat])
        return scene

    def aids(self) -> list[Button]:
        if self.over and not self._is_public:
            evening = self.evening
            late = [f"table {n}" for n in evening.numbers if len(evening.finished(n)) <= self.index]
            why_not = f"This deal is still to be finished at {listed(late)}."
            return [{"intent": "review", "label": "Review", "why_not": why_not}]
        if self.person.away and not self.over:
            return []
        hints = self.state.settings.hints
        return [button for button in super().aids() if hints or button["intent"] != "hint"]

    def own_buttons(self) -> list[Button]:
        buttons: list[Button] = []
        if self.over and self.behind:
            buttons.append({"intent": "continue", "label": "Next deal", "primary": True})
        elif self.person.away and not self.over:
            buttons.append({"intent": "return", "label": "I am back", "primary": True})
        results: Button = {"intent": "results", "label": "Standings"}
        results |= {"primary": True} if self.over and not self.behind else {"minor": True}
        return [*buttons, results]

    def panels(self) -> list[Panel]:
        """Keep them from card to card: forty viewers overflow the caches that they have."""
        key = (self.index, self.turn is None, self.rubber.games, self.viewer)
        if key != self._panels[0]:
            panels = super().panels()
            self._panels = key, panels[1:] if self.evening.boards else panels
        return self._panels[1]

    def on_continue(self) -> None:
        """Join the deal that the table is playing."""
        before = self.viewer.seat, self._played.round
        self._go_to_latest()
        self.announce("The cards are dealt.")
        if (self.viewer.seat, self._played.round) != before:
            seat = self.viewer.bottom
            self.say(f"You now sit {seat.label}, and partner {self.viewer.name(seat.partner)}.")

    def on_return(self) -> None:
        """Take the cards back from the computer."""
        self.room.change(self.state.with_person(replace(self.person, away=False)))

    def on_results(self) -> Activity:
        return StandingsActivity(self.room, self.name)

    def on_review(self) -> Activity:
        return RoomReview(self.rubber, self.viewer)

    @property
    def _played(self) -> TableDeal:
        return self.evening.table(self.place.table)[self.index]

    @property
    def _is_public(self) -> bool:
        return self.index < len(self.evening.public(self.place.table))

    def _go_to_latest(self) -> None:
        self.index: int = len(self.evening.table(self.place.table)) - 1
        self.viewer = self._viewer_of(self._played)
        self.take_up(self._played.rubber)

    def _viewer_of(self, played: TableDeal) -> Viewer:
        names = self.state.names(self.place.table) if played.deal.turn else played.names
        return Viewer(self.place.seat(played.round), names)
