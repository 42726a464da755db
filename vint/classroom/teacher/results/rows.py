"""Which of a class's lines come from one learner, and so make one row of its results.

Lines are one learner's if they share a learner id, or if the teacher has joined them. A line of
version 1 has no id, and goes with the other such lines of the same name, unless it has been parted.
Once a line with ids has been parted, those ids join only lines of the same name.
"""

from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from vint.classroom.hand_in import HandIn


class Join(NamedTuple):
    """The teacher's word on two lines, given by their keys. The latest word on a pair counts.

    A line that is parted from itself is parted from its name, or from other names with its ids.
    """

    time: int
    one: str
    other: str
    joined: bool


def group(lines: Sequence[HandIn], joins: Iterable[Join]) -> list[list[HandIn]]:
    """Give each learner's lines, keeping the order in which they came."""
    standing = _standing(joins)
    parents: dict[Hashable, Hashable] = {}

    def root(mark: Hashable) -> Hashable:
        while (parent := parents.setdefault(mark, mark)) != mark:
            parents[mark] = parents[parent]
            mark = parent
        return mark

    links: list[tuple[Hashable, Hashable]] = [pair for pair, joined in standing.items() if joined]
    parted = {line.key for line in lines if not standing.get((line.key, line.key), True)}
    shared = {each for line in lines if line.key in parted for each in line.learner_ids}
    for line in lines:
        name = line.name.casefold()
        by_id = [(each, name if each in shared else "") for each in line.learner_ids]
        by_name = [("name", name)] * (line.key not in parted)
        links += [(line.key, mark) for mark in by_id or by_name]
    for one, other in links:
        parents[root(one)] = root(other)
    rows: dict[Hashable, list[HandIn]] = {}
    for line in lines:
        rows.setdefault(root(line.key), []).append(line)
    return list(rows.values())


def seams(row: Sequence[HandIn], joins: Sequence[Join]) -> list[tuple[str, str]]:
    """List the pairs to part a row at: those that the teacher joined, or else those by name."""
    if made := _made(row, joins):
        return made
    if mixed_names(row, joins):
        return [(line.key, line.key) for line in row]
    return [(line.key, line.key) for _, line in pairwise(row) if not line.learner_ids]


def mixed_names(row: Sequence[HandIn], joins: Iterable[Join]) -> list[str]:
    """List a row's names, if it has several and is not the teacher's doing."""
    names = {line.name.casefold(): line.name for line in row}
    return list(names.values()) if len(names) > 1 and not _made(row, joins) else []


def _made(row: Sequence[HandIn], joins: Iterable[Join]) -> list[tuple[str, str]]:
    keys = {line.key for line in row}
    return [pair for pair, joined in _standing(joins).items() if joined and pair[0] in keys]


def _standing(joins: Iterable[Join]) -> dict[tuple[str, str], bool]:
    return {(join.one, join.other): join.joined for join in sorted(joins)}
