"""Study after study, on a chosen theme and of a chosen size."""

from dataclasses import dataclass, field

from vint.engine import Deal
from vint.engine.formats import Format
from vint.storage.records import Fields, from_json
from vint.studies import messages
from vint.studies.activity import StudyActivity
from vint.studies.attempt import Attempt, AttemptStatus
from vint.studies.standards import SIZES
from vint.studies.supply import check_size, fresh_study, sizes, study_of
from vint.studies.themes import Theme
from vint.table.activity import State
from vint.table.control_panel import Control, ControlledActivity, Menu
from vint.table.scene import Button


@dataclass(frozen=True)
class _SavedStudy:
    theme: str
    source: Fields


@dataclass(frozen=True)
class _SavedFreshAttempt:
    study: _SavedStudy
    log: str


@dataclass(frozen=True)
class _SavedSupply:
    theme: str | None
    cards: int
    seed: int
    waiting: dict[str, Fields] = field(default_factory=dict)  # version 1 had none


class EndlessStudiesActivity(StudyActivity, ControlledActivity):
    """The endless supply. A save holds the whole deal, so loading never searches for it again."""

    format = Format("vint-study-supply", 2, messages.SAVED_STUDY)

    def __init__(self, theme: Theme | None, cards: int, seed: int) -> None:
        super().__init__(fresh_study(theme, cards, seed))
        self.slot = f"more studies {theme or 'any'} {cards} {seed}"
        self.theme, self.cards, self.seed = theme, cards, seed
        self.waiting: dict[str, State] = {}  # the half-played study of each other theme and size
        self._first = self.save()

    def summary(self) -> str:
        return messages.ENDLESS_SUMMARY.format(summary=super().summary())

    def controls(self) -> list[Control]:
        themes = [(messages.ANY_IDEA, None), *((theme.label, theme) for theme in reversed(Theme))]
        return [
            Menu("theme", messages.IDEA, themes, self.theme),
            Menu("cards", messages.CARDS, [(str(size), size) for size in SIZES], self.cards),
        ]

    def adjust(self, name: str, value: object) -> None:
        if isinstance(value, int):
            self.choose(self.theme, value)
        else:
            self.choose(value if isinstance(value, Theme) else None, self.cards)

    def onward(self) -> list[Button]:
        return [{"intent": "another", "label": messages.ANOTHER, "primary": self.solved}]

    def choose(self, theme: Theme | None, cards: int) -> None:
        """Go on with another theme, or size: the nearest that the theme comes in."""
        waiting = dict(self.waiting)
        if self.attempt.to_log() and self.attempt.status is not AttemptStatus.SOLVED:
            waiting[self._kind] = self._written()
            self.say(messages.UNFINISHED_KEPT)
        self.theme, self.cards = theme, min(sizes(theme), key=lambda size: abs(size - cards))
        if saved := waiting.pop(self._kind, None):
            self._resume(saved)
            self.say(messages.UNFINISHED_BACK)
        else:
            self.on_another()
        self.waiting = waiting
        if self.cards != cards:
            self.say(messages.OTHER_SIZE.format(wanted=cards, given=self.cards))

    def on_another(self) -> None:
        self.seed += 1
        self.begin(Attempt(fresh_study(self.theme, self.cards, self.seed)))
        self.announce(self.introduction)

    def save(self) -> State:
        return self.format.stamp(
            theme=self.theme and str(self.theme),
            cards=self.cards,
            seed=self.seed,
            waiting=self.waiting,
            **self._written(),
        )

    def load(self, state: State | None) -> None:
        state = self._first if state is None else state
        saved = from_json(_SavedSupply, self.format.check(state))
        self.theme = None if saved.theme is None else Theme.parse(saved.theme)
        self.cards, self.seed, self.waiting = saved.cards, saved.seed, saved.waiting
        check_size(self.theme, self.cards)
        self._resume(state)

    @property
    def _kind(self) -> str:
        return f"{self.theme or 'any'} {self.cards}"

    def _written(self) -> State:
        study = self.study
        assert study.source, "a fresh study comes from a deal"
        return {
            "study": {"theme": study.theme and str(study.theme), "source": study.source.to_data()},
            "log": self.attempt.to_log(),
        }

    def _resume(self, state: State) -> None:
        saved = from_json(_SavedFreshAttempt, state)
        study = study_of(Deal.from_data(saved.study.source), Theme.parse(saved.study.theme))
        self.begin(Attempt.from_log(study, saved.log))
