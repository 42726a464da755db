"""The twenty studies, each of which unlocks the next."""

from collections.abc import Sequence
from dataclasses import dataclass

from vint.engine import VintError
from vint.engine.formats import Format
from vint.storage import Progress
from vint.storage.progress import MOST_STARS
from vint.storage.records import from_json
from vint.studies import messages
from vint.studies.activity import StudyActivity
from vint.studies.attempt import Attempt, AttemptStatus
from vint.studies.study import Study
from vint.table.activity import State
from vint.table.scene import Button, Scene, Step


@dataclass(frozen=True)
class _SavedBook:
    current: str
    attempts: dict[str, str]  # the log of each study, by its id


class StudiesActivity(StudyActivity):
    """The book. Each unsolved study keeps its own attempt while the learner visits another."""

    slot = "studies"
    format = Format("vint-studies", 1, messages.SAVED_STUDY)
    shows_progress = True

    def __init__(self) -> None:
        super().__init__(Study.book()[0])
        self.logs: dict[str, str] = {}  # of the studies that are not on the table

    @property
    def studies(self) -> Sequence[Study]:
        """The studies on offer, in order. A subclass may offer fewer."""
        return Study.book()

    def is_open(self, study: Study, progress: Progress) -> bool:
        """Say whether a study may be played yet."""
        return progress.is_open(study)

    def summary(self) -> str:
        return messages.BOOK_SUMMARY.format(count=len(Study.book()), summary=super().summary())

    def scene(self) -> Scene:
        progress, scene = self.progress, super().scene()
        scene["steps"] = [self._step(study, progress) for study in self.studies]
        if self.solved and all(progress.has_passed(study.id) for study in Study.book()):
            stars = sum(progress.stars.get(study.id, 0) for study in Study.book())
            most = MOST_STARS * len(Study.book())
            ending = messages.BOOK_FINISHED.format(stars=stars, most=most)
            scene["prompt"] = f"{scene['prompt']} {ending}"
        return scene

    def onward(self) -> list[Button]:
        following = [study for study in self.studies if study.number > self.study.number]
        if not (self.solved and following):
            return []
        return [
            {
                "intent": "go",
                "value": following[0].id,
                "label": messages.NEXT_STUDY,
                "primary": True,
            }
        ]

    def on_go(self, study_id: str) -> None:
        if study_id == self.study.id:
            return
        study, logs = Study.find(study_id), self._all_logs()
        if self.attempt.status is AttemptStatus.SOLVED:
            del logs[self.study.id]  # it is fresh when the learner comes back
        try:
            self.begin(Attempt.from_log(study, logs.pop(study.id, "")))
        except VintError as error:
            self.begin(Attempt(study))
            self.say(messages.TRY_UNREADABLE.format(error=error), "warning")
        self.logs = logs
        self.announce(self.introduction)

    def save(self) -> State:
        return self.format.stamp(current=self.study.id, attempts=self._all_logs())

    def load(self, state: State | None) -> None:
        study, logs = self._next_to_solve(), {}
        if state is not None:
            saved = from_json(_SavedBook, self.format.check(state))
            study, logs = Study.find(saved.current), saved.attempts
        self.begin(Attempt.from_log(study, logs.pop(study.id, "")))
        self.logs = logs

    def _all_logs(self) -> dict[str, str]:
        logs = {**self.logs, self.study.id: self.attempt.to_log()}
        return {key: log for key, log in logs.items() if log}

    def _next_to_solve(self) -> Study:
        progress = self.progress
        waiting = [study for study in self.studies if not progress.has_passed(study.id)]
        return (waiting or self.studies or Study.book())[0]

    def _step(self, study: Study, progress: Progress) -> Step:
        step: Step = {
            "label": str(study.number),
            "title": study.title,
            "state": "locked",
            "current": study.id == self.study.id,
        }
        if progress.has_passed(study.id):
            stars = progress.stars.get(study.id, 0)
            return {**step, "state": "done", "stars": stars, "value": study.id}
        if self.is_open(study, progress):
            return {**step, "state": "open", "value": study.id}
        return step
