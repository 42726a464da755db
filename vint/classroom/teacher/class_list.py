"""The page on which a teacher makes, opens, changes and removes classes."""

from dataclasses import replace

from vint.classroom import ClassSet
from vint.classroom.class_set import FORMAT as CLASS_CODE
from vint.classroom.class_set import MOST_DEALS
from vint.classroom.hand_in import FORMAT as HAND_IN
from vint.classroom.learner.membership import class_in, read_code
from vint.classroom.teacher import messages
from vint.classroom.teacher.book_file import book_file, bring_book, is_book, tell_added
from vint.classroom.teacher.class_book import ClassBook, ClassRecords, entries_of
from vint.classroom.teacher.class_form import filled, read_boxes
from vint.classroom.teacher.forms import TeacherActivity, checked, paste_box, some_names
from vint.classroom.teacher.launch_links import site_link
from vint.classroom.teacher.launch_page import saved_site
from vint.classroom.teacher.results.activity import ResultsActivity
from vint.classroom.teacher.results.find_lines import find_hand_ins
from vint.classroom.teacher.results.messages import UNREAD
from vint.engine import RULE_SETS, Deal, NotationError
from vint.files import parse_deal_file
from vint.messages import nouns
from vint.players import Level
from vint.puzzles.themes import stocked_themes
from vint.storage.names import clean_name
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import (
    Block,
    Row,
    button_row,
    button_rows,
    copy_button,
    form,
    heading,
    paragraph,
)
from vint.table.control_panel import Control, ControlledActivity, Menu
from vint.table.scene import Button, Scene
from vint.table.uploads import upload, uploaded
from vint.words import capital, counted, spelled

_ACTIONS = {
    "open": messages.OPEN,
    "results": messages.RESULTS,
    "change": messages.CHANGE,
    "rename": messages.RENAME,
    "remove": messages.REMOVE,
}


class ClassListActivity(TeacherActivity, ControlledActivity):
    """Shows either the classes or the boxes and menus, so that no code changes by accident.

    A file leaves the boxes alone, since the browser holds what has been typed in them.
    """

    _draft = ClassSet()
    _wants_boxes = False
    _changing: ClassSet | None = None  # the class in the boxes, unless it is a new one
    _deals: tuple[Deal, ...] = ()  # from a file, with any that the class leaves out
    _remarks: tuple[str, ...] = ()

    @property
    def shows_boxes(self) -> bool:
        """Whether the boxes are up, as they always are until there is a class."""
        return self._wants_boxes or not self.book.classes

    def summary(self) -> str:
        return messages.CLASSES_SUMMARY.format(contents=ClassSet().contents)

    def scene(self) -> Scene:
        return self._boxes_scene() if self.shows_boxes else self._list_scene()

    def controls(self) -> list[Control]:
        levels, draft = [(str(each), each) for each in Level], self._draft
        stocked = stocked_themes()
        themes = [(messages.ANY_THEME, ""), *((each.title, each.id) for each in stocked.values())]
        menus: list[Control] = [
            Menu("level", messages.OPPONENTS, levels, draft.level),
            Menu("rules", messages.RULES, list(RULE_SETS.items()), draft.rules),
            Menu("theme", messages.PUZZLES, themes, draft.theme if draft.theme in stocked else ""),
        ]
        return menus if self.shows_boxes else []

    def adjust(self, name: str, value: object) -> None:
        self._draft = replace(self._draft, **{name: value})  # type: ignore[arg-type]

    def on_new(self) -> None:
        """Show the boxes for a new class."""
        self._fill(ClassSet())
        self._wants_boxes = True

    def on_class(self, value: str) -> Activity | None:
        """Answer one of the buttons beside a class."""
        action, _, class_id = value.partition(" ")
        book = self.book
        class_set, name = book.find(class_id), book.names[class_id]
        match action:
            case "open":
                book.open(class_set)
                self.say(messages.OPENED.format(name=name))
            case "results":
                return ResultsActivity(class_id)
            case "change":
                self._fill(class_set)
                self._wants_boxes, self._changing = True, class_set
            case "rename":
                return RenameActivity(class_set)
            case "remove":
                learners = counted(len(book.results(class_id).learners), nouns.LEARNER)
                self.open_dialog(
                    messages.REMOVE_CLASS.format(name=name),
                    messages.REMOVE_CLASS_MEANS.format(learners=learners),
                    {"intent": "remove", "value": class_id, "label": messages.YES_REMOVE},
                    {**CANCEL, "label": messages.KEEP, "primary": True},
                )
        return None

    def on_remove(self, class_id: str) -> None:
        """Erase a class."""
        name = self.book.name_of(self.book.find(class_id))
        self.book.remove_class(class_id)
        self.say(messages.REMOVED.format(name=name))

    def on_download(self, _: str) -> None:
        """Give the class book's file."""
        self.reply = {**self.reply, "download": book_file(self.store)}

    def on_list(self) -> None:
        """Put the boxes away."""
        self._fill(ClassSet())

    def on_submit(self, boxes: dict[str, str]) -> None:
        """Make a new class from the boxes, or a new code for the class that is being changed."""
        made, book = read_boxes(boxes, self._draft, self._deals), self.book
        if self._changing is None:
            book.open(made.as_new_class())
            self.say(messages.READY, "right")
        elif made == self._changing:
            self.say(messages.UNCHANGED)
        else:
            book.open(made.as_revision_of(book.classes.get(self._changing.id, self._changing)))
            self.say(messages.CHANGED, "right")
        self.on_list()

    def on_upload(self, data: bytes) -> None:
        """Add a class book; or, while the boxes are up, take the shared deals from a file."""
        text = uploaded(data)
        if is_book(text):
            self._take_book(text)
        elif self.shows_boxes:
            self._take_deals(text)
        else:
            raise NotationError(messages.NOT_A_BOOK)

    def on_paste(self, boxes: dict[str, str]) -> None:
        """Add a class book, or open the class of a code or a line, or take the shared deals."""
        text = boxes["text"]
        if not text.strip():
            raise NotationError(messages.PASTE_FIRST)
        if is_book(text):
            self._take_book(text)
        elif CLASS_CODE.is_in(text) or HAND_IN.is_in(text):
            self._take_codes(text)
        else:
            self._take_deals(text)

    def on_shuffle(self) -> None:
        """Go back to deals from the deal number."""
        self._deals, self._remarks = (), ()

    def _fill(self, draft: ClassSet) -> None:
        self._draft, self._deals, self._remarks = draft, draft.own_deals, ()
        self._wants_boxes, self._changing = False, None

    def _take_book(self, text: str) -> None:
        self.say(tell_added(self.store, bring_book(self.store, text)), "right")
        self.on_list()

    def _take_codes(self, text: str) -> None:
        if (class_set := class_in(read_code(text))).is_practice:
            raise NotationError(messages.LINE_WITHOUT_CLASS)
        lines, damage = find_hand_ins(text)
        added = self.book.add(entries_of(lines) or [ClassRecords([class_set])])
        self.book.open(class_set)
        opened = messages.OPENED.format(name=self.book.name_of(class_set))
        told = [tell_added(self.store, added) if added else opened]
        told += [UNREAD.format(lines=capital(spelled(len(damage), nouns.LINE)))] * bool(damage)
        self.say(" ".join(told), "warning" if damage else "right")
        self.on_list()

    def _take_deals(self, text: str) -> None:
        found = parse_deal_file(text, most=MOST_DEALS, hands_only=True)
        self._deals, self._remarks = tuple(found.deals), tuple(found.remarks)
        self.say(messages.BROUGHT.format(deals=spelled(len(self._deals), nouns.DEAL)), "right")

    def _boxes_scene(self) -> Scene:
        verb = messages.SAVE_CHANGES if self._changing else messages.MAKE
        draft = self._draft if self._changing else replace(self._draft, seed=self.book.unused_seed)
        blocks: list[Block] = [
            *[paragraph(messages.CHANGE_MEANS)] * bool(self._changing),
            paragraph(messages.MENUS_ABOVE.format(level=draft.level, rules=draft.rules)),
            form("submit", verb, messages.BOXES, filled(draft)),
            heading(messages.BRING_HEADING),
            upload(messages.UPLOAD_DEALS),
            paste_box(messages.PASTE_DEALS, messages.USE_IT),
        ]
        buttons: list[Button] = []
        if self._deals:
            taken = messages.BROUGHT_AND_NEXT.format(deals=spelled(len(self._deals), nouns.DEAL))
            blocks += map(paragraph, [taken, *self._remarks])
            buttons.append({"intent": "shuffle", "label": messages.USE_SEED})
        if self.book.classes:
            buttons.append({"intent": "list", "label": messages.CANCEL})
        title = messages.CHANGE_TITLE if self._changing else messages.MAKE_TITLE
        return {"title": title, "compact": True, "blocks": blocks, "buttons": buttons}

    def _list_scene(self) -> Scene:
        book, blocks = self.book, list[Block]()
        current = book.current
        if not current.is_practice:
            source = messages.FROM_FILE if current.own_deals else messages.FROM_SEED
            site = saved_site(self.store)
            blocks += [
                heading(book.name_of(current)),
                paragraph(f"{current.contents} {source.format(seed=current.seed)}"),
                *map(paragraph, filter(None, [current.warning])),
                copy_button(messages.COPY_CODE, current.code),
                *([copy_button(messages.COPY_LINK, site_link(site, current.code))] if site else []),
                button_rows("class", _open_rows(book, current)),
            ]
        others = [
            _row(book, each, *(("results", "remove") if each.is_practice else ("open", "results")))
            for each in reversed(book.classes.values())
            if each.id != current.id or each.is_practice
        ]
        blocks += [heading(messages.OTHER_CLASSES), button_rows("class", others)] if others else []
        blocks += [
            heading(messages.BOOK_HEADING),
            paragraph(messages.BOOK_HOLDS),
            button_rows("download", [button_row("", "", {"book": messages.DOWNLOAD_BOOK})]),
            upload(messages.UPLOAD_BOOK),
        ]
        new: Button = {"intent": "new", "label": messages.NEW_CLASS}
        return {
            "title": messages.CLASSES_TITLE,
            "compact": True,
            "blocks": blocks,
            "buttons": [new],
        }


class RenameActivity(TeacherActivity):
    """Takes a class's new name."""

    def __init__(self, class_set: ClassSet) -> None:
        self._class_set = class_set

    def summary(self) -> str:
        return messages.RENAME_TITLE

    def scene(self) -> Scene:
        box = form("rename", messages.RENAME, {"title": messages.NEW_NAME}, filled(self._class_set))
        blocks: list[Block] = [paragraph(messages.RENAME_MEANS), box]
        return {"title": self.summary(), "compact": True, "blocks": blocks}

    def on_rename(self, boxes: dict[str, str]) -> None:
        """Give the class a code with that name."""
        title = clean_name(checked({"title": messages.NEW_NAME}, boxes)["title"])
        class_set = self.book.find(self._class_set.id)
        if title != class_set.title:
            self.book.open(replace(class_set, title=title).as_revision_of(class_set))
        self.done = True


def _open_rows(book: ClassBook, class_set: ClassSet) -> list[Row]:
    """Give the rows of the open class, which is described above them."""
    return [
        button_row("", _handed_in(book, class_set), _labels(class_set, "results")),
        button_row("", "", _labels(class_set, "change", "rename", "remove")),
    ]


def _row(book: ClassBook, class_set: ClassSet, *actions: str) -> Row:
    words = messages.OWN_DEALS_ROW if class_set.own_deals else messages.CLASS_ROW
    text = words.format(seed=class_set.seed, learners=_handed_in(book, class_set))
    return button_row(book.name_of(class_set), text, _labels(class_set, *actions))


def _handed_in(book: ClassBook, class_set: ClassSet) -> str:
    names = some_names([learner.name for learner in book.results(class_set.id).learners])
    return messages.HANDED_IN.format(names=names) if names else messages.NOBODY_YET


def _labels(class_set: ClassSet, *actions: str) -> dict[str, str]:
    return {f"{action} {class_set.id}": _ACTIONS[action] for action in actions}
