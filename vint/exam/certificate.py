"""The certificate of a learner who has passed the final test."""

from datetime import UTC, datetime
from html import escape

from vint.course.lessons import FINAL_TEST
from vint.exam import messages
from vint.exam.sitting import DEALS, sittings
from vint.printables import Printable
from vint.puzzle_page.history import History
from vint.storage import LearnerStore
from vint.words import number


def certificate(store: LearnerStore) -> Printable | None:
    """Give a learner's certificate, or None if they have not passed. No name leaves a blank."""
    if FINAL_TEST not in store.progress().deals:
        return None
    facts = "".join(
        f"<div><dt>{label}</dt><dd>{value}</dd></div>" for label, value in _facts(store).items()
    )
    return Printable(
        title=messages.CERTIFICATE,
        note=messages.COURSE,
        body=(
            '<section class="certificate"><p class="suits" aria-hidden="true">'
            "♠\ufe0e ♣\ufe0e <span>♦\ufe0e ♥\ufe0e</span></p>"
            f'<p>{messages.CERTIFIES}</p><p class="name" dir="auto">{escape(store.learner)}</p>'
            f"<p>{messages.HAS_PASSED.format(deals=number(DEALS))}</p><dl>{facts}</dl></section>"
        ),
        filename="vint-certificate.html",
    )


def _facts(store: LearnerStore) -> dict[str, str]:
    """A progress code carries the pass and the rating, but not the deals that gave the mark."""
    history, rating = History.of(store), messages.NO_RATING
    if history.rated:
        rating = str(round(history.rating.rating))
        rating = messages.UNSURE_RATING.format(rating=rating) if history.provisional else rating
    passed = [each for each in sittings(store) if each.passed]
    if not passed:
        return {messages.RATING: rating}
    best = max(passed, key=lambda each: each.accuracy or 0)
    day = datetime.fromtimestamp(best.games[-1].time / 1e6, UTC).astimezone()
    return {
        messages.ACCURACY: messages.PERCENT.format(accuracy=best.accuracy),
        messages.RATING: rating,
        messages.DATE: messages.DAY.format(day=day),
    }
