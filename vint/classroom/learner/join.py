"""The page with a box for a name and a box for the class code."""

import os
from contextlib import suppress

from vint.classroom import ClassSet, HandIn
from vint.classroom.class_set import FORMAT as CLASS_CODE
from vint.classroom.hand_in import FORMAT as HAND_IN
from vint.classroom.learner import messages
from vint.classroom.learner.first_attempts import bring_back
from vint.classroom.learner.membership import (
    SLOT,
    class_in,
    class_of,
    class_state,
    read_class,
    read_code,
)
from vint.engine import NotationError
from vint.storage import LearnerStore
from vint.storage.names import clean_name, learner_key
from vint.storage.progress import CODE as PROGRESS_CODE
from vint.table.activity import State
from vint.table.blocks import Block, form, heading, paragraph
from vint.table.change_learner import ChangeLearnerActivity, typed_name
from vint.table.scene import Button, Scene

LINK_VARIABLE = "VINT_CLASS"
"""The environment variable in which a site passes on the class code in its address."""

_CHANGE: Button = {"intent": "change", "label": messages.ANOTHER_CODE, "minor": True}


class JoinClassActivity(ChangeLearnerActivity):
    """Takes a name as `ChangeLearnerActivity` does, and puts that learner in a class."""

    slot = SLOT

    joined: ClassSet | None = None
    _offered: ClassSet | None = None  # the link's class, which is joined with a name alone
    _typed: ClassSet | HandIn | None = None  # until we know whose it is
    _link: str | None = None  # the code in the link, until another is entered
    _name = ""  # for the box
    _asking = True

    def load(self, state: State | None) -> None:
        super().load(state)
        if self._link is None:
            self._link = os.environ.get(LINK_VARIABLE, "").strip()
        self.joined, self._offered, self._name = read_class(state), None, self.store.learner
        with suppress(NotationError):
            self._offered = ClassSet.from_code(self._link)
        is_in_it = self.joined and self.joined.supersedes(self._offered or self.joined)
        self._asking = not (self._name and is_in_it)

    def summary(self) -> str:
        return messages.JOIN_SUMMARY

    def scene(self) -> Scene:
        scene: Scene = {"title": messages.JOIN_TITLE, "compact": True}
        if self.joined and not self._asking:
            who: Button = {"intent": "who", "label": messages.NOT_ME.format(learner=self._name)}
            return scene | {"blocks": _welcome(self._name, self.joined), "buttons": [who, _CHANGE]}
        blocks: list[Block]
        if self._offered:
            joining = heading(messages.JOINING.format(name=self._offered.name))
            returning = paragraph(messages.NEW_DEVICE)
            blocks = [joining, paragraph(messages.ASK_NAME), self._form(), returning]
        else:
            advice = messages.BAD_LINK if self._link else messages.ASK_NAME_AND_CODE
            blocks = [paragraph(advice), self._form(code=messages.CODE_BOX)]
        buttons = [_CHANGE] * bool(self._offered)
        if self.joined and self._name:
            label = messages.STAY.format(name=self.joined.name)
            buttons.append({"intent": "stay", "label": label, "minor": True})
        return scene | {"blocks": blocks, "buttons": buttons}

    def on_who(self) -> None:
        """Ask for another name, with nothing of the last learner's on the page."""
        self._asking, self._name = True, ""

    def on_change(self) -> None:
        """Show both boxes."""
        self._asking, self._offered, self._link = True, None, ""

    def on_stay(self) -> None:
        """Stay in the class that was joined before."""
        self._asking, self._offered, self._link = False, None, ""

    def on_join(self, boxes: dict[str, str]) -> None:
        """Check the boxes, and only then change anything."""
        code, name = boxes.get("code", "").strip(), boxes["name"]
        if HAND_IN.is_in(name):  # with a link there is no other box for it
            code, name = name, ""
        elif CLASS_CODE.is_in(name):
            raise NotationError(messages.CODE_IN_NAME_BOX)
        if PROGRESS_CODE.is_in(code) and not (CLASS_CODE.is_in(code) or HAND_IN.is_in(code)):
            raise NotationError(messages.PROGRESS_CODE)
        name = typed_name(name)
        typed = self._typed = read_code(_own_line(code, name)) if code else self._offered
        if isinstance(typed, HandIn):
            owner = clean_name(typed.name)
            if name and learner_key(name) != learner_key(owner):
                raise NotationError(messages.SOMEONE_ELSES_LINE.format(owner=owner))
            self.identify(owner, typed.learner_ids)
        elif name and name == self._name == self.store.learner:
            self._sign_in(self.store)
        else:
            self.identify(name)

    def _sign_in(self, store: LearnerStore) -> None:
        typed, self._asking, self._name = self._typed, False, store.learner
        if typed is None:
            self.say(messages.HELLO.format(learner=store.learner))
            return
        class_set = class_in(typed)
        if isinstance(typed, HandIn):
            store.bring(typed.achieved)
            bring_back(store, typed)
            self.say(messages.RESULTS_BACK, "right")
            class_set = self._class_after(typed, class_of(store))
        if not class_set.is_practice:
            store.update(lambda progress: progress.grant(study.id for study in class_set.studies))
            store.write_slot(SLOT, class_state(class_set), over=store.read_slot(SLOT).revision)
            self.announce(messages.JOINED.format(learner=store.learner), "right")

    def _class_after(self, line: HandIn, own: ClassSet) -> ClassSet:
        """Choose the link's class over a line's, unless the link was the last learner's."""
        link = self._offered
        if not link or (self.joined and self.joined.id == link.id != own.id):
            link = line.class_set
        known = (each for each in (line.class_set, self._offered, own) if each)
        return max((link, *(e for e in known if e.id == link.id)), key=lambda each: each.revision)

    def _form(self, **more: str) -> Block:
        boxes = {"name": messages.NAME_BOX, **more}
        return form("join", messages.JOIN, boxes, {"name": self._name})


def _own_line(text: str, name: str) -> str:
    """From a stretch of chat with several hand-in lines, pick the last that has this name."""
    found = [each.content for each in HAND_IN.find(text)]
    payloads = [each for each in found if isinstance(each, bytes)]
    lines = {learner_key(line.name): line for line in map(HandIn.from_bytes, payloads)}
    if not lines or (len(lines) == 1 and payloads == found):  # a damaged one may be anyone's
        return next((line.code for line in lines.values()), text)
    if learner_key(name) not in lines:
        raise NotationError(messages.SEVERAL_LINES)
    return lines[learner_key(name)].code


def _welcome(name: str, class_set: ClassSet) -> list[Block]:
    blocks: list[Block] = [
        heading(messages.WELCOME.format(learner=name, name=class_set.name)),
        paragraph(messages.SCROLL_DOWN),
    ]
    return [*blocks, paragraph(class_set.warning)] if class_set.warning else blocks
