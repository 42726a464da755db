"""Finding out who is playing, and the page behind "Not you?"."""

from collections import Counter
from collections.abc import Collection

from vint.engine import NotationError
from vint.storage import LearnerStore, Progress, messages, switch_learner
from vint.storage.codes import holds_a_code
from vint.storage.names import clean_name, learner_key
from vint.storage.switching import claim
from vint.table.activity import CANCEL, Activity, State
from vint.table.blocks import form, paragraph
from vint.table.scene import Button, Scene


class IdentifiesLearner(Activity):
    """An activity that can change the learner. A name alone never says who someone is."""

    _arriving: LearnerStore  # until the questions are answered

    def identify(self, name: str, ids: Collection[str] = ()) -> None:
        """Make someone the learner, after any questions, and then call `_sign_in`.

        The ``ids`` are those in a code, a line or a file that they have brought.
        """
        known = LearnerStore.with_id(ids)
        if known and known.learner:
            self._arrive(known)
        elif not (name := clean_name(name)):
            raise NotationError(messages.NO_NAME_TYPED)
        elif known:  # it is their own work, from before they gave a name
            self._sign_in(switch_learner(claim(known, LearnerStore.new(name))))
        elif namesakes := LearnerStore.with_name(name):
            self._arriving = LearnerStore.new(name)
            self._ask_which(namesakes)
        else:
            self._arrive(LearnerStore.new(name))

    def on_pick(self, owner: str) -> None:
        """Be a learner who has played here."""
        self._arrive(LearnerStore(self.store.home, owner))

    def on_namesake(self) -> None:
        """Be a new learner, whose name someone here has too."""
        self._arrive(self._arriving)

    def on_claim(self, answer: str) -> None:
        """Keep the work that was done with no name, or leave it to whoever did it."""
        learner = claim(self.store, self._arriving) if answer == "keep" else self._arriving
        self._sign_in(switch_learner(learner))

    def _sign_in(self, store: LearnerStore) -> None:
        """Finish, now that this store's learner is playing."""
        self.say(messages.HELLO.format(name=store.learner))

    def _arrive(self, learner: LearnerStore) -> None:
        if self.store.learner or not learner.learner or not self.store.has_work:
            self._sign_in(switch_learner(learner))
            return
        self._arriving = learner
        self.open_dialog(
            messages.IS_THE_WORK_YOURS,
            messages.UNNAMED_WORK.format(work=_work_of(self.store), name=learner.learner),
            {"intent": "claim", "value": "keep", "label": messages.KEEP_IT, "primary": True},
            {"intent": "claim", "value": "leave", "label": messages.LEAVE_IT},
            CANCEL,
        )

    def _ask_which(self, namesakes: list[LearnerStore]) -> None:
        name, count = namesakes[0].learner, len(namesakes)
        if count == 1:
            text = messages.NAME_IS_HERE.format(name=name, work=_work_of(namesakes[0]))
            labels = [messages.YES_THATS_ME]
        else:
            text = messages.NAME_IS_HERE_OFTEN.format(name=name, count=count)
            labels = [messages.I_HAVE.format(work=_work_of(each)) for each in namesakes]
        self.open_dialog(
            messages.IS_THAT_YOU,
            text,
            *map(_pick_button, namesakes, labels),
            {"intent": "namesake", "label": messages.ANOTHER_PERSON.format(name=name)},
            CANCEL,
        )


class ChangeLearnerActivity(IdentifiesLearner):
    """Takes a name. Every table then shows that learner's games and progress."""

    _others: tuple[Button, ...] = ()

    def load(self, state: State | None) -> None:
        everyone = [each for each in LearnerStore.all() if each.learner or each.has_work]
        uses = Counter(learner_key(each.learner) for each in everyone)

        def label(store: LearnerStore) -> str:
            if store.learner and uses[learner_key(store.learner)] == 1:
                return store.learner
            name = store.learner or messages.WITHOUT_A_NAME
            return messages.WITH_WORK.format(name=name, work=_work_of(store))

        others = sorted(everyone, key=lambda each: not each.learner)
        self._others = tuple(
            _pick_button(each, label(each)) for each in others if each.owner != self.store.owner
        )

    def summary(self) -> str:
        return messages.WHO

    def scene(self) -> Scene:
        advice = messages.WHO_AMONG_OTHERS if self._others else messages.WHO_FIRST
        box = form("name", messages.THATS_ME, {"name": messages.YOUR_NAME})
        return {
            "title": self.summary(),
            "compact": True,
            "blocks": [paragraph(advice), box],
            "buttons": list(self._others),
        }

    def on_who(self) -> None:
        """Answer "Not you?" on this page itself."""
        self.say(messages.TYPE_A_NAME)

    def on_name(self, boxes: dict[str, str]) -> None:
        self.identify(typed_name(boxes["name"]))

    def _sign_in(self, store: LearnerStore) -> None:
        if store.learner:
            super()._sign_in(store)
        self.done = True


def typed_name(text: str) -> str:
    """Read a box for a name, into which a code is easily pasted."""
    if holds_a_code(text):
        raise NotationError(messages.CODE_FOR_A_NAME)
    return clean_name(text)


def amounts(progress: Progress, games: int = 0) -> dict[str, int]:
    """Count what `messages.work` tells of."""
    return {
        "exercises": len(progress.solved),
        "stars": sum(progress.stars.values()),
        "puzzles": progress.rating.attempts if progress.rating else 0,
        "games": games,
    }


def _work_of(store: LearnerStore) -> str:
    return messages.work(amounts(store.progress(), store.count_games())) or messages.NOTHING_YET


def _pick_button(store: LearnerStore, label: str) -> Button:
    return {"intent": "pick", "label": label, "value": store.owner}
