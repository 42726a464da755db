"""The course's exercises: short runs of questions, with a reply for every wrong answer.

A data file gives each exercise's cards or figures, its *spec*, and names one of the `questions`.
The question works out a `Problem`, whose task judges answers, and can vary the spec without end.
"""

from vint.exercises.exercise import Exercise, Run
from vint.exercises.variations import generate

__all__ = ["Exercise", "Run", "generate"]
