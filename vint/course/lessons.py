"""The course: its notebooks in reading order, and what there is to do in each."""

from dataclasses import dataclass
from functools import partial

from vint.exercises import Exercise, Run

PARTS = {"rules": "Learn the game", "playing-well": "Play it well", "extras": "Whenever you like"}
"""The title of each part of the course, by its id."""


@dataclass(frozen=True)
class Lesson:
    """One notebook. Its exercises are those of the runs that name its id."""

    number: int
    id: str
    notebook: str
    title: str
    about: str  # in words that a newcomer knows already
    deal: str | None = None  # the name of the whole deal that ends its core
    coached: bool = False  # that deal is played with the coach
    part: str = "rules"  # a key of `PARTS`

    @property
    def optional(self) -> bool:
        """Whether it lies outside the course proper."""
        return self.part == "extras"

    @property
    def path(self) -> str:
        """The notebook's file, in the course folder."""
        return f"{self.number:02}-{self.notebook}.ipynb"

    @property
    def heading(self) -> str:
        """The notebook's first line, and the text of a link to it."""
        return f"{self.number}. {self.title}"

    def exercises(self, *, core: bool) -> list[Exercise]:
        """Give the exercises of its ten-minute core, or else those that are extra."""
        runs = (run for run in Run.all() if run.lesson == self.id and run.core is core)
        return [exercise for run in runs for exercise in run.exercises]


_advanced = partial(Lesson, part="playing-well")
_extra = partial(Lesson, part="extras")

# A notebook keeps its number for good, so the second part's come after those of the extras.
LESSONS = (
    Lesson(1, "start", "start", "Start here", "Meet the cards and the players."),
    Lesson(2, "tricks", "tricks", "Tricks", "Which card may you play, and which one wins?"),
    Lesson(3, "trumps", "trumps", "Trumps and partners", "How a two can beat an ace.", "Lesson 3"),
    Lesson(4, "auction", "auction", "The auction", "Promise tricks, and pick a suit.", "Lesson 4"),
    Lesson(5, "bidding", "bidding", "What to bid", "Tell good cards from poor ones.", "Lesson 5"),
    Lesson(6, "below", "below-the-line", "Below the line", "What tricks are worth.", "Lesson 6"),
    Lesson(7, "above", "above-the-line", "Above the line", "Lucky cards, and broken promises."),
    Lesson(8, "card-play", "card-play", "Card-play ideas", "Ways to win an extra trick."),
    Lesson(9, "studies", "studies", "The twenty studies", "Puzzles with only a few cards left."),
    Lesson(
        10,
        "coached",
        "coached-deal",
        "A coached deal",
        "Play with a coach beside you.",
        deal="Lesson 10",
        coached=True,
    ),
    Lesson(11, "rubber", "rubber", "The rubber", "The real thing, against the computer."),
    _advanced(15, "second-bid", "second-bid", "Your second bid", "Find the best suit together."),
    _advanced(16, "competing", "competing", "When they bid", "When the opponents promise first."),
    _advanced(17, "slams", "slams", "Aces and slams", "When to promise nearly every trick."),
    _advanced(
        18,
        "to-the-score",
        "to-the-score",
        "Bidding to the score",
        "How the score changes your promise.",
    ),
    _advanced(
        19, "first-lead", "first-lead", "The first lead", "Which card should start the play?"
    ),
    _advanced(
        20,
        "second-and-third",
        "second-and-third",
        "Second hand and third hand",
        "When to play high, and when low.",
    ),
    _advanced(21, "planning", "planning", "Planning the play", "Keep your side's promise."),
    _advanced(22, "reading", "reading", "Counting and reading", "Work out the hidden cards."),
    _advanced(
        23, "defending", "defending", "Defence and signals", "Tell Partner which suit you like."
    ),
    _extra(24, "my-games", "my-games", "My games", "All that you have played, and how well."),
    _extra(12, "other-vints", "other-vints", "Other Vints", "Its story, and other rules."),
    _extra(13, "laboratory", "laboratory", "The laboratory", "For those who like Python."),
    _extra(14, "rules-card", "rules-card", "Rules card", "Every rule and every word."),
)
