"""A table that several people share, as one of its players sees it, or someone who watches."""

from dataclasses import replace

from vint.engine import PASS, Action, Seat, View
from vint.play import SeatActivity, claimed_cards, name_plates, tell_outcome
from vint.room import messages
from vint.room.evening import CLAIM, Place, Programme, TableDeal
from vint.room.pages.activity import button, minor
from vint.room.pages.background import BackgroundHints, RoomReview
from vint.room.pages.menu import PersonalMenu
from vint.room.pages.standings import StandingsActivity
from vint.room.room import Room, plays_itself
from vint.table.activity import CANCEL, Activity
from vint.table.scene import Button, Next, Panel, Scene, ScenePart, ShownSeat
from vint.table.scene_parts import shown_hand
from vint.viewer import Viewer


class TableActivity(SeatActivity, PersonalMenu):
    """Follows the deal that its person is `showing`, and stays on the result until they go on.

    So nobody is hurried past a score, and nobody who lingers holds up more than their own turn.
    """

    _panels: tuple[object, list[Panel]] = (None, [])

    def __init__(self, room: Room, person_id: int) -> None:
        super().__init__(room, person_id)
        assert self.person.table, "only someone at a table is shown one"
        self.table, self.place = self.person.table, self.person.place
        self.kind = "deal" if self.evening.boards else "rubber"
        self._open(self.person.showing)

    @property
    def behind(self) -> bool:
        """Whether the table has gone on to a later deal."""
        return self.index < len(self.evening.table(self.table)) - 1

    @property
    def may_see_play(self) -> bool:
        """Whether this viewer may be shown the deal's calls and cards."""
        return True

    def follow(self) -> None:
        """Catch up with the room. The session calls this before each scene."""
        if self.index != self.person.showing:
            self._open(self.person.showing)
        played, known = self._played, len(self.deal.actions)
        self.viewer = self._viewer()
        if len(played.actors) > known:
            self.rubber = played.rubber
            if not self.may_see_play:
                self.reset_loop()
            elif CLAIM in played.actors:
                at = played.actors.index(CLAIM)
                self.witness_claim(played.seats[at], (len(played.actors) - at + 3) // 4)
            else:
                self.witness(played.seats[-1], played.deal.actions[-1])
        self.passing = self.person.passing
        self._hear_reactions()

    def computes(self, seat: Seat) -> bool:
        return False

    def computer_action(self, seat: Seat) -> Action:
        raise AssertionError("the room takes the computer's turns")

    def next_step(self) -> Next | None:
        """Only gathering a trick is left to the browser, which waits while a page is open."""
        return super().next_step() if self.gathering else None

    def heading(self) -> tuple[str, str]:
        evening = self.evening
        if evening.boards:
            subtitle = messages.tell_board(self.index + 1, len(evening.boards), self.deal.rules)
        else:
            subtitle = super().heading()[1]
        rounds = evening.programme is Programme.THREE_RUBBERS
        title = messages.TABLE_AND_ROUND if rounds else messages.TABLE_N
        return title.format(n=self.table, round=self._played.round + 1), subtitle

    def prompt(self) -> str:
        state = self.state
        if self.turn is None or self.gathering:
            return super().prompt()
        if state.paused:
            return messages.PAUSED
        if self.place in state.computer_plays:
            return messages.STAND_IN_FOR_YOU
        if (place := state.place_at(self.table, self.turn)) != self.place and self.room.is_deserted(
            place
        ):
            waiting = messages.WAITING_OFFLINE if place in state.seated else messages.WAITING_EMPTY
            return waiting.format(name=self.viewer.name(self.turn))
        return super().prompt()

    def outcome(self) -> str:
        if not self.evening.boards:
            return super().outcome()
        return tell_outcome(self.deal, self.viewer) if self.deal.contract else messages.NOBODY_BID

    def table_scene(self) -> ScenePart:
        scene = super().table_scene()
        if self.over and self._tables_to_come:
            face_down = self.cards_scene()["seats"]
            scene["seats"] = name_plates(face_down, self.deal, self.viewer, cut=None, over=False)
            if seat := self.viewer.seat:
                scene["seats"][seat]["cards"] = shown_hand(self.deal.dealt[seat])
        scene["seats"] = {seat: self._plate(seat, scene["seats"][seat]) for seat in Seat}
        return scene

    def own_buttons(self) -> list[Button]:
        buttons = [button("continue", primary=True)] * (self.over and self.behind)
        finished = self.over and not self.behind
        standings = button("standings", primary=True) if finished else minor("standings")
        return [*buttons, standings, *self.menu()]

    def panels(self) -> list[Panel]:
        """Keep them from card to card: forty viewers overflow the caches that they have."""
        key = (self.index, self.turn is None, self.rubber.games, self.viewer)
        if key != self._panels[0]:
            panels = super().panels()
            self._panels = key, panels[1:] if self.evening.boards else panels
        return self._panels[1]

    def on_continue(self) -> None:
        """Join the deal that the table is playing."""
        before = self._played.round
        self.room.change(self.state.caught_up(self.person), self.table)
        self.follow()
        self.announce(messages.DEALT)
        if (seat := self.viewer.seat) and self._played.round != before:
            partner = self.viewer.name(seat.partner)
            self.say(messages.NEW_PARTNER.format(seat=seat.label, partner=partner))

    def on_standings(self) -> Activity:
        return StandingsActivity(self.room, self.person_id)

    @property
    def _played(self) -> TableDeal:
        return self.evening.table(self.table)[self.index]

    @property
    def _tables_to_come(self) -> list[int]:
        """The other tables that have not finished with these cards."""
        return [n for n in self.evening.still_to_play(self.table, self.index) if n != self.table]

    def _open(self, index: int) -> None:
        self.index: int = index
        self._reactions: dict[Seat, str] = {}
        self.viewer = self._viewer()
        self.take_up(self._played.rubber)

    def _viewer(self) -> Viewer:
        played, state = self._played, self.state
        seat = self.place and self.place.seat(played.round)
        if played.deal.turn:
            return Viewer(seat, state.names(self.table))
        held = (each for each in Seat if self.person.id in played.shares[each])
        return Viewer(next(held, seat), state.names_in(played))  # they may have moved since

    def _hear_reactions(self) -> None:
        """Say each new one too, since a long score sheet leaves a phone no room for the plates."""
        heard, self._reactions = self._reactions, {}
        for seat in Seat if self.over and self.state.settings.reactions else ():
            if reaction := self.room.reactions.get((self.table, self.index, seat)):
                words = self._reactions[seat] = messages.REACTIONS[reaction]
                if words != heard.get(seat) and seat is not self.viewer.seat:
                    self.say(messages.REACTED.format(name=self.viewer.name(seat), words=words))

    def _plate(self, seat: Seat, plate: ShownSeat) -> ShownSeat:
        """Add a reaction to the result; or, during play, who is not there."""
        if self.over:
            return {**plate, "says": self._reactions[seat]} if seat in self._reactions else plate
        state, place = self.state, Place.of(self.table, seat, self._played.round)
        if place in state.seated and place in state.computer_plays:
            tag = messages.TAG_STAND_IN
        elif place != self.place and self.room.is_deserted(place):
            tag = messages.TAG_OFFLINE if place in state.seated else messages.TAG_EMPTY
        else:
            return plate
        # The auction's columns show only the last tag.
        return {**plate, "tags": [*(t for t in plate.get("tags", []) if t != seat.label), tag]}


class PlayingActivity(BackgroundHints, TableActivity):  # type: ignore[misc]
    """The table from a seat."""

    place: Place

    @property
    def awaited(self) -> bool:
        """Whether the table waits for this person to act, whatever they are looking at."""
        state = self.state
        if state.paused or self.place in state.computer_plays:
            return False
        latest = self.evening.table(self.table)[-1]
        return state.on_turn(self.table) == self.place and not plays_itself(self.person, latest)

    @property
    def view(self) -> View | None:
        allowed = self.state.settings.hints and self.deciding
        return self.rubber.view(self.viewer.bottom) if allowed else None

    @property
    def deciding(self) -> bool:
        return super().deciding and self.awaited

    def chooses(self, seat: Seat) -> bool:
        return super().chooses(seat) and self.place not in self.state.computer_plays

    def prefers(self, name: str) -> bool:
        return self.person.preferences.get(name) is True

    def act(self, action: Action) -> None:
        self.room.act(self.table, [action], self.person.id)

    def aids(self) -> list[Button]:
        if self.over:
            reacting = [button("ask_react")] * self.state.settings.reactions
            if late := self._tables_to_come:
                return [{**button("review"), "why_not": messages.tell_late(late)}, *reacting]
            return [*super().aids(), *reacting]
        if self.place in self.state.computer_plays:
            return [button("return", primary=True)]
        aids = super().aids()
        instead = self._hurrying()
        if instead or not self.state.settings.hints:  # Hint has no use out of turn
            return [new for old in aids for new in (instead if old["intent"] == "hint" else [old])]
        return aids

    def on_claim(self) -> None:
        self.room.act(self.table, claimed_cards(self.rubber), CLAIM)

    def on_keep_passing(self) -> None:
        was_deciding, person = self.deciding, self.person
        changed = replace(person, passing=not person.passing)
        self.room.change(self.state.with_person(changed), self.table)
        if was_deciding:
            self.act(PASS)

    def on_return(self) -> None:
        """Take the cards back from the computer."""
        self.room.change(self.state.with_stand_in(self.place, plays=False))

    def on_nudge(self) -> None:
        self.room.nudges.give(self.table)
        self.say(messages.NUDGE_SENT.format(name=self.state.name_at(self._waited_for)))

    def on_stand_in(self) -> None:
        self.room.change(self.state.with_stand_in(self._waited_for, plays=True))

    def on_ask_react(self) -> None:
        choices = (button("react", reaction) for reaction in messages.REACTIONS)
        self.open_dialog(*messages.ASK_REACT, *choices, CANCEL)

    def on_react(self, reaction: str) -> None:
        """Its sender has not yet seen the next deal's cards, so it can tell nothing of them."""
        self.room.reactions[self.table, self.index, self.viewer.bottom] = reaction
        self.room.on_change(self.table)

    def on_review(self) -> Activity:
        return RoomReview(self.rubber, self.viewer)

    @property
    def _waited_for(self) -> Place:
        return self.state.place_at(self.table, self.turn or self.viewer.bottom)

    def _hurrying(self) -> list[Button]:
        """Offer a stand-in for someone who is not there, or a nudge for someone who is slow."""
        place = self._waited_for
        if place == self.place or self.state.paused or place in self.state.computer_plays:
            return []
        if self.room.is_deserted(place):
            return [button("stand_in")]
        return [button("nudge")] * (self.table in self.room.nudges.allowed)


class WatchingActivity(TableActivity):
    """The table as someone with no seat sees it: the calls and the cards that have been played."""

    @property
    def may_see_play(self) -> bool:
        """In duplicate, nothing of a deal is public while another table has still to finish it."""
        return not self._tables_to_come

    def scene(self) -> Scene:
        if self.may_see_play:
            return super().scene()
        title, subtitle = self.heading()
        prompt = messages.tell_hidden(self._tables_to_come)
        return {"title": title, "subtitle": subtitle, "prompt": prompt, "buttons": self.buttons()}

    def own_buttons(self) -> list[Button]:
        return [*super().own_buttons(), button("stop_watching")]

    def on_stop_watching(self) -> None:
        self.room.change(self.state.with_person(replace(self.person, watching=None)))
