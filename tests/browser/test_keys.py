"""The game's keys work in JupyterLab and Notebook 7, and never change a cell."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import SCENES
from tests.browser.table import asked, button, hand, playable, press, revision, selected, settle

CELLS = ["import vint; vint.play_deal(seed=7, coach=True)", "untouched = 1"]
UNDO = {"intent": "undo", "label": "Undo", "key": "u"}


def type_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_keys_play_the_game_and_change_no_cell(open_notebook, app):
    notebook = open_notebook(CELLS, app=app)
    notebook.run(0)
    page, table, sources = notebook.page, notebook.table(), notebook.sources()
    settle(table)
    table.focus()

    def answer(*keys):
        before = revision(table)
        type_keys(page, *keys)
        settle(table)
        assert revision(table) > before

    lowest = table.locator(".vint-bid").get_attribute("data-bid")
    type_keys(page, "ArrowUp", "ArrowRight", "ArrowDown")
    expect(table.locator(".vint-bid")).not_to_have_attribute("data-bid", lowest)
    answer("h")
    expect(table.locator('.vint-message[data-tone="hint"]')).to_be_visible()
    answer("b")
    while asked(table) != "card":
        answer("a") if asked(table) else answer("Shift+Tab", "Enter")

    for undo in ("u", "Control+z"):
        answer("h")
        [chosen] = selected(table)
        answer("p")
        assert chosen not in hand(table)
        answer(undo)
        assert chosen in hand(table)
    first = playable(table)[0]
    type_keys(page, str(min(hand(table).index(first) + 1, 9)), "Space", "Enter")
    type_keys(page, *"ddxmyzv", "1", "2", "ArrowDown", "ArrowUp")
    assert notebook.sources() == sources
    assert table.evaluate("table => table.contains(document.activeElement)")

    type_keys(page, "Escape")
    expect(page.locator(".jp-CodeCell").first).to_be_focused()
    type_keys(page, "b")
    expect(page.locator(".jp-CodeCell")).to_have_count(3)

    table.evaluate("table => { table.dataset.old = true; table.focus() }")
    type_keys(page, "ArrowRight", "Shift+Enter")
    expect(page.locator(".vint-table[data-old]")).to_have_count(0)
    settle(notebook.table())
    assert notebook.errors == []


def test_keys_choose_a_bid(stage):
    stage.show(SCENES["auction"]).focus()
    type_keys(stage.page, "ArrowLeft", "ArrowRight", "ArrowRight", "b")
    stage.ack()
    type_keys(stage.page, "2", "Enter", "Enter")
    stage.ack()
    type_keys(stage.page, "A")
    assert stage.sent() == [("call", "3C"), ("call", "3S"), ("call", "pass")]


def test_keys_choose_a_card_and_send_nothing_until_p(stage):
    table = stage.show({**SCENES["play"], "buttons": [UNDO]})
    table.focus()
    for key, chosen in [("Enter", ["SA"]), ("ArrowRight", ["S5"]), ("3", []), ("1", ["SA"])]:
        type_keys(stage.page, key)
        assert selected(table) == chosen
    assert stage.sent() == []
    for key in ("p", "u", "Control+z"):
        type_keys(stage.page, key)
        stage.ack()
    assert stage.sent() == [("play", "SA"), ("undo", None), ("undo", None)]


@pytest.mark.parametrize(
    ("scene", "keys", "answer"),
    [
        ("choice", ["3"], "2"),
        ("choice", ["ArrowRight", "ArrowRight", "Enter"], "1"),
        ("order", ["3", "1", "p", "2", "p"], ["2", "0", "1"]),
        ("fields", ["p", "2", "p"], {"a": "1"}),
        ("mark", ["ArrowRight", "Space", "2", "p"], ["SA", "S5"]),
        ("sheet", ["1"], "9 tricks × 38"),
    ],
)
def test_every_kind_of_question_takes_keys(stage, scene, keys, answer):
    stage.show(SCENES[scene]).focus()
    type_keys(stage.page, *keys)
    assert stage.sent() == [("answer", answer)]


def test_a_russian_keyboard_has_the_keys_in_the_same_places(stage):
    table = stage.show(SCENES["auction"])
    table.dispatch_event("keydown", {"key": "ф", "code": "KeyA", "bubbles": True})
    assert stage.sent() == [("call", "pass")]


def test_typing_in_a_box_is_only_typing(stage):
    table = stage.show({**SCENES["page"], "buttons": [UNDO]})
    table.get_by_label("Your name").press_sequentially("Paul 1")
    button(table, "Save").press("Enter")
    assert stage.sent() == [("name", {"name": "Paul 1"})]


def test_enter_sends_a_name_in_jupyter(open_notebook):
    notebook = open_notebook(["import vint; vint.play_deal()"])
    notebook.run()
    table = notebook.table()
    press(table, "Settings")
    press(table, "Who is playing?")
    table.get_by_role("textbox").fill("Anna")
    notebook.page.keyboard.press("Enter")
    expect(table).to_contain_text("Hello, Anna.")
