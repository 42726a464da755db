"""How long a class's results take, and that hostile text takes time in step with its size."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tqdm import tqdm

from vint import Deal, Exercise, NotationError, Progress
from vint.classroom import ClassSet, FirstResults, HandIn, PackedDeal
from vint.classroom.hand_in import FORMAT
from vint.classroom.teacher.class_book import _line as _stored_line
from vint.classroom.teacher.class_book import _results
from vint.classroom.teacher.results.activity import ResultsActivity
from vint.classroom.teacher.results.find_lines import find_hand_ins
from vint.engine import Chance, Phase
from vint.engine.formats import SIZE_LIMIT
from vint.table.session import Session

LEARNERS, RUNS, HOSTILE_RUNS = 250, 10, 3
CLASS = ClassSet(title="7b", count=4, serial=1)


def _played(deal: Deal, chance: Chance) -> Deal:
    deal = deal if deal.contract else deal.after(chance.pick(deal.legal[1:20]))
    while deal.turn:
        deal = deal.after("pass" if deal.phase is Phase.AUCTION else chance.pick(deal.legal))
    return deal


def _line(number: int) -> str:
    """Give the line of a learner who has tried every exercise, and played every deal at random."""
    chance, ids = Chance("results", number), [each.id for each in Exercise.all()]
    missed = frozenset(each for each in ids if chance.random() < 0.3)
    progress = Progress(
        solved=frozenset(ids), missed=missed, ids=frozenset([f"{number:014x}"])
    ).to_bytes()
    results = FirstResults(
        tuple(PackedDeal.of(_played(deal, chance)) for deal in CLASS.boards.values())
    )
    return HandIn(name=f"Ученик {number}", class_set=CLASS, results=results, progress=progress).line


def _paste(chat: str) -> None:
    """Go from the pasted text to the saved lines, the three tables and the CSV."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["VINT_HOME"] = home
        _stored_line.cache_clear()
        _results.cache_clear()
        session = Session(page := ResultsActivity())
        session.receive({"revision": session.revision, "name": "paste", "value": {"text": chat}})
        shown = page.shown
    if shown is None or len(shown.learners) != LEARNERS:
        raise RuntimeError(f"Not every learner was found: {session.scene.get('message')}")


def _find(text: str) -> None:
    with suppress(NotationError):  # a flood of codes is refused
        find_hand_ins(text)


def _seconds(work: Callable[[], object], runs: int, label: str) -> str:
    times = []
    for _ in tqdm(range(runs), label, leave=False):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return f"{statistics.mean(times):.2f} ± {statistics.stdev(times) / runs**0.5:.2f} s"


def main() -> None:
    """Print CPU times, each as a mean with its standard error."""
    lines = [_line(number) for number in tqdm(range(LEARNERS), "learners", leave=False)]
    chat = "".join(f"10:15 From a learner to Everyone:\n\t{line}\n" for line in lines)
    took = _seconds(partial(_paste, chat), RUNS, "results")
    print(f"{LEARNERS} learners, {len(chat):,} characters: {took} ({RUNS} runs)")
    hostile = {
        "heads of codes": "VINTH1-",
        "codes that claim the greatest length": "VINTH1-ZZZ" + "2" * 990,
        "a head, then only punctuation": "VINTH1" + "-" * 100_000,
        "forged codes with true checksums": FORMAT.pack(b"\xff" * 20_000),
        "one sound line, again and again": lines[0] + "\n",
        "tiny mails": "Content-Transfer-Encoding: quoted-printable\n\nx\n",
        "tags that never close": "<a ",
        "JSON strings that never close": '\\"',
    }
    for name, piece in hostile.items():
        sizes = (SIZE_LIMIT // 10, SIZE_LIMIT)
        texts = (piece * (size // len(piece)) for size in sizes)
        small, large = (_seconds(partial(_find, text), HOSTILE_RUNS, name) for text in texts)
        print(f"{name}: 1 MB {small}, 10 MB {large} ({HOSTILE_RUNS} runs each)")


if __name__ == "__main__":
    main()
