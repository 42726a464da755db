"""The calls that put a game, or a diagram, in a notebook."""

from collections.abc import Sequence
from functools import partial

from vint.display.control_panel import ControlPanel
from vint.display.frame import Frame
from vint.display.widget import TableWidget
from vint.engine import Bid, Deal, Hand, Position, Rubber, Rules, Strain
from vint.play import CoachActivity, DealActivity, RubberActivity, messages
from vint.play.controls import LABELS, Mode, change_setting, choose_mode, chosen_mode, settings
from vint.play.diagram import DiagramActivity
from vint.play.tricks import TricksActivity
from vint.players import Entrant
from vint.studies.twenty_studies import StudiesActivity
from vint.table.activity import Activity
from vint.table.control_panel import Control, Menu


def play_rubber(
    *,
    rules: Rules | str = "1886",
    level: str = "club",
    seed: int | None = None,
    name: str | None = None,
    games_to_win: int | None = None,
    below: Sequence[int] = (0, 0),
    partner: Entrant | None = None,
    opponents: Entrant | None = None,
) -> Frame:
    """Play a rubber against the computer. Running the cell again goes on with it.

    ``seed`` is the deal number, which repeats a shuffle. ``name`` keeps the game apart from others
    with the same arguments. ``below`` starts the first game from a score, yours first.
    ``partner`` and ``opponents`` each take a level's name, or your own function of the view.
    """
    rubber = RubberActivity(
        rules=rules,
        level=level,
        seed=seed,
        games_to_win=games_to_win,
        below=below,
        name=name,
        partner=partner,
        opponents=opponents,
    )
    return _rubber_and_studies(rubber, opening=Mode.RUBBER)


def play_studies() -> Frame:
    """Solve the twenty studies, each of which unlocks the next."""
    return _rubber_and_studies(RubberActivity(), opening=Mode.STUDIES)


def play_deal(
    hands: Deal | str | None = None,
    *,
    seed: int = 1,
    dealer: str | None = None,
    rules: Rules | str | None = None,
    level: str = "club",
    contract: Bid | str | None = None,
    declarer: str = "S",
    scored: bool = True,
    coach: bool = False,
    name: str | None = None,
) -> TableWidget:
    """Play one deal as South: these ``hands``, or else the first of deal number ``seed``.

    A ``contract`` leaves out the auction, and ``scored=False`` the points. A ``coach`` gives
    advice, warns before a clear mistake, and allows undo. A deal that has begun goes on from
    there. If it has ended, or has another dealer or rules now, it starts again at its contract.
    """
    if hands is None:
        hands = Rubber(seed, rules=rules or "1886").deal
    given = hands if isinstance(hands, Deal) else Deal.parse(hands)
    deal = Deal.of(given.dealt, dealer=dealer or given.dealer, rules=rules or given.rules)
    if contract is not None:
        deal = deal.at_contract(contract, declarer=declarer)
    elif given.turn and deal == given.rewound():
        deal = given
    elif given.contract and given.declarer:  # it has ended, or its auction no longer fits
        deal = deal.at_contract(given.contract, declarer=given.declarer)
    activity = CoachActivity if coach else DealActivity
    return TableWidget(activity(deal, level=level, scored=scored, name=name))


def play_tricks(cards: int = 5, *, seed: int = 1, name: str | None = None) -> TableWidget:
    """Play for tricks alone, with hidden hands and no trumps: 5, 9 or 13 ``cards`` each."""
    return TableWidget(TricksActivity(cards, seed=seed, name=name))


def show(
    cards: Position | Deal | Hand | str,
    *,
    trump: Strain | str | None = None,
    leader: str = "S",
    played: str = "",
    title: str = messages.DIAGRAM,
    caption: str = "",
) -> TableWidget:
    """Lay out one hand or four, after any cards ``played``, such as ``"S3 S9 SQ"``."""
    return TableWidget(
        DiagramActivity(
            cards, trump=trump, leader=leader, played=played, title=title, caption=caption
        )
    )


def _rubber_and_studies(rubber: RubberActivity, *, opening: Mode) -> Frame:
    """Show one table that switches between a rubber and the studies. Each keeps its own save."""

    def activity_for(mode: Mode) -> Activity:
        return rubber if mode is Mode.RUBBER else StudiesActivity()

    def controls() -> list[Control]:
        mode = Mode.RUBBER if widget.session.activity is rubber else Mode.STUDIES
        switch = Menu("mode", messages.MODE, [(LABELS[each], each) for each in Mode], mode)
        return [switch, *(settings(rubber) if mode is Mode.RUBBER else [])]

    def adjust(name: str, value: object) -> None:
        if isinstance(value, Mode):
            choose_mode(slot, value)
            widget.switch(activity_for(value))
        else:
            widget.apply(partial(change_setting, rubber, name, value))

    widget = TableWidget(activity_for(opening))
    slot = str(widget.session.activity.slot)
    if (chosen := chosen_mode(slot, opening)) is not opening:
        widget.switch(activity_for(chosen))
    return Frame(widget, above=[ControlPanel(widget, controls, adjust)])
