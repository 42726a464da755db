"""What a class plays: the warm-up deal, the shared deals, a game, and the assigned studies."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import replace

from vint.classroom import ClassSet, FirstResults, GameResult, PackedDeal
from vint.classroom.class_set import FIRST_DEAL, PRACTICE
from vint.classroom.learner import messages
from vint.classroom.learner.first_attempts import (
    DEALS,
    GAME,
    WARM_UP,
    cards_of,
    first_attempts,
    first_results,
)
from vint.classroom.learner.membership import class_of
from vint.classroom.messages import DEAL
from vint.engine import Rubber, Seat
from vint.play import GameActivity
from vint.play.messages import tell_goal
from vint.play.single_deal import AGAIN
from vint.players import Level
from vint.puzzle_page.activity import PuzzleActivity
from vint.puzzles.themes import stocked_themes
from vint.storage import GameRecord, LearnerStore, Progress
from vint.storage.games import GameKind
from vint.studies import Study
from vint.studies.twenty_studies import StudiesActivity
from vint.table.activity import State
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene, ScenePart, Step

FirstResult = PackedDeal | GameResult | None


class ClassActivity(GameActivity):
    """Plays what the learner's class was set. Each attempt is a record, and the first counts."""

    title: str
    title_id: str  # for its games' records
    slot: str
    kind: GameKind = "deal"
    shows_progress = True  # joining a class at another table changes the cards
    started = False  # the computer waits for this, so that running the cell plays nothing

    def __init__(self) -> None:
        self.class_set = PRACTICE
        self._attempts: dict[Hashable, GameRecord] = {}
        self._results: Sequence[FirstResult] = [None] * len(self._starts)
        self._follow_class()

    @abstractmethod
    def starts(self, class_set: ClassSet) -> list[Rubber]:
        """List what a class plays here."""

    @abstractmethod
    def results(self, results: FirstResults) -> Sequence[FirstResult]:
        """Pick out the result of each of `starts`."""

    def use_store(self, store: LearnerStore) -> None:
        super().use_store(store)
        self.class_set = class_of(store)
        self._attempts = first_attempts(store, self.slot)
        self._results = self.results(first_results(store, self.class_set))
        self._follow_class()

    def save(self) -> State | None:
        return None  # the slot only points at a record

    def load(self, state: State | None) -> None:
        self.reset_loop()
        self.started = False
        self._follow_class()

    def heading(self) -> tuple[str, str]:
        words = messages.LATER_ATTEMPT if self.is_practice else messages.FIRST_ATTEMPT
        return self.title, words.format(name=self.class_set.name)

    def turn_scene(self) -> ScenePart:
        if self._is_waiting:
            return {"prompt": messages.PRESS_START}
        return super().turn_scene()

    def buttons(self) -> list[Button]:
        if self._is_waiting:
            return [{"intent": "start", "label": messages.START, "primary": True}]
        return super().buttons()

    def own_buttons(self) -> list[Button]:
        return [AGAIN] if self.over and self._attempt.finished else super().own_buttons()

    def outcome(self) -> str:
        sentences = [super().outcome()]
        if self._attempt.finished:
            sentences.append(messages.FIRST_COUNTS if self.is_practice else messages.SAVED)
            sentences += [messages.GOES_ON] * (not self._still_to_play)
        return " ".join(filter(None, sentences))

    @property
    def is_practice(self) -> bool:
        """Whether these cards have a first result already, from another attempt."""
        result, attempt = self._results[self._place], self._attempt
        return result is not None and not (attempt.first and _result_of(attempt) == result)

    def on_start(self) -> None:
        """Let the computer make the first move."""
        self.started = True

    def on_again(self) -> None:
        """Take the same cards back to the start, for practice."""
        self.begin(self._starts[self._place], title=self.title_id)
        self.started = True
        self.say(messages.AGAIN)

    def _follow_class(self) -> None:
        """Change the cards if the class has changed, or if they have been played elsewhere."""
        self.level = self.class_set.level if self.with_auction else Level.CLUB
        record, cards = self.record, [cards_of(start) for start in self._starts]
        if record and (here := cards_of(record.rubber)) in cards:
            is_outdated = self._results[cards.index(here)] or here in self._attempts
            if record.begun or record.finished or not (record.first and is_outdated):
                return
        self._open(next((place for place, done in enumerate(self._results) if not done), 0))
        self.started, self.reply = False, {}

    def _open(self, place: int) -> None:
        """Put the first attempt at some cards on the table, as far as it has come."""
        start, result = self._starts[place], self._results[place]
        attempt = self._attempts.get(cards_of(start))
        if attempt and _result_of(attempt) == result:
            self.record = attempt
            self.reset_loop()
        elif isinstance(result, PackedDeal):  # a hand-in line brought it
            self.begin(Rubber.of_deal(result.replayed(start.deal)), title=self.title_id, first=True)
            self.record = replace(self._attempt, begun=False)  # its own record may come in a file
        else:
            self.begin(start, title=self.title_id, first=result is None)

    @property
    def _attempt(self) -> GameRecord:
        assert self.record, "following the class always puts one on the table"
        return self.record

    @property
    def _starts(self) -> list[Rubber]:
        return self.starts(self.class_set) or self.starts(PRACTICE)

    @property
    def _place(self) -> int:
        return [*map(cards_of, self._starts)].index(cards_of(self.rubber))

    @property
    def _still_to_play(self) -> list[int]:
        """The places with no result. The store hears of one only after the intent that made it."""
        just_finished = self._place if self._attempt.finished else None
        return [n for n, result in enumerate(self._results) if not result and n != just_finished]

    @property
    def _is_waiting(self) -> bool:
        first = self.rubber.pages[0].deal
        untouched = not (first.actions if self.with_auction else first.played)
        return untouched and first.turn is not Seat.SOUTH and not self.started


class WarmUpActivity(ClassActivity):
    """The first whole deal: no auction and no score, and the same in every class."""

    title, title_id, slot = messages.WARM_UP_TITLE, "class-warm-up", WARM_UP
    scored = with_auction = False

    def starts(self, class_set: ClassSet) -> list[Rubber]:
        return class_set.board_games[:1]

    def results(self, results: FirstResults) -> Sequence[FirstResult]:
        return results.deals[:1]

    def summary(self) -> str:
        return messages.WARM_UP_SUMMARY.format(
            hand=FIRST_DEAL.hands["S"], goal=tell_goal(FIRST_DEAL)
        )


class SharedDealsActivity(ClassActivity):
    """The deals that everyone in the class bids and plays."""

    title, title_id, slot = messages.DEALS_TITLE, "class-deals", DEALS

    def starts(self, class_set: ClassSet) -> list[Rubber]:
        return class_set.board_games[1:]

    def results(self, results: FirstResults) -> Sequence[FirstResult]:
        return results.deals[1:]

    def summary(self) -> str:
        return messages.DEALS_SUMMARY

    def scene(self) -> Scene:
        waiting, current = self._still_to_play, self._place
        steps: list[Step] = [
            {
                "label": str(place + 1),
                "title": DEAL.format(number=place + 1),
                "state": "open" if place in waiting else "done",
                "current": place == current,
                "value": str(place),
            }
            for place in range(len(self._starts))
        ]
        return {**super().scene(), "steps": steps}

    def own_buttons(self) -> list[Button]:
        if not (self.over and (waiting := self._still_to_play)):
            return super().own_buttons()
        return [
            AGAIN,
            {
                "intent": "go",
                "value": str(waiting[0]),
                "label": messages.NEXT_DEAL,
                "primary": True,
            },
        ]

    def on_go(self, place: str) -> None:
        """Turn to another of the deals. An unfinished first attempt waits where it is."""
        if int(place) != self._place and int(place) < len(self._starts):
            self._open(int(place))
            self.started = True
            self.announce(messages.TURNED_TO.format(number=self._place + 1))


class ClassGameActivity(ClassActivity):
    """A single game from the class's starting score."""

    title, title_id, slot, kind = messages.GAME_TITLE, "class-game", GAME, "rubber"

    def starts(self, class_set: ClassSet) -> list[Rubber]:
        return [class_set.game] if class_set.game else []

    def results(self, results: FirstResults) -> Sequence[FirstResult]:
        return [results.game]

    def summary(self) -> str:
        return messages.GAME_SUMMARY

    def scene(self) -> Scene:
        if self.class_set.game:
            return super().scene()
        words = paragraph(messages.NO_GAME)
        return {"title": self.title, "compact": True, "blocks": [words]}


def _result_of(attempt: GameRecord) -> FirstResult:
    if not attempt.finished:
        return None
    game = attempt.rubber
    return PackedDeal.of(game.deal) if attempt.kind == "deal" else GameResult.of(game)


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
        return messages.STUDIES_SUMMARY

    def use_store(self, store: LearnerStore) -> None:
        super().use_store(store)
        self._class_set = class_of(store)
        self._follow_class()

    def load(self, state: State | None) -> None:
        super().load(state)
        self._follow_class()

    def scene(self) -> Scene:
        if self.studies:
            return super().scene()
        words = paragraph(messages.NO_STUDIES)
        return {"title": messages.STUDIES_TITLE, "compact": True, "blocks": [words]}

    def _follow_class(self) -> None:
        if self.studies and self.study not in self.studies:
            self.on_go(self._next_to_solve().id)
            self.reply = {}


class ClassPuzzlesActivity(PuzzleActivity):
    """The rated puzzles, on the class's theme if it has one."""

    def __init__(self) -> None:
        super().__init__()
        self.slot = "class puzzles"

    def summary(self) -> str:
        return messages.PUZZLES_SUMMARY

    def use_store(self, store: LearnerStore) -> None:
        super().use_store(store)
        theme = class_of(store).theme
        if (theme := theme if theme in stocked_themes() else "") != self.first_theme:
            self.first_theme = theme
            self.load(None)
