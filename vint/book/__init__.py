"""All that the course teaches: the bidding card, the rules of card play, and their sentences."""

from typing import Any

from vint.book import bidding, play
from vint.book.promise import Bound, Promise
from vint.book.rule import Advice, Choice, Rule, RuleMatch, first_advice
from vint.engine import View

__all__ = [
    "RULES",
    "Advice",
    "Bound",
    "Choice",
    "Promise",
    "Rule",
    "RuleMatch",
    "advise",
    "first_advice",
    "promises",
]

RULES: dict[str, Rule[Any]] = {**bidding.RULES, **play.RULES}
"""Every rule, by its id."""


def advise(view: View) -> Advice:
    """Give the book's call or card for the player on turn."""
    return play.advise(view) if view.table else bidding.advise(view)


def promises(view: View) -> list[Promise]:
    """Give what the other players' calls and cards show."""
    calls = () if view.contract_given else bidding.promises(view.auction)
    called = [each for each in calls if each.seat is not view.seat]
    return [*called, *play.promises(view)] if view.table else called
