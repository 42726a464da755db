"""Progress outlives its kernel, its files and its browser's storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import button, hand, play, press, settle
from vint import Exercise, Progress

PAGE = "import vint\nvint.my_progress()"
DEAL = 'import vint\nvint.play_deal(seed=3, contract="2H", declarer="E", level="novice")'
RESULTS = Progress().answer(Exercise.all()[0].id, right=True)
BLOCK = """
for (const method of ["getItem", "setItem"]) {
  const allowed = Storage.prototype[method];
  Storage.prototype[method] = function (key, ...rest) {
    if (key.startsWith("vint:")) throw new DOMException("Blocked", "SecurityError");
    return allowed.call(this, key, ...rest);
  };
}
localStorage["vint:kept-earlier"] = "x";
"""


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
    expect(page).to_contain_text("Your code brought back 1 solved exercise.")


def give_name(page, opener, name):
    press(page, opener)
    page.get_by_label("Your name").fill(name)
    press(page, "That's me")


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


def test_the_code_and_the_file_can_be_taken_after_the_kernel_has_died(start, tmp_path):
    first = start([PAGE])
    page = first.table()
    add_code(page, f'> "{RESULTS.code.lower()}"')
    first.stop_kernel()
    button(page, "Copy my code").click()
    expect(page).to_contain_text("Copied.")
    assert first.page.evaluate("navigator.clipboard.readText()") == RESULTS.code
    with first.page.expect_download() as download:
        button(page, "Download my file").click()
    download.value.save_as(tmp_path / "mine.json")

    elsewhere = start([PAGE], init_script=BLOCK)
    page = elsewhere.table()
    expect(page).to_contain_text("This browser blocks local storage")
    page.locator("input[type=file]").set_input_files(tmp_path / "mine.json")
    expect(page).to_contain_text("Your file brought back 1 solved exercise.")
    assert list(elsewhere.home.glob("learners/*/progress.json"))
    assert elsewhere.errors == []
