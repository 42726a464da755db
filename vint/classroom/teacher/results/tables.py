"""A class's results as three tables."""

from vint.classroom import GameResult, PackedDeal
from vint.classroom.teacher.results.class_results import ClassResults, Learner
from vint.engine import Side
from vint.engine.words import counted, signed
from vint.table.blocks import Block, grid, heading, paragraph

_NOTHING = "–"


def report(results: ClassResults) -> list[Block]:
    """Give who has done what, the skills missed, and the deals side by side."""
    return [*_who(results), *_skills(results), *_deals(results)]


def _who(results: ClassResults) -> list[Block]:
    head = [
        "Learner",
        "Exercises solved",
        "Right first time",
        "Deals played",
        "Studies solved",
        "Stars",
    ]
    rows = [_done(learner) for learner in results.learners]
    return [heading("Who has done what"), grid(head, rows)]


def _done(learner: Learner) -> list[object]:
    progress, deals = learner.progress, learner.results.deals
    exercises = [len(progress.solved), learner.right_first_time]
    studies = [len(progress.stars), sum(progress.stars.values())]
    return [learner.name, *exercises, f"{sum(map(bool, deals))} of {len(deals)}", *studies]


def _skills(results: ClassResults) -> list[Block]:
    title = heading("Skills missed on first tries")
    if not results.skills:
        return [title, paragraph("Nobody has tried an exercise yet.")]
    rows = [
        [
            skill.run.title,
            f"{skill.missed:,} of {skill.tried:,} ({skill.percent}%)",
            str(skill.learners),
            f"Exercise {skill.run.exercises.index(skill.hardest) + 1}"
            if skill.missed
            else _NOTHING,
        ]
        for skill in results.skills
    ]
    return [
        title,
        grid(["Skill", "First tries missed", "Learners who missed one", "Most missed"], rows),
    ]


def _deals(results: ClassResults) -> list[Block]:
    has_game = results.class_set.below is not None
    rows = [
        [
            learner.name,
            *(_deal(results, board, result) for board, result in enumerate(learner.results.deals)),
            *[_game(learner.results.game)] * has_game,
        ]
        for learner in results.learners
    ]
    return [
        heading("First results, side by side"),
        paragraph(
            "Each learner sits South. A deal shows the contract, the tricks that the learner's "
            "side took, and how many points it finished ahead or behind."
        ),
        grid(["Learner", *results.class_set.boards, *["The game"] * has_game], rows),
    ]


def _deal(results: ClassResults, board: int, result: PackedDeal | None) -> str:
    if result is None or result.contract is None:
        return "Thrown in" if result else _NOTHING
    fate = "made" if result.surplus >= 0 else f"{-result.surplus} short"
    tricks = counted(result.tricks, "trick")
    if board == 0:
        return f"{tricks}, {fate}"
    points = signed(results.balance(board, result))
    return f"{result.contract.label} by {result.declarer.label}, {fate}; {tricks}; {points}"


def _game(result: GameResult | None) -> str:
    if result is None:
        return _NOTHING
    deal = f" of deal {result.deals}" if result.deals > 1 else ""
    return f"{'Won' if result.winner is Side.NS else 'Lost'} on trick {result.trick}{deal}"
