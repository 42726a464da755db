"""The page on which a teacher joins, parts and removes the rows of a class's results."""

from vint.classroom.teacher.forms import TeacherActivity, some_names
from vint.classroom.teacher.messages import CANCEL as CANCEL_LABEL
from vint.classroom.teacher.messages import CLASS_GONE, KEEP, REMOVED, YES_REMOVE
from vint.classroom.teacher.results import messages
from vint.classroom.teacher.results.class_results import ClassResults, Learner
from vint.messages import nouns
from vint.table.activity import CANCEL
from vint.table.blocks import Block, Row, button_row, button_rows, paragraph
from vint.table.scene import Scene
from vint.words import counted


class LearnerListActivity(TeacherActivity):
    """Has a row for each learner. Joining takes two presses: one on each of the rows."""

    _joining = ""  # the key of the row that was pressed first

    def __init__(self, class_id: str) -> None:
        self._class_id = class_id

    def summary(self) -> str:
        return messages.LEARNERS_TITLE

    def scene(self) -> Scene:
        scene: Scene = {"title": self.summary(), "compact": True}
        if self._class_id not in self.book.classes:
            return {**scene, "blocks": [paragraph(CLASS_GONE)]}
        results = self.book.results(self._class_id)
        first = next((each for each in results.learners if each.key == self._joining), None)
        ask = messages.WHO_IS_THE_SAME.format(name=first.name) if first else messages.WHY_JOIN
        rows = [_row(results, learner, first) for learner in results.learners]
        blocks: list[Block] = [paragraph(ask), button_rows("learner", rows)]
        if not first and (pairs := results.pairs_across_versions):
            names = messages.BEFORE_AND_AFTER.format(names=some_names([a.name for a, _ in pairs]))
            offer = button_row("", names, {"all": messages.JOIN_PAIRS})
            blocks.insert(1, button_rows("join_pairs", [offer]))
        return {**scene, "subtitle": results.name, "blocks": blocks}

    def on_join_pairs(self, _: str) -> None:
        """Join each learner's rows from before and after lines had ids."""
        pairs = self.book.results(self._class_id).pairs_across_versions
        self.book.join(self._class_id, *pairs)
        self.say(messages.PAIRS_JOINED.format(pairs=counted(len(pairs), nouns.PAIR)), "right")

    def on_learner(self, value: str) -> None:
        """Answer one of the buttons on a row."""
        action, _, key = value.partition(" ")
        results = self.book.results(self._class_id)
        learner, joining = results.find(key), self._joining
        self._joining = key if action == "pick" else ""
        match action:
            case "join":
                first = results.find(joining)
                self.book.join(self._class_id, (first, learner))
                self.say(messages.JOINED.format(name=first.name, other=learner.name), "right")
            case "part":
                self.book.part(self._class_id, learner)
                self.say(messages.PARTED.format(name=learner.name))
            case "remove":
                self.open_dialog(
                    messages.REMOVE_LEARNER.format(name=learner.name),
                    messages.REMOVE_LEARNER_MEANS.format(name=results.name),
                    {"intent": "remove", "value": key, "label": YES_REMOVE},
                    {**CANCEL, "label": KEEP, "primary": True},
                )

    def on_remove(self, key: str) -> None:
        """Erase a learner's lines."""
        learner = self.book.results(self._class_id).find(key)
        self.book.remove_learner(self._class_id, learner)
        self.say(REMOVED.format(name=learner.name))


def _row(results: ClassResults, learner: Learner, first: Learner | None) -> Row:
    if first is learner:
        labels = {"cancel": CANCEL_LABEL}
    elif first:
        labels = {"join": messages.THIS_ONE}
    else:
        labels = {"pick": messages.JOIN} if len(results.learners) > 1 else {}
        labels |= {"part": messages.PART} if results.can_part(learner) else {}
        labels |= {"remove": messages.REMOVE}
    text = messages.LEARNER_ROW.format(
        lines=counted(len(learner.lines), nouns.LINE),
        exercises=counted(len(learner.progress.solved), nouns.EXERCISE),
        deals=counted(len(learner.deals), nouns.DEAL),
    )
    values = {f"{action} {learner.key}": label for action, label in labels.items()}
    return button_row(learner.name, text, values)
