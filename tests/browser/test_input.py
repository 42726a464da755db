"""No slip of the hand plays a card, and no accident of a notebook confuses a table."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import CODE, SCENES, game, played
from tests.browser.table import (
    CORNER,
    button,
    card,
    hand,
    pass_to_the_play,
    play,
    press,
    revision,
    select,
    selected,
    settle,
    trick,
)

DEAL = "import vint; table = vint.play_deal(seed=7, contract='2H'); table"
WAITING = {**game(played(2)), "next": {"intent": "step", "pause": "trick"}}
LEADING = game(played(4))

# Count what the page has asked the browser to keep alive.
WATCH = """() => {
    const alive = (window.alive = new Set());
    const {setTimeout: start, clearTimeout: stop} = window;
    window.setTimeout = (call, delay) => {
        const id = start(() => (alive.delete(id), call()), delay);
        return alive.add(id), id;
    };
    window.clearTimeout = id => (alive.delete(id), stop(id));
    for (const {prototype} of [ResizeObserver, MutationObserver]) {
        const {observe, disconnect} = prototype;
        prototype.observe = function (...what) { alive.add(this); observe.apply(this, what) };
        prototype.disconnect = function () { alive.delete(this); disconnect.call(this) };
    }
}"""


def click_twice(stage, target, *, between, position=CORNER):
    """Double-click, with the kernel's reply arriving between the two clicks."""
    target.hover(position=position)
    for count in (1, 2):
        stage.page.mouse.down(click_count=count)
        stage.page.mouse.up(click_count=count)
        if count == 1:
            between()


def test_a_double_click_plays_one_card(stage):
    table = stage.show(game(played(3)), one_click=True)
    click_twice(stage, card(table, "SA"), between=lambda: stage.show(LEADING, one_click=True))
    assert stage.sent() == [("play", "SA")]


def test_a_double_click_makes_one_call(stage):
    table = stage.show(SCENES["auction"])
    click_twice(stage, button(table, "Pass"), between=lambda: stage.show(SCENES["auction"]))
    assert stage.sent() == [("call", "pass")]


def test_a_second_press_before_the_reply_is_dropped(stage):
    table = stage.show(SCENES["auction"])
    button(table, "Pass").click()
    button(table, "Bid").click()
    stage.show(SCENES["auction"])
    assert stage.sent() == [("call", "pass")]


@pytest.mark.parametrize("key", ["a", "Enter"])
def test_a_held_key_acts_once(stage, key):
    button(stage.show(SCENES["auction"]), "Pass").focus()
    for _ in range(4):
        stage.page.keyboard.down(key)
        stage.show(SCENES["auction"])
    assert stage.sent() == [("call", "pass")]


def test_a_click_while_cards_move_only_selects(stage):
    stage.freeze_animations()
    settings = {"one_click": True, "pace": "slow"}
    stage.show(game(played(2)), **settings)
    table = stage.show(game(played(3)), **settings)
    select(table, "S5")
    assert (stage.sent(), selected(table)) == ([], ["S5"])
    select(table, "S5")
    assert stage.sent() == [("play", "S5")]


def test_a_click_that_began_out_of_turn_plays_nothing(stage):
    table = stage.show(game(played(2)), one_click=True)
    card(table, "SA").hover(position=CORNER)
    stage.page.mouse.down()
    stage.show(game(played(3)), one_click=True)
    stage.page.mouse.up()
    assert stage.sent() == []


def test_a_click_skips_the_pause_and_an_open_page_holds_it(stage):
    stage.page.clock.install(time=0)
    stage.page.clock.pause_at(1000)
    table = stage.show(WAITING, pace="normal")
    button(table, "Score ledger").click()
    stage.page.clock.run_for(10_000)
    button(table, "Close").click()
    stage.page.clock.run_for(1000)
    assert stage.sent() == []
    table.locator(".vint-middle").click()
    assert stage.sent() == [("step", None)]


def test_two_views_ask_for_a_step_once(stage):
    stage.show(game(played(1)))
    stage.page.evaluate("stage.mount()")
    stage.show(WAITING)
    stage.page.evaluate("new Promise(done => setTimeout(done, 50))")
    assert stage.sent() == [("step", None)]


def test_a_view_that_is_gone_leaves_nothing_behind(stage):
    devtools = stage.page.context.new_cdp_session(stage.page)

    def listeners():
        found = [
            devtools.send("Runtime.evaluate", {"expression": x}) for x in ("window", "document")
        ]
        asks = [{"objectId": each["result"]["objectId"]} for each in found]
        return [len(devtools.send("DOMDebugger.getEventListeners", x)["listeners"]) for x in asks]

    before = listeners()
    stage.page.evaluate(WATCH)
    stage.show(game(played(1)), pace="slow")
    stage.show(WAITING, pace="slow")
    counts = "[alive.size, stage.listeners.size, document.getAnimations().length]"
    assert listeners() != before
    assert all(stage.page.evaluate(counts)[:2])
    stage.clear()
    assert listeners() == before
    assert stage.page.evaluate(counts) == [0, 0, 0]


def test_a_busy_or_stopped_kernel_is_reported(open_notebook, tmp_path):
    flag = tmp_path / "go on"
    wait = f"import os, time\nwhile not os.path.exists({str(flag)!r}): time.sleep(0.05)"
    notebook = open_notebook([DEAL, wait])
    notebook.run(0)
    table = notebook.table()
    settle(table)
    notice = table.locator(".vint-silence")

    notebook.run(1, wait=False)
    button(table, "Hint").click()
    expect(notice).to_contain_text("busy, or it has stopped")
    flag.touch()
    expect(table.locator('.vint-message[data-tone="hint"]')).to_be_visible()
    expect(notice).to_be_empty()

    notebook.restart_kernel()
    button(table, "Hint").click()
    expect(notice).to_contain_text("run this cell again")


def test_a_file_in_the_scene_is_saved_though_python_does_not_answer(stage):
    table = stage.show(SCENES["page"])
    with table.page.expect_download() as download:
        table.locator("[data-download]").click()
    assert download.value.path().read_text() == CODE


def test_a_file_is_sent_unless_it_is_too_large(stage):
    table = stage.show(SCENES["page"])
    for content, refusals in ((b"x" * 101, 1), (CODE.encode(), 0)):
        file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
        table.locator("[type=file]").set_input_files(file)
        expect(table.get_by_text("mine.txt is too large")).to_have_count(refusals)
    expect(table).to_have_attribute("data-busy", "true")
    assert stage.sent() == [("upload", base64.b64encode(CODE.encode()).decode())]


def test_two_views_of_one_table_agree(open_notebook):
    notebook = open_notebook([DEAL, "table"])
    notebook.run()
    first, second = notebook.table(0), notebook.table(1)
    for mover in (first, second):
        gone = play(mover)
        pass_to_the_play(first)
        pass_to_the_play(second)
        assert gone not in hand(first)
        assert (hand(first), trick(first)) == (hand(second), trick(second))
    assert len(hand(second)) == 11


def test_ten_tables_share_no_keys_or_state(open_notebook):
    tables = "[vint.play_deal(seed=seed, contract='2H', declarer='E') for seed in range(10)]"
    notebook = open_notebook([f"import vint; display(*{tables})"])
    notebook.run()
    tables = [notebook.table(index) for index in range(10)]
    for table in tables:
        settle(table)
    before = [revision(table) for table in tables]
    press(tables[2], "Hint")
    tables[6].focus()
    notebook.page.keyboard.type("1p")
    settle(tables[6])
    changed = [index for index, table in enumerate(tables) if revision(table) != before[index]]
    assert changed == [2, 6]
    assert [len(hand(table)) for table in tables] == [13] * 6 + [12] + [13] * 3
    assert [index for index, table in enumerate(tables) if selected(table)] == [2]


def test_a_long_page_begins_at_its_top(stage):
    blocks = [{"type": "text", "text": "A line."}] * 60
    page = {"title": "Classes", "blocks": blocks, "buttons": [{"intent": "new", "label": "New"}]}
    table = stage.show(page)
    button(table, "New").click()
    stage.show(page)
    expect(button(table, "New")).to_be_in_viewport()
    button(table, "New").click()
    stage.show({**page, "title": "Make a class"})
    expect(table.locator(".vint-title")).to_be_in_viewport()
