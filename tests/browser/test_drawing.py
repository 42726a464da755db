"""The table is drawn right from any seat, in a translated page, and after a late or bad scene."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import SCENES, game, played

# As Chrome's translator does: each text node gives way to elements that hold its translation.
TRANSLATE = """table => {
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
        if (!node.data.trim() || node.parentElement.closest("font, [translate=no]")) continue;
        node.replaceWith(Object.assign(document.createElement("font"), {textContent: node.data}));
    }
}"""


def test_a_translated_table_follows_every_change(stage):
    scenes = [*map(game, map(played, range(12))), *SCENES.values()]

    def read(translate):
        stage.clear()
        for scene in scenes:
            table = stage.show(scene)
            if translate:
                table.evaluate(TRANSLATE)
            yield table.text_content()

    assert list(read(translate=True)) == list(read(translate=False))
    table = stage.show(SCENES["play"])
    assert table.locator("[translate=no]:not(.vint-face)").count() == 0
    assert table.locator(".vint-face:not([translate=no])").count() == 0


@pytest.mark.parametrize("clockwise", ["SWNE", "WNES", "NESW", "ESWN"])
def test_the_viewer_sits_at_the_bottom(stage, clockwise):
    table = stage.show({**game(played(3)), "viewer": clockwise[0]})
    bottom, left, top, right = (
        table.locator(f'[data-seat="{seat}"] .vint-plate').bounding_box() for seat in clockwise
    )
    assert top["y"] < left["y"] < bottom["y"]
    assert left["x"] < right["x"]
    leader = clockwise.index(played(3).position.table.leader)
    place = ["bottom", "left", "top", "right"][leader]
    expect(table.locator(".vint-played").first).to_have_attribute("data-from", place)


def test_a_table_waits_for_a_scene_that_comes_late(stage):
    stage.page.evaluate("stage.mount()")
    expect(stage.page.locator(".vint-table")).to_have_text("Waiting for the table…")
    expect(stage.show(SCENES["play"]).locator("[data-card]")).to_have_count(16)


def test_a_table_that_cannot_draw_says_so_and_recovers(stage):
    stage.show(SCENES["play"])
    expect(stage.show({**SCENES["play"], "facts": [{}]})).to_contain_text("could not be drawn")
    table = stage.show(SCENES["play"])
    expect(table.locator("[data-card]")).to_have_count(16)
    expect(table).not_to_contain_text("could not be drawn")


def test_ctrl_z_undoes_on_a_cyrillic_keyboard(stage):
    undo = {"intent": "undo", "label": "Undo", "key": "u"}
    table = stage.show({**SCENES["play"], "buttons": [undo]})
    table.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    assert stage.sent() == [("undo", None)]
