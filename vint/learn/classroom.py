"""The path by which 1.0.0 offered `vint.classroom.ClassSet`."""

from vint.classroom import ClassSet

__all__ = ["ClassSet"]
