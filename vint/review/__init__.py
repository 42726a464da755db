"""Going back over a deal: its analysis, the review, trying again, and the replay."""

from vint.review.activity import ReviewActivity
from vint.review.analysis import Finding, Verdict, analyse
from vint.review.experts import expert_page
from vint.review.replay import ReplayActivity

__all__ = ["Finding", "ReplayActivity", "ReviewActivity", "Verdict", "analyse", "expert_page"]
