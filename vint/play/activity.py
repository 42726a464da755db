"""Calling and playing as South, one step at a time, against three computer players."""

from abc import abstractmethod

from vint.engine import PASS, Action, Bid, Card, Deal, Phase, Rubber, Seat, parse_call
from vint.engine.cut import Cut
from vint.engine.formats import Format
from vint.play.help import help_panel
from vint.play.ledger import ledger_panel
from vint.play.messages import tell_contract, tell_crossing, tell_outcome, tell_turn
from vint.play.render import asked, laid_out
from vint.players import Choice, Level
from vint.players.seating import computer_at
from vint.table.activity import Activity, State
from vint.table.scene import Button, Dialog, Next, Scene
from vint.table.scene_parts import tell_action, tell_trick
from vint.table.score_sheet import score_sheet

FORMAT = Format("vint-game", 1, "saved game")


class GameActivity(Activity):
    """What every game shares. A subclass says how it begins, and what follows a deal."""

    rubber: Rubber
    level: Level
    scored = True  # the early lessons know nothing of points
    with_auction = True

    finished = False  # a game has been played to its end here, at any time
    gathering = False  # a finished trick is still on the table
    passing = False  # the learner passes until someone else bids
    hinted: Choice | None = None
    asking: Dialog | None = None

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """Give the title and the subtitle."""

    @abstractmethod
    def own_buttons(self) -> list[Button]:
        """Give the buttons that go on from this deal, or begin again."""

    def ended(self) -> None:
        """Take note that the deal has just ended."""

    @property
    def deal(self) -> Deal:
        """The deal in hand."""
        return self.rubber.deal

    @property
    def cut(self) -> Cut | None:
        """The cut that seated the players, if there was one."""
        return None

    @property
    def over(self) -> bool:
        """Whether the deal has ended, and its last trick has been put away."""
        return self.deal.turn is None and not self.gathering

    @property
    def deciding(self) -> bool:
        """Whether the table waits for the learner's call or card."""
        return self.deal.turn is Seat.SOUTH and self._next() is None

    def take_up(self, rubber: Rubber) -> None:
        """Put a game on the table, as it stands."""
        self.rubber = rubber
        self.gathering = self.passing = False
        self.hinted = self.asking = None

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
        self.level, self.finished = Level.parse(state["level"]), state["finished"] is True
        self.take_up(Rubber.from_data(state["game"]))

    def scene(self) -> Scene:
        title, subtitle = self.heading()
        scene = laid_out(
            self.rubber,
            title=title,
            cut=self.cut,
            gathering=self.gathering,
            deciding=self.deciding,
            hinted=self.hinted,
            scored=self.scored,
        )
        scene["subtitle"] = subtitle
        scene["prompt"] = self._prompt()
        scene["buttons"] = [*self.aids(), *self.own_buttons()]
        scene["panels"] = [help_panel(self.deal.rules, scored=self.scored)]
        if self.scored:
            scene["panels"].insert(0, ledger_panel(self.rubber))
        if not self.with_auction:
            del scene["auction"]
            if not self.deal.played:
                scene["message"] = {"tone": "plain", "text": tell_contract(self.deal)}
        if not self.over:
            scene["ask"] = asked(self.deal, self.deciding, self.hinted, scored=self.scored)
        elif self.scored and self.deal.contract:
            scene["blocks"] = [score_sheet(self.rubber.pages[-1].score)]
        if self.asking:
            scene["dialog"] = self.asking
        elif step := self._next():
            scene["next"] = step
        return scene

    def outcome(self) -> str:
        """Say how the deal ended, and who won a game by it."""
        crossing = tell_crossing(self.rubber) if self.scored else ""
        return f"{tell_outcome(self.deal)} {crossing}".strip()

    def aids(self) -> list[Button]:
        """Give the buttons that help with this deal."""
        if self.over:
            return [{"intent": "review", "label": "Review"}] if self.deal.contract else []
        hint: Button = {"intent": "hint", "label": "Hint", "key": "h"}
        if not self.deciding:
            hint["why_not"] = "Wait for your turn, then ask for a hint."
        if self.deal.phase is not Phase.AUCTION:
            return [hint]
        label = "Stop passing" if self.passing else "Keep passing"
        return [{"intent": "keep_passing", "label": label}, hint]

    def _prompt(self) -> str:
        if self.gathering:
            return tell_trick(self.deal.tricks[-1])
        if self.passing:
            return "You pass until someone else bids."
        return self.outcome() if self.over else tell_turn(self.deal)

    def _next(self) -> Next | None:
        deal = self.deal
        if self.gathering:
            return {"intent": "step", "pause": "trick"}
        if deal.turn is None:
            return None
        if deal.phase is Phase.AUCTION:
            if deal.turn is Seat.SOUTH and not self.passing:
                return None
            return {"intent": "step", "pause": "short" if deal.auction.passes else "move"}
        if deal.turn is Seat.SOUTH and not (len(deal.legal) == 1 and self.prefers("auto_play")):
            return None
        return {"intent": "step", "pause": "move"}

    def on_call(self, call: str) -> None:
        """Make the learner's call."""
        self.decide(parse_call(call))

    def on_play(self, card: str) -> None:
        """Play the learner's card."""
        self.decide(Card.parse(card))

    def on_keep_passing(self) -> None:
        """Begin or stop passing at every turn."""
        was_deciding = self.deciding
        self.passing = not self.passing
        if was_deciding:
            self.decide(PASS)

    def on_step(self) -> None:
        """Do the one next thing that needs no decision from the learner."""
        seat = self.deal.turn
        if self.gathering or seat is None:
            self.gathering = False
            self._announce_any_end()
        elif seat is Seat.SOUTH:
            self.act(self.deal.legal[0])  # the pass, or the only card
        else:
            self.act(self._choice(seat).action)

    def on_hint(self) -> None:
        """Suggest a call or a card, from the learner's view alone."""
        self.hinted = self._choice(Seat.SOUTH)
        action = self.hinted.action
        verb = "Play " if isinstance(action, Card) else "Bid " if isinstance(action, Bid) else ""
        self.say(f"{verb}{action.label}. {self.hinted.reason}", "hint")

    def on_review(self) -> Activity:
        """Go over the deal with all four hands open."""
        from vint.review import ReviewActivity

        return ReviewActivity(self.deal)

    def on_cancel(self) -> None:
        """Answer no to the question that is up."""
        self.asking = None

    def decide(self, action: Action) -> None:
        """Take what the learner has chosen."""
        self.act(action)

    def act(self, action: Action) -> None:
        """Make a call or play a card for the player on turn, and tell what came of it."""
        seat, before = self.deal.turn, self.rubber.pages[-1].race
        self.rubber, self.hinted = self.rubber.after(action), None
        assert seat is not None, "the engine refuses an action after the end"
        deal, race = self.deal, self.rubber.pages[-1].race
        self.announce(tell_action(seat, action), "card" if isinstance(action, Card) else "call")
        if isinstance(action, Bid) or deal.auction.closed:
            self.passing = False
        if isinstance(action, Card) and not deal.trick:
            self.gathering = True
            self.announce(tell_trick(deal.tricks[-1]), "trick")
        elif action is PASS and deal.contract:
            self.say(tell_contract(deal))
        if self.scored and race.winner and not before.winner:
            self.say(tell_crossing(self.rubber), "right" if race.winner == "NS" else "warning")
        if deal.turn is None:
            self.ended()
            self._announce_any_end()

    def _announce_any_end(self) -> None:
        if self.over:
            won = self.rubber.pages[-1].race.winner is Seat.SOUTH.side
            self.announce(self.outcome(), "win" if won and self.scored else None)

    def _choice(self, seat: Seat) -> Choice:
        return computer_at(seat, self.level).choose(self.rubber.view(seat))
