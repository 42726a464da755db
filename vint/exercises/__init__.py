"""The course's exercises: short runs of questions, with a reply for every wrong answer.

A data file sets each scene, and names an *ask*. The ask has the engine work out a `Problem`,
whose task judges answers. A generator varies the scene, for as many more as are wanted.
"""

from vint.exercises.exercise import Exercise, Run
from vint.exercises.generators import generate

__all__ = ["Exercise", "Run", "generate"]
