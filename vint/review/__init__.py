"""Going back over a deal: the review, trying again, and the replay for a projector."""

from vint.review.activity import ReviewActivity
from vint.review.replay import ReplayActivity

__all__ = ["ReplayActivity", "ReviewActivity"]
