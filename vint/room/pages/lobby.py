"""A person's page while they have no cards: before the deal, or with no seat."""

from dataclasses import replace

from vint.engine import Seat
from vint.room import messages
from vint.room.evening import Place
from vint.room.pages.activity import button, minor, pick
from vint.room.pages.host_controls import HostControls
from vint.room.pages.menu import PersonalMenu
from vint.table.blocks import Block, button_row, button_rows, grid, paragraph
from vint.table.qr_code import qr_code
from vint.table.scene import Scene, ScenePart, ShownSeat
from vint.viewer import Viewer


class LobbyActivity(HostControls, PersonalMenu):
    """Tells someone where they sit, and with whom. The host also has the address, and deals."""

    def scene(self) -> Scene:
        state, person = self.state, self.person
        scene: Scene = {
            "title": messages.HELLO.format(name=person.name),
            "subtitle": messages.tell_programme(state.settings),
            "buttons": self.menu(),
        }
        if state.evening:
            return {**scene, **self._tables_to_watch()}
        if person.hosts:
            return {**scene, **self._invitation()}
        if person.place is None:
            return {**scene, "prompt": messages.NO_SEAT}
        return {**scene, **self._table(person.place)}

    def on_watch(self, key: str) -> None:
        table = pick({str(number): number for number in self.evening.numbers}, key)
        self.room.change(self.state.caught_up(replace(self.person, watching=table)))

    def _table(self, place: Place) -> ScenePart:
        state, (table, own) = self.state, place
        viewer, seats = Viewer(own, state.names(table)), dict[str, ShownSeat]()
        for seat in Seat:
            tags = [seat.label, *[messages.DEALER] * (seat is state.first_dealer)]
            seats[seat] = {"name": viewer.name(seat), "tags": tags}
            if (person := state.seated.get(Place(table, seat))) and person.drew:
                seats[seat]["cards"] = [{"card": str(person.drew)}]
        return {
            "viewer": own,
            "seats": seats,
            "prompt": self._seating(place),
            "message": {"tone": "plain", "text": messages.WAIT_FOR_CARDS},
        }

    def _seating(self, place: Place) -> str:
        state = self.state
        viewer = Viewer(place.chair, state.names(place.table))
        return messages.tell_seating(place, viewer, self.person.drew, state.first_dealer)

    def _invitation(self) -> ScenePart:
        state, place = self.state, self.person.place
        blocks: list[Block] = [] if state.locked else [qr_code(self.room.links.players)]
        names = {at: person.name for at, person in state.seated.items()}
        rows = [
            [str(table), *(names.get(Place(table, seat), "–") for seat in Seat)]
            for table in range(1, state.tables + 1)
        ]
        blocks.append(grid([messages.TABLE, *(seat.label for seat in Seat)], rows))
        blocks.append(paragraph(self._seating(place) if place else messages.NO_SEAT))
        main = [self.start_button(), button("cut"), button("settings")]
        return {
            "prompt": messages.IS_LOCKED if state.locked else self.short_address,
            "blocks": blocks,
            "buttons": [*main, minor("players"), *self.menu(), *self.room_buttons()],
        }

    def _tables_to_watch(self) -> ScenePart:
        state, watch = self.state, messages.LABELS["watch"]
        rows = (
            button_row(
                messages.TABLE_N.format(n=n), ", ".join(state.names(n).values()), {str(n): watch}
            )
            for n in self.evening.numbers
        )
        seating = [button("players")] * self.for_host
        return {
            "prompt": messages.NO_SEAT,
            "blocks": [button_rows("watch", rows)],
            "buttons": [button("standings", primary=self.evening.over), *seating, *self.menu()],
        }
