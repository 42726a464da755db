"""The rules of card play in their order, and the advice of the first that applies."""

from vint.book.play import messages
from vint.book.play.discarding import UNABLE_TO_FOLLOW
from vint.book.play.following import FOLLOWING
from vint.book.play.knowledge import Knowledge
from vint.book.play.leading import LEADING
from vint.book.play.race import only_card, win_the_race
from vint.book.rule import Advice, first_advice
from vint.engine import View

SECTIONS = {
    messages.AT_ANY_TURN: (only_card, win_the_race),
    messages.WHEN_LEADING: LEADING,
    messages.WHEN_FOLLOWING: FOLLOWING,
    messages.WHEN_UNABLE_TO_FOLLOW: UNABLE_TO_FOLLOW,
}
"""The rules under their headings, as the card prints them. Use the first that applies."""

RULES = {rule.id: rule for rules in SECTIONS.values() for rule in rules}


def advise(view: View) -> Advice:
    """Give the book's card for the player on turn."""
    return advise_from(Knowledge.of(view))


def advise_from(known: Knowledge) -> Advice:
    """Give the book's card for a player who knows this."""
    rules = LEADING if not known.table else FOLLOWING if known.led else UNABLE_TO_FOLLOW
    return first_advice((only_card, win_the_race, *rules), known)
