"""The progress page: results so far, the code and the file that carry them, and the reset."""

from vint.engine import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.engine.words import counted, listed
from vint.exercises import Exercise
from vint.storage import Backup, Progress, switch_learner
from vint.storage.documents import folder_of
from vint.storage.games import GameFile
from vint.storage.progress import CODE, MOST_STARS
from vint.studies import Study
from vint.table.activity import CANCEL, Activity
from vint.table.blocks import BackupButton, form, heading, paragraph
from vint.table.code_panel import WHY_A_CODE, code_block
from vint.table.scene import Button, Fact, Scene
from vint.table.uploads import upload, uploaded

_NAME: Button = {"intent": "who", "label": "Give my name"}
_RESET: Button = {"intent": "ask_reset", "label": "Reset my progress"}


class ProgressActivity(Activity):
    """Shows a learner's results, and takes in those from elsewhere."""

    shows_progress = True

    _offered: Progress | Backup  # which names nobody, so we ask whose it is

    def summary(self) -> str:
        return "Your progress, with a code and a file that carry it to another computer."

    def still(self) -> Scene:
        return {"title": "Your progress", "compact": True, "blocks": [paragraph(self.summary())]}

    def scene(self) -> Scene:
        progress, learner = self.progress, self.store.learner
        return {
            "title": "Your progress",
            "compact": True,
            "facts": _facts(progress),
            "blocks": [
                heading("Take it with you"),
                paragraph(f"{WHY_A_CODE} Or download a file, which keeps your games too."),
                code_block(progress),
                _backup_button(learner),
                heading("Bring it back"),
                paragraph("A code or a file adds to your results. An old one does no harm."),
                form("code", "Add to my progress", {"code": "Paste a progress code"}),
                upload("Upload my file"),
            ],
            "buttons": [*([] if learner else [_NAME]), _RESET],
        }

    def on_download(self, _what: str) -> None:
        backup = Backup.of(self.store)
        self.reply = {"download": {"filename": backup.filename, "text": backup.to_json()}}
        if backup.left_out:
            games = counted(backup.left_out, "game")
            self.say(f"Your file is full. It leaves out the oldest {games}.", "warning")

    def on_code(self, boxes: dict[str, str]) -> None:
        if not boxes["code"].strip():
            raise NotationError("Paste your progress code in the box first.")
        offered, own = Progress.from_code(boxes["code"]), self.progress
        if own.merge(offered) == own:
            self._report("code", own, own)
        else:
            self._ask_whose(offered)

    def on_upload(self, encoded: str) -> None:
        text = uploaded(encoded).strip()
        if text.startswith("{"):
            backup = Backup.parse(text)
            if self.store.learner and not backup.learner:
                self._ask_whose(backup)
            else:
                self._restore(backup)
        elif CODE.is_in(text):
            self.on_code({"code": text})
        else:
            raise NotationError(
                "This is not a progress file. Choose the one whose name begins vint-progress."
            )

    def on_add(self, answer: str) -> None:
        if answer != "yes":
            self.say("Nothing was added.")
        elif isinstance(self._offered, Backup):
            self._restore(self._offered)
        else:
            before = self.progress
            self._report("code", before, self.store.update(self._offered.merge))

    def on_ask_reset(self) -> None:
        learner = self.store.learner
        self.open_dialog(
            f"Reset the progress of {learner}?" if learner else "Reset your progress?",
            "Your results, stars, settings and games will be wiped. Only a code or a "
            "file that you have kept can bring them back. Other learners keep theirs.",
            {"intent": "reset", "label": "Yes, reset"},
            {**CANCEL, "label": "Keep my progress", "primary": True},
        )

    def on_reset(self) -> None:
        self.store.reset()
        self.say("Your progress is reset. You can start afresh.")

    def _ask_whose(self, offered: Progress | Backup) -> None:
        self._offered, learner = offered, self.store.learner
        if isinstance(offered, Backup):
            holds = f"This file has no name in it. It holds {counted(len(offered.games), 'game')}."
        else:
            solved = counted(len(offered.solved), "solved exercise")
            stars = counted(sum(offered.stars.values()), "star")
            holds = f"A code has no name in it. This one holds {solved} and {stars}."
        whose = f"the progress of {learner}" if learner else "the progress kept here with no name"
        self.open_dialog(
            f"Add this to {whose}?",
            f"{holds} They cannot be taken out again. "
            "If they are someone else's, cancel, and change the name first.",
            {"intent": "add", "value": "yes", "label": "Yes, add it", "primary": True},
            {"intent": "add", "value": "no", "label": "Cancel"},
        )

    def _restore(self, backup: Backup) -> None:
        # Someone else's file goes under their own name, so that two learners are never mixed.
        store = switch_learner(backup.learner) if backup.learner else self.store
        if store.learner != self.store.learner:
            self.say(f"Hello, {store.learner}.")
        before = store.progress()
        added = (each.record for each in backup.restore(store) if isinstance(each, GameFile))
        games = sum(record.begun and record.game is not None for record in added)
        self._report("file", before, store.progress(), games)
        if backup.left_out:
            self.say(self.reply["message"]["text"] + tell_left_out(backup), "warning")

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


def tell_left_out(backup: Backup) -> str:
    """Give a sentence to add to a message, if some of an uploaded file's games were damaged."""
    return f" Vint left out {counted(backup.left_out, 'damaged game')}." * bool(backup.left_out)


def _backup_button(learner: str) -> BackupButton:
    empty = Backup(learner, [])
    start, bracket, end = empty.to_json().rpartition("]")
    return {
        "type": "backup",
        "label": "Download my file",
        "intent": "download",
        "filename": empty.filename,
        "start": start,
        "end": bracket + end,
        "folder": folder_of(learner),
        "limit": SIZE_LIMIT,
    }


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
