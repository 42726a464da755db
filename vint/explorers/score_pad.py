"""The stored form of the calculator's sheet."""

from dataclasses import asdict

from vint.engine import Bid, BySide, Card, Holding, NotationError, Rules, Side
from vint.engine.formats import Format
from vint.engine.holdings import Run
from vint.engine.results import DealResult, Tally
from vint.table.activity import State

FORMAT = Format("vint-score-pad", 1, "score sheet")


def write_tally(tally: Tally) -> State:
    """Give the rules and each deal's result, for JSON."""
    deals = [_written(deal.result) for deal in tally.deals]
    return FORMAT.stamp(rules=tally.rules.to_data(), deals=deals)


def read_tally(state: State) -> Tally:
    """Score again what `write_tally` gave."""
    saved = FORMAT.check(state)
    tally = Tally(Rules.from_data(saved["rules"]))
    for deal in saved["deals"]:
        tally = tally.after(_read(deal))
    return tally


def _written(result: DealResult) -> State:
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


def _read(deal: object) -> DealResult:
    match deal:
        case {
            "contract": str(contract),
            "bidders": str(bidders),
            "taken": int(taken),
            "first": str(first),
            "holdings": [dict(), dict()] as pair,
        } if taken in range(14):
            holdings = BySide(Holding(**held | {"runs": _runs(held["runs"])}) for held in pair)
            return DealResult(
                Bid.parse(contract), Side.parse(bidders), taken, holdings, Side.parse(first)
            )
    raise NotationError("A deal on this score sheet is damaged.")


def _runs(written: list[str]) -> tuple[Run, ...]:
    return tuple(tuple(map(Card.parse, run.split())) for run in written)
