"""A study: an open-hand ending, and the number of tricks that South must find in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from vint.engine import Deal, NotationError, Position, Seat, Trick, VintError
from vint.engine.notation import LONGEST_PARAGRAPH, Parsed, quote, short_text, tidy
from vint.html_repr import draw_text
from vint.messages import nouns
from vint.resources import data_folder
from vint.studies import messages
from vint.studies.best_play import in_reach, played_out, replies, reply
from vint.studies.catalogue import position_id, read_file, read_source
from vint.studies.hints import explain
from vint.studies.standards import SIZES, flaw, weaknesses
from vint.studies.themes import Theme, theme_of
from vint.words import number, plural, sentence, spelled


class PoorStudyError(VintError, ValueError):
    """A position is legal, but leaves South nothing to find."""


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
            messages.NO_SUCH_STUDY.format(given=quote(which), last=len(book), example=book[0].id)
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
        return _compose(start, trick=trick, target=target, title=title, explanation=explanation)

    @property
    def goal(self) -> str:
        """What the study asks, as a sentence."""
        left, target = self.position.tricks_left, self.target
        if target == left:
            return messages.TAKE_BOTH if left == 2 else messages.TAKE_ALL.format(left=number(left))
        return messages.TAKE_SOME.format(
            target=number(target), left=number(left), tricks=plural(left, nouns.TRICK)
        )

    @cached_property
    def solution(self) -> tuple[Trick, ...]:
        """One way to the target, against the defence that the learner meets."""
        return tuple(played_out(self.position, reply(self.position)))

    @cached_property
    def remarks(self) -> tuple[str, ...]:
        """What makes it easier than a study of its length should be. The twenty have none."""
        return tuple(weaknesses(self.position))

    def __repr__(self) -> str:
        name = messages.NUMBERED_STUDY.format(number=self.number) if self.number else messages.STUDY
        return " ".join((f"<{name}: {sentence(self.title)} {self.goal}", *self.remarks)) + ">"

    def _repr_html_(self) -> str:
        weaknesses = (messages.WEAKNESS.format(remark=each) for each in self.remarks)
        remarks = "".join(f"<p><i>{draw_text(each)}</i></p>" for each in weaknesses)
        heading = f"<p><b>{draw_text(self.title)}</b><br>{self.goal}</p>"
        return heading + self.position.to_html() + remarks


@cache
def _read_folder(folder: str) -> tuple[Study, ...]:
    studies = map(read_study, sorted((data_folder("studies") / folder).glob("*.toml")))
    return tuple(sorted(studies, key=lambda study: study.number))


def examples() -> tuple[Study, ...]:
    """Give the small positions that the lessons use."""
    return _read_folder("examples")


def read_study(path: Path) -> Study:
    """Read one study, which gives either its whole ``source`` or a bare ``position``."""
    data = read_file(path, "vint-study")
    try:
        source = read_source(data["source"]) if "source" in data else None
        position = source.position if source else _read_position(data["position"])
        if position is None:
            raise NotationError(messages.NO_CONTRACT)
        return Study(
            id=data["id"],
            number=data.get("number", 0),
            title=data["title"],
            theme=Theme.parse(data["theme"]),
            explanation=" ".join(data["explanation"].split()),
            position=position,
            target=data["target"],
            source=source,
        )
    except KeyError as error:
        raise NotationError(messages.KEY_MISSING.format(file=path.name, key=error)) from None
    except VintError as error:
        raise NotationError(messages.UNREADABLE.format(file=path.name, error=error)) from None


def _read_position(data: dict[str, str]) -> Position:
    position = Position.parse(data["hands"], trump=data["trump"], leader=data["leader"])
    return position.after(*data.get("trick", "").split())


def _compose(
    start: Position, *, trick: str, target: int | None, title: str, explanation: str
) -> Study:
    """Play ``trick``, and then the best cards, up to South's turn; and make a study of that."""
    short_text(title, messages.STUDY_TITLE)
    short_text(explanation, messages.STUDY_EXPLANATION, longest=LONGEST_PARAGRAPH)
    position = start.after(*tidy(trick, messages.SOME_CARDS).replace(",", " ").split())
    if position.tricks_left not in SIZES:
        raise PoorStudyError(
            messages.WRONG_SIZE.format(
                least=min(SIZES), most=max(SIZES), cards=position.tricks_left
            )
        )
    position = position.after(*replies(position))
    if position.turn is None or len(position.hands[Seat.SOUTH]) < min(SIZES):
        raise PoorStudyError(messages.NO_CHOICE_LEFT)
    if why := flaw(position):
        raise PoorStudyError(messages.POOR_STUDY.format(why=why))
    most = in_reach(position)
    if target not in (None, most):
        raise PoorStudyError(
            messages.WRONG_TARGET.format(tricks=spelled(most, nouns.TRICK), target=quote(target))
        )
    return Study(
        id=position_id("own", position),
        title=title.strip() or "A study",
        theme=_first_theme(position),
        explanation=explanation.strip() or explain(position),
        position=position,
        target=most,
    )


def _first_theme(position: Position) -> Theme | None:
    """Follow the solution until one of South's choices shows a theme."""
    tricks = played_out(position, reply(position))
    cards = [card for trick in tricks for card in trick.cards][len(position.trick) :]
    for card in cards:
        if position.turn is Seat.SOUTH and (theme := theme_of(position)):
            return theme
        position = position.after(card)
    return None
