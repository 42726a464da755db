"""The progress page: results so far, the code and the file that carry them, and the reset."""

from vint.engine import NotationError
from vint.engine.words import counted, listed
from vint.exercises import Exercise
from vint.storage import Backup, Progress, switch_learner
from vint.storage.documents import SlotFile
from vint.storage.progress import MOST_STARS
from vint.storage.progress_code import FORMAT as CODE
from vint.studies import Study
from vint.table.activity import Activity, State
from vint.table.blocks import Block, Copy, Form, heading, paragraph
from vint.table.scene import Button, Dialog, Fact, Panel, Scene
from vint.table.uploads import upload, uploaded

_WHY = (
    "Your progress is saved as you go, but an online or borrowed computer may forget it. "
    "Copy this code and keep it somewhere safe, such as in a message to yourself."
)
_NAME: Button = {"intent": "who", "label": "Give my name"}
_RESET: Button = {"intent": "ask_reset", "label": "Reset my progress"}
_PASTE: Form = {
    "type": "form",
    "boxes": [{"id": "code", "label": "Paste a progress code", "value": ""}],
    "verb": "Add to my progress",
    "intent": "code",
}


def code_panel(progress: Progress) -> Panel:
    """Give a panel for any table, from which the code can be copied even with no kernel."""
    later = paragraph("To carry on another day, paste it under Your progress on the start page.")
    blocks: list[Block] = [paragraph(_WHY), _copy(progress), later]
    return {"id": "code", "title": "Progress code", "blocks": blocks}


class ProgressActivity(Activity):
    """Shows a learner's results, and takes in those from elsewhere."""

    shows_progress = True

    _confirming = False

    def load(self, state: State | None) -> None:
        self._confirming = False

    def summary(self) -> str:
        return "Your progress, with a code and a file that carry it to another computer."

    def still(self) -> Scene:
        return {"title": "Your progress", "compact": True, "blocks": [paragraph(self.summary())]}

    def scene(self) -> Scene:
        progress, backup = self.progress, Backup.of(self.store)
        scene: Scene = {
            "title": "Your progress",
            "compact": True,
            "facts": _facts(progress),
            "blocks": [
                heading("Take it with you"),
                paragraph(f"{_WHY} Or download a file, which keeps your unfinished games too."),
                _copy(progress),
                {
                    "type": "download",
                    "label": "Download my file",
                    "filename": backup.filename,
                    "text": backup.to_json(),
                },
                heading("Bring it back"),
                paragraph("A code or a file adds to your results. An old one does no harm."),
                _PASTE,
                upload("Upload my file"),
            ],
            "buttons": [*([] if self.store.learner else [_NAME]), _RESET],
        }
        if self._confirming:
            scene["dialog"] = _confirmation(self.store.learner)
        return scene

    def on_code(self, form: dict[str, str]) -> None:
        if not form["code"].strip():
            raise NotationError("Paste your progress code in the box first.")
        before = self.progress
        self._report("code", before, self.store.update(Progress.from_code(form["code"]).merge))

    def on_upload(self, encoded: str) -> None:
        text = uploaded(encoded).strip()
        if text.startswith("{"):
            self._restore(Backup.parse(text))
        elif any(CODE.find(text)):
            self.on_code({"code": text})
        else:
            raise NotationError(
                "This is not a progress file. Choose the one whose name begins vint-progress."
            )

    def on_ask_reset(self) -> None:
        self._confirming = True

    def on_reset(self, answer: str) -> None:
        self._confirming = False
        if answer == "yes":
            self.store.reset()
            self.say("Your progress is reset. You can start afresh.")

    def _restore(self, backup: Backup) -> None:
        # Someone else's file goes under their own name, so that two learners are never mixed.
        store = switch_learner(backup.learner) if backup.learner else self.store
        if store.learner != self.store.learner:
            self.say(f"Hello, {store.learner}.")
        before = store.progress()
        games = sum(isinstance(each, SlotFile) for each in backup.restore(store))
        self._report("file", before, store.progress(), games)

    def _report(self, source: str, before: Progress, after: Progress, games: int = 0) -> None:
        gains = {
            "solved exercise": len(after.solved - before.solved),
            "star": sum(after.stars.values()) - sum(before.stars.values()),
            "saved game": games,
        }
        if news := listed(counted(count, noun) for noun, count in gains.items() if count):
            text = f"Your {source} brought back {news}."
        elif after != before:
            text = f"Your {source} has been added to your progress."
        else:
            text = f"You already have all the results in that {source}."
        greeting = self.reply.get("message")
        self.say(f"{greeting['text']} {text}" if greeting else text, "right")


def _copy(progress: Progress) -> Copy:
    return {"type": "copy", "label": "Copy my code", "text": progress.code}


def _facts(progress: Progress) -> list[Fact]:
    exercises = {each.id for each in Exercise.all()}
    solved = progress.solved & exercises
    stars = [progress.stars.get(study.id, 0) for study in Study.book()]
    return [
        {"label": "Exercises solved", "value": f"{len(solved)} of {len(exercises)}"},
        {"label": "Right first time", "value": str(len(solved - progress.missed))},
        {"label": "Studies solved", "value": f"{sum(map(bool, stars))} of {len(stars)}"},
        {"label": "Study stars", "value": f"{sum(stars)} of {MOST_STARS * len(stars)}"},
    ]


def _confirmation(learner: str) -> Dialog:
    return {
        "title": f"Reset the progress of {learner}?" if learner else "Reset your progress?",
        "text": (
            "Your results, stars, settings and unfinished games will be wiped. Only a code or a "
            "file that you have kept can bring them back. Other learners keep theirs."
        ),
        "buttons": [
            {"intent": "reset", "value": "yes", "label": "Yes, reset"},
            {"intent": "reset", "value": "no", "label": "Keep my progress", "primary": True},
        ],
    }
