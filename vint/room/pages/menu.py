"""A person's menu: their name, their alerts, stepping away, leaving, and the host's controls."""

from dataclasses import replace

from vint.room import exports, messages
from vint.room.pages.activity import RoomActivity, button, minor, pick
from vint.room.pages.host_controls import HostControls
from vint.room.pages.standings import StandingsActivity, TakesGamesHome
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import Block, button_row, button_rows, form
from vint.table.qr_code import qr_code
from vint.table.scene import Button, Scene


class OptionsActivity(TakesGamesHome):
    """What anyone can change for themselves."""

    def scene(self) -> Scene:
        state, person = self.state, self.person
        switch = {"on": messages.ON, "off": messages.OFF}
        alerts = button_row(*messages.ALERTS, switch, "on" if person.alerts else "off")
        name = {"name": messages.YOUR_NAME}
        blocks: list[Block] = [
            form("rename", messages.LABELS["rename"], name, {"name": person.name}),
            button_rows("alerts", [alerts]),
        ]
        buttons = [button("take_home")] * exports.has_games(state, person)
        playing = person.place and state.on_turn(person.place.table)
        if playing and person.place not in state.computer_plays:
            buttons.append(button("step_away"))
        buttons.append(button("ask_leave"))
        return {"title": messages.LABELS["options"], "blocks": blocks, "buttons": buttons}

    def on_rename(self, boxes: dict[str, str]) -> None:
        self.room.change(self.state.renamed(self.person, boxes["name"]))
        self.say(messages.RENAMED.format(name=self.person.name))

    def on_alerts(self, value: str) -> None:
        alerts = pick({"on": True, "off": False}, value)
        self.room.change(self.state.with_person(replace(self.person, alerts=alerts)))

    def on_step_away(self) -> None:
        assert self.person.place, "only someone with a seat is offered this"
        self.room.change(self.state.with_stand_in(self.person.place, plays=True))
        self.done = True

    def on_ask_leave(self) -> None:
        self.open_dialog(*messages.ASK_LEAVE, button("leave"), CANCEL)

    def on_leave(self) -> None:
        self.room.change(self.state.without(self.person))
        self.room.grant_wishes()


class SeatedHostActivity(HostControls):
    """The host's controls, for a host who is playing."""

    def scene(self) -> Scene:
        state = self.state
        pause = button("pause", "off", primary=True) if state.paused else button("pause", "on")
        going_on: list[Button] = (
            [button("ask_new")] if self.evening.over else [pause, button("ask_end")]
        )
        return {
            "title": messages.LABELS["host"],
            "prompt": messages.IS_LOCKED if state.locked else self.short_address,
            "blocks": [] if state.locked else [qr_code(self.room.links.players)],
            "buttons": [button("players"), button("settings"), *going_on, *self.room_buttons()],
        }


class PersonalMenu(RoomActivity):
    """The buttons that each of a person's main pages has in its menu."""

    def menu(self) -> list[Button]:
        """Give the buttons."""
        intents = [*["host"] * bool(self.person.hosts and self.state.evening), "options"]
        return [minor(intent) for intent in intents]

    def on_options(self) -> Activity:
        return OptionsActivity(self.room, self.person_id)

    def on_host(self) -> Activity:
        return SeatedHostActivity(self.room, self.person_id)


class EndingActivity(PersonalMenu, StandingsActivity):
    """The standings as a person's main page, once the host has ended the evening."""

    def scene(self) -> Scene:
        scene = super().scene()
        return {**scene, "buttons": [*scene.get("buttons", []), *self.menu()]}
