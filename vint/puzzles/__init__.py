"""The stock of rated puzzles, and their themes."""

from vint.puzzles.puzzle import Puzzle

__all__ = ["Puzzle"]
