"""The studies in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.table import hand, play, press, selected, settle


def hints_left(table):
    return table.locator(".vint-facts > div", has_text="Hints left")


def test_a_study_is_solved_with_a_hint_and_an_undo_across_a_restart(open_notebook):
    notebook = open_notebook(["import vint\n\nvint.play_studies()"])
    notebook.run()
    table = notebook.table()
    play(table, "DJ")
    play(table, "CK")
    expect(table).to_contain_text("Your side took one trick, and needed two.")
    press(table, "Undo")
    press(table, "Hint")
    expect(table).to_contain_text("while you have the lead")
    assert selected(table) == ["CK"]
    press(table, "Play card")

    notebook.reload()
    expect(hints_left(notebook.table())).to_contain_text("1")
    assert hand(table) == ["DJ"]

    notebook.restart_kernel()
    notebook.reload()
    notebook.run(0)
    expect(hints_left(notebook.table())).to_contain_text("1")
    settle(table)
    assert hand(table) == ["DJ"]

    play(table, "DJ")
    expect(table).to_contain_text("Solved, with one star")
    expect(table).to_contain_text("Cashing a winner")
    press(table, "Next study")
    expect(table).to_contain_text("Study 2")
    expect(hints_left(table)).to_contain_text("2")
    assert (notebook.errors, notebook.tracebacks()) == ([], [])


def test_the_supplys_menus_bring_a_study_of_that_size(open_notebook):
    notebook = open_notebook(["import vint\n\nvint.more_studies(cards=2)"])
    notebook.run()
    table = notebook.table()
    notebook.output().get_by_label("Cards", exact=True).select_option("5")
    expect(table.locator('[data-seat="S"] [data-card]')).to_have_count(5)
    assert (notebook.errors, notebook.tracebacks()) == ([], [])
