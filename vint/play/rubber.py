"""A rubber, or a single game: the cut, deal after deal, and beginning again."""

from collections.abc import Sequence

from vint.engine import Deal, Phase, Rubber, Rules
from vint.engine.cut import Cut
from vint.engine.words import capital
from vint.play.activity import GameActivity
from vint.play.messages import length_name, tell_games, tell_outcome, tell_points, tell_results
from vint.play.render import cut_scene
from vint.players import Level
from vint.table.activity import State
from vint.table.scene import Button, Next, ScenePart
from vint.table.slots import slot_name

_CANCEL: Button = {"intent": "cancel", "label": "Cancel"}
_SHELF_SHOWN = 4


class RubberActivity(GameActivity):
    """Deals until a side has won. A rubber that is left unfinished goes on a shelf."""

    cutting = False  # the cut is on the table, and the cards are not yet dealt
    proposed: Rubber | None = None  # what takes this rubber's place if the learner agrees
    shelf: tuple[State, ...] = ()

    def __init__(
        self,
        *,
        rules: Rules | str = "1886",
        level: str = "club",
        seed: int | None = None,
        games_to_win: int | None = None,
        below: Sequence[int] = (0, 0),
        first_deal: Deal | None = None,
        name: str | None = None,
    ) -> None:
        self.by_chance, self.first_level = seed is None, Level.parse(level)
        self.first = Rubber(
            0 if seed is None else seed,  # the still picture may not depend on chance
            rules=rules,
            games_to_win=games_to_win,
            below=below,
            first_deal=first_deal,
        )
        self._given_deal = first_deal
        cards = first_deal.to_data() if first_deal else None
        number = None if self.by_chance else self.first.seed
        below = list(self.first.pages[0].below_before.values())
        arguments = (self.first.rules, self.first_level, number, below, cards)
        self.slot = slot_name("Rubber", name, *arguments)
        self.level = self.first_level
        self._begin(self.first)

    @property
    def cut(self) -> Cut | None:
        return None if self._given_deal else self.rubber.cut

    @property
    def begun(self) -> bool:
        """Whether the learner has made a call in this rubber."""
        called = any(seat is self.viewer.seat for seat, _ in self.deal.auction.history)
        return called or len(self.rubber.pages) > 1

    @property
    def in_progress(self) -> bool:
        """Whether the learner has begun this rubber, and it has not ended."""
        return self.begun and self.rubber.winner is None

    def save(self) -> State:
        return {**self.written(), "cutting": self.cutting, "shelf": list(self.shelf)}

    def load(self, state: State | None) -> None:
        if state is None:
            self.level, self.shelf, self.finished = self.first_level, (), False
            fresh = self._fresh(self.first.rules, first_deal=self._given_deal)
            self._begin(fresh if self.by_chance else self.first)
        else:
            self.resume(state)
            self.cutting = state["cutting"] is True and self.cut is not None
            self.shelf = tuple(state["shelf"])

    def summary(self) -> str:
        first = self.first
        below = " : ".join(map(str, first.below.values()))
        shuffle = "a fresh shuffle" if self.by_chance else f"deal number {first.seed}"
        return (
            f"A {length_name(first)} under the {first.rules} rules, from {below}, "
            f"against {self.first_level} opponents, with {shuffle}."
        )

    def heading(self) -> tuple[str, str]:
        rubber = self.rubber
        parts = [f"Deal {len(rubber.pages)}", f"{rubber.rules} rules"]
        if rubber.score.entries:
            parts.insert(1, tell_points(rubber))
        if rubber.rules.games_to_win > 1:
            parts.insert(1, tell_games(rubber))
        return capital(length_name(rubber)), " · ".join(parts)

    def table_scene(self) -> ScenePart:
        if self.cutting and self.cut:
            return cut_scene(self.cut, high=self.rubber.rules.cut == "high")
        return super().table_scene()

    def buttons(self) -> list[Button]:
        if self.cutting:
            deal: Button = {"intent": "deal", "label": "Deal the cards", "primary": True}
            return [deal, *self._beginning_buttons()]
        return super().buttons()

    def next_step(self) -> Next | None:
        if self.deal.phase is Phase.THROWN_IN and not self.asking:
            return {"intent": "continue", "pause": "trick"}
        return super().next_step()

    def ended(self) -> None:
        self.finished |= self.rubber.winner is not None

    def announce_end(self) -> None:
        if not self.rubber.winner:
            super().announce_end()
            return
        self.reply = {}  # the message of the game just won would tell only half
        won_both = self.rubber.winner is self.rubber.ahead is self.viewer.bottom.side
        self.announce(self.outcome(), "win" if won_both else None)

    def outcome(self) -> str:
        results = tell_results(self.rubber)
        return f"{results} {tell_outcome(self.deal)}" if results else super().outcome()

    def own_buttons(self) -> list[Button]:
        go_on: Button = {"intent": "continue", "label": "Continue deal"}
        if not self.over:
            go_on |= {"why_not": "Finish this deal first.", "minor": True}
        elif self.rubber.winner:
            go_on |= {"why_not": f"The {length_name(self.rubber)} is over.", "minor": True}
        else:
            go_on["primary"] = True
        return [go_on, *self._beginning_buttons()]

    def _beginning_buttons(self) -> list[Button]:
        new: Button = {"intent": "new", "label": f"New {length_name(self.rubber)}"}
        new |= {"primary": True} if self.over and self.rubber.winner else {"minor": True}
        buttons: list[Button] = [new, {"intent": "restart", "label": "Restart", "minor": True}]
        if self.shelf:
            buttons.append({"intent": "shelf", "label": "Unfinished games", "minor": True})
        return buttons

    def on_deal(self) -> None:
        """Put the cut away."""
        self.cutting = False
        self.announce("The cards are dealt.")

    def on_continue(self) -> None:
        """Deal again."""
        thrown_in = self.outcome() if self.deal.phase is Phase.THROWN_IN else None
        self.take_up(self.rubber.next_deal())
        self.announce(f"Deal {len(self.rubber.pages)}.")
        if thrown_in:
            self.say(f"{thrown_in} Here are new cards.")

    def on_new(self) -> None:
        """Start a separate rubber, with a new shuffle."""
        self.propose(self.rubber.rules)

    def change_rules(self, rules: Rules) -> None:
        """Start a separate rubber. It keeps the deal number only if these cards are unplayed."""
        self.propose(rules, None if self.begun else self.rubber.seed)

    def propose(self, rules: Rules, seed: int | None = None) -> None:
        """Start a separate rubber, but ask first if this one is in progress."""
        self.proposed = self._fresh(rules, seed)
        if not self.in_progress:
            self.on_replace()
            return
        new = f"{length_name(self.proposed)} under the {rules} rules"
        self.asking = {
            "title": f"Leave this {length_name(self.rubber)}?",
            "text": f"A new {new} will begin. This one is kept, under Unfinished games.",
            "buttons": [{"intent": "replace", "label": "Start the new one"}, _CANCEL],
        }

    def set_level(self, level: Level) -> None:
        """Change the opponents' level, from their next call or card."""
        self.level = level
        self.say(f"West and East now play at {level} level.")

    def on_replace(self) -> None:
        """Begin the rubber that was proposed."""
        assert self.proposed is not None, "only `propose` offers this intent"
        self._shelve()
        self._begin(self.proposed)
        self.announce(f"A new {length_name(self.rubber)} begins.")

    def on_cancel(self) -> None:
        super().on_cancel()
        self.proposed = None

    def on_restart(self) -> None:
        """Ask whether to go back to the first shuffle."""
        self.asking = {
            "title": f"Restart this {length_name(self.rubber)}?",
            "text": "You will get the same cards again, from the first deal, with no score.",
            "buttons": [{"intent": "rewind", "label": "Restart"}, _CANCEL],
        }

    def on_rewind(self) -> None:
        """Go back to the first shuffle."""
        self._begin(self.rubber.restarted())
        self.announce("The first deal is dealt again.")

    def on_shelf(self) -> None:
        """Offer the latest of the unfinished rubbers."""
        latest = list(enumerate(self.shelf))[: -_SHELF_SHOWN - 1 : -1]
        buttons: list[Button] = [
            {"intent": "unshelve", "value": str(index), "label": _label(Rubber.from_data(data))}
            for index, data in latest
        ]
        text = "Choose one to go on with. If you have begun the one on the table, it is kept too."
        self.asking = {"title": "Unfinished games", "text": text, "buttons": [*buttons, _CANCEL]}

    def on_unshelve(self, index: str) -> None:
        """Go on with an unfinished rubber."""
        shelf = list(self.shelf)
        rubber = Rubber.from_data(shelf.pop(int(index)))
        self.shelf = tuple(shelf)
        self._shelve()
        self.take_up(rubber)
        self.cutting = False

    def _shelve(self) -> None:
        if self.in_progress:
            self.shelf = (*self.shelf, self.rubber.to_data())

    def _fresh(
        self, rules: Rules, seed: int | None = None, *, first_deal: Deal | None = None
    ) -> Rubber:
        below = tuple(self.first.pages[0].below_before.values())
        return Rubber(seed, rules=rules, below=below, first_deal=first_deal)

    def _begin(self, rubber: Rubber) -> None:
        self.take_up(rubber)
        self.cutting, self.proposed = self.cut is not None, None


def _label(rubber: Rubber) -> str:
    return f"No. {rubber.seed}: {rubber.rules}, deal {len(rubber.pages)}, {tell_games(rubber)}"
