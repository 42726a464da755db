"""A score calculator, which also keeps the sheet for a game played with real cards."""

from dataclasses import replace
from typing import Literal

from vint.engine import ACE, SUITS, Bid, NotationError, Rules, Side
from vint.engine.results import DealResult, Tally
from vint.engine.words import counted, spelled
from vint.explorers.activity import contract_menu
from vint.explorers.holdings import HoldingsExplorer, contradiction, run_cards, runs_that_count
from vint.explorers.messages import standing, story
from vint.explorers.render import side_lines, two_lines
from vint.explorers.score_pad import read_tally, write_tally
from vint.table.activity import State
from vint.table.blocks import Block, Plot, heading, paragraph
from vint.table.controls import Control, Menu, Slider
from vint.table.scene import Button, Dialog, Scene
from vint.table.score_sheet import score_sheet
from vint.table.slots import slot_name
from vint.viewer import LEARNER

_SIDES = [(LEARNER.side(side), side) for side in Side]
_SUITS = [(f"{suit.sign} {suit.label}", suit) for suit in SUITS]


class Calculator(HoldingsExplorer):
    """What one deal would score, and the deals written down before it."""

    title = "Score calculator"
    invitation = (
        "Set the contract, the tricks and what you and Partner were dealt. "
        "The other side has the rest of the five trump honours and four aces."
    )

    contract = Bid.parse("4D")
    bidders = first = run_side = Side.NS
    taken = 10
    aces = 4
    run_suit = SUITS[0]
    run_shape = (ACE, 3)
    asking: Literal["new_sheet", "write_again"] | None = None

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.slot = slot_name("Score pad", None, rules)
        self.tally = Tally(rules)

    def save(self) -> State:
        return write_tally(self.tally)

    def load(self, state: State | None) -> None:
        self.tally = Tally(self._given_rules) if state is None else read_tally(state)
        self.adjust("rules", self.tally.rules)

    def controls(self) -> list[Control]:
        controls: list[Control] = [
            contract_menu("Contract", self.contract),
            Menu("bidders", "Bid by", _SIDES, self.bidders),
            Slider("taken", "Tricks we took", self.taken, 13),
            *self.honours_sliders(),
            *self.one_hand_menus(),
            self.rules_menu(locked=bool(self.tally.deals)),
        ]
        if shapes := runs_that_count(self.rules):
            controls += [
                Menu("run_side", "A run held by", _SIDES, self.run_side),
                Menu("run_suit", "Its suit", _SUITS, self.run_suit),
                Menu("run_shape", "Its cards", list(shapes.items()), self.run_shape),
            ]
        if self._both_reach_game():
            controls.append(Menu("first", "First to game", _SIDES, self.first))
        return controls

    def adjust(self, name: str, value: object) -> None:
        super().adjust(name, value)
        if not self.tally.deals:
            self.tally = Tally(self.rules)
        if self.run_shape not in runs_that_count(self.rules).values():
            self.run_shape = Calculator.run_shape

    def result(self) -> DealResult:
        """Give the deal that the controls describe."""
        taken = self.taken if self.bidders is Side.NS else 13 - self.taken
        return DealResult(self.contract, self.bidders, taken, self.holdings(), self.first)

    def on_add_run(self) -> None:
        self.add_run(self.run_side, run_cards(self.run_suit, *self.run_shape))

    def on_clear_runs(self) -> None:
        self.runs = ()

    def on_write(self) -> None:
        result = self.result()
        if reason := contradiction(result.holdings, self.rules, result.contract):
            raise NotationError(reason)
        tally = self.tally.after(result)
        if self.tally.deals and self.tally.deals[-1].result == result and not self.asking:
            self.asking = "write_again"
            return
        self.tally, self.asking, self.runs, self.aces_in_one_hand = tally, None, (), 0
        self.say(f"Deal {len(tally.deals)} is written down. {standing(tally)}", "right")

    def on_take_back(self) -> None:
        self.say(f"Deal {len(self.tally.deals)} is rubbed out.")
        self.tally = self.tally.until(-1)

    def on_new_sheet(self) -> None:
        self.asking = "new_sheet"

    def on_rub_out(self) -> None:
        self.tally, self.asking = Tally(self.rules), None

    def on_cancel(self) -> None:
        self.asking = None

    def scene(self) -> Scene:
        scene: Scene = {**super().scene(), "buttons": self._buttons()}
        if deals := len(self.tally.deals):
            sheet = [*story(self.tally), *two_lines(self.tally, deals=max(4, deals))]
            scene["subtitle"] = f"{counted(deals, 'deal')} written down"
            scene["panels"] = [{"id": "sheet", "title": "The score so far", "blocks": sheet}]
        if self.asking:
            scene["dialog"] = self._question()
        return scene

    def _buttons(self) -> list[Button]:
        buttons: list[Button] = [
            {"intent": "write", "label": "Write this deal down", "primary": True}
        ]
        if runs_that_count(self.rules):
            buttons.append({"intent": "add_run", "label": "Add this run"})
        if self.runs:
            buttons.append({"intent": "clear_runs", "label": "Clear the runs"})
        if self.tally.deals:
            buttons.append({"intent": "take_back", "label": "Take back the last deal"})
            buttons.append({"intent": "new_sheet", "label": "New sheet"})
        return buttons

    def _question(self) -> Dialog:
        if self.asking == "write_again":
            title, text = "The same deal again?", "This deal is just like the last on the sheet."
            yes: Button = {"intent": "write", "label": "Yes, write it again"}
        else:
            title = "Start a new sheet?"
            text = f"That rubs out the {counted(len(self.tally.deals), 'deal')} on this one."
            yes = {"intent": "rub_out", "label": "Yes, rub it all out"}
        return {"title": title, "text": text, "buttons": [yes, {"intent": "cancel", "label": "No"}]}

    def _both_reach_game(self) -> bool:
        counters = self.tally.scored(self.result()).race.counters
        return not self.tally.winner and min(counters.values()) >= self.rules.game_points

    def blocks(self) -> list[Block]:
        if not self.tally.deals:
            invitation = "Playing with real cards? Write each deal down to keep the score."
            return [*self._preview(), self._plot(), paragraph(invitation)]
        if self.tally.winner:
            return story(self.tally)
        title = heading(f"Deal {len(self.tally.deals) + 1}: a preview, not yet written down")
        return [paragraph(standing(self.tally)), title, *self._preview()]

    def _preview(self) -> list[Block]:
        result = self.result()
        if reason := contradiction(result.holdings, self.rules, result.contract):
            return [paragraph(reason)]
        scored = self.tally.scored(result)
        short = result.contract.tricks - result.taken
        ending = f"fall {spelled(short, 'trick')} short" if short > 0 else "make the contract"
        words = (
            f"{LEARNER.side(result.bidders)} bid {result.contract.label}, "
            f"take {spelled(result.taken, 'trick')}, and {ending}."
        )
        if self._both_reach_game():
            words += f" Both sides would reach {self.rules.game_points:,}: say which was first."
        elif scored.race.winner:
            words += f" {LEARNER.side(scored.race.winner)} would win a game."
        totals = "In all, this deal scores {:,} for us and {:,} for them."
        return [
            paragraph(words),
            score_sheet(scored.score),
            paragraph(totals.format(*scored.score.totals.values())),
        ]

    def _plot(self) -> Plot:
        result = self.result()
        ours = range(14) if result.bidders is Side.NS else range(13, -1, -1)
        totals = [self.tally.scored(replace(result, taken=each)).score.totals for each in ours]
        return {
            "type": "plot",
            "text": f"The plot shows all that each side would score in {self.contract.label}, "
            "if the tricks fell differently.",
            "x_label": "Tricks we take",
            "y_label": "Points",
            "series": side_lines(totals),
            "guides": [{"axis": "x", "at": self.taken, "label": "This deal"}],
        }
