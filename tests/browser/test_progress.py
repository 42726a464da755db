"""Progress outlives its kernel, its files and its browser's storage."""

import json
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
OLD_MIRROR = json.loads((Path(__file__).parents[1] / "samples" / "mirror-2.json").read_text())
BINDER = {"BINDER_REPO_URL": "https://example.org/a/b", "JUPYTERHUB_USER": "a-b-12345678"}
BLOCK = """const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (name, ...rest) {
  if (name.startsWith("vint")) throw new DOMException("Blocked", "SecurityError");
  return open.call(this, name, ...rest);
};"""
FILL_UP = """() => {
  window.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") };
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
    expect(page).to_contain_text("Your code added 1 solved exercise.")


def shown(page):
    settle(page)
    return Progress.from_code(page.locator(".vint-copy code").first.inner_text())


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
    assert shown(page) == RESULTS
    expect(second.table(1).locator('[data-seat="S"] [data-card]')).to_have_count(12)
    assert hand(second.table(1)) == cards

    give_name(page, "Not you?", "Boris")
    assert shown(page) == Progress()
    press(page, "Not you?")
    press(page, "Анна <b>")
    assert shown(page) == RESULTS
    press(page, "Reset my progress")
    press(page, "Yes, reset")
    assert shown(page) == Progress()
    assert second.errors == []

    third = start([PAGE], context=first.page.context, home=first.home)
    assert shown(third.table()) == Progress()


def test_one_accounts_tabs_add_up_and_stay_current_and_another_account_sees_nothing(start):
    first = start([PAGE], environment={"JUPYTERHUB_USER": "a"})
    second = start([PAGE], context=first.page.context, environment={"JUPYTERHUB_USER": "a"})
    add_code(first.table(), RESULTS.code)
    add_code(second.table(), OTHERS.code)
    both = RESULTS.merge(OTHERS)
    assert (shown(first.table()), shown(second.table())) == (RESULTS, both)
    first.page.bring_to_front()
    button(first.table(), "Copy my code").dispatch_event("click")  # with no pointer to warn it
    expect(first.table()).to_contain_text("Copied.")
    assert Progress.from_code(first.page.evaluate("navigator.clipboard.readText()")) == both

    switch = f"vint.storage.switch_learner('Olga'); vint.Progress.from_code({OTHERS.code!r}).save()"
    environment = {**os.environ, "VINT_HOME": str(second.home)}
    subprocess.run(
        [sys.executable, "-c", f"import vint.storage; {switch}"], env=environment, check=True
    )
    second.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(second.table()).to_contain_text("Olga")
    assert shown(second.table()) == OTHERS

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
    assert Progress.from_code(first.page.evaluate("navigator.clipboard.readText()")) == RESULTS

    elsewhere = start([PAGE], init_script=BLOCK, environment=BINDER)
    page = elsewhere.table()
    expect(page).to_contain_text("This browser will not keep your work")
    expect(page.locator(".vint-notices")).to_contain_text("Download my file")
    page.locator("input[type=file]").set_input_files(file)
    press(page, "Mine: add it")
    expect(page.locator(".vint-upload-answer")).to_contain_text(
        "Your file added 1 solved exercise."
    )
    assert list(elsewhere.home.glob("learners/*/progress.json"))
    assert elsewhere.errors == []


def test_the_file_outlives_the_kernel_with_the_learners_games_and_nobody_elses(start, tmp_path):
    small_files = "from vint.course import progress_page\nprogress_page.SIZE_LIMIT = 900\n"
    first = start([small_files + PAGE, DEAL])
    page = first.table()
    give_name(page, "Give my name", "Olga")
    add_code(page, OTHERS.code)
    give_name(page, "Not you?", "Аня ]")
    add_code(page, RESULTS.code)
    play(first.table(1))
    settle(first.table(1))

    def download():
        with first.page.expect_download() as file:
            button(page, "Download my file").click()
        assert file.value.suggested_filename == "vint-progress-Аня.json"
        return Backup.parse(Path(file.value.path()).read_text())

    whole = download()
    first.stop_kernel()
    parts = [download(), download()]
    expect(page).to_contain_text("This is file 2 of 2.")
    assert {each.learner for each in parts} == {"Аня ]"}
    assert sum(len(each.games) for each in parts) == 1
    rescued = [each.key for part in parts for each in part.documents]
    assert sorted(rescued) == sorted(each.key for each in whole.documents)


def test_an_old_mirror_moves_over_and_a_full_browser_says_so_and_catches_up(start):
    old = {f"vint2::{key}": text for key, text in OLD_MIRROR.items()}
    script = f"Object.assign(localStorage, {json.dumps(old)})"
    first = start([PAGE], init_script=script, environment=BINDER)
    page = first.table()
    expect(page).to_contain_text("Анна")
    assert not set(first.page.evaluate("Object.keys(localStorage)")) & set(old)

    first.page.evaluate(FILL_UP)
    add_code(page, RESULTS.code)
    expect(page).to_contain_text("This browser has no room")
    first.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    first.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page).not_to_contain_text("This browser has no room")

    second = start([PAGE], context=first.page.context, environment=BINDER)
    expect(second.table()).to_contain_text("Анна")
    assert RESULTS.solved <= shown(second.table()).solved
    assert len(list(second.home.glob("learners/*/games/*/*.json"))) == 3
