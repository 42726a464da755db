"""Hand records and studies: four hands round a table, to be laid out with real cards."""

from collections.abc import Iterable
from typing import TypeVar

from vint.display.markup import text_html
from vint.engine import Deal, Hands, NotationError, Position
from vint.engine.notation import LONGEST_TITLE, quote
from vint.messages import nouns
from vint.printables import messages
from vint.printables.printable import Printable
from vint.studies import Study
from vint.words import capital, counted, listed, number, spelled

T = TypeVar("T")


def hand_records(deals: Iterable[Deal], *, title: str = messages.HAND_RECORDS) -> Printable:
    """Give the hands as they were dealt, six deals to a page, with room for each result."""
    _check_title(title)
    given = _checked(deals, Deal, messages.SOME_DEALS, "vint.read_deals('deals.pbn')")
    sections = (
        _diagram(
            title,
            messages.DEAL.format(count=count),
            _start(deal),
            deal.dealt,
            messages.RESULT_BLANKS,
        )
        for count, deal in enumerate(given, start=1)
    )
    return Printable(
        title=title,
        note=(messages.HAND_RECORDS_NOTE.format(deals=counted(len(given), nouns.DEAL))),
        body=f'<div class="diagrams">{"".join(sections)}</div>',
        filename="vint-hand-records.html",
    )


def study_sheets(studies: Iterable[Study], *, title: str = messages.STUDIES) -> Printable:
    """Give each study's hands, trumps and target. The solutions are left out."""
    _check_title(title)
    given = _checked(studies, Study, messages.SOME_STUDIES, "vint.Study.book()")
    names = [f"{study.number}. {study.title}" if study.number else study.title for study in given]
    sections = (
        _diagram(title, name, _situation(study.position), study.position.hands, [_task(study)])
        for name, study in zip(names, given, strict=True)
    )
    return Printable(
        title=title,
        note=messages.STUDIES_NOTE,
        body=f'<div class="diagrams">{"".join(sections)}</div>',
        filename="vint-studies.html",
        still=[{"type": "list", "items": names}],
    )


def _check_title(title: object) -> None:
    if not isinstance(title, str) or len(title) > LONGEST_TITLE:
        raise NotationError(messages.BAD_TITLE.format(longest=LONGEST_TITLE, given=quote(title)))


def _checked(items: Iterable[T], kind: type[T], things: str, example: str) -> list[T]:
    """List what was given, be it one or many, and refuse anything else."""
    many = isinstance(items, Iterable) and not isinstance(items, str)
    given: list[object] = list(items) if many else [items]
    advice = messages.GIVE_A_LIST.format(things=things, example=example)
    if not given:
        raise NotationError(messages.NOTHING_TO_PRINT.format(things=things, advice=advice))
    for each in given:
        if not isinstance(each, kind):
            raise NotationError(
                messages.CANNOT_PRINT.format(given=quote(each), things=things, advice=advice)
            )
    return [each for each in given if isinstance(each, kind)]


def _start(deal: Deal) -> str:
    if deal.contract and deal.declarer:
        return messages.DEALT_AND_BID.format(
            dealer=deal.dealer.label, declarer=deal.declarer.label, contract=deal.contract.label
        )
    return messages.DEALER_CALLS.format(dealer=deal.dealer.label)


def _situation(position: Position) -> str:
    trump = position.trump
    words = [
        messages.TRUMPS.format(trump=capital(trump.label), sign=trump.sign)
        if trump.suit
        else messages.NO_TRUMPS
    ]
    if plays := [
        messages.PLAYED.format(player=seat.label, card=card.label)
        for seat, card in position.table.plays
    ]:
        words.append(messages.ON_THE_TABLE.format(plays=listed(plays)))
    if position.turn:
        player = position.turn.label
        words.append(
            messages.PLAYS_NEXT.format(player=player)
            if plays
            else messages.LEADS.format(player=player)
        )
    return " ".join(words)


def _task(study: Study) -> str:
    left = study.position.tricks_left
    if study.target == left:
        return messages.TAKE_ALL
    return messages.TAKE_SOME.format(target=number(study.target), tricks=spelled(left, nouns.TRICK))


def _diagram(title: str, name: str, situation: str, hands: Hands, task: Iterable[str]) -> str:
    """Draw one diagram. It repeats the title, since a sheet may be cut up among the tables."""
    seats = "".join(
        f'<div style="grid-area:{seat}"><b>{seat.label}</b><br>{hand.to_html()}</div>'
        for seat, hand in hands.items()
    )
    return (
        f"<section><small>{text_html(title)}</small><h2>{text_html(name)}</h2>"
        '<div class="compass">'
        f'<p class="situation">{text_html(situation)}</p>{seats}<div class="middle"></div>'
        f'<p class="task">{"<br>".join(map(text_html, task))}</p></div></section>'
    )
