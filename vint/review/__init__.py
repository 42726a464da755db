"""Going back over a deal: its analysis, the review, trying again, and the replay."""

from vint.review.activity import ReviewActivity
from vint.review.analysis import analyse, view_of
from vint.review.experts import expert_page
from vint.review.finding import Finding, Verdict
from vint.review.replay import ReplayActivity
from vint.review.retry import RetryActivity
from vint.review.review import Review

__all__ = [
    "Finding",
    "ReplayActivity",
    "RetryActivity",
    "Review",
    "ReviewActivity",
    "Verdict",
    "analyse",
    "expert_page",
    "view_of",
]
