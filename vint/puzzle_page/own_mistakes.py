"""Puzzles made from the clear mistakes in a learner's own games. They are not rated."""

from itertools import islice

from vint.engine import BIDS, PASS, Action, Bid, Seat, View
from vint.judge import appraise
from vint.puzzle_page.history import History
from vint.puzzles.puzzle import Puzzle, Setup
from vint.puzzles.themes import theme_of
from vint.storage import LearnerStore
from vint.storage.mistakes import OwnMistake, own_mistakes

PREFIX = "own:"
_DONE_WITH = "mistakes put right"
_MOST_JUDGED = 5  # while the learner waits for one puzzle


def due_mistake(store: LearnerStore, history: History) -> Puzzle | None:
    """Give the newest mistake that has not been tried, or is due to come back."""
    done, waited = set(store.collection(_DONE_WITH)), history.overdue(lambda each: each.puzzle)

    def due(mistake_id: str) -> bool:
        name = PREFIX + mistake_id
        return name not in done and (name not in history.seen or waited.get(name, -1) >= 0)

    for mistake in islice(own_mistakes(store, due), _MOST_JUDGED):
        if puzzle := _puzzle(mistake):
            return puzzle
        store.collect(_DONE_WITH, [PREFIX + mistake.id])
    return None


def find_mistake(store: LearnerStore, name: str) -> Puzzle | None:
    """Find such a puzzle by its id, unless its game has been discarded."""
    mistake = next(own_mistakes(store, lambda mistake_id: PREFIX + mistake_id == name), None)
    return _puzzle(mistake) if mistake else None


def _puzzle(mistake: OwnMistake) -> Puzzle | None:
    """Make a puzzle, if today's judge too calls it a clear mistake."""
    setup = Setup.of(mistake.rubber.pages[-1])
    view = setup.replay().view(Seat.SOUTH)
    found = appraise(view, [mistake.action])
    if not found.costs[mistake.action].clear:
        return None
    best = found.best if found.exception else found.book
    calls = [] if view.table else _calls_to_offer(view, mistake.action, best)
    costs = appraise(view, calls or view.legal).costs
    others = [each for each in calls or view.legal if each not in (best, mistake.action)]
    answers = [best, *(each for each in others if not costs[each].clear)]
    right, among = (" ".join(map(str, actions)) for actions in (answers, calls))
    return Puzzle(PREFIX + mistake.id, theme_of(view, answers).id, 0, setup, right, among)


def _calls_to_offer(view: View, *calls: Action) -> list[Action]:
    lower = [Bid(bid.level - 1, bid.strain) for bid in calls if bid in BIDS[5:]]
    return [call for call in view.legal if call in (PASS, *calls, *lower)]
