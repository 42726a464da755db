"""The ledger: a rubber's totals, and a two-line score sheet for each deal."""

from functools import lru_cache
from itertools import groupby

from vint.engine import PASS, Auction, BySide, Page, Rubber, Score, Side
from vint.messages import nouns
from vint.play import messages
from vint.table.blocks import Block, Grid, grid, heading, paragraph
from vint.table.scene import Panel
from vint.table.scene_parts import tell_bidder
from vint.table.score_sheet import score_sheet
from vint.viewer import Viewer
from vint.words import counted


def ledger_panel(rubber: Rubber, viewer: Viewer) -> Panel:
    """Show every finished deal, under the totals."""
    finished = tuple(page for page in rubber.pages if page.deal.turn is None)
    blocks: list[Block] = [_totals(finished, rubber.games, viewer)]
    if rubber.winner:
        blocks.insert(0, paragraph(messages.tell_results(rubber, viewer)))
    for number, page in enumerate(finished, start=1):
        blocks += _page(number, page, viewer)
    if not finished:
        blocks.append(paragraph(messages.EMPTY_LEDGER))
    return {"id": "ledger", "title": messages.LEDGER, "blocks": blocks}


@lru_cache(maxsize=16)
def _totals(pages: tuple[Page, ...], games: BySide[int], viewer: Viewer) -> Grid:
    score = Score(tuple(entry for page in pages for entry in page.score))
    rows = {
        messages.ABOVE: score.above,
        messages.BELOW: score.below,
        messages.TOTAL_POINTS: score.totals,
        messages.GAMES_WON: games,
    }
    figures = ([label, *(f"{row[side]:,}" for side in Side)] for label, row in rows.items())
    return grid([messages.SO_FAR, *map(viewer.side, Side)], figures)


@lru_cache(maxsize=64)
def _page(number: int, page: Page, viewer: Viewer) -> tuple[Block, ...]:
    deal = page.deal
    title = tell_bidder(deal.auction, viewer) if deal.contract else messages.THROWN_IN
    dealer, calls = viewer.name(deal.dealer), _calls(deal.auction, viewer)
    blocks: tuple[Block, ...] = (
        heading(messages.LEDGER_DEAL.format(number=number, title=title)),
        paragraph(messages.LEDGER_AUCTION.format(dealer=dealer, calls=calls)),
    )
    if deal.contract is None:
        return blocks
    outcome = f"{messages.tell_outcome(deal, viewer)} {_race(page, viewer)}"
    return (*blocks, paragraph(outcome), score_sheet(page.score, viewer))


def _calls(auction: Auction, viewer: Viewer) -> str:
    """Write an auction on one line, with each run of passes counted."""
    parts = []
    for passed, run in groupby(auction.history, lambda each: each[1] is PASS):
        calls = list(run)
        bids = [f"{viewer.name(seat)} {call.label}" for seat, call in calls]
        parts += [counted(len(calls), nouns.PASS)] if passed else bids
    return ", ".join(parts)


def _race(page: Page, viewer: Viewer) -> str:
    race = page.race
    before, after = (
        "\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}".join(f"{points:,}" for points in counters.values())
        for counters in (page.below_before, race.counters)
    )
    moved = messages.COUNTERS_MOVED.format(before=before, after=after)
    if race.winner is None:
        return moved
    return messages.GAME_WON_ON_TRICK.format(
        moved=moved, side=viewer.side(race.winner), trick=race.trick
    )
