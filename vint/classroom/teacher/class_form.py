"""Reading the boxes in which a teacher describes a class, and filling them in."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vint.classroom import ClassSet
from vint.classroom.teacher import messages
from vint.classroom.teacher.forms import checked
from vint.engine import Deal, NotationError
from vint.engine.notation import quote, tidy
from vint.storage.names import clean_name
from vint.studies import Study

_NONE = ("", "-", "NO", messages.NONE.upper())
_NUMBER = r"([0-9]{1,9})"


def filled(class_set: ClassSet) -> dict[str, str]:
    """Give the boxes' text for a class."""
    return {
        "title": class_set.title,
        "seed": str(class_set.seed),
        "count": str(class_set.count),
        "studies": ", ".join(map(str, sorted(class_set.study_numbers))) or messages.NONE,
        "below": " : ".join(map(str, class_set.below or ())) or messages.NONE,
    }


def read_boxes(boxes: dict[str, str], draft: ClassSet, deals: Sequence[Deal]) -> ClassSet:
    """Put the boxes in a draft, and the first of any ``deals``. A class has no more than those."""
    count = _number(checked(messages.BOXES, boxes)["count"], messages.NOT_A_COUNT)
    count = min(count, len(deals) or count)
    return replace(
        draft,
        title=clean_name(boxes["title"]),
        seed=_number(boxes["seed"], messages.NOT_A_SEED),
        count=count,
        own_deals=tuple(deals[:count]),
        study_numbers=_studies(boxes["studies"]),
        below=_score(boxes["below"]),
    )


def _number(text: str, refusal: str) -> int:
    digits = re.sub("[ ,]", "", tidy(text, messages.A_NUMBER))
    if not re.fullmatch(_NUMBER, digits):
        raise NotationError(refusal.format(given=quote(text)))
    return int(digits)


def _studies(text: str) -> frozenset[int]:
    words, last = tidy(text, messages.SOME_STUDIES), len(Study.book())
    if words in _NONE:
        return frozenset()
    words = re.sub(" ?(?:-|TO) ?", "-", words).replace("ALL", f"1-{last}").replace("AND", " ")
    numbers: set[int] = set()
    for part in filter(None, re.split("[ ,;]", words)):
        found = re.fullmatch(f"{_NUMBER}(?:-{_NUMBER})?", part)
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= low <= high <= last:
            raise NotationError(messages.NOT_A_STUDY.format(given=quote(part), last=last))
        numbers.update(range(low, high + 1))
    return frozenset(numbers)


def _score(text: str) -> tuple[int, int] | None:
    words = tidy(text, messages.A_SCORE)
    if found := re.fullmatch(f"{_NUMBER}(?:[ :,/-]|TO)++{_NUMBER}", words):
        return int(found[1]), int(found[2])
    if words not in _NONE:
        raise NotationError(messages.NOT_A_SCORE.format(given=quote(text)))
    return None
