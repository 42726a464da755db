"""The table fits a laptop, a phone and a projector, keeps still, and loads nothing from outside."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import SCENES, game, played
from tests.browser.stage import BUNDLE
from tests.browser.table import (
    asked,
    button,
    card,
    hand,
    pass_to_the_play,
    play,
    playable,
    press,
    selected,
    settle,
)

RUBBER = "import vint; vint.play_rubber(seed=7)"

OUTSIDE = """table => {
    const edge = table.getBoundingClientRect();
    return [...table.querySelectorAll("button, [data-card], .vint-plate, p, h3, code, input")]
        .filter(part => {
            const box = part.getBoundingClientRect();
            return box.width && (box.left < edge.left || box.right > edge.right);
        })
        .map(part => part.outerHTML.slice(0, 120));
}"""

# The cards whose top left corner has no square of this size that a touch would reach.
HARD_TO_HIT = """(table, size) => [...table.querySelectorAll(".vint-hand [data-card]")]
    .filter(card => {
        card.scrollIntoView({block: "center"});
        const {left, top} = card.firstChild.getBoundingClientRect();
        return [[3, 3], [size, 3], [3, size], [size, size]].some(([x, y]) =>
            document.elementFromPoint(left + x - 1, top + y - 1)?.closest("[data-card]") !== card);
    })
    .map(card => card.dataset.card)"""

MOVING = """() => document.getAnimations().map(({effect}) => effect.target)
    .filter(part => part.matches(".vint-card, .vint-flight > *"))
    .map(part => part.dataset.card ?? "won")"""


@pytest.mark.parametrize(("width", "target"), [(240, 23), (450, 14), (790, 15), (1100, 16)])
def test_every_part_stays_inside_and_every_card_can_be_hit(stage, width, target):
    stage.resize(width)
    for name, scene in SCENES.items():
        stage.clear()
        table = stage.show(scene)
        assert table.evaluate(OUTSIDE) == [], name
        assert "dialog" in scene or table.evaluate(HARD_TO_HIT, target) == [], name


@pytest.mark.parametrize("width", [240, 600, 920])
def test_nothing_jumps_from_turn_to_turn(stage, width):
    stage.resize(width)
    places = set()
    for count in range(0, 52, 3):
        table = stage.show(game(played(count)))
        parts = (table, table.locator(".vint-playing-area"), button(table, "Play card"))
        places.add(str([part.bounding_box() for part in parts]))
    assert len(places) == 1


def test_on_a_phone_a_reviews_cards_and_buttons_fit_one_screen(stage):
    stage.resize(382)
    table = stage.show(SCENES["review"])
    highest = table.locator('[data-place="top"] [data-card]').first.bounding_box()
    first_button = table.locator(".vint-actions button").first.bounding_box()
    assert first_button["y"] + first_button["height"] - highest["y"] <= 620


def test_a_deal_fits_a_laptop_and_loads_nothing_from_outside(open_notebook):
    notebook = open_notebook([RUBBER])
    page, requests = notebook.page, []
    page.on("request", lambda request: requests.append(request.url))
    notebook.run()
    table = notebook.table()
    heights = set()

    def look():
        heights.add(table.bounding_box()["height"])
        expect(notebook.output().locator(".jp-OutputArea-output")).to_be_in_viewport(ratio=1)

    settle(table)
    look()
    pass_to_the_play(table)
    while asked(table):
        look()
        play(table)
    look()
    assert len(heights) == 1
    assert heights.pop() <= 480

    press(table, "Full screen")
    expect(button(table, "Leave full screen")).to_be_visible()
    expect(button(table, "Continue deal")).to_be_in_viewport(ratio=1)
    assert table.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
    assert card(table, hand(table)[0]).bounding_box()["width"] > 100

    assert [url for url in requests if not url.startswith((notebook.server.url, "blob:"))] == []
    assert notebook.errors == []


def test_a_phone_plays_by_touch(open_notebook):
    notebook = open_notebook([RUBBER], size=(360, 740), has_touch=True)
    notebook.hide_sidebar()
    notebook.run()
    table = notebook.table()
    expect(table).to_have_attribute("data-size", "narrow")
    pass_to_the_play(table)
    assert len(hand(table)) == 13
    assert table.evaluate(OUTSIDE) == []
    assert table.evaluate(HARD_TO_HIT, 23) == []
    for name in playable(table):
        card(table, name).tap(position={"x": 12, "y": 16})
        assert selected(table) == [name]
    button(table, "Play card").tap()
    expect(table.locator('[data-seat="S"] [data-card]')).to_have_count(12)


def test_the_theme_and_the_four_colours(stage):
    def inks():
        fill = "pips => getComputedStyle(pips).fill"
        return {
            card(table, f"{suit}A").locator(".vint-art-pips").evaluate(fill) for suit in "SCD"
        } | {card(table, "HK").locator(".vint-art-pips").evaluate(fill)}

    table = stage.show(SCENES["play"])
    expect(table).to_have_css("color-scheme", "light")
    assert len(inks()) == 2
    stage.set_theme("dark")
    expect(table).to_have_css("color-scheme", "dark")
    stage.show(SCENES["play"], four_colours=True)
    assert len(inks()) == 4


@pytest.mark.parametrize(
    ("pace", "motion", "moves"),
    [
        ("slow", "no-preference", True),
        ("instant", "no-preference", False),
        ("slow", "reduce", False),
    ],
)
def test_cards_move_from_hand_to_trick_to_winner(stage, pace, motion, moves):
    stage.page.emulate_media(reduced_motion=motion)
    stage.freeze_animations()
    stage.show(game(played(3)), pace=pace)
    stage.show(game(played(4), gathering=True), pace=pace)
    assert ("SA" in stage.page.evaluate(MOVING)) is moves
    stage.show(game(played(4)), pace=pace)
    assert stage.page.evaluate(MOVING).count("won") == 4 * moves


def test_sound_is_off_until_switched_on(stage):
    stage.page.evaluate(
        """() => {
            window.tones = 0;
            const {start} = OscillatorNode.prototype;
            OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) };
        }"""
    )
    stage.show(SCENES["play"])
    stage.show({**SCENES["play"], "sound": "card"})
    assert stage.page.evaluate("tones") == 0
    stage.show({**SCENES["play"], "sound": "card"}, sound=True)
    assert stage.page.evaluate("tones") == 1


def test_text_stays_text(stage):
    expect(stage.show(SCENES["page"])).to_contain_text("<b>Text</b> stays text.")


def test_the_front_end_is_under_200_kb():
    assert sum(file.stat().st_size for file in BUNDLE.iterdir()) < 200_000
