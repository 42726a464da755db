"""One viewer's part in a rubber: the auction, the play and the score."""

from abc import abstractmethod

from vint.engine import PASS, Action, Bid, Deal, Phase, Rubber, Seat, claim_is_plain
from vint.engine.cut import Cut
from vint.play import messages
from vint.play.claim import claimed_cards
from vint.play.help import help_panel
from vint.play.ledger import ledger_panel
from vint.play.render import auction_with_meanings, name_plates
from vint.players import Choice, hint
from vint.review import ReviewActivity
from vint.storage.games import GameKind
from vint.table.activity import Activity
from vint.table.bidding_card import card_panel
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Next, Panel, Scene, ScenePart
from vint.table.scene_parts import deal_facts, race_bars, shown_auction
from vint.table.score_sheet import score_sheet
from vint.words import capital


class SeatActivity(PlayActivity):
    """Shows a rubber to its `viewer`. It saves nothing, and knows nobody at the other seats.

    No scene holds another seat's card until the deal has ended, and none ever holds the seed.
    """

    rubber: Rubber
    kind: GameKind = "rubber"  # or "deal", where nothing follows the one deal
    with_auction = True
    aided = True  # there are hints, and each call says what it shows
    passing = False  # the viewer passes until someone else bids

    @abstractmethod
    def own_buttons(self) -> list[Button]:
        """Give the buttons that go on from this deal, or begin again."""

    def heading(self) -> tuple[str, str]:
        """Give the title and the subtitle."""
        return capital(messages.length_name(self.rubber)), messages.tell_standing(
            self.rubber, self.viewer
        )

    @property
    def deal(self) -> Deal:
        """The deal in hand."""
        return self.rubber.deal

    @property
    def game(self) -> Deal:
        return self.deal

    @property
    def cut(self) -> Cut | None:
        """The cut that seated the computer's players, if there was one."""
        return None

    @property
    def plays_itself(self) -> bool:
        return self.passing or super().plays_itself

    def take_up(self, rubber: Rubber) -> None:
        """Put a game on the table, as it stands."""
        self.rubber = rubber
        self.reset_loop()

    def reset_loop(self) -> None:
        super().reset_loop()
        self.passing, self.dialog = False, None

    def apply(self, action: Action) -> None:
        self.rubber = self.rubber.after(action)

    def advice(self) -> Choice:
        assert self.viewer.seat, "a spectator is offered no hint"
        return hint(self.rubber.view(self.viewer.seat))

    def next_step(self) -> Next | None:
        return None if self.dialog else super().next_step()

    def scene(self) -> Scene:
        title, subtitle = self.heading()
        scene: Scene = {
            **self.table_scene(),
            "title": title,
            "subtitle": subtitle,
            "buttons": self.buttons(),
            "panels": self.panels(),
        }
        if self.scored:
            race, goal = self.rubber.pages[-1].race, self.deal.rules.game_points
            scene["bars"] = race_bars(race, goal=goal, viewer=self.viewer)
        return scene

    def table_scene(self) -> ScenePart:
        """Show the deal: its cards and calls, whose turn it is, and at the end its score."""
        deal, viewer = self.deal, self.viewer
        scene: ScenePart = {**self.cards_scene(), **self.turn_scene()}
        scene["seats"] = name_plates(scene["seats"], deal, viewer, cut=self.cut, over=self.over)
        scene["facts"] = deal_facts(deal, viewer)
        if self.with_auction:
            show = auction_with_meanings if self.aided else shown_auction
            scene["auction"] = show(deal.auction)
        elif not deal.played:
            scene["message"] = {"tone": "plain", "text": messages.tell_goal(deal, viewer)}
        if self.over and self.scored and deal.contract:
            scene["blocks"] = [score_sheet(self.rubber.pages[-1].score, viewer)]
        return scene

    def buttons(self) -> list[Button]:
        """Give all the buttons."""
        return [*self.aids(), *self.own_buttons()]

    def aids(self) -> list[Button]:
        """Give the buttons that help with this deal."""
        if self.viewer.seat is None:
            return []
        if self.over:
            return [{"intent": "review", "label": messages.REVIEW}]
        hints = [self.hint_button()] if self.aided else []
        if self.deal.phase is not Phase.AUCTION:
            return [*hints, self._claim_button(self.viewer.seat)]
        label = messages.STOP_PASSING if self.passing else messages.KEEP_PASSING
        return [{"intent": "keep_passing", "label": label}, *hints]

    def panels(self) -> list[Panel]:
        """Give the pages that open beside the table."""
        ledger = [self.ledger()] if self.scored else []
        rules = self.deal.rules
        help_page = help_panel(rules, self.viewer, scored=self.scored, aided=self.aided)
        card = [card_panel(rules)] if self.with_auction else []
        return [*ledger, *card, help_page]

    def ledger(self) -> Panel:
        """Give the page of scores."""
        return ledger_panel(self.rubber, self.viewer)

    def prompt(self) -> str:
        return messages.PASSING if self.passing else super().prompt()

    def outcome(self) -> str:
        """Say how the deal ended, and who won a game by it, or the rubber."""
        outcome = messages.tell_outcome(self.deal, self.viewer)
        if self._is_won:
            return f"{messages.tell_results(self.rubber, self.viewer)} {outcome}"
        crossing = messages.tell_crossing(self.rubber, self.viewer) if self.scored else ""
        return f"{outcome} {crossing}".strip()

    def acted(self, seat: Seat, action: Action) -> None:
        deal, race = self.deal, self.rubber.pages[-1].race
        if isinstance(action, Bid) or deal.auction.closed:
            self.passing = False
        if action is PASS and deal.contract:
            self.say(messages.tell_goal(deal, self.viewer))
        if self.scored and self.gathering and race.trick == len(deal.tricks):
            ours = race.winner is self.viewer.bottom.side
            self.say(
                messages.tell_crossing(self.rubber, self.viewer), "right" if ours else "warning"
            )

    def announce_end(self) -> None:
        rubber, ours = self.rubber, self.viewer.bottom.side
        won = self.scored and rubber.pages[-1].race.winner is ours
        if self._is_won:
            self.reply = {}  # the message of the game just won would tell only one of two results
            won = won and rubber.ahead is ours
        self.announce(self.outcome(), "win" if won else None)

    def on_keep_passing(self) -> None:
        """Begin or stop passing at every turn."""
        was_deciding = self.deciding
        self.passing = not self.passing
        if was_deciding:
            self.decide(PASS)

    def on_claim(self) -> None:
        """Take every trick that is left, if no play could stop that."""
        tricks = 13 - len(self.deal.tricks)
        self.rubber = self.rubber.after(*claimed_cards(self.rubber)).claimed(len(self.deal.actions))
        self.witness_claim(self.viewer.bottom, tricks)

    def witness_claim(self, seat: Seat, tricks: int) -> None:
        """Show the end of a deal whose last tricks have just been claimed, by anyone."""
        self.reset_loop()
        self.ended()
        self.announce_end()
        self.say(messages.tell_claim(seat, tricks, self.viewer))

    def on_review(self) -> Activity:
        """Go over the deal with all four hands open."""
        return ReviewActivity(
            self.rubber, self.viewer, with_auction=self.with_auction, scored=self.scored
        )

    def _claim_button(self, seat: Seat) -> Button:
        """It comes out of the menu once the viewer's own cards show that a claim holds."""
        button: Button = {"intent": "claim", "label": messages.CLAIM, "minor": True}
        if not self.deciding:
            return {**button, "why_not": messages.CLAIM_OUT_OF_TURN}
        view = self.deal.view(seat)
        return {**button, "minor": not (len(view.hand) > 1 and claim_is_plain(view))}

    @property
    def _is_won(self) -> bool:
        return self.kind == "rubber" and self.rubber.winner is not None
