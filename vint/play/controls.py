"""The row of controls above a rubber: mode, rules, opponents, length and deal number."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets

from vint.display.frame import Frame
from vint.display.menus import labelled, menu, reveal, row
from vint.display.still import still_html
from vint.display.widget import TableWidget
from vint.engine import RULE_SETS, NotationError, Rules
from vint.engine.notation import quote
from vint.play import RubberActivity
from vint.play.modes import LABELS, Mode, choose_mode, chosen_mode
from vint.players import Level
from vint.studies.book import StudiesActivity
from vint.table.activity import Activity

_LONGEST_NUMBER = 15


class GameWidget(Frame):
    """One table that switches between a rubber and the studies. Each keeps its own save."""

    def __init__(self, rubber: RubberActivity, *, opening: Mode) -> None:
        self._rubber = rubber
        first = self._table_for(opening)
        self._slot = str(first.slot)
        self._following = False
        self.table = TableWidget(first)
        self.mode = menu("Play", [(LABELS[mode], mode) for mode in Mode])
        self.rules = menu("Rules", _rule_sets(rubber.first.rules))
        self.level = menu("Opponents", [(str(level), level) for level in Level])
        if rubber.opponents:
            self.level.options = [(rubber.opponents.name, level) for level in Level]
            self.level.disabled = True
        self.length = menu("Length", [])
        self.number = ipywidgets.Text(continuous_update=False, **labelled("Deal number", "12.5em"))
        if (mode := chosen_mode(self._slot, opening)) is not opening:
            self.table.switch(self._table_for(mode))
        self._follow()
        self.table.observe(self._follow, "scene")
        self.mode.observe(self._switch, "value")
        self._on(self.rules, rubber.change_rules)
        self._on(self.level, rubber.set_level)
        self._on(self.length, self._propose_length)
        self._on(self.number, lambda text: rubber.propose(rubber.rubber.rules, _read_number(text)))
        controls, session = row(self.mode, *self._settings), self.table.session
        super().__init__(
            [controls, self.table], text=session.summary, picture=still_html(session.still)
        )

    @property
    def _settings(self) -> list[Any]:
        return [self.rules, self.level, self.length, self.number]

    def _table_for(self, mode: Mode) -> Activity:
        return self._rubber if mode is Mode.RUBBER else StudiesActivity()

    def _on(self, control: Any, change: Callable[[Any], None]) -> None:
        def changed(event: dict[str, Any]) -> None:
            if not self._following:
                self.table.apply(lambda: change(event["new"]))

        control.observe(changed, "value")

    def _propose_length(self, games: int) -> None:
        self._rubber.change_rules(replace(self._rubber.rubber.rules, games_to_win=games))

    def _switch(self, event: dict[str, Any]) -> None:
        if not self._following:
            choose_mode(self._slot, event["new"])
            self.table.switch(self._table_for(event["new"]))

    def _follow(self, _event: object = None) -> None:
        """Make the controls show what is on the table, or what it is asking about."""
        table = self._rubber
        shown = table.proposed if table.asking and table.proposed else table.rubber
        games = shown.rules.games_to_win
        playing = self.table.session.activity is table
        self._following = True
        try:
            self.mode.value = Mode.RUBBER if playing else Mode.STUDIES
            self.level.value, self.number.value = table.level, str(shown.seed)
            _select(self.length, [(_length_label(each), each) for each in sorted({1, 2, games})])
            self.length.value = games
            _select(self.rules, _rule_sets(table.first.rules, shown.rules))
            self.rules.value = next(r for _, r in self.rules.options if _alike(r, shown.rules))
        finally:
            self._following = False
        for control in self._settings:
            reveal(control, playing)


def _select(control: Any, options: list[tuple[str, Any]]) -> None:
    if list(control.options) != options:
        control.options = options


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
