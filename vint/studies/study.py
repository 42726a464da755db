"""A study: an open-hand ending, and the number of tricks that South must find in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property

from vint.engine import Deal, NotationError, Position, Trick
from vint.engine.drawing import draw_text
from vint.engine.notation import Parsed, quote
from vint.engine.words import number, plural, sentence
from vint.resources import data_folder
from vint.studies.best_play import played_out, reply
from vint.studies.catalogue import read_study
from vint.studies.composing import compose
from vint.studies.standards import weaknesses
from vint.studies.themes import Theme


@dataclass(frozen=True, kw_only=True, repr=False)
class Study(Parsed):
    """All four hands are open, South is on turn, and ``target`` is the most that best play takes.

    >>> study = Study.book()[0]
    >>> study.number, len(study.position.hands["S"]), study.source.position == study.position
    (1, 2, True)
    """

    id: str
    number: int = 0  # its place in the book, or 0 for any other study
    title: str
    theme: Theme | None  # None for a typed position that shows none of the themes
    explanation: str
    position: Position
    target: int
    source: Deal | None = None  # the deal, played up to the position; None for a typed one

    @staticmethod
    def book() -> tuple[Study, ...]:
        """Give the twenty studies, in order."""
        return _read_folder(".")

    @staticmethod
    def find(which: Study | int | str) -> Study:
        """Find one of the twenty by its number or id, or a lesson's example by its id."""
        if isinstance(which, Study):
            return which
        wanted, book = str(which).strip().lower(), Study.book()
        for study in (*book, *examples()):
            if wanted in (study.id, str(study.number or study.id)):
                return study
        raise NotationError(
            f"There is no study {quote(which)}. Give a number from 1 to {len(book)}, "
            f"or an id such as {book[0].id!r}."
        )

    @staticmethod
    def parse(
        hands: str,
        *,
        trump: str = "NT",
        leader: str = "S",
        trick: str = "",
        target: int | None = None,
        title: str = "",
        explanation: str = "",
    ) -> Study:
        """Make a study from four hands in PBN, of two to six cards each. The solver checks it.

        ``trick`` is any cards, from those hands, that are played before South's turn.

        >>> study = Study.parse("N:AQ... 8.A.. 3.2.. K9...")
        >>> print(study.target, study.theme)
        2 finesse
        """
        start = Position.parse(hands, trump=trump, leader=leader)
        fields = compose(start, trick=trick, target=target, title=title, explanation=explanation)
        return Study(**fields)

    @property
    def goal(self) -> str:
        """What the study asks, as a sentence."""
        left, target = self.position.tricks_left, self.target
        if target == left:
            return f"Take {'both' if left == 2 else f'all {number(left)}'} tricks."
        return f"Take {number(target)} of the last {number(left)} {plural(left, 'trick')}."

    @cached_property
    def solution(self) -> tuple[Trick, ...]:
        """One way to the target, against the defence that the learner meets."""
        return tuple(played_out(self.position, reply(self.position)))

    @cached_property
    def remarks(self) -> tuple[str, ...]:
        """What makes it easier than a study of its length should be. The twenty have none."""
        return tuple(weaknesses(self.position))

    def __repr__(self) -> str:
        name = f"Study {self.number}" if self.number else "Study"
        return " ".join((f"<{name}: {sentence(self.title)} {self.goal}", *self.remarks)) + ">"

    def _repr_html_(self) -> str:
        remarks = "".join(f"<p><i>A weakness: {draw_text(each)}</i></p>" for each in self.remarks)
        heading = f"<p><b>{draw_text(self.title)}</b><br>{self.goal}</p>"
        return heading + self.position.to_html() + remarks


@cache
def _read_folder(folder: str) -> tuple[Study, ...]:
    paths = sorted((data_folder("studies") / folder).glob("*.toml"))
    studies = (Study(**read_study(path)) for path in paths)
    return tuple(sorted(studies, key=lambda study: study.number))


def examples() -> tuple[Study, ...]:
    """Give the small positions that the lessons use."""
    return _read_folder("examples")
