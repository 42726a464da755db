"""The course: its notebooks in order, and what there is to do in each."""

from dataclasses import dataclass

from vint.exercises import Exercise, Run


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
    optional: bool = False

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


LESSONS = (
    Lesson(1, "start", "start", "Start here", "Meet the cards and the players."),
    Lesson(2, "tricks", "tricks", "Tricks", "Which card may you play, and which one wins?"),
    Lesson(
        3,
        "trumps",
        "trumps",
        "Trumps and partners",
        "How the lowest card can beat an ace.",
        deal="Lesson 3",
    ),
    Lesson(
        4,
        "auction",
        "auction",
        "The auction",
        "Promise tricks, and pick the best suit.",
        "Lesson 4",
    ),
    Lesson(5, "bidding", "bidding", "What to bid", "Tell a strong hand from a weak one."),
    Lesson(6, "below", "below-the-line", "Below the line", "What tricks are worth.", "Lesson 6"),
    Lesson(7, "above", "above-the-line", "Above the line", "Lucky cards, and broken promises."),
    Lesson(8, "card-play", "card-play", "Card-play ideas", "Find a trick where there was none."),
    Lesson(9, "studies", "studies", "The twenty studies", "Puzzles with only a few cards left."),
    Lesson(
        10,
        "coached",
        "coached-deal",
        "A coached deal",
        "A whole hand, with a coach beside you.",
        deal="Lesson 10",
        coached=True,
    ),
    Lesson(11, "rubber", "rubber", "The rubber", "The real thing, against the computer."),
    Lesson(
        12,
        "other-vints",
        "other-vints",
        "Other Vints",
        "Its story, and other rules.",
        optional=True,
    ),
    Lesson(
        13,
        "laboratory",
        "laboratory",
        "The laboratory",
        "For those who like Python.",
        optional=True,
    ),
    Lesson(
        14, "rules-card", "rules-card", "Rules card", "Every rule and every word.", optional=True
    ),
)
