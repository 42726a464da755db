"""A problem: a question as the engine has worked it out."""

from dataclasses import dataclass

from vint.exercises.layout import Layout
from vint.exercises.tasks import Task


@dataclass(frozen=True, kw_only=True)
class Problem:
    """What to show, what to ask, and how to judge the answer."""

    layout: Layout
    prompt: str
    task: Task
    hint: str  # a first step in this very problem, short of the answer
    answer: str  # the answer in words, with its reason
    praise: str = ""  # what to say instead to someone who has just found it
    solved: Layout | None = None  # what to show once it is answered, if that differs

    @property
    def words(self) -> str:
        """The whole question in words, cards and all."""
        return " ".join(filter(None, [self.layout.words, self.prompt, self.task.words]))
