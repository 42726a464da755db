"""One study by itself, past the locks."""

from vint.engine.formats import Format
from vint.studies import Attempt, Study
from vint.studies.activity import StudyActivity
from vint.table.activity import State, field


class SingleStudyActivity(StudyActivity):
    """A study for a lesson or a teacher. One of the twenty earns its stars here too."""

    format = Format("vint-study-attempt", 1, "saved study")

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.slot = f"study {study.id}"
        self.shows_progress = bool(study.number)

    def save(self) -> State:
        return self.format.stamp(log=self.attempt.to_log())

    def load(self, state: State | None) -> None:
        if state is not None:
            self.format.check(state)
        self.begin(Attempt.from_log(self.study, field(state, "log", str) if state else ""))
