"""The class book as one file, to download and to upload."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from vint.classroom import ClassSet, HandIn
from vint.classroom.teacher import messages
from vint.classroom.teacher.class_book import Added, ClassBook, ClassRecords
from vint.classroom.teacher.forms import some_names
from vint.classroom.teacher.launch_page import keep_site, saved_site
from vint.classroom.teacher.results.rows import Join
from vint.engine import NotationError
from vint.engine.formats import Format, NewerFormatError
from vint.messages import nouns
from vint.storage import LearnerStore
from vint.storage.records import from_json
from vint.table.scene import File
from vint.words import counted

FORMAT = Format("vint-class-book", 1, messages.CLASS_BOOK_FILE)
FILENAME = "vint-class-book.json"


@dataclass(frozen=True)
class _Class:
    codes: list[str]
    lines: list[str]
    joins: list[tuple[int, str, str, bool]]


@dataclass(frozen=True)
class _Book:
    site: str
    classes: list[_Class]


def book_file(store: LearnerStore) -> File:
    """Write every class, with its lines and joins, and the site's address."""
    classes = [
        _Class([each.code for each in codes], [line.code for line in lines], [*joins])
        for codes, lines, joins in ClassBook(store).entries.values()
    ]
    data = FORMAT.stamp(**asdict(_Book(saved_site(store), classes)))
    return {"filename": FILENAME, "text": json.dumps(data, indent=1)}


def is_book(text: str) -> bool:
    """Say whether a text claims to be a class book."""
    return f'"{FORMAT.name}"' in text


def bring_book(store: LearnerStore, text: str) -> list[Added]:
    """Add what a file holds. If any of it is damaged, nothing is added."""
    try:
        book = from_json(_Book, FORMAT.read(text), FORMAT.what)
        entries = [_entry(each) for each in book.classes]
    except NewerFormatError:
        raise
    except NotationError:
        raise NotationError(messages.DAMAGED_BOOK) from None
    added = ClassBook(store).add(entries)
    keep_site(store, book.site)
    return added


def tell_added(store: LearnerStore, added: Sequence[Added]) -> str:
    """Say what a paste or a file added, class by class."""
    book, sentences = ClassBook(store), []
    for class_id, is_new, lines in added:
        keys, learners = {line.key for line in lines}, book.results(class_id).learners
        senders = [each.name for each in learners if any(line.key in keys for line in each.lines)]
        if lines:
            words = messages.ADDED_CLASS_AND_LINES if is_new else messages.ADDED_LINES
        else:
            words = messages.ADDED_CLASS if is_new else messages.ADDED_CHANGES
        count = counted(len(lines), nouns.LINE)
        sentences.append(
            words.format(name=book.names[class_id], lines=count, names=some_names(senders))
        )
    return " ".join(sentences) or messages.NOTHING_NEW


def _entry(written: _Class) -> ClassRecords:
    codes = [*map(ClassSet.from_code, written.codes)]
    lines = [*map(HandIn.from_code, written.lines)]
    codes += [line.class_set for line in lines]
    if len({each.id for each in codes}) != 1:
        raise NotationError(messages.DAMAGED_BOOK)
    return ClassRecords(codes, lines, [Join(*join) for join in written.joins])
