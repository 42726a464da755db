"""The mistakes found in a learner's games, and those that the coach stopped.

Only places and ids are kept. The words, and the better action, come from the judge when asked for.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from vint.engine import Action, Deal, Rubber, Seat, VintError
from vint.engine.formats import digest
from vint.storage.games import GameRecord
from vint.storage.learner_store import LearnerStore

T = TypeVar("T")

_REPORTS, _WARNINGS = "deal reports 2", "warnings 1"
_FIRST_REPORTS, _FIRST_MISTAKES = "deal reports 1", "mistakes 1"


class ReportedMistake(NamedTuple):
    """A mistake, by its place in a deal's actions."""

    place: int
    topic: str
    points: int
    clear: bool


class DealReport(NamedTuple):
    """The mistakes that one version of the judge found in a deal."""

    deal: str  # one of its game's `deal_keys`
    game: str  # the game's id
    judge: int
    mistakes: tuple[ReportedMistake, ...]

    @property
    def error(self) -> int:
        """The points that the mistakes were expected to cost."""
        return sum(each.points for each in self.mistakes)


class OwnMistake(NamedTuple):
    """A clear mistake, to be put right. ``rubber`` is the game as it stood just before."""

    id: str
    rubber: Rubber
    seat: Seat
    action: Action


def keep_report(store: LearnerStore, report: DealReport) -> None:
    """Store a deal's report, in place of any by an older judge."""
    older = [
        text
        for text, each in _entries(store, _REPORTS, _report)
        if each.deal == report.deal and each.judge < report.judge
    ]
    store.collect(_REPORTS, [json.dumps(report)])
    store.remove_from(_REPORTS, older)


def read_reports(store: LearnerStore) -> dict[str, DealReport]:
    """Give the newest judge's report on each deal, by the deal's key, in the order found."""
    stored = [report for _, report in _entries(store, _REPORTS, _report)]
    reports = sorted([*_first_reports(store), *stored], key=lambda report: report.judge)
    return {report.deal: report for report in reports}


def own_mistakes(
    store: LearnerStore, wanted: Callable[[str], bool] = lambda _: True
) -> Iterator[OwnMistake]:
    """Give the clear mistakes whose ids are ``wanted``, newest first, but for discarded games'.

    An older judge may have found them, so ask today's before calling one a mistake.
    """
    for report in reversed(read_reports(store).values()):
        clear = (each.place for each in reversed(report.mistakes) if each.clear)
        places = [place for place in clear if wanted(_mistake_id(report.deal, place))]
        copies = store.copies(report.game) if places else []
        if record := next((each for each in copies if report.deal in each.deal_keys), None):
            with suppress(VintError, LookupError):
                yield from [_replayed(record, report.deal, place) for place in places]


def keep_warning(store: LearnerStore, record: GameRecord, action: Action) -> None:
    """Note that the coach has warned of an action, in the game as it stands."""
    deal = record.rubber.deal
    entry = [record.id, len(deal.actions), _moment(deal), str(action)]
    store.collect(_WARNINGS, [json.dumps(entry)])


def carry_warnings(store: LearnerStore, old: GameRecord, new: GameRecord) -> None:
    """Keep a game's warnings for the record that goes on from it."""
    entries = (entry for _, entry in _entries(store, _WARNINGS, lambda game, *rest: (game, rest)))
    carried = [json.dumps([new.id, *rest]) for game, rest in entries if game == old.id]
    store.collect(_WARNINGS, carried)


def warned_games(store: LearnerStore) -> set[str]:
    """Give the ids of the games in which the coach warned of anything."""
    return {game for _, game in _entries(store, _WARNINGS, lambda game, *_: str(game))}


def stopped_mistakes(store: LearnerStore, record: GameRecord, number: int) -> dict[int, Action]:
    """Give the actions in one of a game's deals that the coach warned of, and were not taken."""
    deal = record.rubber.pages[number].deal

    def stopped(game: str, place: int, moment: str, action: str) -> dict[int, Action]:
        if game != record.id or _moment(before := deal.rewound(place)) != moment:
            return {}
        doubted = before.after(action).actions[-1]
        return {} if doubted == deal.actions[place] else {place: doubted}

    found = (each for _, each in _entries(store, _WARNINGS, stopped))
    return {place: action for each in found for place, action in each.items()}


def _moment(deal: Deal) -> str:
    return digest(json.dumps(deal.to_data(), sort_keys=True))


def _entries(store: LearnerStore, name: str, read: Callable[..., T]) -> Iterator[tuple[str, T]]:
    """Read a collection of JSON lists. A damaged entry is passed over, and worked out again."""
    for text in store.collection(name):
        with suppress(VintError, ValueError, TypeError, LookupError, OverflowError):
            yield text, read(*json.loads(text))


def _report(deal: str, game: str, judge: int, mistakes: list[list[Any]]) -> DealReport:
    found = (ReportedMistake(int(p), str(t), int(n), bool(c)) for p, t, n, c in mistakes)
    return DealReport(str(deal), str(game), int(judge), tuple(found))


def _first_reports(store: LearnerStore) -> Iterator[DealReport]:
    """Migrate what the first judge left in two collections. Only its clear mistakes had places."""

    def note(*fields: Any) -> tuple[tuple[str, str], ReportedMistake]:
        deal, game, _number, place, _better, topic, points, _reason = fields
        return (str(deal), str(game)), ReportedMistake(int(place), str(topic), int(points), True)

    for _, deal in _entries(store, _FIRST_REPORTS, lambda deal, *_: str(deal)):
        yield DealReport(deal, "", 1, ())
    notes = defaultdict(list)
    for _, (where, mistake) in _entries(store, _FIRST_MISTAKES, note):
        notes[where].append(mistake)
    yield from (DealReport(*where, 1, tuple(mistakes)) for where, mistakes in notes.items())


def _mistake_id(key: str, place: int) -> str:
    return digest(f"{key} {place}")


def _replayed(record: GameRecord, key: str, place: int) -> OwnMistake:
    game, number = record.rubber.to_data(), record.deal_keys.index(key)
    played = Rubber.from_data({**game, "deals": game["deals"][: number + 1]})
    before = played.with_deal(played.deal.rewound(place))
    return OwnMistake(_mistake_id(key, place), before, record.seat, played.deal.actions[place])
