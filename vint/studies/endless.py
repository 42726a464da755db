"""Study after study, on a chosen theme and of a chosen size."""

from vint.engine import Deal
from vint.engine.formats import Format
from vint.studies import Attempt, Status, Theme
from vint.studies.activity import StudyActivity
from vint.studies.supply import check_size, fresh_study, sizes, study_of
from vint.table.activity import State
from vint.table.scene import Button


class EndlessStudiesActivity(StudyActivity):
    """The endless supply. A save holds the whole deal, so loading never searches for it again."""

    format = Format("vint-study-supply", 1, "saved study")

    def __init__(self, theme: Theme | None, cards: int, seed: int) -> None:
        super().__init__(fresh_study(theme, cards, seed))
        self.slot = f"more studies {theme or 'any'} {cards} {seed}"
        self.theme, self.cards, self.seed = theme, cards, seed
        self._first = self.save()

    def onward(self) -> list[Button]:
        solved = self.attempt.status is Status.SOLVED and not self.gathering
        return [{"intent": "another", "label": "Another one", "primary": solved}]

    def choose(self, theme: Theme | None, cards: int) -> None:
        """Go on with another theme, or size: the nearest that the theme comes in."""
        self.theme, self.cards = theme, min(sizes(theme), key=lambda size: abs(size - cards))
        self.on_another()
        if self.cards != cards:
            self.say(f"This idea does not come with {cards} cards, so here it has {self.cards}.")

    def on_another(self) -> None:
        self.seed += 1
        self.begin(Attempt(fresh_study(self.theme, self.cards, self.seed)))
        self.announce(self.introduction)

    def save(self) -> State:
        study = self.study
        assert study.source, "a fresh study comes from a deal"
        return self.format.stamp(
            theme=self.theme,
            cards=self.cards,
            seed=self.seed,
            study={"theme": study.theme, "source": study.source.to_data()},
            log=self.attempt.to_log(),
        )

    def load(self, state: State | None) -> None:
        state = self._first if state is None else state
        self.format.check(state)
        theme = None if state["theme"] is None else Theme.parse(state["theme"])
        check_size(theme, state["cards"])
        saved = state["study"]
        study = study_of(Deal.from_data(saved["source"]), Theme.parse(saved["theme"]))
        self.begin(Attempt.from_log(study, state["log"]))
        self.theme, self.cards, self.seed = theme, state["cards"], int(state["seed"])
