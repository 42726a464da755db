"""The row of controls above a rubber: mode, rules, opponents, length and deal number."""

from dataclasses import replace
from functools import partial

from vint.display.control_panel import ControlPanel
from vint.display.frame import Frame
from vint.display.widget import TableWidget
from vint.engine import RULE_SETS, NotationError, Rules
from vint.engine.notation import quote
from vint.play import RubberActivity
from vint.play.modes import LABELS, Mode, choose_mode, chosen_mode
from vint.players import Level
from vint.studies.book import StudiesActivity
from vint.table.activity import Activity
from vint.table.controls import Control, Menu, TextBox

_LONGEST_NUMBER = 15


def rubber_and_studies(rubber: RubberActivity, *, opening: Mode) -> Frame:
    """Show one table that switches between a rubber and the studies. Each keeps its own save."""

    def activity_for(mode: Mode) -> Activity:
        return rubber if mode is Mode.RUBBER else StudiesActivity()

    def controls() -> list[Control]:
        mode = Mode.RUBBER if table.session.activity is rubber else Mode.STUDIES
        switch = Menu("mode", "Play", [(LABELS[each], each) for each in Mode], mode)
        return [switch, *(_settings(rubber) if mode is Mode.RUBBER else [])]

    def adjust(name: str, value: object) -> None:
        if isinstance(value, Mode):
            choose_mode(slot, value)
            table.switch(activity_for(value))
        else:
            table.apply(partial(_change, rubber, name, value))

    table = TableWidget(activity_for(opening))
    slot = str(table.session.activity.slot)
    if (chosen := chosen_mode(slot, opening)) is not opening:
        table.switch(activity_for(chosen))
    return Frame(table, above=[ControlPanel(table, controls, adjust)])


def _settings(activity: RubberActivity) -> list[Control]:
    """Describe the rubber that is on the table, or the one that it is asking about."""
    shown = activity.proposed if activity.asking and activity.proposed else activity.rubber
    rule_sets = _rule_sets(activity.first.rules, shown.rules)
    rules = next(each for _, each in rule_sets if _alike(each, shown.rules))
    own = activity.opponents
    levels = [(own.name if own else str(level), level) for level in Level]
    games = shown.rules.games_to_win
    lengths = [(_length_label(each), each) for each in sorted({1, 2, games})]
    return [
        Menu("rules", "Rules", rule_sets, rules),
        Menu("level", "Opponents", levels, activity.level, locked=own is not None),
        Menu("length", "Length", lengths, games),
        TextBox("number", "Deal number", str(shown.seed)),
    ]


def _change(activity: RubberActivity, name: str, value: object) -> None:
    match name, value:
        case "rules", Rules() as rules:
            activity.change_rules(rules)
        case "level", Level() as level:
            activity.set_level(level)
        case "length", int(games):
            activity.change_rules(replace(activity.rubber.rules, games_to_win=games))
        case "number", str(text):
            activity.propose(activity.rubber.rules, _read_number(text))


def _length_label(games: int) -> str:
    return {1: "single game", 2: "rubber"}.get(games, f"{games} games")


def _alike(one: Rules, other: Rules) -> bool:
    """Say whether two rule sets differ in length at most."""
    return {**vars(one), "games_to_win": 0} == {**vars(other), "games_to_win": 0}


def _rule_sets(*in_use: Rules) -> list[tuple[str, Rules]]:
    """List the three rule sets, and any house rules."""
    options = list(RULE_SETS.items())
    for rules in in_use:
        if not any(_alike(rules, listed) for _, listed in options):
            options.append((f"{rules} (house rules)", rules))
    return options


def _read_number(text: str) -> int | None:
    """Read a deal number. An empty box asks for a fresh shuffle."""
    digits = "".join(text.replace(",", "").split())
    if digits and not (digits.isdecimal() and len(digits) <= _LONGEST_NUMBER):
        raise NotationError(
            f"{quote(text)} is not a deal number. Type a whole number, such as 7, "
            "or leave the box empty for a fresh shuffle."
        )
    return int(digits) if digits else None
