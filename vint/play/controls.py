"""The row of controls above a rubber: mode, rules, opponents, length and deal number."""

from contextlib import suppress
from dataclasses import replace
from enum import StrEnum

from vint.engine import RULE_SETS, NotationError, Rules
from vint.engine.formats import Format
from vint.engine.notation import quote
from vint.messages import nouns
from vint.play import messages
from vint.play.rubber import RubberActivity
from vint.players import Level
from vint.storage import LearnerStore, StaleSlotError
from vint.table.control_panel import Control, Menu, TextBox

FORMAT = Format("vint-mode", 2, messages.SAVED_MODE)
_LONGEST_NUMBER = 15


class Mode(StrEnum):
    """What a table with a mode switch shows."""

    RUBBER = "rubber"
    STUDIES = "studies"


LABELS = {Mode.RUBBER: messages.RUBBER, Mode.STUDIES: messages.STUDIES}


def chosen_mode(slot: str, default: Mode) -> Mode:
    """Give the mode that the learner last chose in the cell with this slot."""
    state = LearnerStore.open().read_slot(f"Mode/{slot}").state
    if not FORMAT.matches(state):
        return default
    saved = str(state.get("mode")).lower()  # version 1 wrote capitals
    return next((mode for mode in Mode if mode == saved), default)


def choose_mode(slot: str, mode: Mode) -> None:
    """Remember a mode. If another table chooses at the same moment, its choice stands."""
    store, name = LearnerStore.open(), f"Mode/{slot}"
    with suppress(StaleSlotError):
        store.write_slot(name, FORMAT.stamp(mode=str(mode)), over=store.read_slot(name).revision)


def settings(activity: RubberActivity) -> list[Control]:
    """Describe the rubber that is on the table, or the one that it is asking about."""
    shown = activity.proposed or activity.rubber
    rule_sets = _rule_sets(activity.first.rules, shown.rules)
    rules = next(each for _, each in rule_sets if _alike(each, shown.rules))
    own = activity.opponents
    levels = [(own.name if own else str(level), level) for level in Level]
    games = shown.rules.games_to_win
    lengths = [(_length_label(each), each) for each in sorted({1, 2, games})]
    return [
        Menu("rules", messages.RULES, rule_sets, rules),
        Menu("level", messages.OPPONENTS, levels, activity.level, locked=own is not None),
        Menu("length", messages.LENGTH, lengths, games),
        TextBox("number", messages.DEAL_NUMBER, str(shown.seed)),
    ]


def change_setting(activity: RubberActivity, name: str, value: object) -> None:
    """Take a new value from one of `settings`."""
    match name, value:
        case "rules", Rules() as rules:
            old = activity.rubber.rules
            activity.length_chosen |= any(
                _alike(old, usual) and old != usual for usual in RULE_SETS.values()
            )
            games = (old if activity.length_chosen else rules).games_to_win
            activity.change_rules(replace(rules, games_to_win=games))
        case "level", Level() as level:
            activity.set_level(level)
        case "length", int(games):
            activity.length_chosen = True
            activity.change_rules(replace(activity.rubber.rules, games_to_win=games))
        case "number", str(text):
            activity.propose(activity.rubber.rules, _read_number(text))


def _length_label(games: int) -> str:
    return {1: messages.SINGLE_GAME, 2: nouns.RUBBER}.get(
        games, messages.SO_MANY_GAMES.format(games=games)
    )


def _alike(one: Rules, other: Rules) -> bool:
    """Say whether two rule sets differ in length at most."""
    return {**vars(one), "games_to_win": 0} == {**vars(other), "games_to_win": 0}


def _rule_sets(*in_use: Rules) -> list[tuple[str, Rules]]:
    """List the three rule sets, and any house rules."""
    options = list(RULE_SETS.items())
    for rules in in_use:
        if not any(_alike(rules, listed) for _, listed in options):
            options.append((messages.HOUSE_RULES.format(rules=rules), rules))
    return options


def _read_number(text: str) -> int | None:
    """Read a deal number. An empty box asks for a fresh shuffle."""
    digits = "".join(text.replace(",", "").split())
    if digits and not (digits.isdecimal() and len(digits) <= _LONGEST_NUMBER):
        raise NotationError(messages.NOT_A_DEAL_NUMBER.format(text=quote(text)))
    return int(digits) if digits else None
