"""Progress outlives its kernel, its files and its browser's storage."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, hand, play, press, settle
from vint import Exercise, Progress
from vint.engine.formats import SIZE_LIMIT
from vint.storage import Backup

PAGE = "import vint\nvint.my_progress()"
DEAL = 'import vint\nvint.play_deal(seed=3, contract="2H", declarer="E", level="novice")'
RESULTS, OTHERS = (Progress().answer(each.id, right=True) for each in Exercise.all()[:2])
BLOCK = """
for (const method of ["getItem", "setItem"]) {
  const allowed = Storage.prototype[method];
  Storage.prototype[method] = function (key, ...rest) {
    if (/^vint(2|:)/.test(key)) throw new DOMException("Blocked", "SecurityError");
    return allowed.call(this, key, ...rest);
  };
}
localStorage["vint:kept-earlier"] = "x";
"""
OBEY = """sizes => {
  const put = Object.fromEntries(Object.entries(sizes).map(([key, n]) => [key, "x".repeat(n)]));
  stage.listeners.forEach(each => each.name === "msg:custom" && each.call({type: "mirror", put}));
}"""


@pytest.fixture
def start(open_notebook):
    def start(cells, **options):
        notebook = open_notebook(cells, **options)
        notebook.run()
        settle(notebook.table())
        return notebook

    return start


def add_code(page, code):
    page.get_by_label("Paste a progress code").fill(code)
    press(page, "Add to my progress")
    press(page, "Yes, add it")
    expect(page).to_contain_text("Your code brought back 1 solved exercise.")


def give_name(page, opener, name):
    press(page, opener)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    expect(page).to_contain_text(f"Hello, {name}.")


def test_a_new_binder_picks_up_the_learner_and_never_undoes_a_reset(start):
    first = start([PAGE, DEAL])
    give_name(first.table(), "Give my name", "Анна <b>")
    add_code(first.table(), RESULTS.code)
    play(first.table(1))
    cards = hand(first.table(1))
    assert len(cards) == 12
    first.stop_kernel()

    second = start([PAGE, DEAL], context=first.page.context)
    assert second.home != first.home
    page = second.table()
    expect(page).to_contain_text("Анна <b>")
    expect(page).to_contain_text(RESULTS.code)
    expect(second.table(1).locator('[data-seat="S"] [data-card]')).to_have_count(12)
    assert hand(second.table(1)) == cards

    give_name(page, "Not you?", "Boris")
    expect(page).to_contain_text(Progress().code)
    press(page, "Not you?")
    press(page, "Анна <b>")
    expect(page).to_contain_text(RESULTS.code)
    press(page, "Reset my progress")
    press(page, "Yes, reset")
    expect(page).to_contain_text(Progress().code)
    assert second.errors == []

    third = start([PAGE], context=first.page.context, home=first.home)
    expect(third.table()).to_contain_text(Progress().code)


def test_one_accounts_tabs_add_up_and_stay_current_and_another_account_sees_nothing(start):
    first = start([PAGE], environment={"JUPYTERHUB_USER": "a"})
    second = start([PAGE], context=first.page.context, environment={"JUPYTERHUB_USER": "a"})
    add_code(first.table(), RESULTS.code)
    add_code(second.table(), OTHERS.code)
    both = RESULTS.merge(OTHERS).code
    expect(second.table()).to_contain_text(both)
    expect(first.table()).not_to_contain_text(both)
    first.page.bring_to_front()
    button(first.table(), "Copy my code").dispatch_event("click")  # with no pointer to warn it
    expect(first.table()).to_contain_text("Copied.")
    assert first.page.evaluate("navigator.clipboard.readText()") == both

    switch = f"vint.storage.switch_learner('Olga'); vint.Progress.from_code({OTHERS.code!r}).save()"
    environment = {**os.environ, "VINT_HOME": str(second.home)}
    subprocess.run(
        [sys.executable, "-c", f"import vint.storage; {switch}"], env=environment, check=True
    )
    second.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(second.table()).to_contain_text("Olga")
    expect(second.table()).to_contain_text(OTHERS.code)

    other = start([PAGE], context=first.page.context, environment={"JUPYTERHUB_USER": "b"})
    press(other.table(), "Give my name")  # a click waits until the mirror has been merged
    expect(other.table()).to_contain_text("A nickname will do.")
    assert not list(other.home.glob("learners/*"))


def test_the_code_outlives_the_kernel_and_the_largest_file_can_be_uploaded(start, tmp_path):
    first = start([PAGE])
    page, file = first.table(), tmp_path / "mine.json"
    add_code(page, f'> "{RESULTS.code.lower()}"')
    with first.page.expect_download() as download:
        button(page, "Download my file").click()
    file.write_bytes(Path(download.value.path()).read_bytes().ljust(SIZE_LIMIT))
    first.stop_kernel()
    button(page, "Copy my code").click()
    expect(page).to_contain_text("Copied.")
    assert first.page.evaluate("navigator.clipboard.readText()") == RESULTS.code

    elsewhere = start([PAGE], init_script=BLOCK)
    page = elsewhere.table()
    expect(page).to_contain_text("This browser blocks local storage")
    page.locator("input[type=file]").set_input_files(file)
    expect(page).to_contain_text("Your file brought back 1 solved exercise.")
    assert list(elsewhere.home.glob("learners/*/progress.json"))
    assert elsewhere.errors == []


def test_the_file_outlives_the_kernel_with_the_learners_games_and_nobody_elses(start, tmp_path):
    first = start([PAGE, DEAL])
    page = first.table()
    give_name(page, "Give my name", "Olga")
    add_code(page, OTHERS.code)
    give_name(page, "Not you?", "Аня ]")
    add_code(page, RESULTS.code)
    play(first.table(1))
    settle(first.table(1))
    with first.page.expect_download() as from_python:
        button(page, "Download my file").click()
    first.stop_kernel()
    with first.page.expect_download() as from_browser:
        button(page, "Download my file").click()
    expect(page).to_contain_text("made from this browser’s copy")
    whole, rescued = (
        Backup.parse(Path(each.value.path()).read_text()) for each in (from_python, from_browser)
    )
    assert from_browser.value.suggested_filename == "vint-progress-Аня.json"
    assert (rescued.learner, len(rescued.games)) == ("Аня ]", 1)
    assert {each.key for each in rescued.documents} == {each.key for each in whole.documents}


def test_a_full_browser_gives_up_its_oldest_finished_games_and_says_so(stage):
    table, big = stage.show({"title": "A table"}), 1_500_000
    games = {f"learners/x/games/0/{name}.json": big for name in ("u-1", "f-2", "f-3", "f-4", "f-0")}
    stage.page.evaluate(OBEY, {**games, "learners/x/progress.json#0": big})
    keys = stage.page.evaluate("Object.keys(localStorage)")
    kept = {key.rpartition("/")[2] for key in keys if key.startswith("vint2:")}
    assert kept == {"u-1.json", "f-4.json", "progress.json#0"}
    expect(table).to_contain_text("This browser has no room")
