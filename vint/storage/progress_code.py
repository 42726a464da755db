"""The progress code. Each study and exercise has its place by its number, which never changes."""

from vint.exercises import Exercise
from vint.storage.codes import CodeFormat
from vint.storage.progress import MOST_STARS, Progress
from vint.studies import Study

FORMAT = CodeFormat("P", 1, "progress code")
LONGEST = 200

_WATCHED, _GRANTED, _STUDY_STATES = 4, 8, 16  # four bits, the lowest two for the stars
_EXERCISE_STATES = 6  # solved or not; and never missed, missed, or missed and then revised


def write_code(progress: Progress) -> str:
    """Write a code. One that would be too long goes without its hyphens."""
    code = FORMAT.pack(pack_results(progress))
    return code if len(code) <= LONGEST else code.replace("-", "")


def read_code(text: str) -> Progress:
    """Read the code in a text."""
    return unpack_results(FORMAT.unpack(text))


def pack_results(progress: Progress) -> bytes:
    """Give a byte that counts the studies, then one number with a digit for each result."""
    studies = {study.number: _study_state(progress, study.id) for study in Study.book()}
    exercises = {each.number: _exercise_state(progress, each.id) for each in Exercise.all()}
    count = max((number for number, state in studies.items() if state), default=0)
    whole = _join(studies, _STUDY_STATES)
    whole += _join(exercises, _EXERCISE_STATES) << 4 * count
    return bytes([count]) + whole.to_bytes((whole.bit_length() + 7) // 8, "little")


def unpack_results(payload: bytes) -> Progress:
    """Read what `pack_results` gave. Numbers that this release does not have are passed over."""
    count = payload[0] if payload else 0
    high, low = divmod(int.from_bytes(payload[1:], "little"), 1 << 4 * count)
    studies = {study.id: _digit(low, study.number, _STUDY_STATES) for study in Study.book()}
    exercises = {each.id: _digit(high, each.number, _EXERCISE_STATES) for each in Exercise.all()}
    return Progress(
        stars={key: state & MOST_STARS for key, state in studies.items() if state & MOST_STARS},
        watched=frozenset(key for key, state in studies.items() if state & _WATCHED),
        granted=frozenset(key for key, state in studies.items() if state & _GRANTED),
        solved=frozenset(key for key, state in exercises.items() if state % 2),
        missed=frozenset(key for key, state in exercises.items() if state // 2 >= 1),
        revised=frozenset(key for key, state in exercises.items() if state // 2 == 2),
    )


def _study_state(progress: Progress, key: str) -> int:
    flags = _WATCHED * (key in progress.watched) + _GRANTED * (key in progress.granted)
    return progress.stars.get(key, 0) + flags


def _exercise_state(progress: Progress, key: str) -> int:
    slip = 1 + (key in progress.revised) if key in progress.missed else 0
    return (key in progress.solved) + 2 * slip


def _join(digits: dict[int, int], base: int) -> int:
    return sum(digit * base ** (number - 1) for number, digit in digits.items())


def _digit(whole: int, number: int, base: int) -> int:
    digit: int = whole // base ** (number - 1) % base
    return digit
