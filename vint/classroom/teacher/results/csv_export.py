"""A class's results as CSV, with a row for each learner."""

import csv
import io
import re

from vint.classroom.teacher.results.class_results import ClassResults, Learner
from vint.exercises import Run

Cell = str | int

# A spreadsheet that splits rows at semicolons would begin a cell after one, too.
_FORMULA = re.compile(r"""(?<=[;,])(?=[\s"]*+[=+\-@])""")


def to_csv(results: ClassResults) -> str:
    """Write the results."""
    tried = {skill.run.id for skill in results.skills}
    runs = [run for run in Run.all() if run.id in tried]
    return csv_text([_row(results, learner, runs) for learner in results.learners])


def csv_text(rows: list[dict[str, Cell]]) -> str:
    """Write rows under their keys. The byte-order mark lets Excel read names in any script."""
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(rows)
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def as_text(words: str) -> str:
    """Keep a spreadsheet from taking what a user typed for a formula, a number or a date.

    >>> as_text("Анна"), as_text("=1+1"), as_text("007")
    ('Анна', "'=1+1", "'007")
    """
    return ("'" if words and not words[0].isalpha() else "") + _FORMULA.sub("'", words)


def _row(results: ClassResults, learner: Learner, runs: list[Run]) -> dict[str, Cell]:
    progress, class_set, game = learner.progress, results.class_set, learner.results.game
    row: dict[str, Cell] = {
        "Name": as_text(learner.name),
        "Class": as_text(class_set.name),
        "Exercises solved": len(progress.solved),
        "Right first time": learner.right_first_time,
        "Studies solved": len(progress.stars),
    }
    for study in class_set.studies:
        row[f"Study {study.number} stars"] = progress.stars.get(study.id, "")
    for board, (name, result) in enumerate(
        zip(class_set.boards, learner.results.deals, strict=True)
    ):
        cells: list[Cell] = ["thrown in" if result else "", "", "", ""]
        if result and result.contract:
            points = results.balance(board, result)
            cells = [str(result.contract), str(result.declarer), result.tricks, points]
        parts = ("contract", "declarer", "NS tricks", "NS points less EW")
        row |= {f"{name} {part}": cell for part, cell in zip(parts, cells, strict=True)}
    if class_set.below:
        row["Game won by"] = str(game.winner) if game else ""
    for run in runs:
        row[f"{run.title}: missed"], row[f"{run.title}: tried"] = learner.first_tries(run)
    return row
