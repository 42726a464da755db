"""The former home of `RunActivity`."""

from vint.exercises.activity import RunActivity

__all__ = ["RunActivity"]
