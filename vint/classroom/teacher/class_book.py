"""The teacher's class book: every class that was made or brought here, with its hand-in lines.

It is kept in collections, which merge as unions and erase what is removed from them.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import count
from time import time_ns
from typing import NamedTuple

from vint.classroom import ClassSet, HandIn
from vint.classroom.class_set import PRACTICE
from vint.classroom.learner.membership import class_of, class_state
from vint.classroom.teacher import messages
from vint.classroom.teacher.results.class_results import ClassResults, Learner, numbered
from vint.classroom.teacher.results.find_lines import MOST_LINES
from vint.classroom.teacher.results.rows import Join, seams
from vint.engine import NotationError
from vint.storage import LearnerStore

OPEN_CLASS = "teacher's class"
"""The slot that holds the code of the class which the teacher's other pages follow."""

MOST_CHARACTERS = 9_000_000
"""Of all the codes and lines together, so that the book's file can always be uploaded."""

_CLASSES, _LINES, _JOINS = "classes", "lines ", "joins "  # the last two end in a class's id
_USED_SEEDS = "used deal numbers"  # of classes that were removed
_UNSORTED_LINES = "class results"  # of every class, from before classes had ids


class ClassRecords(NamedTuple):
    """A class's part of the book: each code that it has had, its lines, and the teacher's joins."""

    codes: Sequence[ClassSet] = ()
    lines: Sequence[HandIn] = ()
    joins: Sequence[Join] = ()


class Added(NamedTuple):
    """What something that was brought in added to one class."""

    class_id: str
    is_new: bool
    lines: Sequence[HandIn]


class ClassBook:
    """Reads the book once, so make another after a change. With no store it is empty."""

    def __init__(self, store: LearnerStore | None) -> None:
        self._store = store

    @cached_property
    def entries(self) -> dict[str, ClassRecords]:
        """Each class by its id, oldest first."""
        codes: dict[str, dict[str, ClassSet]] = defaultdict(dict)
        lines: dict[str, dict[str, HandIn]] = defaultdict(dict)
        found = [line for texts in self._lines.values() for line in texts.values()]
        made = filter(None, map(_class, self._texts(_CLASSES)))
        opened = [] if self.opened.is_practice else [self.opened]
        for class_set in (*made, *(line.class_set for line in found), *opened):
            codes[class_set.id].setdefault(class_set.code, class_set)
        for line in found:
            lines[line.class_set.id].setdefault(line.key, line)
        return {
            class_id: ClassRecords(
                tuple(codes[class_id].values()),
                tuple(lines[class_id].values()),
                tuple(filter(None, map(_join, self._texts(_JOINS + class_id)))),
            )
            for class_id in codes
        }

    @cached_property
    def classes(self) -> dict[str, ClassSet]:
        """Each class by its id, as it was last changed."""
        return {
            class_id: max(reversed(entry.codes), key=lambda code: code.revision)
            for class_id, entry in self.entries.items()
        }

    @cached_property
    def names(self) -> dict[str, str]:
        """Each class's name by its id, with a number after it if an earlier class has it too."""
        names = numbered(class_set.name for class_set in self.classes.values())
        return dict(zip(self.classes, names, strict=True))

    @property
    def current(self) -> ClassSet:
        """The class that is open; or else the first that has a code; or else the practice set."""
        made = {key: each for key, each in self.classes.items() if not each.is_practice}
        return made.get(self.opened.id) or next(iter(made.values()), PRACTICE)

    @property
    def unused_seed(self) -> int:
        """The first deal number that no class has had: only a first result at any cards counts."""
        used = {str(each.seed) for entry in self.entries.values() for each in entry.codes}
        used |= {*self._texts(_USED_SEEDS)}
        return next(seed for seed in count(ClassSet().seed) if str(seed) not in used)

    def name_of(self, class_set: ClassSet) -> str:
        """Give one of `names`, or for a class that is not here its own name."""
        return self.names.get(class_set.id, class_set.name)

    def find(self, class_id: str) -> ClassSet:
        """Give a class that a page has shown, and that another page may have removed since."""
        if class_id not in self.classes:
            raise NotationError(messages.CLASS_GONE)
        return self.classes[class_id]

    def results(self, class_id: str) -> ClassResults:
        """Give a class's results."""
        class_set, entry = self.find(class_id), self.entries[class_id]
        return _results(class_set, self.names[class_id], entry.lines, entry.joins)

    def add(self, brought: Iterable[ClassRecords]) -> list[Added]:
        """Add what is not here yet, and say what that was. Past a limit, nothing is added."""
        new = {entry.codes[0].id: self._unknown(entry) for entry in brought}
        self._check_limits(new)
        for class_id, entry in new.items():
            self.store.collect(_LINES + class_id, [line.code for line in entry.lines])
            self.store.collect(_JOINS + class_id, map(json.dumps, entry.joins))
        self._keep_classes(code for entry in new.values() for code in entry.codes)
        return [
            Added(class_id, class_id not in self.entries, entry.lines)
            for class_id, entry in new.items()
            if any(entry)
        ]

    def open(self, class_set: ClassSet) -> None:
        """Keep a class's code, and have the other pages follow that class."""
        self._keep_classes([class_set])
        self._write_opened(class_set)

    def remove_class(self, class_id: str) -> None:
        """Erase a class, with all its codes and lines."""
        entry = self.entries.get(class_id, ClassRecords())
        self.store.collect(_USED_SEEDS, [str(each.seed) for each in entry.codes])
        self._erase(class_id, entry.lines)
        codes = [text for text in self._texts(_CLASSES) if (c := _class(text)) and c.id == class_id]
        self.store.remove_from(_CLASSES, codes)
        if self.opened.id == class_id:
            self._write_opened(None)

    def remove_learner(self, class_id: str, learner: Learner) -> None:
        """Erase a learner's lines in one class."""
        self._keep_classes()
        self._erase(class_id, learner.lines)

    def join(self, class_id: str, *pairs: tuple[Learner, Learner]) -> None:
        """Make each pair of rows one."""
        keys = ((min(one.key, other.key), max(one.key, other.key)) for one, other in pairs)
        self._rule(class_id, keys, joined=True)

    def part(self, class_id: str, learner: Learner) -> None:
        """Undo the joins that made a row."""
        self._rule(class_id, seams(learner.lines, self.entries[class_id].joins), joined=False)

    @property
    def store(self) -> LearnerStore:
        """The teacher's store."""
        assert self._store, "a still picture changes nothing"
        return self._store

    @cached_property
    def opened(self) -> ClassSet:
        """The code that the teacher last made or opened, or else the practice set."""
        return class_of(self._store, OPEN_CLASS)

    @cached_property
    def _lines(self) -> dict[str, dict[str, HandIn]]:
        """The stored lines, by collection and text. One from a newer release stays where it is."""
        names = self._store.collections() if self._store else []
        return {
            name: {text: line for text in self._texts(name) if (line := _line(text))}
            for name in (_UNSORTED_LINES, *sorted(n for n in names if n.startswith(_LINES)))
        }

    def _texts(self, collection: str) -> list[str]:
        return self._store.collection(collection) if self._store else []

    def _unknown(self, brought: ClassRecords) -> ClassRecords:
        here = self.entries.get(brought.codes[0].id, ClassRecords())
        codes, keys = {each.code for each in here.codes}, {line.key for line in here.lines}
        return ClassRecords(
            [*{each.code: each for each in brought.codes if each.code not in codes}.values()],
            [*{line.key: line for line in brought.lines if line.key not in keys}.values()],
            sorted({*brought.joins} - {*here.joins}),
        )

    def _check_limits(self, new: dict[str, ClassRecords]) -> None:
        entries = [*self.entries.items(), *new.items()]
        lines = Counter(class_id for class_id, entry in entries for _ in entry.lines)
        if any(lines[class_id] > MOST_LINES for class_id, entry in new.items() if entry.lines):
            raise NotationError(messages.CLASS_FULL.format(most=MOST_LINES))
        codes = [each.code for _, entry in entries for each in entry.codes]
        codes += [line.code for _, entry in entries for line in entry.lines]
        if sum(map(len, codes)) > MOST_CHARACTERS:
            raise NotationError(messages.BOOK_FULL)

    def _keep_classes(self, more: Iterable[ClassSet] = ()) -> None:
        """List every class by itself, also one that is known only from a line or from the slot."""
        known = (code for entry in self.entries.values() for code in entry.codes)
        self.store.collect(_CLASSES, [each.code for each in (*known, *more)])

    def _write_opened(self, class_set: ClassSet | None) -> None:
        state = class_state(class_set) if class_set else None
        self.store.write_slot(OPEN_CLASS, state, over=self.store.read_slot(OPEN_CLASS).revision)

    def _erase(self, class_id: str, lines: Iterable[HandIn]) -> None:
        keys = {line.key for line in lines}
        for name, texts in self._lines.items():
            self.store.remove_from(name, [text for text, line in texts.items() if line.key in keys])
        joins = self.entries.get(class_id, ClassRecords()).joins
        mentions = (join for join in joins if keys & {join.one, join.other})
        self.store.remove_from(_JOINS + class_id, map(json.dumps, mentions))

    def _rule(self, class_id: str, pairs: Iterable[tuple[str, str]], *, joined: bool) -> None:
        now = max([time_ns() // 1000, *(join.time + 1 for join in self.entries[class_id].joins)])
        joins = (json.dumps(Join(now, *pair, joined)) for pair in pairs)
        self.store.collect(_JOINS + class_id, joins)


def entries_of(lines: Iterable[HandIn]) -> list[ClassRecords]:
    """Sort some lines into their classes."""
    classes: dict[str, list[HandIn]] = defaultdict(list)
    for line in lines:
        classes[line.class_set.id].append(line)
    return [ClassRecords([line.class_set for line in each], each) for each in classes.values()]


_results = lru_cache(maxsize=256)(ClassResults)


@lru_cache(maxsize=1024)
def _class(text: str) -> ClassSet | None:
    with suppress(NotationError):
        return ClassSet.from_code(text)
    return None


@lru_cache(maxsize=50_000)
def _line(text: str) -> HandIn | None:
    with suppress(NotationError):
        return HandIn.from_code(text)
    return None


def _join(text: str) -> Join | None:
    with suppress(ValueError):
        match json.loads(text):
            case [int(time), str(one), str(other), bool(joined)]:
                return Join(time, one, other, joined)
    return None
