"""The course: its notebooks in reading order, and what there is to do in each."""

from dataclasses import dataclass
from functools import partial

from vint.course import messages
from vint.exercises import Exercise, Run

PARTS = {"rules": "Learn the game", "playing-well": "Play it well", "extras": "Whenever you like"}
"""The title of each part of the course, by its id."""

FINAL_TEST = "final-test"
"""The id of the last lesson, which is in `Progress.deals` once its test is passed."""


@dataclass(frozen=True)
class Lesson:
    """One notebook. Its exercises are those of the runs that name its id."""

    id: str
    notebook: str  # the file's name. Its number says only when it was written, and is never shown
    title: str
    about: str  # in words that a newcomer knows already
    deal: str | None = None  # the name that its core's deal is saved under. It is never shown
    coached: bool = False  # that deal is played with the coach
    part: str = "rules"  # a key of `PARTS`

    @property
    def optional(self) -> bool:
        """Whether it lies outside the course proper."""
        return self.part == "extras"

    @property
    def path(self) -> str:
        """The notebook's file, in the course folder."""
        return f"{self.notebook}.ipynb"

    @property
    def number(self) -> int:
        """Its place in the reading order, from 1."""
        return LESSONS.index(self) + 1

    @property
    def heading(self) -> str:
        """Its title in the bar and on the map. Only the course proper is numbered."""
        return self.title if self.optional else f"{self.number}. {self.title}"

    @property
    def label(self) -> str:
        """Its shortest name, such as "Lesson 3"."""
        return self.title if self.optional else messages.LESSON.format(number=self.number)

    def exercises(self, *, core: bool) -> list[Exercise]:
        """Give the exercises of its ten-minute core, or else those that are extra."""
        runs = (run for run in Run.all() if run.lesson == self.id and run.core is core)
        return [exercise for run in runs for exercise in run.exercises]


_advanced = partial(Lesson, part="playing-well")
_extra = partial(Lesson, part="extras")

LESSONS = (
    Lesson("start", "01-start", "Start here", "Play first, then meet the cards.", "First deal"),
    Lesson("tricks", "02-tricks", "Tricks", "Which card may you play, and which wins?", "Lesson 2"),
    Lesson("trumps", "03-trumps", "Trumps and partners", "How a two can beat an ace.", "Lesson 3"),
    Lesson("auction", "04-auction", "The auction", "Promise tricks, and pick a suit.", "Lesson 4"),
    Lesson("bidding", "05-bidding", "What to bid", "Tell good cards from poor ones.", "Lesson 5"),
    Lesson("below", "06-below-the-line", "Below the line", "What tricks are worth.", "Lesson 6"),
    Lesson("above", "07-above-the-line", "Above the line", "Lucky cards, and broken promises."),
    Lesson("first-lead", "19-first-lead", "The first lead", "Which card should start the play?"),
    Lesson(
        "second-and-third",
        "20-second-and-third",
        "Second hand and third hand",
        "When to play high, and when low.",
    ),
    Lesson(
        "coached",
        "10-coached-deal",
        "A coached deal",
        "Play with a coach beside you.",
        deal="Lesson 10",
        coached=True,
    ),
    Lesson("rubber", "11-rubber", "The rubber", "The real thing, against the computer."),
    Lesson("real-cards", "26-real-cards", "An evening with real cards", "Play with your friends."),
    _advanced("second-bid", "15-second-bid", "Your second bid", "Find the best suit together."),
    _advanced("competing", "16-competing", "When they bid", "When the opponents promise first."),
    _advanced("slams", "17-slams", "Aces and slams", "When to promise nearly every trick."),
    _advanced("card-play", "08-card-play", "Card-play ideas", "Ways to win an extra trick."),
    _advanced("planning", "21-planning", "Planning the play", "Keep your side's promise."),
    _advanced("reading", "22-reading", "Counting and reading", "Work out the hidden cards."),
    _advanced(
        "defending", "23-defending", "Defence and signals", "Tell Partner which suit you like."
    ),
    _advanced(
        "to-the-score",
        "18-to-the-score",
        "Bidding to the score",
        "How the score changes your promise.",
    ),
    _advanced(FINAL_TEST, "27-final-test", "The final test", "Earn your certificate."),
    _extra("puzzles", "25-puzzles", "Puzzles", "Practice that never runs out."),
    _extra("studies", "09-studies", "The twenty studies", "Puzzles with only a few cards left."),
    _extra("my-games", "24-my-games", "My games", "All that you have played, and how well."),
    _extra("other-vints", "12-other-vints", "Other Vints", "Its story, and other rules."),
    _extra("laboratory", "13-laboratory", "The laboratory", "For those who like Python."),
    _extra("rules-card", "14-rules-card", "Rules card", "Every rule and every word."),
)
