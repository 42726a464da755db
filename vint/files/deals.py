"""Reading and writing files of deals. ``docs/deal-files.md`` describes the formats."""

import heapq
import os
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from operator import attrgetter
from pathlib import Path

from vint.engine.deal import Deal
from vint.engine.errors import NotationError, VintError
from vint.engine.formats import check_length
from vint.engine.hands import Hands
from vint.engine.notation import quote
from vint.engine.seats import Seat
from vint.files import bare_hands, lin, messages, pbn
from vint.files.board import Board, BrokenBoard
from vint.files.mail import Attachment
from vint.files.markup import plain_text
from vint.files.pbn import format_pbn
from vint.files.text import even_lines, read_text

MOST_BOARDS, MOST_FAULTS = 150_000, 1000
_MOST_NAMED = 5
_LONGEST_HANDS, _FEWEST_DOTS = 500, 9  # four hands have twelve dots


@dataclass
class DealFile:
    """The sound deals in a file, and what else it held."""

    deals: list[Deal] = field(default_factory=list)
    faults: list[BrokenBoard] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # sentences on attachments and comments
    has_bridge: bool = False  # an auction or play, which was left out
    has_more: bool = False  # the reading stopped at the number of deals that was asked for

    @property
    def remarks(self) -> list[str]:
        """What was left out, in sentences for a page."""
        remarks = [messages.LEFT_OUT.format(fault=fault) for fault in self.faults[:_MOST_NAMED]]
        if len(self.faults) > _MOST_NAMED:
            remarks.append(messages.ALL_LEFT_OUT.format(count=len(self.faults)))
        remarks += self.unread
        if self.has_more:
            remarks.append(messages.ONLY_THE_FIRST.format(count=len(self.deals)))
        return remarks + [messages.BRIDGE_LEFT_OUT] * self.has_bridge


def read_deals(path: str | os.PathLike[str], *, skip_broken: bool = False) -> list[Deal]:
    """Read the deals in a PBN or LIN file, in order.

    A file from `write_deals` gives back what was written. A bridge file gives only its hands and
    dealers, each once, since a bridge auction is not a Vint auction. North deals if no dealer is
    named. A broken board is an error, or with ``skip_broken`` a warning.
    """
    found = parse_deal_file(read_text(path))
    if found.faults and not skip_broken:
        raise NotationError(messages.CAN_SKIP.format(fault=found.faults[0]))
    for fault in found.faults:
        warnings.warn(messages.LEFT_OUT.format(fault=fault), stacklevel=2)
    for remark in found.unread:
        warnings.warn(remark, stacklevel=2)
    return found.deals


def write_deals(deals: Deal | Iterable[Deal], path: str | os.PathLike[str]) -> None:
    """Write a PBN file that `read_deals` reads back equal, with its rules, calls and cards."""
    text = format_pbn(deals)
    if not isinstance(path, str | os.PathLike):
        raise NotationError(messages.NOT_A_FILE_NAME.format(given=quote(path)))
    try:
        Path(path).expanduser().write_text(text, encoding="utf-8", newline="\r\n")
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        name = quote(os.fspath(path))
        raise VintError(messages.CANNOT_WRITE.format(name=name, cause=cause)) from None


def parse_deal_file(text: str, *, most: int = MOST_BOARDS, hands_only: bool = False) -> DealFile:
    """Read up to ``most`` deals from PBN, LIN, hand-viewer addresses and sets of four hands.

    They may be mixed, in any text, mail or page. Broken boards are left out, and it is an error if
    that leaves no deal. With ``hands_only``, Vint's own boards are taken as bridge ones are: each
    once, with no rules, calls or cards.

    >>> found = parse_deal_file("md|2SA5HK63DAQ9864CA7,ST863HQT52D72CQT3,SK72HA84DKJ5C9642|md|1S|")
    >>> print(found.deals[0].dealer, found.deals[0].dealt["E"])
    W QJ94.J97.T3.KJ85
    >>> found.remarks
    ['Left out: A board with no number, line 1: Vint needs to know at least three of the hands.']
    """
    text, attachments = plain_text(check_length(text, messages.FILE_OF_DEALS))
    text = even_lines(text)
    found = DealFile(unread=list(islice(_unread(text, attachments), _MOST_NAMED)))
    dealers: dict[Hands, set[Seat]] = {}
    for count, board in enumerate(_boards(text)):
        if count == MOST_BOARDS:
            raise NotationError(messages.TOO_MANY_BOARDS.format(most=MOST_BOARDS))
        if isinstance(board, BrokenBoard):
            if len(found.faults) == MOST_FAULTS:
                raise NotationError(
                    messages.TOO_MANY_FAULTS.format(most=MOST_FAULTS, first=found.faults[0])
                )
            found.faults.append(board)
            continue
        found.has_bridge |= board.has_bridge
        if hands_only and board.is_vint:
            board = Board(Deal.of(board.deal.dealt, dealer=board.deal.dealer), names_dealer=True)
        known = dealers.setdefault(board.deal.dealt, set())
        if board.is_vint or not known or (board.names_dealer and board.deal.dealer not in known):
            if len(found.deals) == most:
                found.has_more = True
                break
            known.add(board.deal.dealer)
            found.deals.append(board.deal)
    if not found.deals:
        raise NotationError(str([*found.faults, *found.unread, messages.NO_DEALS][0]))
    return found


def _boards(text: str) -> Iterator[Board | BrokenBoard]:
    """Let each reader have the whole text, and put what they find in the order of its lines."""
    in_pbn: Iterable[Board | BrokenBoard] = ()
    if pbn.has_deal(text):
        in_pbn, text = pbn.boards(text), pbn.outside_pbn(text)
    elif _is_only_hands(text):
        return iter([Board(Deal.of(pbn.read_hands(text)))])
    return heapq.merge(in_pbn, lin.boards(text), bare_hands.boards(text), key=attrgetter("line"))


def _is_only_hands(text: str) -> bool:
    """Hands that are all there is to read need no seat, and get a closer account of a fault."""
    if len(text) >= _LONGEST_HANDS or text.count(".") < _FEWEST_DOTS:
        return False
    return not (lin.SIGN_OF_A_DEAL.search(text) or bare_hands.FOUR_HANDS.search(text))


def _unread(text: str, attachments: Iterable[Attachment]) -> Iterator[str]:
    for line, name, why in attachments:
        yield messages.UNREAD_ATTACHMENT.format(name=quote(name), line=line, why=why)
    signs = (lin.SIGN_OF_A_DEAL.search, bare_hands.FOUR_HANDS.search, pbn.has_deal)
    for line, comment in pbn.comments(text) if pbn.has_deal(text) else ():
        if any(sign(comment) for sign in signs):
            yield messages.COMMENTED_OUT.format(line=line)
