"""The studies that a class code assigns."""

from vint.classroom.learner.membership import class_of
from vint.storage import LearnerStore, Progress
from vint.studies import Study
from vint.studies.book import StudiesActivity
from vint.table.activity import State
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene, Step


class AssignedStudiesActivity(StudiesActivity):
    """The book, cut down to the assigned studies, all of which are open."""

    slot = "class studies"

    def __init__(self) -> None:
        super().__init__()
        self.assigned = class_of(None).studies

    def summary(self) -> str:
        return "Your class's studies. With no class code, the first few."

    def sit(self, store: LearnerStore) -> None:
        super().sit(store)
        if (assigned := class_of(store).studies) != self.assigned:
            self.assigned = assigned
            self._follow_class()

    def load(self, state: State | None) -> None:
        super().load(state)
        self._follow_class()

    def scene(self) -> Scene:
        if not self.assigned:
            words = paragraph("Your class has no studies today. Go on to the next part.")
            return {"title": "Studies", "compact": True, "blocks": [words]}
        progress = self.progress.grant(study.id for study in self.assigned)
        return {**super().scene(), "steps": self._steps(progress)}

    def onward(self) -> list[Button]:
        following = [study for study in self.assigned if study.number > self.study.number]
        return [{**button, "value": following[0].id} for button in super().onward() if following]

    def _steps(self, progress: Progress) -> list[Step]:
        return [self._step(study, progress) for study in self.assigned]

    def _next_to_solve(self) -> Study:
        waiting = [study for study in self.assigned if not self.progress.has_passed(study.id)]
        return (waiting or self.assigned or Study.book())[0]

    def _follow_class(self) -> None:
        if self.assigned and self.study not in self.assigned:
            self.on_go(self._next_to_solve().id)
            self.reply = {}
