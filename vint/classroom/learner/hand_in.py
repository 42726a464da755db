"""The page that holds the line to hand in. It is always up to date, so it outlives the kernel."""

from vint.classroom import ClassSet, FirstResults, HandIn
from vint.classroom.class_set import class_runs
from vint.classroom.learner import messages
from vint.classroom.learner.first_attempts import first_results, oldest_release
from vint.classroom.learner.membership import class_of
from vint.engine import Side
from vint.messages import nouns
from vint.storage import Progress
from vint.table.activity import Activity
from vint.table.blocks import Block, Grid, copy_button, grid, paragraph
from vint.table.scene import Scene
from vint.words import counted, listed


class HandInActivity(Activity):
    """Shows what the learner has done, and the line that says so."""

    shows_progress = True

    def summary(self) -> str:
        return messages.HAND_IN_SUMMARY

    def still(self) -> Scene:
        copy = copy_button(messages.HAND_IN, "")
        return {
            "title": messages.HAND_IN,
            "compact": True,
            "blocks": [paragraph(messages.HOW_TO_HAND_IN), copy],
        }

    def scene(self) -> Scene:
        store, progress = self.store, self.store.full_progress()
        class_set = class_of(store)
        results = first_results(store, class_set)
        scene: Scene = {"title": messages.HAND_IN, "subtitle": class_set.name, "compact": True}
        done = _done(class_set, results, progress)
        if not store.learner:
            words = paragraph(messages.JOIN_FIRST)
            scene["buttons"] = [{"intent": "who", "label": messages.GIVE_NAME, "minor": True}]
            return {**scene, "blocks": [words, done]}
        line = HandIn(
            name=store.learner,
            class_set=class_set,
            results=results,
            progress=progress.to_bytes(),
            release=oldest_release(store, class_set),
        ).line
        blocks: list[Block] = [done, *[paragraph(messages.NO_CODE)] * class_set.is_practice]
        blocks += [paragraph(messages.HOW_TO_HAND_IN), copy_button(messages.HAND_IN, line)]
        return {**scene, "blocks": blocks}


def _done(class_set: ClassSet, results: FirstResults, progress: Progress) -> Grid:
    route = {exercise.id for run in class_runs() for exercise in run.exercises}
    solved, others = len(progress.solved & route), len(progress.solved - route)
    words = messages.SOLVED_AND_OTHERS if others else messages.SOLVED
    played = [name for name, result in zip(class_set.boards, results.deals, strict=True) if result]
    rows = [
        [messages.EXERCISES_ROW, words.format(solved=solved, total=len(route), others=others)],
        [messages.DEALS_ROW, listed(played) or messages.NONE_YET],
    ]
    if class_set.below:
        won = results.game and results.game.winner is Side.NS
        ended = messages.GAME_WON if won else messages.GAME_ENDED
        rows.append([messages.GAME_TITLE, ended if results.game else messages.GAME_UNFINISHED])
    if studies := class_set.studies:
        stars = [progress.stars[study.id] for study in studies if study.id in progress.stars]
        words = messages.SOLVED_WITH_STARS if stars else messages.SOLVED
        told = words.format(
            solved=len(stars), total=len(studies), stars=counted(sum(stars), nouns.STAR)
        )
        rows.append([messages.STUDIES_ROW, told])
    return grid(["", ""], rows)
