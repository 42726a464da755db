"""Making a study from a position that someone has typed."""

from vint.engine import Position, Seat, VintError
from vint.engine.notation import LONGEST_PARAGRAPH, quote, short_text, tidy
from vint.engine.words import spelled
from vint.studies.best_play import in_reach, played_out, replies, reply
from vint.studies.catalogue import StudyFields, position_id
from vint.studies.hints import explain
from vint.studies.standards import SIZES, flaw
from vint.studies.themes import Theme, theme_of


class PoorStudyError(VintError, ValueError):
    """A position is legal, but leaves South nothing to find."""


def compose(
    start: Position, *, trick: str, target: int | None, title: str, explanation: str
) -> StudyFields:
    """Play ``trick``, and then the best cards, up to South's turn; and make a study of that."""
    short_text(title, "A study's title")
    short_text(explanation, "A study's explanation", longest=LONGEST_PARAGRAPH)
    position = start.after(*tidy(trick, "cards").replace(",", " ").split())
    if position.tricks_left not in SIZES:
        raise PoorStudyError(
            f"A study has from {min(SIZES)} to {max(SIZES)} cards in each hand, "
            f"and this has {position.tricks_left}."
        )
    position = position.after(*replies(position))
    if position.turn is None or len(position.hands[Seat.SOUTH]) < min(SIZES):
        raise PoorStudyError("By South's turn there is no choice left. Play fewer cards first.")
    if why := flaw(position):
        raise PoorStudyError(
            f"This position makes a poor study. {why} Try moving a high card, or another leader."
        )
    most = in_reach(position)
    if target not in (None, most):
        raise PoorStudyError(
            f"With best play all round, North–South take exactly {spelled(most, 'trick')}, "
            f"so the target cannot be {quote(target)}. Leave it out, and the solver sets it."
        )
    return StudyFields(
        id=position_id("own", position),
        title=title.strip() or "A study",
        theme=_first_theme(position),
        explanation=explanation.strip() or explain(position),
        position=position,
        target=most,
        number=0,
        source=None,
    )


def _first_theme(position: Position) -> Theme | None:
    """Follow the solution until one of South's choices shows a theme."""
    tricks = played_out(position, reply(position))
    cards = [card for trick in tricks for card in trick.cards][len(position.trick) :]
    for card in cards:
        if position.turn is Seat.SOUTH and (theme := theme_of(position)):
            return theme
        position = position.after(card)
    return None
