"""The calculator's sheet in a save slot, so that running the cell again loses no real game."""

from dataclasses import asdict

from vint.engine import Bid, BySide, Card, Holding, NotationError, Rules, Side
from vint.engine.formats import Format
from vint.engine.results import Result, Tally
from vint.explorers.messages import deals_grid, standing
from vint.table.activity import Activity, State
from vint.table.scene import Scene
from vint.table.slots import slot_name

FORMAT = Format("vint-score-pad", 1, "score sheet")


class Pad(Activity):
    """The deals written down, as a table that a `Autosave` can load and save."""

    def __init__(self, rules: Rules) -> None:
        self.slot = slot_name("Score pad", None, rules)
        self.tally = self._blank = Tally(rules)

    def scene(self) -> Scene:
        return {"title": self.summary(), "blocks": [deals_grid(self.tally)]}

    def summary(self) -> str:
        return standing(self.tally)

    def notices(self) -> list[str]:
        """List any trouble with the learner's files."""
        return self._store.notices() if self._store else []

    def save(self) -> State:
        deals = [_written(deal.result) for deal in self.tally.deals]
        rules = self.tally.rules.to_data()
        return FORMAT.stamp(rules=rules, deals=deals)

    def load(self, state: State | None) -> None:
        tally = self._blank
        if state is not None:
            FORMAT.check(state)
            tally = Tally(Rules.from_data(state["rules"]))
            for deal in state["deals"]:
                tally = tally.after(_read(deal))
        self.tally = tally


def _written(result: Result) -> State:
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


def _read(deal: State) -> Result:
    if deal["taken"] not in range(14):
        raise NotationError("A side takes from 0 to 13 tricks.")
    holdings = BySide(
        Holding(**held | {"runs": tuple(tuple(map(Card.parse, r.split())) for r in held["runs"])})
        for held in deal["holdings"]
    )
    bidders, first = Side.parse(deal["bidders"]), Side.parse(deal["first"])
    return Result(Bid.parse(deal["contract"]), bidders, deal["taken"], holdings, first)
