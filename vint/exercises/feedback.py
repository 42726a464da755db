"""What the table tells the learner: the reply to an answer, and the help on offer."""

from vint.exercises.attempt import ExerciseAttempt, Help
from vint.table.scene import Button, Message

_CHEERS = ("Right.", "Yes.", "Well done.", "Just so.")


def message_for(effort: ExerciseAttempt) -> Message | None:
    """Give the message that an effort calls for, so that it is still there on resuming."""
    exercise, problem = effort.exercise, effort.exercise.problem
    if effort.mistake:
        return {"tone": "wrong", "text": effort.mistake}
    if effort.solved:
        cheer = _CHEERS[exercise.number % len(_CHEERS)]
        text = f"{cheer} {problem.praise or problem.answer} {exercise.moral}"
        return {"tone": "right", "text": text.strip()}
    if effort.help and not effort.cards:
        return {"tone": "hint", "text": advice(effort)}
    return None


def advice(effort: ExerciseAttempt) -> str:
    """Give the hint, or the answer if that has been asked for."""
    exercise = effort.exercise
    if effort.help is Help.ANSWER:
        return f"{exercise.problem.answer} Now do it yourself."
    return exercise.hint or exercise.problem.hint


def help_buttons(effort: ExerciseAttempt) -> list[Button]:
    """Offer the hint; after a hint and a miss, the answer; and after a failed play, a new try."""
    hint: Button = {"intent": "hint", "label": "Hint", "key": "h"}
    if effort.help and effort.misses:
        hint["label"] = "Show the answer"
    elif effort.help:
        hint["why_not"] = "Have a try first. A wrong answer is explained, and you go again."
    if effort.cards and effort.mistake:
        return [{"intent": "again", "label": "Try again", "primary": True}, hint]
    return [hint]
