"""From hand-in lines to each class's results, with every learner counted once."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from vint.classroom import ClassSet, HandIn, Work
from vint.classroom.finding import Findings, find_hand_ins
from vint.classroom.results import Learner, Results
from vint.engine import NotationError
from vint.engine.words import listed
from vint.storage import Progress
from vint.storage.names import clean_name, learner_key
from vint.storage.progress_code import FORMAT as PROGRESS_CODE
from vint.storage.progress_code import unpack_results


def find(text: str) -> Findings:
    """Pick out the hand-in lines in a text."""
    return find_hand_ins(text, check=_named, mistaken_for=PROGRESS_CODE)


def gather(hand_ins: Iterable[HandIn]) -> list[Results]:
    """Give each class's results, the largest first. Where two lines disagree, the earlier counts.

    A line with no class code is left out if the same learner has sent one with a code.
    """
    classes: dict[ClassSet, dict[str, list[HandIn]]] = {}
    for each in hand_ins:
        classes.setdefault(each.class_set, {}).setdefault(learner_key(each.name), []).append(each)
    practice = classes.pop(ClassSet(), {})
    joined = {key for learners in classes.values() for key in learners}
    if strays := {key: lines for key, lines in practice.items() if key not in joined}:
        classes[ClassSet()] = strays
    results = (_results(class_set, learners.values()) for class_set, learners in classes.items())
    return sorted(results, key=lambda each: -len(each.learners))


def _named(hand_in: HandIn) -> HandIn:
    if not (name := clean_name(hand_in.name)):
        raise NotationError("This hand-in line has no name in it.")
    return replace(hand_in, name=name)


def _results(class_set: ClassSet, learners: Iterable[list[HandIn]]) -> Results:
    rows, doubled = [], []
    elsewhere: dict[str, list[str]] = {}
    for lines in sorted(learners, key=lambda lines: lines[0].name.casefold()):
        first = lines[0]
        work = reduce(Work.then, (line.work for line in lines))
        marks = reduce(Progress.merge, (unpack_results(line.progress) for line in lines))
        rows.append(Learner(first.name, work, marks))
        if any(work.contradicts(line.work) for line in lines):
            doubled.append(first.name)
        if there := first.class_set.release.difference(first.release, class_set.level):
            elsewhere.setdefault(there, []).append(first.name)
    remarks = [
        f"{listed(names)} played on {there}, so the computer's replies may have differed."
        for there, names in elsewhere.items()
    ]
    if doubled:
        remarks.append(
            f"Two different first results came from {listed(doubled)}. The earlier line counts. "
            "If two learners share a name, they need to join under different ones."
        )
    return Results(class_set, rows, remarks)
