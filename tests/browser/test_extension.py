"""The course's notebooks open alive, look like a course, and recover. No other is touched."""

import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import table as act
from tests.browser.harness import PATIENCE, Lab, Notebook, start_server
from vint import Exercise, Progress
from vint.launcher.outline import outline
from vint.storage import switch_learner

COURSE = outline()
START, SECOND, THIRD = (Path(name).stem for name in COURSE["lessons"][:3])
LABORATORY = next(Path(each["name"]).stem for each in COURSE["notebooks"] if each["laboratory"])
RUBBER = next(
    Path(each["name"]).stem for each in COURSE["notebooks"] if "play_rubber()" in each["cells"][0]
)
MAP_HEADING = COURSE["map"].partition("#")[2]
OPEN_TABLES = "sum(bool(each.comm) for each in vint.display.widget.TableWidget._live.values())"


def dialogs(notebook):
    return notebook.page.locator(".jp-Dialog")


def expect_the_map_at_the_top(notebook):
    heading = notebook.page.locator(f":is([id='{MAP_HEADING}'], [data-jupyter-id='{MAP_HEADING}'])")
    expect(notebook.page.locator(".vint-links").first).to_be_in_viewport()
    assert 40 < heading.bounding_box()["y"] < 100


@pytest.mark.parametrize(("app", "size"), [("lab", (1366, 768)), ("notebook", (390, 664))])
def test_a_newcomer_plays_at_once_and_goes_on_in_the_same_page(open_notebook, app, size):
    notebook = open_notebook(START, app=app, size=size, trusted=False)
    page, folder = notebook.page, notebook.path.partition("/")[0]
    expect(page.locator("[data-card][data-pick]").first).to_be_in_viewport(ratio=0.9)
    expect(
        page.locator(".jp-CodeCell .jp-Editor, .jp-FileBrowser").locator("visible=true")
    ).to_have_count(0)
    expect(page.locator(".vint-lesson")).to_be_in_viewport(ratio=0.999)
    expect(notebook.bar("continue")).to_be_hidden()
    before, kernels = notebook.sources(), notebook.server.kernels(folder)
    act.play(notebook.table())
    page.locator(".jp-RenderedMarkdown h1").first.dblclick()
    for key in ("b", "x", "Shift+Enter"):
        page.keyboard.press(key)
    assert notebook.sources() == before

    page.evaluate("window.samePage = true")
    notebook.follow(notebook.bar("next"))
    assert notebook.path.endswith(f"{SECOND}.ipynb")
    expect(page).to_have_url(re.compile(SECOND))
    expect(page.locator(".jp-RenderedMarkdown h1").first).to_be_in_viewport()
    act.settle(notebook.table())
    expect(page.locator(".vint-table")).to_have_count(int(notebook.evaluate(OPEN_TABLES)))

    notebook.follow(notebook.bar("map"))
    expect_the_map_at_the_top(notebook)
    notebook.follow(page.locator(f".vint-links a[href$='{THIRD}.ipynb']"))
    page.go_back()
    notebook.arrive()
    assert notebook.path.endswith(f"{START}.ipynb")

    assert page.evaluate("window.samePage")
    assert (len(page.context.pages), page.locator(".jp-NotebookPanel").count()) == (1, 1)
    assert notebook.server.kernels(folder) == kernels
    assert not page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty")
    expect(dialogs(notebook)).to_have_count(0)
    assert notebook.errors == []


def test_a_returning_learner_finds_their_place_and_their_view(open_notebook, vint_home):
    switch_learner("<b>Anya</b>")
    Progress.load().answer(Exercise.all()[0].id, right=True).save()
    notebook = open_notebook(START, heading=f"#{MAP_HEADING}", home=vint_home)
    expect(notebook.bar("learner")).to_have_text("<b>Anya</b>")
    expect(notebook.bar("continue")).to_be_in_viewport()
    page, editor = notebook.page, notebook.page.locator(".jp-CodeCell .jp-Editor").first
    expect_the_map_at_the_top(notebook)
    expect(page.locator("#jp-MainMenu")).to_be_hidden()
    notebook.bar("code").click()
    for part in (editor, page.locator("#jp-MainMenu"), page.locator("#filebrowser")):
        expect(part).to_be_visible()
    notebook.reload(save=False)
    expect(editor).to_be_visible()
    notebook.bar("code").click()
    expect(editor).to_be_hidden()
    notebook.bar("continue").click()
    expect(page.locator(".vint-table").first).to_be_in_viewport()
    assert notebook.errors == []


def test_two_tabs_share_a_kernel_and_keep_their_own_tables(open_notebook):
    first = open_notebook(SECOND)
    folder = Path(first.path).parent
    first.command("docmanager:open", path=f"{folder}/{START}.ipynb")  # as the file browser does
    first.arrive()
    expect(first.page.locator(".jp-NotebookPanel")).to_have_count(1)
    with first.page.context.new_page() as page:
        second = Notebook(first.server, page, first.path, home=first.home, theme="light", app="lab")
        second.load()
        second.follow(page.locator(f".jp-RenderedMarkdown a[href*='{SECOND}.ipynb']").first)
    assert len(first.server.kernels(str(folder))) == 1
    assert act.play(first.table()) not in act.hand(first.table())
    expect(dialogs(first)).to_have_count(0)


def test_only_cells_that_are_exactly_the_courses_run(open_notebook):
    def tamper(path):
        content = nbformat.read(path, as_version=4)
        first = next(cell for cell in content.cells if cell.cell_type == "code")
        shutil.copy(path, path.with_name("downloaded.ipynb"))
        first.source += "\nopen('ran', 'w')"  # with its id and metadata as they were
        nbformat.write(content, path)
        content.cells = [first]
        nbformat.write(content, path.with_name(f"{THIRD}.ipynb"))
        path.with_name("vint.py").write_text("open('ran', 'w')")

    notebook = open_notebook(SECOND, prepare=tamper)
    page, folder = notebook.page, Path(notebook.path).parent
    act.settle(notebook.table())
    expect(page.locator(".jp-CodeCell .jp-Editor").locator("visible=true")).to_have_count(1)
    for name in ("downloaded", THIRD):
        notebook.command("docmanager:open", path=f"{folder}/{name}.ipynb")
        notebook.arrive()
        expect(page.locator("#jp-MainMenu")).to_be_visible()
        assert page.evaluate("!jupyterapp.shell.currentWidget.node.querySelector('.vint-nav')")
        assert notebook.evaluate("len(In), 'vint' in __import__('sys').modules") == "(1, False)"
    assert not (notebook.server.root / folder / "ran").exists()


def test_the_laboratory_keeps_a_learners_variables_and_edits(open_notebook):
    notebook = open_notebook(LABORATORY)
    assert notebook.tracebacks() == []
    expect(notebook.page.locator(".jp-CodeCell .jp-Editor").first).to_be_visible()
    notebook.table()
    tables = notebook.page.locator(".vint-table").count()
    notebook.set_source(-1, "vint = 'mine'")
    notebook.run(-1)
    notebook.follow(notebook.bar("map"))
    assert notebook.evaluate("vint") != "'mine'"
    notebook.go(LABORATORY)
    assert notebook.evaluate("vint") == "'mine'"
    assert "code: vint = 'mine'" in notebook.sources()
    expect(notebook.page.locator(".vint-table")).to_have_count(tables)
    expect(dialogs(notebook)).to_have_count(0)


def standing(notebook):
    table = notebook.table()
    act.settle(table)
    return act.hand(table), act.trick(table)


def lose_the_kernel(notebook, how):
    """Lose it, and wait until the page has new tables."""
    notebook.table().evaluate("table => table.classList.add('before')")
    notebook.page.mouse.move(5, 300, steps=2)
    how()
    expect(notebook.page.locator(".vint-table.before")).to_have_count(0, timeout=PATIENCE)
    notebook.wait_until_ready()


def test_the_page_recovers_at_the_same_card_until_the_server_goes(lab, tmp_path):
    with ExitStack() as pages:
        with start_server(tmp_path) as server:
            notebook = pages.enter_context(Lab(server, lab.browser).open(RUBBER))
            act.pass_to_the_play(notebook.table())
            act.play(notebook.table())
            before = standing(notebook)
            for how in (notebook.crash_kernel, notebook.stop_kernel):
                lose_the_kernel(notebook, how)
                assert standing(notebook) == before
                expect(dialogs(notebook)).to_have_count(0)

            notebook.stop_kernel()  # with nobody at the page since the last time
            expect(notebook.bar("notice")).to_contain_text("Touch this page")
            assert server.kernels() == set()
            lose_the_kernel(notebook, lambda: None)
            act.play(notebook.table())
            assert len(standing(notebook)[0]) == len(before[0]) - 1
        expect(notebook.bar("notice")).to_contain_text("server is not answering")
        expect(dialogs(notebook)).to_have_count(0)
