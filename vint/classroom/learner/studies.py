"""The studies that a class code assigns."""

from collections.abc import Sequence

from vint.classroom.class_set import PRACTICE
from vint.classroom.learner.membership import class_of
from vint.storage import LearnerStore, Progress
from vint.studies import Study
from vint.studies.book import StudiesActivity
from vint.table.activity import State
from vint.table.blocks import paragraph
from vint.table.scene import Scene


class AssignedStudiesActivity(StudiesActivity):
    """The book, cut down to the assigned studies, all of which are open."""

    slot = "class studies"

    _class_set = PRACTICE

    @property
    def studies(self) -> Sequence[Study]:
        return self._class_set.studies

    def is_open(self, study: Study, progress: Progress) -> bool:
        return True

    def summary(self) -> str:
        return "Your class's studies. With no class code, the first few."

    def sit(self, store: LearnerStore) -> None:
        super().sit(store)
        self._class_set = class_of(store)
        self._follow_class()

    def load(self, state: State | None) -> None:
        super().load(state)
        self._follow_class()

    def scene(self) -> Scene:
        if self.studies:
            return super().scene()
        words = paragraph("Your class has no studies today. Go on to the next part.")
        return {"title": "Studies", "compact": True, "blocks": [words]}

    def _follow_class(self) -> None:
        if self.studies and self.study not in self.studies:
            self.on_go(self._next_to_solve().id)
            self.reply = {}
