"""The page that holds the line to hand in. It is always up to date, so it outlives the kernel."""

from vint.classroom import ClassSet, HandIn, Work
from vint.classroom.learner.first_attempts import work_of
from vint.classroom.learner.membership import class_of, membership
from vint.classroom.route import route_runs
from vint.engine import Side
from vint.engine.words import counted, listed
from vint.storage import Progress
from vint.storage.progress_code import pack_results
from vint.table.activity import Activity
from vint.table.blocks import Block, Grid, paragraph
from vint.table.scene import Scene

_HOW = (
    "Press Hand in to copy your line. Then paste it where your teacher asks: in the chat, a mail "
    "or a form. You need not have finished, and you can hand in again later."
)
# After a restart, a learner may have run other cells again and not this one.
_STALE = "Is something missing from this list? Click here, and press Shift+Enter to renew it."
_NO_CODE = "You have given no class code. If your teacher has one, enter it at the top of the page."


class HandInActivity(Activity):
    """Shows what the learner has done, and the line that says so."""

    shows_progress = True

    def summary(self) -> str:
        return "Hand in: one line to copy, with your name and your results."

    def still(self) -> Scene:
        copy: Block = {"type": "copy", "label": "Hand in", "text": ""}
        return {"title": "Hand in", "compact": True, "blocks": [paragraph(_HOW), copy]}

    def scene(self) -> Scene:
        store, progress = self.store, self.progress
        class_set, work = class_of(store), work_of(store)
        scene: Scene = {"title": "Hand in", "subtitle": class_set.title, "compact": True}
        done = _done(class_set, work, progress)
        if not store.learner:
            words = paragraph(
                "This comes last. First, go to the top of the page and join your class."
            )
            scene["buttons"] = [{"intent": "who", "label": "Give my name", "minor": True}]
            return {**scene, "blocks": [words, done]}
        results = pack_results(progress)
        line = HandIn(name=store.learner, class_set=class_set, work=work, progress=results).line
        blocks: list[Block] = [done, paragraph(_STALE if membership(store) else _NO_CODE)]
        blocks += [paragraph(_HOW), {"type": "copy", "label": "Hand in", "text": line}]
        scene["buttons"] = [
            {"intent": "update", "label": "Add work from other notebooks", "minor": True}
        ]
        return {**scene, "blocks": blocks}

    def on_update(self) -> None:
        """Draw again, with what has been done in other notebooks since."""
        self.say("Your line is up to date.")


def _done(class_set: ClassSet, work: Work, progress: Progress) -> Grid:
    route = {exercise.id for run in route_runs() for exercise in run.exercises}
    exercises = f"{len(progress.solved & route)} of {len(route)}"
    if others := len(progress.solved - route):
        exercises += f", and {others} in other notebooks"
    played = [name for name, result in zip(class_set.boards, work.deals, strict=True) if result]
    rows = [["Exercises solved", exercises], ["Deals played", listed(played) or "None yet"]]
    if class_set.below:
        won = work.game and ("Won" if work.game.winner is Side.NS else "Played to the end")
        rows.append(["The class game", won or "Not yet finished"])
    if studies := class_set.studies:
        stars = [progress.stars[study.id] for study in studies if study.id in progress.stars]
        earned = f", with {counted(sum(stars), 'star')}" if stars else ""
        rows.append(["Studies solved", f"{len(stars)} of {len(studies)}{earned}"])
    return {"type": "grid", "head": ["", ""], "rows": rows}
