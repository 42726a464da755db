"""Studies: short open-hand endings, in which South must find the way to a target."""

from vint.learn.studies.attempt import Attempt, Status
from vint.learn.studies.study import Study
from vint.learn.studies.themes import Theme

__all__ = ["Attempt", "Status", "Study", "Theme"]
