"""The ledger: a rubber's totals, and a two-line score sheet for each deal."""

from functools import lru_cache
from itertools import groupby

from vint.engine import PASS, Auction, BySide, Page, Rubber, Score, Side
from vint.engine.words import counted
from vint.play.messages import tell_bidder, tell_outcome, tell_results
from vint.table.blocks import Block, Grid, heading, paragraph
from vint.table.scene import Panel
from vint.table.score_sheet import score_sheet


def ledger_panel(rubber: Rubber) -> Panel:
    """Show every finished deal, under the totals."""
    finished = tuple(page for page in rubber.pages if page.deal.turn is None)
    blocks: list[Block] = [_totals(finished, rubber.games)]
    if rubber.winner:
        blocks.insert(0, paragraph(tell_results(rubber)))
    for number, page in enumerate(finished, start=1):
        blocks += _page(number, page)
    if not finished:
        blocks.append(paragraph("Each deal is written here once its last trick has been played."))
    if rubber.deal.turn is None:  # the file names every card, so it waits for the deal's end
        filename, text = f"vint-game-{rubber.seed}.json", rubber.to_json()
        blocks.append(
            {"type": "download", "label": "Save this game", "filename": filename, "text": text}
        )
    return {"id": "ledger", "title": "Score ledger", "blocks": blocks}


@lru_cache(maxsize=16)
def _totals(pages: tuple[Page, ...], games: BySide[int]) -> Grid:
    score = Score(tuple(entry for page in pages for entry in page.score))
    rows = {
        "Above the line": score.above,
        "Below the line": score.below,
        "Total points": score.totals,
        "Games won": games,
    }
    return {
        "type": "grid",
        "head": ["So far", *(side.players for side in Side)],
        "rows": [[label, *(f"{row[side]:,}" for side in Side)] for label, row in rows.items()],
    }


@lru_cache(maxsize=64)
def _page(number: int, page: Page) -> tuple[Block, ...]:
    deal = page.deal
    title = tell_bidder(deal.auction) if deal.contract else "thrown in"
    blocks: tuple[Block, ...] = (
        heading(f"Deal {number}: {title}"),
        paragraph(f"{deal.dealer.player} dealt. The auction: {_calls(deal.auction)}."),
    )
    if deal.contract is None:
        return blocks
    return (*blocks, paragraph(f"{tell_outcome(deal)} {_race(page)}"), score_sheet(page.score))


def _calls(auction: Auction) -> str:
    """Write an auction on one line, with each run of passes counted."""
    parts = []
    for passed, run in groupby(auction.history, lambda each: each[1] is PASS):
        calls = list(run)
        bids = [f"{seat.player} {call.label}" for seat, call in calls]
        parts += [counted(len(calls), "pass")] if passed else bids
    return ", ".join(parts)


def _race(page: Page) -> str:
    race = page.race
    before, after = (
        "\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}".join(f"{points:,}" for points in counters.values())
        for counters in (page.below_before, race.counters)
    )
    moved = f"The game counters went from {before} to {after}."
    if race.winner is None:
        return moved
    return f"{moved} {race.winner.players} won the game on trick {race.trick}."
