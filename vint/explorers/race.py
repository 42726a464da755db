"""The race to game, with tricks that can be put in another order."""

from vint.engine import Bid, BySide, Chance, Race, Rules, Side, run_race
from vint.explorers import messages
from vint.explorers.activity import Explorer, contract_menu
from vint.explorers.render import SIDE_COLOURS, game_guide, game_star, side_lines
from vint.table.blocks import Block, Plot, grid, paragraph
from vint.table.control_panel import Control, Slider
from vint.table.scene import Option, Scene
from vint.viewer import LEARNER

_WHO = BySide((messages.US, messages.THEM))


class RaceExplorer(Explorer):
    """Thirteen tricks in a row, and the two counters that they move."""

    title = messages.RACE_TITLE
    invitation = messages.RACE_INVITATION

    contract = Bid.parse("4D")
    order: tuple[Side, ...] = (Side.EW,) * 2 + (Side.NS,) * 11
    held: int | None = None
    shuffles = 0

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.our_start = max(0, rules.game_points - 30)
        self.their_start = max(0, rules.game_points - 60)

    @property
    def taken(self) -> int:
        """How many of the tricks are ours. Setting it hands over the latest tricks."""
        return self.order.count(Side.NS)

    @taken.setter
    def taken(self, tricks: int) -> None:
        order = list(self.order)
        while extra := order.count(Side.NS) - tricks:
            loser = Side.NS if extra > 0 else Side.EW
            order[12 - order[::-1].index(loser)] = loser.other
        self.order = tuple(order)

    def controls(self) -> list[Control]:
        most = self.rules.game_points - 1
        return [
            Slider("our_start", messages.OUR_START, self.our_start, most, step=2),
            Slider("their_start", messages.THEIR_START, self.their_start, most, step=2),
            contract_menu(messages.CONTRACT, self.contract),
            Slider("taken", messages.TRICKS_WE_TAKE, self.taken, 13),
        ]

    def on_swap(self, trick: str) -> None:
        held, index = self.held, int(trick)
        self.held = index if held is None else None
        if held is not None:
            order = list(self.order)
            order[held], order[index] = order[index], order[held]
            self.order = tuple(order)

    def on_first(self, side: str) -> None:
        self.order, self.held = tuple(sorted(self.order, key=lambda each: each != side)), None

    def on_shuffle(self) -> None:
        self.shuffles += 1
        self.order, self.held = tuple(Chance("race", self.shuffles).shuffled(self.order)), None

    def race(self, tricks: int = 13) -> Race:
        """Give the race after so many tricks."""
        start = BySide((self.our_start, self.their_start))
        value = self.rules.trick_value(self.contract)
        return run_race(start, self.order[:tricks], value=value, goal=self.rules.game_points)

    def scene(self) -> Scene:
        return {
            **super().scene(),
            "ask": {"kind": "choice", "intent": "swap", "options": [*map(self._trick, range(13))]},
            "buttons": [
                {"intent": "first", "value": "NS", "label": messages.OURS_FIRST},
                {"intent": "first", "value": "EW", "label": messages.THEIRS_FIRST},
                {"intent": "shuffle", "label": messages.MIX_UP},
            ],
        }

    def _trick(self, index: int) -> Option:
        side = self.order[index]
        option: Option = {"id": str(index), "text": f"{index + 1} {_WHO[side]}"}
        if index == self.held:
            return {**option, "mark": "focus"}
        return {**option, "colour": SIDE_COLOURS[side]}

    def blocks(self) -> list[Block]:
        race, start = self.race(), self.race(0).counters
        head = [
            "",
            messages.START,
            messages.TRICKS_AT.format(trick_value=self.rules.trick_value(self.contract)),
            messages.END,
        ]
        rows = [
            [LEARNER.side(side), f"{start[side]:,}", str(self.order.count(side)), f"{end:,}"]
            for side, end in race.counters.items()
        ]
        # On a phone, only the first of these is sure to be in view while tricks are moved.
        return [paragraph(self._result()), self._plot(), grid(head, rows)]

    def _result(self) -> str:
        race = self.race()
        if not (race.winner and race.trick):
            return messages.NO_GAME.format(game_points=self.rules.game_points)
        reached = self.race(race.trick).counters[race.winner]
        result = messages.GAME_WON.format(
            side=LEARNER.side(race.winner), trick=race.trick, reached=reached
        )
        if race.counters[race.winner.other] > race.counters[race.winner]:
            return messages.TOO_LATE.format(result=result)
        return result

    def _plot(self) -> Plot:
        race, counters = self.race(), [self.race(tricks).counters for tricks in range(14)]
        series = side_lines(counters)
        if race.winner and race.trick:
            reached = counters[race.trick][race.winner]
            series.append(
                game_star(race.winner, {"x": race.trick, "y": reached, "text": messages.GAME})
            )
        return {
            "type": "plot",
            "text": messages.RACE_PLOT.format(game_points=self.rules.game_points),
            "x_label": messages.TRICKS_PLAYED,
            "y_label": messages.POINTS_BELOW,
            "series": series,
            "guides": [game_guide(self.rules)],
        }
