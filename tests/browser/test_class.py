"""From the teacher's class code to the class's results, past a dead kernel and a new Binder."""

from playwright.sync_api import expect

from tests.browser.table import asked, button, hand, play, press, settle
from vint.classroom import ClassSet

NAME = "<b>Анна</b> $x$"
LARGE_FILE = f'[Deal "{ClassSet().deals[0]}"] {{{" " * 8_500_000}}}'.encode()
TEACHER = [
    f"from vint import teacher\nteacher.{page}()"
    for page in ("make_class", "class_results", "printables")
]
LEARNER = [f"import vint\nvint.{call}" for call in ("join_class()", "play_class()", "hand_in()")]


def copied(table, label):
    button(table, label).click()
    expect(table.locator(".vint-copy")).to_contain_text("Copied.")
    return table.page.evaluate("navigator.clipboard.readText()")


def test_a_first_result_reaches_the_teacher(open_notebook):
    teacher = open_notebook(TEACHER)
    teacher.run()
    maker = teacher.table(0)
    settle(maker)
    maker.get_by_label("Deal number").fill("5")
    maker.locator("input[type=file]").set_input_files(
        {"name": "club.pbn", "mimeType": "text/plain", "buffer": LARGE_FILE}
    )
    expect(maker).to_contain_text("You have brought one deal.")
    press(maker, "Use the deal number instead")
    expect(maker.get_by_label("Deal number")).to_have_value("5")
    press(maker, "Make the code")
    code = copied(maker, "Copy the code")

    learner = open_notebook(LEARNER)
    learner.run()
    page = learner.table(0)
    settle(page)
    page.get_by_label("Your name").fill("Someone else")
    page.get_by_label("Class code").fill(f'"{code.lower()}"')
    press(page, "Join")
    press(page, "Not you?")
    page.get_by_label("Your name").fill(NAME)
    press(page, "Join")
    expect(page).to_contain_text(f"Welcome, {NAME}.")
    table = learner.table(1)
    expect(table).not_to_contain_text("No class code")
    assert set(hand(table)) == set(map(str, ClassSet(seed=5).deals[0].dealt["S"]))
    press(table, "Bid")
    while kind := asked(table):
        play(table) if kind == "card" else press(table, "Keep passing")
    expect(learner.table(2)).to_contain_text("Deal 1")
    learner.stop_kernel()
    line = copied(learner.table(2), "Hand in")

    again = open_notebook(LEARNER, context=learner.page.context)
    again.run()
    expect(again.table(2)).to_contain_text(line)
    assert again.home != learner.home

    inbox, results = teacher.table(1), teacher.table(2)
    inbox.get_by_role("textbox").fill(f"10:01 {line}\n10:02 {line[:60]}\nBo: VINTH1-2\n> {line}")
    press(inbox, "Find the lines")
    expect(inbox).to_contain_text("You now have results from 1 learner. One line could not")
    expect(results.get_by_role("rowheader", name=NAME)).to_have_count(2)
    with teacher.page.expect_download() as download:
        button(results, "Export CSV").click()
    assert f'"\'{NAME}"' in download.value.path().read_text(encoding="utf-8-sig")
    press(teacher.table(3), "Hand records")
    expect(teacher.output(2).frame_locator("iframe").locator("body")).to_contain_text("Deal 2")
    assert teacher.errors + again.errors + teacher.tracebacks() + again.tracebacks() == []
