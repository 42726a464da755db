"""Going back over a deal: the review, trying again, and the replay for a projector."""

from vint.tables.review.replay import ReplayTable
from vint.tables.review.review import ReviewTable

__all__ = ["ReplayTable", "ReviewTable"]
