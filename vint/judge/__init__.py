"""Costs and verdicts, for Hint, the coach, the review, the exercises and the puzzles."""

from vint.judge.appraising import appraise
from vint.judge.costs import Appraisal, Cost
from vint.judge.hints import explain, hint, objection, warning
from vint.judge.messages import TOPICS
from vint.judge.topics import topic_of
from vint.judge.verdicts import VERSION, Judgement, judge

__all__ = [
    "TOPICS",
    "VERSION",
    "Appraisal",
    "Cost",
    "Judgement",
    "appraise",
    "explain",
    "hint",
    "judge",
    "objection",
    "topic_of",
    "warning",
]
