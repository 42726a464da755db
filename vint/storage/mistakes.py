"""The clear mistakes found in a learner's own games, kept so that practice can bring them back."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from vint.engine import Action, Rubber, Seat, VintError
from vint.engine.formats import digest
from vint.storage.games import GameRecord
from vint.storage.learner_store import LearnerStore

_COLLECTION = "mistakes 1"


class Mistake(NamedTuple):
    """One decision that went wrong. ``rubber`` is the game as it stood just before."""

    id: str
    rubber: Rubber
    seat: Seat
    action: Action
    better: Action
    kind: str  # the kind of decision, which is also the id of its exercises
    points: int
    reason: str


class Note(NamedTuple):
    """A mistake as it is stored: its place in a game, and the verdict."""

    deal: int
    place: int  # in the deal's actions
    better: str
    kind: str
    points: int
    reason: str


def keep_mistakes(store: LearnerStore, record: GameRecord, notes: Iterable[Note]) -> None:
    """Note some mistakes in a game."""
    texts = (json.dumps([record.deal_keys[note.deal], record.id, *note]) for note in notes)
    store.collect(_COLLECTION, texts)


def recent_mistakes(store: LearnerStore, limit: int = 20) -> list[Mistake]:
    """List the latest mistakes found, newest first. Those of a discarded game are gone."""
    return list(islice(_mistakes(store), limit))


def _mistakes(store: LearnerStore) -> Iterator[Mistake]:
    seen = set()
    for text in reversed(store.collection(_COLLECTION)):
        with suppress(VintError, ValueError, TypeError, LookupError):  # a damaged note is no loss
            key, game_id, *fields = json.loads(text)
            note = Note(*fields)
            record = next((c for c in store.copies(game_id) if key in c.deal_keys), None)
            if record and (key, note.place) not in seen:
                seen.add((key, note.place))
                yield _replayed(record, note)


def _replayed(record: GameRecord, note: Note) -> Mistake:
    game = record.rubber.to_data()
    played = Rubber.from_data({**game, "deals": game["deals"][: note.deal + 1]})
    before = played.with_deal(played.deal.rewound(note.place))
    return Mistake(
        id=digest(f"{record.deal_keys[note.deal]} {note.place}"),
        rubber=before,
        seat=record.seat,
        action=played.deal.actions[note.place],
        better=before.deal.after(note.better).actions[-1],
        kind=str(note.kind),
        points=int(note.points),
        reason=str(note.reason),
    )
