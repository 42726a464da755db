"""The practice page: one puzzle after another, near the learner's rating."""

from dataclasses import dataclass

from vint.engine import Action
from vint.engine.formats import Format
from vint.judge import explain
from vint.puzzle_page import messages
from vint.puzzle_page.history import History, publish_rating, record
from vint.puzzle_page.lines import LinesActivity
from vint.puzzle_page.own_mistakes import PREFIX, find_mistake
from vint.puzzle_page.rating_page import rating_page
from vint.puzzle_page.refutation import Refutation, refute
from vint.puzzle_page.render import answer_scene, question_scene
from vint.puzzle_page.selection import next_puzzle
from vint.puzzles.puzzle import Puzzle
from vint.puzzles.themes import THEMES, stocked_themes
from vint.storage.records import from_json
from vint.table.activity import Activity, State
from vint.table.blocks import paragraph
from vint.table.scene import Button, Message, Scene, ScenePart
from vint.table.scene_parts import hint_button

FORMAT = Format("vint-puzzle-page", 1, messages.SAVED_PUZZLE)

_NEXT: Button = {"intent": "next", "label": messages.NEXT, "primary": True}
_RATING: Button = {"intent": "rating", "label": messages.YOUR_RATING}


@dataclass(frozen=True)
class _SavedPuzzle:
    puzzle: str
    first_theme: str
    theme: str
    hinted: bool
    answer: str
    gain: int


class PuzzleActivity(Activity):
    """Asks for one call or card, with one try. A wrong one is refuted.

    It begins on ``theme``, or on any if this release has no puzzles on that one.
    """

    shows_progress = True

    puzzle: Puzzle
    hinted = False
    answer: Action | None = None
    gain = 0  # what the answer did to the rating
    refuting = False  # a wrong answer has been shown, and its refutation comes next
    browsing = False  # the rating's page is in front

    def __init__(self, theme: str = "") -> None:
        self.first_theme = self.theme = theme if theme and theme in stocked_themes() else ""
        self.slot = f"puzzles {self.theme}".strip()

    def summary(self) -> str:
        return messages.tell_about(THEMES[self.first_theme].title if self.first_theme else "")

    def still(self) -> Scene:
        return {"title": messages.TITLE, "compact": True, "blocks": [paragraph(self.summary())]}

    def save(self) -> State:
        answer = "" if self.answer is None else str(self.answer)
        return FORMAT.stamp(
            puzzle=self.puzzle.id,
            first_theme=self.first_theme,
            theme=self.theme,
            hinted=self.hinted,
            answer=answer,
            gain=self.gain,
        )

    def load(self, state: State | None) -> None:
        publish_rating(self.store)  # a file may have brought more attempts
        self.theme = self.first_theme
        saved = from_json(_SavedPuzzle, FORMAT.check(state)) if state else None
        if saved and saved.first_theme == self.first_theme:
            self.theme = saved.theme if saved.theme in stocked_themes() else ""
            if puzzle := self._find(saved.puzzle):
                self._put(puzzle)
                self.hinted, self.gain = saved.hinted, saved.gain
                self._take({str(each): each for each in puzzle.offered}.get(saved.answer))
                return
        self._put(next_puzzle(self.store, self.theme))

    def scene(self) -> Scene:
        history = History.of(self.store)
        if self.browsing:
            back: Button = {"intent": "back", "label": messages.BACK}
            return {**rating_page(history), "title": messages.YOUR_RATING, "buttons": [back]}
        theme = THEMES[self.theme].title if self.theme == self.puzzle.theme else ""
        return {
            **(self._question() if self.answer is None else self._answered(self.answer)),
            "title": messages.title_page(theme, own=not self.puzzle.rating),
            "subtitle": messages.tell_standing(history, self.gain),
        }

    def on_answer(self, answer: str) -> None:
        """Judge an answer, and rate it."""
        if answer not in map(str, self.puzzle.offered):  # a class's new theme has changed it
            return
        self._take(self.puzzle.read(answer))
        right, before = self.answer in self.puzzle.answers, History.of(self.store).rating
        record(self.store, self.puzzle, right=right, hinted=self.hinted)
        self.gain = round(History.of(self.store).rating.rating) - round(before.rating)
        self.announce("", "right" if right else "wrong")

    def on_refute(self) -> None:
        """Find the layout to show."""
        self.refuting = False

    def on_hint(self) -> None:
        """Give the rule that applies."""
        self.hinted = True

    def on_lines(self) -> Activity | None:
        """Play the refutation out."""
        refutation = self._refutation
        return LinesActivity(refutation) if refutation else None

    def on_next(self) -> None:
        """Go on to another puzzle."""
        self._put(next_puzzle(self.store, self.theme))
        if self.theme and self.puzzle.theme != self.theme:
            self.say(messages.THEME_DONE)
        self.announce(messages.NEW_PUZZLE)

    def on_rating(self) -> None:
        self.browsing = True

    def on_back(self) -> None:
        self.browsing = False

    def on_theme(self, theme: str) -> None:
        """Practise one theme, or any. A puzzle whose hint was taken still has to be answered."""
        self.theme, self.browsing = theme if theme in stocked_themes() else "", False
        if self.answer is not None or not self.hinted:
            self.on_next()
        else:
            self.say(messages.ANSWER_FIRST)

    def _find(self, name: str) -> Puzzle | None:
        if name.startswith(PREFIX):
            return find_mistake(self.store, name)
        return next((each for each in Puzzle.all() if each.id == name), None)

    def _put(self, puzzle: Puzzle) -> None:
        self.puzzle, self.hinted, self.gain, self.browsing = puzzle, False, 0, False
        self._take(None)

    def _take(self, answer: Action | None) -> None:
        self.answer = answer
        self.refuting = answer is not None and answer not in self.puzzle.answers

    @property
    def _refutation(self) -> Refutation | None:
        if self.refuting or self.answer is None or self.answer in self.puzzle.answers:
            return None
        return refute(self.puzzle, self.answer)

    def _question(self) -> ScenePart:
        scene = question_scene(self.puzzle)
        scene["buttons"] = [hint_button(), _RATING]
        if self.hinted:
            theme = THEMES[self.puzzle.theme]
            text = messages.tell_hint(
                theme.rule.name, theme.rule.sentence, exception=theme.exception
            )
            scene["message"] = {"tone": "hint", "text": text}
        return scene

    def _answered(self, answer: Action) -> ScenePart:
        puzzle, refutation = self.puzzle, self._refutation
        if self.refuting:
            scene = question_scene(puzzle)
            scene["ask"] = {**scene["ask"], "waiting": True}
            scene["next"] = {"intent": "refute", "pause": "none"}
            return {**scene, "prompt": messages.tell_refuting(answer), "buttons": [_NEXT, _RATING]}
        right, buttons = answer in puzzle.answers, [_NEXT, _RATING]
        best, theme = puzzle.answers[0], THEMES[puzzle.theme]
        verdict = messages.tell_verdict(answer, best, right=right, exception=theme.exception)
        text = f"{verdict} {explain(puzzle.view, best)}"
        message: Message = {"tone": "right" if right else "wrong", "text": text}
        prompt = messages.label_puzzle(theme.title, puzzle.rating)
        if refutation:
            buttons.insert(1, {"intent": "lines", "label": messages.PLAY_IT_OUT})
            tricks = refutation.loss if refutation.open_hands else None
            prompt = messages.tell_loss(answer, refutation.share, tricks)
        scene = answer_scene(refutation.page if refutation else puzzle.page, answer, puzzle.answers)
        return {**scene, "prompt": prompt, "message": message, "buttons": buttons}
