"""The table can be used without sight, colour or a mouse."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.scenes import SCENES, game, played
from tests.browser.table import button, card, pass_to_the_play, play, press, settle, spoken

RUBBER = "import vint; vint.play_rubber(seed=7)"


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(
        """axe.run(".vint-table", {resultTypes: ["violations"]}).then(all => all.violations)"""
    )
    return [(each["id"], node["html"][:150]) for each in found for node in each["nodes"]]


def focus_is_in(part):
    return part.evaluate("part => part.contains(document.activeElement)")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_jupyterlab(open_notebook, theme):
    notebook = open_notebook([RUBBER], theme=theme)
    notebook.run()
    page, table = notebook.page, notebook.table()
    press(table, "Hint")
    assert violations(page) == [], "auction"
    pass_to_the_play(table)
    play(table)
    press(table, "Hint")
    assert violations(page) == [], "play"
    for name in ("Score ledger", "Help", "Settings"):
        press(table, name)
        assert violations(page) == [], name
        press(table, "Close")
    notebook.output().get_by_label("Play", exact=True).select_option(index=1)
    expect(table.locator(".vint-steps")).to_be_visible()
    press(table, "Hint")
    assert violations(page) == [], "study"


@pytest.mark.parametrize(("theme", "width"), [("light", 920), ("dark", 240)])
def test_axe_finds_nothing_in_any_part_of_a_scene(stage, theme, width):
    stage.set_theme(theme)
    stage.resize(width)
    for name, scene in SCENES.items():
        stage.clear()
        stage.show(scene)
        assert violations(stage.page) == [], name


def test_axe_would_find_a_button_with_no_name(stage):
    stage.show({**SCENES["play"], "buttons": [{"intent": "hint", "label": ""}]})
    assert [rule for rule, _ in violations(stage.page)] == ["button-name"]


def test_cards_are_named_buttons_that_say_why_not(stage):
    table = stage.show(SCENES["play"])
    expect(button(table, "Ace of spades")).to_be_enabled()
    expect(button(table, "King of hearts")).to_be_disabled()
    expect(table.get_by_role("img", name="West: Ten of spades")).to_be_visible()
    button(table, "King of hearts").press("Enter")
    expect(table.locator(".vint-note")).to_contain_text("spade")
    assert "spade" in spoken(table)


def test_a_bid_is_named_in_two_words(stage):
    table = stage.show(SCENES["auction"])
    expect(table.get_by_role("button", name=re.compile(r"You: 1 diamond\b"))).to_be_visible()


def test_the_live_region_speaks_calls_cards_winners_and_hints(open_notebook):
    notebook = open_notebook([RUBBER])
    notebook.run()
    table = notebook.table()
    settle(table)
    live = table.locator("[aria-live]")
    live.evaluate(
        """live => {
            window.heard = [];
            new MutationObserver(changes => changes.forEach(({addedNodes}) =>
                addedNodes.forEach(line => heard.push(line.textContent))
            )).observe(live, {childList: true});
        }"""
    )
    pass_to_the_play(table)
    play(table)
    press(table, "Hint")
    heard = " ".join(notebook.page.evaluate("heard"))
    for words in ("You pass.", "West passes.", "You play the", "East plays the", "the trick with"):
        assert words in heard
    assert "Play " in spoken(table)
    assert not set("♠♣♦♥") & set(heard)


def test_a_message_that_stays_is_spoken_again_only_if_asked_for_again(stage):
    stage.show(game(played(3)))
    for _ in range(3):
        table = stage.show(SCENES["play"])
    assert spoken(table) == "Win it with the A spades."
    button(table, "Hint").click()
    assert spoken(stage.show(SCENES["play"])).count("Win it") == 2


def test_the_focus_stays_when_its_card_or_button_goes(stage):
    table = stage.show(SCENES["auction"])
    button(table, "Bid").focus()
    stage.show(game(played(3)))
    assert focus_is_in(table)
    card(table, "SA").focus()
    stage.show(game(played(4), gathering=True))
    assert focus_is_in(table)
    button(table, "Hint").focus()
    stage.show(
        {**game(played(5)), "buttons": [{"intent": "hint", "label": "Hint", "why_not": "No"}]}
    )
    expect(button(table, "Hint")).to_be_focused()
    stage.show(SCENES["page"])
    assert focus_is_in(table)


@pytest.mark.parametrize("name", ["Score ledger", "Settings", "Auction"])
def test_a_page_holds_the_focus_and_returns_it(stage, name):
    table = stage.show(SCENES["play"])
    button(table, name).press("Enter")
    dialog = table.get_by_role("dialog", name=name)
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12 + ["h"]:
        stage.page.keyboard.press(key)
        assert focus_is_in(dialog)
    stage.page.keyboard.press("Escape")
    expect(button(table, name)).to_be_focused()
    assert stage.sent() == []


def test_a_page_opened_from_the_menu_returns_the_focus_to_it(stage):
    stage.resize(240)
    table = stage.show(SCENES["play"])
    button(table, "Menu").press("Enter")
    button(table, "Score ledger").press("Enter")
    assert focus_is_in(table.get_by_role("dialog", name="Score ledger"))
    stage.page.keyboard.press("Escape")
    expect(button(table, "Menu")).to_be_focused()


def test_a_question_holds_the_focus_and_returns_it(stage):
    table = stage.show(SCENES["auction"])
    button(table, "Hint").focus()
    stage.show(SCENES["question"])
    for key, name in [("b", "Keep playing"), ("Tab", "Restart"), ("Shift+Tab", "Keep playing")]:
        stage.page.keyboard.press(key)
        expect(button(table, name)).to_be_focused()
    stage.page.keyboard.press("Escape")
    assert stage.sent() == [("no", None)]
    stage.show(SCENES["auction"])
    expect(button(table, "Hint")).to_be_focused()
