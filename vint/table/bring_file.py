"""Bringing in a progress file or a code. It only adds, and changes the learner only when asked."""

import json

from vint.engine import NotationError
from vint.storage import Backup, LearnerStore, Progress, messages
from vint.storage.backup import FORMAT
from vint.storage.documents import SlotFile
from vint.storage.games import GameFile
from vint.storage.names import learner_key
from vint.storage.numbering import LESSON_TABLES
from vint.storage.progress import CODE
from vint.table.activity import CANCEL, Activity
from vint.table.change_learner import IdentifiesLearner, amounts
from vint.table.scene import Button, File, Tone
from vint.table.uploads import uploaded

_CANCEL: Button = {"intent": "add", "value": "nothing", "label": CANCEL["label"]}


class BringsFile(IdentifiesLearner):
    """An activity whose upload button takes a progress file, or a file with a code in it."""

    _brought: Backup | Progress  # until we know whose it is

    def on_upload(self, data: bytes) -> None:
        """Add a file that has the learner's id, and ask about any other."""
        text = uploaded(data).strip()
        if not text.startswith("{") and CODE.is_in(text):
            self.bring_code(Progress.from_code(text))
            return
        backup = self._brought = _read_file(text)
        if self._is_own(backup.ids):
            self._add(self.store)
        else:
            self._ask_whose_file(backup)

    def bring_code(self, progress: Progress) -> None:
        """Add a code that has the learner's id, and ask about any other."""
        self._brought, learner = progress, self.store.learner
        if self._is_own(progress.ids):
            self._add(self.store)
        elif holder := self._named_holder(progress.ids):
            self.open_dialog(
                messages.IS_THAT_YOU,
                messages.ANOTHERS_CODE.format(name=holder.learner),
                _answer("switch", messages.I_AM.format(name=holder.learner)),
                _CANCEL,
            )
        else:
            title = messages.ADD_CODE_NAMED if learner else messages.ADD_CODE_UNNAMED
            work = messages.work(amounts(progress)) or messages.NOTHING_YET
            self.open_dialog(
                title.format(name=learner),
                messages.CODE_HOLDS.format(work=work),
                {**_answer("mine", messages.YES_ADD), "primary": True},
                _CANCEL,
            )

    def on_add(self, answer: str) -> None:
        """Do as the learner says with what they have brought."""
        brought = self._brought
        if answer == "mine":
            self._add(self.store)
        elif answer == "switch":
            self.identify(brought.learner or "", brought.ids)
        elif answer == "games" and isinstance(brought, Backup):
            games = messages.work({"games": brought.list_games(self.store)})
            self._tell(
                messages.GAMES_LISTED.format(games=games) if games else messages.NO_NEW_GAMES
            )
        else:
            self.say(messages.NOTHING_ADDED)

    def _sign_in(self, store: LearnerStore) -> None:
        self._add(store, messages.HELLO.format(name=store.learner))

    def _is_own(self, ids: frozenset[str]) -> bool:
        """Say whether some ids are the learner's. Unnamed work that someone has kept is theirs."""
        holder = self._named_holder(ids)
        shared = not self.store.identity.ids.isdisjoint(ids)
        return shared and bool(self.store.learner or not holder)

    def _named_holder(self, ids: frozenset[str]) -> LearnerStore | None:
        holder = LearnerStore.with_id(ids)
        return holder if holder and holder.learner else None

    def _ask_whose_file(self, backup: Backup) -> None:
        learner, holder = self.store.learner, self._named_holder(backup.ids)
        name = holder.learner if holder else backup.learner
        mine = _answer(
            "mine", messages.ITS_MINE_NAMED.format(name=learner) if learner else messages.ITS_MINE
        )
        switch = _answer("switch", messages.I_AM.format(name=name))
        if backup.has_games_only or not name:
            answers = [mine]
        elif holder or not learner:
            answers = [switch]
        else:
            answers = [mine] if learner_key(name) == learner_key(learner) else [switch, mine]
        if backup.games:
            is_anothers = learner and name and learner_key(name) != learner_key(learner)
            place = 0 if is_anothers and not backup.has_games_only else len(answers)
            answers.insert(place, _answer("games", messages.SOMEONE_ELSES))
        work = messages.work(amounts(backup.progress, len(backup.games))) or messages.NOTHING_YET
        text = messages.NAMED_FILE if backup.learner else messages.NAMELESS_FILE
        self.open_dialog(
            messages.WHOSE_FILE, text.format(name=backup.learner, work=work), *answers, _CANCEL
        )

    def _add(self, store: LearnerStore, *greeting: str) -> None:
        brought, before = self._brought, store.full_progress()
        if isinstance(brought, Backup):
            source, added, left = "file", brought.restore(store), _tables_left(brought, store)
        else:
            source, added, left = "code", [], 0
            store.bring(brought)
        after = store.full_progress()
        gains = {kind: count - amounts(before)[kind] for kind, count in amounts(after).items()}
        gains["games"] = sum(isinstance(each, GameFile) and each.record.begun for each in added)
        gains["tables"] = sum(_is_own_work(each) for each in added)
        gains["deals"] = len(set(LESSON_TABLES.values()) & after.deals - before.deals) * (not added)
        if work := messages.work(gains):
            text = messages.ADDED[source].format(work=work)
        else:
            changed = after != before or added
            text = (messages.ADDED_SOMETHING if changed else messages.NOTHING_NEW)[source]
        kept = [messages.TABLES_KEPT.format(tables=messages.work({"left": left}))] if left else []
        self._tell(*greeting, text, *kept)

    def _tell(self, *sentences: str) -> None:
        tone: Tone = "right"
        if isinstance(self._brought, Backup) and self._brought.left_out:
            games = messages.work({"damaged": self._brought.left_out})
            sentences, tone = (*sentences, messages.LEFT_OUT.format(games=games)), "warning"
        self.say(" ".join(sentences), tone)


def download_file(activity: Activity) -> None:
    """Have an activity's reply hand the learner their file, or the next of several."""
    parts = Backup.of(activity.store).split()
    place = activity.files_given % len(parts)
    activity.files_given += 1
    file: File = {"filename": parts[place].filename, "text": parts[place].to_json()}
    activity.reply = {**activity.reply, "download": file}
    if len(parts) > 1:
        activity.say(messages.ONE_OF_SEVERAL.format(number=place + 1, count=len(parts)), "warning")


def _read_file(text: str) -> Backup:
    """Read a progress file, or say in plain words why this is not one."""
    try:
        is_ours = FORMAT.matches(json.loads(text))
    except (ValueError, RecursionError):
        if text.startswith("{") and FORMAT.name in text:
            raise NotationError(messages.CUT_SHORT) from None
        is_ours = False
    if not is_ours:
        raise NotationError(messages.NOT_A_PROGRESS_FILE)
    return Backup.parse(text)


def _is_own_work(document: object) -> bool:
    """Say whether this is a table's own work. A slot that points at a game has none."""
    return isinstance(document, SlotFile) and document.has_work and document.game is None


def _tables_left(backup: Backup, store: LearnerStore) -> int:
    """Count the tables at which the file has other work than the learner's, which stays."""
    theirs = (
        each for each in backup.documents if isinstance(each, SlotFile) and _is_own_work(each)
    )
    pairs = ((store.read(SlotFile(store.owner, slot=each.slot)), each) for each in theirs)
    return sum(own.has_work and own.state != each.state for own, each in pairs)


def _answer(value: str, label: str) -> Button:
    return {"intent": "add", "value": value, "label": label}
