"""Reading what a teacher types about a class, and writing it back into the boxes."""

import re
from dataclasses import replace

from vint.classroom import ClassSet
from vint.engine import NotationError
from vint.engine.notation import quote, tidy
from vint.storage.names import clean_name
from vint.studies import Study

LABELS = {
    "title": "Class name (if you like)",
    "seed": "Deal number (sets the cards)",
    "count": "How many shared deals",
    "studies": "Studies, such as 1-3, 7 (or none)",
    "below": "Game's starting score (or none)",
}

_NONE = ("", "-", "NO", "NONE")
_NUMBER = r"([0-9]{1,9})"


def filled(class_set: ClassSet) -> dict[str, str]:
    """Give the boxes' text for a class."""
    return {
        "title": class_set.title,
        "seed": str(class_set.seed),
        "count": str(class_set.count),
        "studies": ", ".join(map(str, sorted(class_set.study_numbers))) or "none",
        "below": " : ".join(map(str, class_set.below or ())) or "none",
    }


def changed(class_set: ClassSet, boxes: dict[str, str]) -> ClassSet:
    """Give the class that the boxes describe. With its own deals, it keeps the first of them."""
    count = _number(boxes["count"], "a number of deals", 2)
    return replace(
        class_set,
        title=clean_name(boxes["title"]),
        seed=_number(boxes["seed"], "a deal number", 7),
        count=count,
        own_deals=class_set.own_deals[:count],
        study_numbers=_studies(boxes["studies"]),
        below=_score(boxes["below"]),
    )


def _number(text: str, what: str, example: int) -> int:
    digits = re.sub("[ ,]", "", tidy(text, what))
    if not re.fullmatch(_NUMBER, digits):
        raise NotationError(f"{quote(text)} is not {what}. Type a whole number, such as {example}.")
    return int(digits)


def _studies(text: str) -> frozenset[int]:
    words, last = tidy(text, "studies"), len(Study.book())
    if words in _NONE:
        return frozenset()
    words = re.sub(" ?(?:-|TO) ?", "-", words).replace("ALL", f"1-{last}").replace("AND", " ")
    numbers: set[int] = set()
    for part in filter(None, re.split("[ ,;]", words)):
        found = re.fullmatch(f"{_NUMBER}(?:-{_NUMBER})?", part)
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= low <= high <= last:
            raise NotationError(
                f"{quote(part)} names no study. They run from 1 to {last}: type 1-3, 7 or none."
            )
        numbers.update(range(low, high + 1))
    return frozenset(numbers)


def _score(text: str) -> tuple[int, int] | None:
    words = tidy(text, "a score")
    if found := re.fullmatch(f"{_NUMBER}(?:[ :,/-]|TO)++{_NUMBER}", words):
        return int(found[1]), int(found[2])
    if words not in _NONE:
        raise NotationError(
            f"{quote(text)} is not a score. Type both sides' points, such as 440 : 460, or none."
        )
    return None
