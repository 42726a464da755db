"""The page on which a teacher makes a class code."""

from contextlib import suppress
from dataclasses import replace

from vint.classroom import ClassSet, Release
from vint.classroom.class_set import MOST_DEALS
from vint.classroom.learner import membership
from vint.classroom.teacher.boxes import LABELS, changed, filled
from vint.classroom.teacher.forms import form, paste_box
from vint.engine import Deal, NotationError, Rules
from vint.engine.pbn import parse_deals
from vint.engine.words import capital, counted, spelled
from vint.players import Level
from vint.storage import LearnerStore
from vint.table.activity import Activity, State
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene import Scene
from vint.table.uploads import upload, uploaded

SLOT = "teacher's class"


def teachers_class(store: LearnerStore | None) -> ClassSet:
    """Give the class that was last made here, or else the practice set."""
    with suppress(NotationError):
        if made := membership.read_membership(store.read_slot(SLOT).state if store else None):
            return made.class_set
    return membership.class_of(None)


class MakerActivity(Activity):
    """Shows the code for the class as it stands. The teacher's other pages follow that class."""

    slot = SLOT

    def __init__(self) -> None:
        self.load(None)

    def load(self, state: State | None) -> None:
        made = membership.read_membership(state)
        self.made = made is not None
        self.class_set = made.class_set if made else ClassSet()
        self._file = self.class_set.own_deals  # with any that the class leaves out

    def save(self) -> State | None:
        return membership.stamped(self.class_set.code) if self.made else None

    def summary(self) -> str:
        return f"Make a class code. To begin with: {ClassSet().contents}"

    def scene(self) -> Scene:
        class_set = self.class_set
        blocks: list[Block] = [form(LABELS, filled(class_set), "Make the code")]
        if self.made:
            source = " The shared deals are from your file." if class_set.own_deals else ""
            blocks += [
                heading("Your class code"),
                {"type": "copy", "label": "Copy the code", "text": class_set.code},
                paragraph(f"{class_set.contents}{source}"),
            ]
            blocks += [paragraph(class_set.warning)] if class_set.warning else []
        blocks += [
            heading("Or start from something you have"),
            paste_box("A code that you made before", "Bring it back", multiline=False),
            upload("Take the deals from a PBN file"),
        ]
        scene: Scene = {"title": "Make a class code", "compact": True, "blocks": blocks}
        if class_set.own_deals:
            scene["buttons"] = [{"intent": "shuffle", "label": "Use the deal number, not the file"}]
        return scene

    def on_submit(self, boxes: dict[str, str]) -> None:
        """Make the code from the boxes."""
        whole = self._with(self._file) if self._file else self.class_set
        self._make(changed(whole, boxes))

    def on_upload(self, encoded: str) -> None:
        """Take the shared deals from a PBN file."""
        deals = parse_deals(uploaded(encoded))
        self._file = tuple(Deal.of(each.dealt, dealer=each.dealer) for each in deals[:MOST_DEALS])
        self._make(self._with(self._file))
        taken = f"{capital(spelled(len(deals), 'deal'))} came from your file."
        if len(deals) > MOST_DEALS:
            taken = (
                f"Your file has {counted(len(deals), 'deal')}. A code holds the first {MOST_DEALS}."
            )
        self.say(f"{taken} To use fewer, lower the number of shared deals.", "right")

    def on_shuffle(self) -> None:
        """Go back to deals from the deal number."""
        self._file = ()
        self._make(replace(self.class_set, own_deals=()))

    def on_paste(self, boxes: dict[str, str]) -> None:
        """Take up an earlier code as it is, with the release that it records."""
        if not boxes["text"].strip():
            raise NotationError("Paste a class code in the box first.")
        self.load(membership.stamped(boxes["text"]))
        self.say("Your class is back.", "right")

    def choose(self, level: Level, rules: Rules) -> None:
        """Set the opponents and the rules, as the menus above the page do."""
        self.class_set = replace(self.class_set, level=level, rules=rules)
        if self.made:
            self._make(self.class_set)

    def _with(self, deals: tuple[Deal, ...]) -> ClassSet:
        return replace(self.class_set, own_deals=deals, count=len(deals))

    def _make(self, class_set: ClassSet) -> None:
        self.class_set, self.made = replace(class_set, release=Release.here()), True
        self.say("The code is ready. Keep a copy of it for the day.", "right")
