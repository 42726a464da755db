"""A class's results as three tables, after remarks on what makes them hard to compare."""

from vint.classroom import GameResult, PackedDeal
from vint.classroom.class_set import FIRST_DEAL
from vint.classroom.teacher.results import messages
from vint.classroom.teacher.results.class_results import ClassResults, Learner, Skill
from vint.classroom.teacher.results.rows import mixed_names
from vint.engine import Deal, Side
from vint.messages import nouns
from vint.table.blocks import Block, grid, heading, paragraph
from vint.words import counted, either, listed, signed

_NOTHING = "–"


def report(results: ClassResults) -> list[Block]:
    """Give who has done what, the skills missed, and the deals side by side."""
    return [*map(paragraph, remarks(results)), *_who(results), *_skills(results), *_deals(results)]


def remarks(results: ClassResults) -> list[str]:
    """Say what the teacher should know about these lines."""
    sentences = []
    if names := results.shared_names:
        sentences.append(messages.NAMESAKES.format(names=either(names)))
    for learner in results.learners:
        if names := mixed_names(learner.lines, results.joins):
            sentences.append(messages.MIXED_NAMES.format(names=listed(names)))
    if names := [each.name for each in results.learners if each.has_two_first_results]:
        sentences.append(messages.TWO_FIRST_RESULTS.format(names=listed(names)))
    for release, names in results.other_releases.items():
        everyone = len(names) == len(results.learners) > 1
        words = messages.EVERYONE_ELSEWHERE if everyone else messages.SOME_ELSEWHERE
        sentences.append(words.format(names=listed(names), release=release))
    return sentences


def _who(results: ClassResults) -> list[Block]:
    rated = any(learner.progress.rating for learner in results.learners)
    head = [
        *(messages.LEARNER, messages.EXERCISES_SOLVED, messages.RIGHT_FIRST_TIME),
        *(messages.DEALS_PLAYED, messages.STUDIES_SOLVED, messages.STARS),
        *[messages.RATING] * rated,
    ]
    rows = [_done(learner, len(results.boards))[: len(head)] for learner in results.learners]
    return [heading(messages.WHO_HEADING), grid(head, rows)]


def _done(learner: Learner, boards: int) -> list[object]:
    progress, rating = learner.progress, _NOTHING
    if progress.rating:
        puzzles = counted(progress.rating.attempts, nouns.PUZZLE)
        rating = messages.RATED.format(rating=round(progress.rating.rating), puzzles=puzzles)
    return [
        *(learner.name, len(progress.solved), learner.right_first_time),
        messages.SOME_OF.format(some=len(learner.deals), total=boards),
        *(len(progress.stars), sum(progress.stars.values()), rating),
    ]


def _skills(results: ClassResults) -> list[Block]:
    title = heading(messages.SKILLS_HEADING)
    if not results.skills:
        return [title, paragraph(messages.NO_TRIES)]
    head = messages.SKILL, messages.TRIES_MISSED, messages.LEARNERS_WHO_MISSED, messages.MOST_MISSED
    return [title, grid(head, map(_skill, results.skills))]


def _skill(skill: Skill) -> list[object]:
    missed = messages.MISSED.format(missed=skill.missed, tried=skill.tried, percent=skill.percent)
    hardest = messages.EXERCISE.format(number=skill.run.exercises.index(skill.hardest) + 1)
    return [skill.run.title, missed, skill.learners, hardest if skill.missed else _NOTHING]


def _deals(results: ClassResults) -> list[Block]:
    rows = [
        [
            learner.name,
            *(_unbroken(_deal(deal, learner.deals.get(deal))) for deal in results.boards.values()),
            *(_game(learner.games.get(game)) for game in results.games.values()),
        ]
        for learner in results.learners
    ]
    return [
        heading(messages.DEALS_HEADING),
        paragraph(messages.HOW_TO_READ_DEALS),
        grid([messages.LEARNER, *results.boards, *results.games], rows),
    ]


def _deal(deal: Deal, result: PackedDeal | None) -> str:
    if result is None or result.contract is None:
        return messages.THROWN_IN if result else _NOTHING
    return (messages.WARM_UP_RESULT if deal == FIRST_DEAL else messages.DEAL_RESULT).format(
        contract=result.contract.label,
        declarer=result.declarer.label,
        fate=messages.MADE if result.surplus >= 0 else messages.SHORT.format(count=-result.surplus),
        tricks=counted(result.tricks, nouns.TRICK),
        points=signed(result.balance(deal)),
    )


def _unbroken(result: str) -> str:
    """Let a line break only after a semicolon. A narrow page would give each word a line."""
    return "; ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in result.split("; "))


def _game(result: GameResult | None) -> str:
    if result is None:
        return _NOTHING
    won, lost = messages.WON, messages.LOST
    if result.deals > 1:
        won, lost = messages.WON_LATER, messages.LOST_LATER
    return (won if result.winner is Side.NS else lost).format(trick=result.trick, deal=result.deals)
