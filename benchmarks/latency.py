"""Time from a click to the painted change, beside a bare anywidget button in the same JupyterLab.

The three kinds of click take turns, so that they meet the same load. Each is made at a random
moment between two frames. The clock stops when the page has painted the frame that holds the
change: for a played card, the first frame of its move, at the normal pace. The rest of the new
scene is drawn two frames later.
"""

import argparse
import statistics
from collections import defaultdict

from playwright.sync_api import Locator
from tqdm import tqdm

from tests.browser.harness import start_lab
from tests.browser.table import button, card, playable
from vint.engine import Chance

RUBBER = "import vint; vint.play_rubber(seed=7)"
BARE = '''
import anywidget, traitlets

class Bare(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<button id="bare">0</button>';
        el.firstChild.onclick = () => model.send({});
        model.on("change:count", () => { el.firstChild.textContent = model.get("count") });
    } }"""
    count = traitlets.Int().tag(sync=True)

bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare
'''

TIME_CLICK = """(target, [watched, wait]) => new Promise(done => setTimeout(() => {
    const changes = new MutationObserver(() => {
        if (!document.querySelector(watched)) return;
        changes.disconnect();
        const changed = performance.now() - start;
        const afterPaint = new MessageChannel();
        afterPaint.port1.onmessage = () => done([changed, performance.now() - start]);
        requestAnimationFrame(() => afterPaint.port2.postMessage(null));
    });
    const everything = {subtree: true, childList: true, attributes: true};
    changes.observe(target.closest(".jp-OutputArea"), everything);
    const start = performance.now();
    target.click();
}, wait))"""

HURRY = """table => new Promise(function hurry(done) {
    table.querySelector(".vint-playing-area").click();
    if (table.dataset.busy === "false") done(table.dataset.ask);
    else setTimeout(hurry, 20, done);
})"""

REST_MS = 250  # the kernel and the page finish with one click before the next is timed
LIMIT = 1.8
BARE_BUTTON, SELECT, PLAY = "A bare anywidget button", "Selecting a card", "Playing a card"


def reach_a_card(table: Locator) -> None:
    """Pass, skip pauses and go on to the next deal, until a card is asked for."""
    while (kind := table.evaluate(HURRY)) != "card":
        if kind == "bid":
            button(table, "Pass").click()
        else:
            table.locator(".vint-controls [data-primary]").click()


def measure(cards: int) -> dict[str, list[list[float]]]:
    """Give each kind of click's times in ms, to the change in the page and to its painting."""
    times = defaultdict(list)
    chance = Chance("latency")
    with start_lab() as lab, lab.open([RUBBER, BARE], pace="normal", size=(1366, 1100)) as notebook:
        notebook.run()
        table, bare = notebook.table(), notebook.page.locator("#bare")

        def time(kind: str, target: Locator, watched: str) -> None:
            times[kind].append(target.evaluate(TIME_CLICK, [watched, REST_MS + chance.below(17)]))

        for _ in tqdm(range(cards), unit="card"):
            reach_a_card(table)
            name = playable(table)[0]
            time(BARE_BUTTON, bare, "#bare")
            time(SELECT, card(table, name), f'[data-card="{name}"][aria-pressed="true"]')
            time(PLAY, button(table, "Play card"), f'.vint-trick [data-card="{name}"]')
    return times


def describe(times: list[float]) -> str:
    """Give the mean with its standard error, and the median."""
    error = statistics.stdev(times) / len(times) ** 0.5
    return f"{statistics.mean(times):.1f} ± {error:.1f} ms (median {statistics.median(times):.1f})"


def main() -> int:
    """Print the times, and fail if a played card takes too long."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=104, help="how many cards to play")
    medians = {}
    for kind, pairs in measure(max(parser.parse_args().cards, 2)).items():
        changed, painted = map(list, zip(*pairs, strict=True))
        medians[kind] = statistics.median(painted)
        print(f"{kind}: painted in {describe(painted)}; page changed in {describe(changed)}")
    ratio = medians[PLAY] / medians[BARE_BUTTON]
    print(f"A played card is painted in {ratio:.2f} times the bare median. The bound is {LIMIT}.")
    return int(ratio > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
