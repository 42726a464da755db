"""A score calculator, which also keeps the sheet for a game played with real cards."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from vint.engine import ACE, SUITS, Bid, BySide, Card, Holding, NotationError, Rules, Side
from vint.engine.formats import Format
from vint.engine.score_pad import DealResult, ScorePad
from vint.explorers import messages
from vint.explorers.activity import contract_menu
from vint.explorers.holdings import HoldingsExplorer, contradiction, run_cards, runs_that_count
from vint.explorers.messages import report, standing
from vint.explorers.render import line_plots, side_lines
from vint.messages import nouns
from vint.storage.records import Fields, from_json
from vint.table.activity import CANCEL, State
from vint.table.blocks import Block, Plot, heading, paragraph
from vint.table.control_panel import Control, Menu, Slider
from vint.table.scene import Button, Scene
from vint.table.score_sheet import score_sheet
from vint.table.slots import slot_name
from vint.viewer import LEARNER
from vint.words import counted, joined, spelled

FORMAT = Format("vint-score-pad", 1, messages.SAVED_SHEET)

_NO: Button = {**CANCEL, "label": messages.NO}
_SIDES = [(LEARNER.side(side), side) for side in Side]
_SUITS = [(f"{suit.sign} {suit.label}", suit) for suit in SUITS]


class ScoreCalculator(HoldingsExplorer):
    """What one deal would score, and the deals written down before it."""

    title = messages.CALCULATOR_TITLE
    invitation = messages.CALCULATOR_INVITATION

    contract = Bid.parse("4D")
    bidders = first = run_side = Side.NS
    taken = 10
    aces = 4
    run_suit = SUITS[0]
    run_shape = (ACE, 3)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.slot = slot_name("Score pad", None, rules)
        self.pad = ScorePad(rules)

    def save(self) -> State:
        return _write_pad(self.pad)

    def load(self, state: State | None) -> None:
        self.pad = ScorePad(self._given_rules) if state is None else _read_pad(state)
        self.adjust("rules", self.pad.rules)

    def controls(self) -> list[Control]:
        controls: list[Control] = [
            contract_menu(messages.CONTRACT, self.contract),
            Menu("bidders", messages.BID_BY, _SIDES, self.bidders),
            Slider("taken", messages.TRICKS_WE_TOOK, self.taken, 13),
            *self.honours_sliders(),
            *self.one_hand_menus(),
            self.rules_menu(locked=bool(self.pad.deals)),
        ]
        if shapes := runs_that_count(self.rules):
            controls += [
                Menu("run_side", messages.RUN_SIDE, _SIDES, self.run_side),
                Menu("run_suit", messages.RUN_SUIT, _SUITS, self.run_suit),
                Menu("run_shape", messages.RUN_CARDS, list(shapes.items()), self.run_shape),
            ]
        if self._both_reach_game():
            controls.append(Menu("first", messages.FIRST_TO_GAME, _SIDES, self.first))
        return controls

    def adjust(self, name: str, value: object) -> None:
        super().adjust(name, value)
        if not self.pad.deals:
            self.pad = ScorePad(self.rules)
        if self.run_shape not in runs_that_count(self.rules).values():
            self.run_shape = ScoreCalculator.run_shape

    def result(self) -> DealResult:
        """Give the deal that the controls describe."""
        taken = self.taken if self.bidders is Side.NS else 13 - self.taken
        return DealResult(self.contract, self.bidders, taken, self.holdings(), self.first)

    def on_add_run(self) -> None:
        self.add_run(self.run_side, run_cards(self.run_suit, *self.run_shape))

    def on_clear_runs(self) -> None:
        self.runs = ()

    def on_write(self, confirmed: str = "") -> None:
        result = self.result()
        if reason := contradiction(result.holdings, self.rules, result.contract):
            raise NotationError(reason)
        pad = self.pad.after(result)
        if self.pad.deals and self.pad.deals[-1].result == result and not confirmed:
            self.open_dialog(
                messages.SAME_DEAL_TITLE,
                messages.SAME_DEAL,
                {"intent": "write", "value": "again", "label": messages.WRITE_AGAIN},
                _NO,
            )
            return
        self.pad, self.runs, self.aces_in_one_hand = pad, (), 0
        self.say(messages.WRITTEN.format(number=len(pad.deals), standing=standing(pad)), "right")

    def on_take_back(self) -> None:
        self.say(messages.RUBBED_OUT.format(number=len(self.pad.deals)))
        self.pad = self.pad.until(-1)

    def on_new_sheet(self) -> None:
        self.open_dialog(
            messages.NEW_SHEET_TITLE,
            messages.NEW_SHEET_WARNING.format(deals=counted(len(self.pad.deals), nouns.DEAL)),
            {"intent": "rub_out", "label": messages.RUB_OUT},
            _NO,
        )

    def on_rub_out(self) -> None:
        self.pad = ScorePad(self.rules)

    def scene(self) -> Scene:
        scene: Scene = {**super().scene(), "buttons": self._buttons()}
        if deals := len(self.pad.deals):
            sheet = [*report(self.pad), *line_plots(self.pad, deals=max(4, deals))]
            scene["subtitle"] = messages.DEALS_WRITTEN.format(deals=counted(deals, nouns.DEAL))
            scene["panels"] = [{"id": "sheet", "title": messages.SCORE_SO_FAR, "blocks": sheet}]
        return scene

    def _buttons(self) -> list[Button]:
        buttons: list[Button] = [{"intent": "write", "label": messages.WRITE, "primary": True}]
        if runs_that_count(self.rules):
            buttons.append({"intent": "add_run", "label": messages.ADD_RUN})
        if self.runs:
            buttons.append({"intent": "clear_runs", "label": messages.CLEAR_RUNS})
        if self.pad.deals:
            buttons.append({"intent": "take_back", "label": messages.TAKE_BACK})
            buttons.append({"intent": "new_sheet", "label": messages.NEW_SHEET})
        return buttons

    def _both_reach_game(self) -> bool:
        counters = self.pad.scored(self.result()).race.counters
        return not self.pad.winner and min(counters.values()) >= self.rules.game_points

    def blocks(self) -> list[Block]:
        if not self.pad.deals:
            invitation = messages.KEEP_THE_SCORE
            return [*self._preview(), self._plot(), paragraph(invitation)]
        if self.pad.winner:
            return report(self.pad)
        title = heading(messages.PREVIEW.format(number=len(self.pad.deals) + 1))
        return [paragraph(standing(self.pad)), title, *self._preview()]

    def _preview(self) -> list[Block]:
        result = self.result()
        if reason := contradiction(result.holdings, self.rules, result.contract):
            return [paragraph(reason)]
        scored = self.pad.scored(result)
        short = result.contract.tricks - result.taken
        side, bid = LEARNER.side(result.bidders), result.contract.label
        tricks = spelled(result.taken, nouns.TRICK)
        if short > 0:
            words = messages.WOULD_FAIL.format(
                side=side, bid=bid, tricks=tricks, short=spelled(short, nouns.TRICK)
            )
        else:
            words = messages.WOULD_MAKE.format(side=side, bid=bid, tricks=tricks)
        if self._both_reach_game():
            words = joined(
                words, messages.BOTH_REACH_GAME.format(game_points=self.rules.game_points)
            )
        elif scored.race.winner:
            words = joined(
                words, messages.WOULD_WIN_GAME.format(side=LEARNER.side(scored.race.winner))
            )
        ours, theirs = scored.score.totals.values()
        return [
            paragraph(words),
            score_sheet(scored.score),
            paragraph(messages.DEAL_TOTALS.format(ours=ours, theirs=theirs)),
        ]

    def _plot(self) -> Plot:
        result = self.result()
        ours = range(14) if result.bidders is Side.NS else range(13, -1, -1)
        totals = [self.pad.scored(replace(result, taken=each)).score.totals for each in ours]
        return {
            "type": "plot",
            "text": messages.CALCULATOR_PLOT.format(contract=self.contract.label),
            "x_label": messages.TRICKS_WE_TAKE,
            "y_label": messages.POINTS,
            "series": side_lines(totals),
            "guides": [{"axis": "x", "at": self.taken, "label": messages.THIS_DEAL}],
        }


@dataclass(frozen=True)
class _SavedResult:
    contract: str
    bidders: str
    taken: int
    first: str
    holdings: tuple[Fields, Fields]


@dataclass(frozen=True)
class _SavedPad:
    rules: Any  # `Rules.from_data` checks it
    deals: list[_SavedResult]


def _write_pad(pad: ScorePad) -> State:
    """Give the rules and each deal's result, for JSON."""
    deals = [_write_result(deal.result) for deal in pad.deals]
    return FORMAT.stamp(rules=pad.rules.to_data(), deals=deals)


def _read_pad(state: State) -> ScorePad:
    """Score again what `_write_pad` gave."""
    saved = from_json(_SavedPad, FORMAT.check(state))
    pad = ScorePad(Rules.from_data(saved.rules))
    for deal in saved.deals:
        pad = pad.after(_read_result(deal))
    return pad


def _write_result(result: DealResult) -> State:
    return {
        "contract": str(result.contract),
        "bidders": str(result.bidders),
        "taken": result.taken,
        "first": str(result.first),
        "holdings": [
            asdict(holding) | {"runs": [" ".join(map(str, run)) for run in holding.runs]}
            for holding in result.holdings.values()
        ],
    }


def _read_result(deal: _SavedResult) -> DealResult:
    if deal.taken not in range(14):
        raise NotationError(messages.DAMAGED_DEAL)
    contract, bidders = Bid.parse(deal.contract), Side.parse(deal.bidders)
    holdings = BySide(map(_read_holding, deal.holdings))
    return DealResult(contract, bidders, deal.taken, holdings, Side.parse(deal.first))


def _read_holding(held: Fields) -> Holding:
    runs = tuple(tuple(map(Card.parse, run.split())) for run in held["runs"])
    return replace(from_json(Holding, {**held, "runs": []}), runs=runs)
