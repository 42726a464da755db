"""The page that collects hand-in lines, and shows one class's results."""

from functools import lru_cache

from vint.classroom.teacher.book_file import bring_book, is_book, tell_added
from vint.classroom.teacher.class_book import entries_of
from vint.classroom.teacher.forms import TeacherActivity, paste_box
from vint.classroom.teacher.results import messages
from vint.classroom.teacher.results.attempts import AttemptsActivity
from vint.classroom.teacher.results.charts import charts
from vint.classroom.teacher.results.class_results import ClassResults
from vint.classroom.teacher.results.csv_export import to_csv
from vint.classroom.teacher.results.find_lines import Damage, find_hand_ins
from vint.classroom.teacher.results.learner_list import LearnerListActivity
from vint.classroom.teacher.results.tables import report
from vint.engine import NotationError
from vint.files import file_text
from vint.messages import nouns
from vint.storage import LearnerStore
from vint.table.activity import Activity
from vint.table.blocks import Block, bullets, button_row, button_rows, heading, paragraph
from vint.table.scene import Scene
from vint.table.uploads import upload, uploaded
from vint.words import capital, counted, spelled


class ResultsActivity(TeacherActivity):
    """Shows the class of the last paste, or else the open class. A paste opens no class."""

    _followed: str | None = None  # the id of the open class, when this page last looked
    _damage: tuple[Damage, ...] = ()
    _pastes = 0
    _plotted = False

    def __init__(self, class_id: str = "") -> None:
        self._chosen = class_id

    def use_store(self, store: LearnerStore) -> None:
        super().use_store(store)
        opened = self.book.opened.id
        if self._followed not in (None, opened):
            self._chosen = opened
        self._followed = opened

    @property
    def shown(self) -> ClassResults | None:
        """The results on the page, unless there is no class at all."""
        book = self.book
        wanted = (each for each in (self._chosen, book.current.id) if each in book.classes)
        return next(map(book.results, wanted), None)

    def summary(self) -> str:
        return messages.SUMMARY

    def scene(self) -> Scene:
        # A box whose label changes is drawn afresh, and so is empty for the next paste.
        again = messages.PASTE_AGAIN.format(number=self._pastes + 1)
        blocks: list[Block] = [
            paste_box(again if self._pastes else messages.PASTE, messages.FIND),
            upload(messages.UPLOAD),
            *_damage_blocks(self._damage),
        ]
        if shown := self.shown:
            blocks += [heading(_title(shown)), *self._results(shown), *self._others(shown)]
        return {"title": messages.TITLE, "compact": True, "blocks": blocks}

    def on_paste(self, boxes: dict[str, str]) -> None:
        """Add the lines in what was pasted."""
        self._take(boxes["text"])
        self._pastes += 1

    def on_upload(self, data: bytes) -> None:
        """Add the lines in a file."""
        self._take(uploaded(data, file_text))

    def on_class(self, class_id: str) -> None:
        """Turn to another class."""
        self._chosen = self.book.find(class_id).id
        self.announce(_title(self.book.results(class_id)))

    def on_results(self, value: str) -> Activity | None:
        """Answer one of the buttons above the results."""
        action, _, class_id = value.partition(" ")
        if action == "plots":
            self._plotted = not self._plotted
            return None
        results = self.book.results(class_id)
        return AttemptsActivity(results) if action == "replay" else LearnerListActivity(class_id)

    def _take(self, text: str) -> None:
        if is_book(text):
            added, damage = bring_book(self.store, text), list[Damage]()
        else:
            lines, damage = find_hand_ins(text)
            if not (lines or damage):
                raise NotationError(messages.NO_LINES)
            entries = sorted(entries_of(lines), key=lambda entry: -len(entry.lines))
            added = self.book.add(entries)
            self._chosen = entries[0].codes[0].id if entries else self._chosen
        if added:
            self._chosen = max(added, key=lambda each: len(each.lines)).class_id
        self._damage, told = tuple(damage), tell_added(self.store, added)
        if damage:
            unread = messages.UNREAD.format(lines=capital(spelled(len(damage), nouns.LINE)))
            self.say(f"{told} {unread}" if added else unread, "warning")
        else:
            self.say(told, "right")

    def _results(self, shown: ClassResults) -> list[Block]:
        if not shown.learners:
            return [paragraph(messages.NO_RESULTS)]
        labels = {
            "plots": messages.SHOW_TABLES if self._plotted else messages.DRAW_PLOTS,
            f"replay {shown.class_set.id}": messages.REPLAY,
            f"learners {shown.class_set.id}": messages.EDIT_LEARNERS,
        }
        return [button_rows("results", [button_row("", "", labels)]), *_page(shown, self._plotted)]

    def _others(self, shown: ClassResults) -> list[Block]:
        book = self.book
        rows = [
            button_row(_title(book.results(class_id)), "", {class_id: messages.SHOW})
            for class_id in reversed(book.classes)
            if class_id != shown.class_set.id
        ]
        return [heading(messages.ANOTHER_CLASS), button_rows("class", rows)] if rows else []


@lru_cache(maxsize=4)
def _page(results: ClassResults, plotted: bool) -> list[Block]:
    export: Block = {
        "type": "download",
        "label": messages.EXPORT,
        "filename": "vint-results.csv",
        "text": to_csv(results),
    }
    return [*(charts(results) if plotted else report(results)), export]


def _title(results: ClassResults) -> str:
    learners = counted(len(results.learners), nouns.LEARNER)
    return messages.SHOWN.format(name=results.name, learners=learners)


def _damage_blocks(damage: tuple[Damage, ...]) -> list[Block]:
    if not damage:
        return []
    items = bullets(messages.DAMAGED.format_map(each._asdict()) for each in damage)
    return [heading(messages.DAMAGE_HEADING), items, paragraph(messages.ASK_AGAIN)]
