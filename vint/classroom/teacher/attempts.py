"""Choosing one learner's deal from the results, for the projector."""

from vint.classroom.results import Results
from vint.classroom.teacher.projector import projected
from vint.table.activity import Activity
from vint.table.blocks import paragraph
from vint.table.scene import Button, Scene, Step


class AttemptsActivity(Activity):
    """Has a step for each deal, and a button for each learner who finished it."""

    def __init__(self, results: Results) -> None:
        self._results, self._boards = results, list(results.class_set.boards.items())
        self._board = 1 if results.played(1) else 0

    def summary(self) -> str:
        return "Replay a learner's deal"

    def scene(self) -> Scene:
        steps: list[Step] = [
            {
                "label": str(board or name[0]),
                "title": name,
                "state": "open",
                "current": board == self._board,
                "value": str(board),
            }
            for board, (name, _) in enumerate(self._boards)
        ]
        buttons: list[Button] = [
            {"intent": "learner", "value": str(place), "label": learner.name}
            for place, learner in enumerate(self._results.learners)
            if learner.work.deals[self._board]
        ]
        ask = "whose first attempt shall we see?" if buttons else "nobody has finished this one."
        return {
            "title": self.summary(),
            "compact": True,
            "steps": steps,
            "blocks": [paragraph(f"{self._boards[self._board][0]}: {ask}")],
            "buttons": buttons,
        }

    def on_go(self, board: str) -> None:
        """Turn to another deal."""
        self._board = int(board)

    def on_learner(self, place: str) -> Activity:
        """Lay out the deal as this learner played it."""
        result = self._results.learners[int(place)].work.deals[self._board]
        assert result, "only those who finished have a button"
        return projected([result.replayed(self._boards[self._board][1])])
