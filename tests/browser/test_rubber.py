"""A rubber, played in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser import table as at

RUBBER = "import vint\nvint.play_rubber(seed=7)"
OWN_DEAL = """import vint
vint.play_deal("N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3", dealer="S")
"""


def test_a_whole_rubber_is_played_to_its_ledger(open_notebook):
    """South bids seven each time, so a deal or two makes a game."""
    notebook = open_notebook([RUBBER])
    notebook.run()
    table, deals = notebook.table(), 0
    while "win the rubber" not in table.locator(".vint-prompt").inner_text():
        if deals:
            at.press(table, "Continue deal")
        at.bid(table, "7S")
        at.press(table, "Keep passing")
        at.pass_to_the_play(table)
        while at.asked(table) == "card":
            at.play(table)
        deals += 1
    expect(table.locator(".vint-prompt")).to_contain_text("on points")
    at.press(table, "Score ledger")
    ledger = table.locator(".vint-page")
    expect(ledger.get_by_role("heading", name=f"Deal {deals}: 7")).to_be_attached()
    expect(ledger.get_by_text("won the game on trick").first).to_be_attached()
    expect(ledger).to_contain_text("Total points")
    assert (notebook.errors, notebook.tracebacks()) == ([], [])


def test_a_deal_is_played_by_keyboard_alone_and_no_cell_changes(open_notebook):
    notebook = open_notebook([OWN_DEAL], pace="fast")
    notebook.run()
    table, keys, cells = notebook.table(), notebook.page.keyboard, notebook.sources()
    at.settle(table)
    table.focus()
    for key in [*["ArrowRight"] * 17, "b"]:
        keys.press(key)
    while at.asked(table) == "bid":
        keys.press("a")
    expect(table).to_contain_text("Contract")
    for left in range(13, 0, -1):
        assert (at.asked(table), len(at.hand(table))) == ("card", left)
        assert not table.locator(".vint-played[inert]").count()  # the copy that goes ahead
        if left == 10:  # three tricks have been played with their motion
            notebook.evaluate("vint.storage.LearnerStore.open().prefer('pace', 'instant')")
        keys.press("h")
        at.settle(table)
        keys.press("p")
    expect(at.button(table, "Another deal")).to_be_visible()
    assert notebook.sources() == cells
    assert notebook.errors == []


def test_an_unfinished_game_leaves_the_ledger_and_help_in_view(open_notebook):
    notebook = open_notebook([RUBBER])
    notebook.page.set_viewport_size({"width": 1366, "height": 768})
    notebook.run()
    table = notebook.table()
    at.bid(table, "7S")
    at.press(table, "New rubber")
    at.press(table, "Start the new one")
    for label in ("Score ledger", "Help"):
        expect(at.button(table, label)).to_be_in_viewport()


def test_the_controls_ask_before_replacing_a_rubber_and_switch_to_the_studies(open_notebook):
    notebook = open_notebook([RUBBER])
    notebook.run()
    table, controls = notebook.table(), notebook.output()
    at.bid(table, "7S")
    hand = at.hand(table)
    controls.get_by_label("Rules").select_option("foster")
    at.press(table, "Cancel")
    expect(controls.get_by_label("Rules")).to_have_value("1886")
    controls.get_by_label("Play", exact=True).select_option("Studies")
    expect(table).to_contain_text("Study 1")
    controls.get_by_label("Play", exact=True).select_option("Rubber")
    expect(table).to_contain_text("Deal 1")
    assert at.hand(table) == hand
