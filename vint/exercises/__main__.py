"""Print questions and answers: ``python -m vint.exercises [RUN ...]``."""

import sys

from vint.engine import VintError
from vint.exercises import Run


def main(names: list[str]) -> None:
    """Print the runs of these names, or all of them."""
    try:
        for run in [Run.named(name) for name in names] or Run.all():
            print(f"{run.title} ({run.id})\n{run.idea}\n")
            for exercise in run.exercises:
                print(f"  {exercise.id}\n    {exercise.question}\n    {exercise.answer}\n")
    except VintError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:])
