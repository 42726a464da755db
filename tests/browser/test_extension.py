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
from tests.browser.harness.notebook import PANEL
from vint import Progress
from vint.course.lessons import LESSONS
from vint.exercises import Run
from vint.launcher.outline import outline
from vint.storage import Backup, switch_learner

COURSE = outline()
START, SECOND, THIRD = (Path(name).stem for name in COURSE["lessons"][:3])
ENTRIES = {Path(each["name"]).stem: each for each in COURSE["notebooks"]}
LABORATORY = next(Path(each["name"]).stem for each in COURSE["notebooks"] if each["laboratory"])
RUBBER = next(
    Path(each["name"]).stem for each in COURSE["notebooks"] if "play_rubber()" in each["cells"][0]
)
MAP_HEADING = COURSE["links"]["map"].partition("#")[2]
KEEP_FETCHES = "performance.setResourceTimingBufferSize(10000)"
FETCHES = """name => performance.getEntriesByType("resource")
    .filter(each => each.name.includes(`/${name}.ipynb?`) && /content=1/.test(each.name)).length"""
SAVE_SLOWLY = """() => {
    const { contents } = jupyterapp.serviceManager;
    const save = contents.save.bind(contents);
    contents.save = async (...given) => {
        window.written = await save(...given);
        contents.save = save;
        await new Promise(resolve => setTimeout(resolve, 2000));
        return written;
    };
}"""
SAVES_ON_BLUR = f"""() => new Promise(resolve => {{
    {PANEL}.context.saveState.connect(() => resolve(true));
    [...{PANEL}.content.model.cells].findLast(each => each.type === "code")
        .sharedModel.setSource("here = 1");
    dispatchEvent(new Event("blur"));
    setTimeout(() => resolve(false));
}})"""
OPEN_TABLES = "sum(bool(each.comm) for each in vint.display.widget.TableWidget._live.values())"


def dialogs(notebook):
    return notebook.page.locator(".jp-Dialog")


def expect_the_map_at_the_top(notebook):
    heading = notebook.page.locator(f":is([id='{MAP_HEADING}'], [data-jupyter-id='{MAP_HEADING}'])")
    expect(notebook.page.locator(".vint-links").first).to_be_in_viewport()
    assert 40 < heading.bounding_box()["y"] < 100


@pytest.mark.parametrize(("app", "size"), [("lab", (1366, 768)), ("notebook", (390, 664))])
def test_a_newcomer_plays_at_once_and_goes_on_in_the_same_page(open_notebook, app, size):
    as_in_safari_16 = "delete AbortSignal.any"
    notebook = open_notebook(START, app=app, size=size, trusted=False, init_script=as_in_safari_16)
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
    progress = Progress.load().merge(Progress(deals=frozenset({LESSONS[0].id})))
    for run in (run for run in Run.all() if run.lesson == LESSONS[0].id):
        for exercise in run.exercises:
            progress = progress.answer(exercise.id, right=True)
    progress.save()
    notebook = open_notebook(START, heading=f"#{MAP_HEADING}", home=vint_home)
    expect(notebook.bar("learner")).to_have_text("<b>Anya</b>")
    expect(notebook.bar("continue")).to_be_in_viewport()
    page, editor = notebook.page, notebook.page.locator(".jp-CodeCell .jp-Editor").first
    expect_the_map_at_the_top(notebook)
    expect(page.locator("#jp-MainMenu")).to_be_hidden()
    notebook.bar("code").click()
    run = page.locator(
        ".jp-NotebookPanel-toolbar [data-command='notebook:run-cell-and-select-next']"
    )
    for part in (editor, run, page.locator("#jp-MainMenu"), page.locator("#filebrowser")):
        expect(part).to_be_visible()
    notebook.reload(save=False)
    expect(editor).to_be_visible()
    notebook.bar("code").click()
    expect(editor).to_be_hidden()
    expect(run).to_be_hidden()
    notebook.bar("continue").click()
    notebook.arrive()
    assert notebook.path.endswith(f"{SECOND}.ipynb")
    assert notebook.errors == []


def test_on_a_phone_a_finished_run_leads_on_and_a_reload_returns_there(open_notebook, vint_home):
    progress = Progress.load()
    for exercise in Run.all()[0].exercises:
        progress = progress.answer(exercise.id, right=True)
    progress.save()
    notebook = open_notebook(START, size=(360, 640), home=vint_home)
    expect(notebook.bar("continue")).to_be_hidden()  # it would lead to this very lesson
    act.press(notebook.table(), "Next section")
    section = notebook.page.locator(".jp-CodeCell + .jp-Cell").first
    at_the_top = "cell => Math.abs(cell.getBoundingClientRect().top - 44) < 6"
    expect(section).to_be_focused()
    notebook.page.wait_for_function(at_the_top, arg=section.element_handle())
    notebook.page.reload()
    notebook.wait_until_ready()
    notebook.page.wait_for_function(at_the_top, arg=section.element_handle())
    assert notebook.errors == []


def test_notebook_7s_header_follows_the_lesson(open_notebook):
    notebook = open_notebook(SECOND, app="notebook")
    page = notebook.page
    notebook.follow(notebook.bar("next"))
    notebook.bar("code").click()
    expect(page.locator("#jp-title")).to_have_text(THIRD)
    expect(page.locator(".jp-NotebookTrustedStatus")).to_have_count(1)
    page.get_by_role("menuitem", name="File").click()
    expect(page.locator(".lm-Menu [data-command='docmanager:save']")).to_be_visible()
    rename = page.locator(".lm-Menu [data-command='application:rename']")
    assert (rename.count(), rename.is_visible()) == (1, False)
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


def fetches(notebook, name):
    """Count the times that the page has read a notebook. It must be opened with KEEP_FETCHES."""
    return notebook.page.evaluate(FETCHES, name)


def wait_until_fetched(notebook, name):
    notebook.page.wait_for_function(FETCHES, arg=name)


def sessions(notebook):
    found = notebook.server.request("GET", "api/sessions")
    folder = notebook.path.partition("/")[0]
    return [each["path"] for each in found if each["path"].startswith(folder)]


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_the_next_lesson_is_built_ahead_unseen_and_is_never_stale(open_notebook, app):
    notebook = open_notebook(START, app=app, init_script=KEEP_FETCHES)
    page, folder = notebook.page, Path(notebook.path).parent
    page.evaluate("document.activeElement.blur()")
    wait_until_fetched(notebook, SECOND)
    assert page.locator(".jp-NotebookPanel").count() == len(page.context.pages) == 1
    assert sessions(notebook) == [notebook.path]
    notebook.set_source(0, "mine = 1")
    notebook.run(0)
    assert notebook.evaluate("mine") == "1"  # the command reached the notebook that is shown

    notebook.follow(notebook.bar("next"))
    act.settle(notebook.table())
    assert fetches(notebook, SECOND) == 1

    wait_until_fetched(notebook, THIRD)
    third = notebook.server.root / folder / f"{THIRD}.ipynb"
    content = nbformat.read(third, as_version=4)
    content.cells.insert(0, nbformat.v4.new_markdown_cell("Written meanwhile"))
    nbformat.write(content, third)
    notebook.follow(notebook.bar("next"))
    expect(page.get_by_text("Written meanwhile").locator("visible=true")).to_be_in_viewport()
    expect(dialogs(notebook)).to_have_count(0)
    assert notebook.errors == []


def test_the_workspace_holds_the_lesson_that_is_shown_and_not_the_next(open_notebook):
    notebook = open_notebook(START, init_script=KEEP_FETCHES)
    wait_until_fetched(notebook, SECOND)
    notebook.follow(notebook.bar("next"))
    wait_until_fetched(notebook, THIRD)
    with notebook.page.expect_request(re.compile("/api/workspaces/")) as saving:
        notebook.command("filebrowser:activate")  # any change has the workspace saved
    saved = saving.value.post_data_json["data"]
    assert [key for key in saved if key.startswith("notebook:")] == [f"notebook:{notebook.path}"]
    assert notebook.errors == []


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

    notebook = open_notebook(SECOND, prepare=tamper, init_script=KEEP_FETCHES)
    page, folder = notebook.page, Path(notebook.path).parent
    act.settle(notebook.table())
    wait_until_fetched(notebook, THIRD)
    expect(page.locator(".jp-CodeCell .jp-Editor").locator("visible=true")).to_have_count(1)
    assert sessions(notebook) == [notebook.path]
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


def test_a_lesson_can_be_left_while_it_is_being_saved(open_notebook):
    notebook = open_notebook(LABORATORY)
    notebook.page.evaluate(SAVE_SLOWLY)
    notebook.set_source(-1, "mine = 1")
    notebook.command("docmanager:save", wait=False)
    notebook.page.wait_for_function("window.written")
    notebook.set_source(-1, "mine = 2")
    notebook.follow(notebook.bar("map"))
    notebook.go(LABORATORY)
    assert "code: mine = 2" in notebook.sources()


def test_a_tab_saves_as_it_is_left_and_takes_up_what_was_saved_meanwhile(open_notebook):
    notebook = open_notebook(LABORATORY)
    page, file = notebook.page, notebook.server.root / notebook.path
    assert page.evaluate(SAVES_ON_BLUR)
    page.wait_for_function(f"!{PANEL}.context.model.dirty")
    content = nbformat.read(file, as_version=4)
    content.cells.insert(0, nbformat.v4.new_markdown_cell("Written meanwhile"))
    nbformat.write(content, file)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_text("Written meanwhile").locator("visible=true")).to_be_visible()
    act.settle(notebook.table())
    notebook.set_source(0, "here = 2")
    notebook.save()
    assert {"markdown: Written meanwhile", "code: here = 1"} < set(notebook.sources())


def test_after_an_edit_and_a_new_kernel_a_laboratory_cell_runs_those_that_it_needs(open_notebook):
    notebook = open_notebook(LABORATORY)
    notebook.set_source(0, f"{ENTRIES[LABORATORY]['cells'][0]}\n# mine")
    notebook.save()
    notebook.stop_kernel()  # as a reload does on the site
    notebook.reload(save=False)
    waiting, cells = notebook.page.locator("[data-vint-not-run]"), ENTRIES[LABORATORY]["cells"]
    expect(waiting).to_have_count(len(cells))
    expect(notebook.output(1)).to_have_text("")
    notebook.run(2)
    assert notebook.tracebacks() == []
    expect(waiting).to_have_count(len(cells) - 3)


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
                expect(notebook.table()).to_be_focused()
                expect(dialogs(notebook)).to_have_count(0)

            notebook.stop_kernel()  # with nobody at the page since the last time
            expect(notebook.bar("notice")).to_contain_text("Touch this page")
            assert server.kernels() == set()
            lose_the_kernel(notebook, lambda: None)
            act.play(notebook.table())
            assert len(standing(notebook)[0]) == len(before[0]) - 1
            notebook.go(START)
            progress = notebook.page.get_by_role("group", name="Your progress")
            act.settle(progress)
        expect(notebook.bar("notice")).to_contain_text("server is not answering")
        expect(dialogs(notebook)).to_have_count(0)
        act.button(progress, "Copy my code").click()
        copied = notebook.page.evaluate("navigator.clipboard.readText()")
        assert Progress.from_code(copied) == Progress()
        with notebook.page.expect_download() as download:
            act.button(progress, "Download my file").click()
        assert len(Backup.parse(Path(download.value.path()).read_text()).games) == 1
