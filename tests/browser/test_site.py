"""The static site, built afresh and served under a sub-path, with every other host refused.

Starting Python is what costs, so one tab serves for as much as it can. That tab passes for an iPad
with Safari 16.4, and its host refuses unusual extensions, as IIS does.
"""

import json
import os
import re
import shutil
from contextlib import ExitStack, contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.site.build import SETTINGS, build, seal
from scripts.site.tools import BuildError
from tests.browser import table as act
from tests.browser.harness.notebook import CLICK_A_LINK, PANEL, PATIENCE
from tests.browser.harness.oldest import with_newer_syntax, without_newer_builtins
from tests.browser.harness.site import SiteTab, start_host
from tests.browser.test_notebooks import NAMES, cells_with_a_picture
from vint import Exercise, Progress
from vint.classroom import ClassSet
from vint.course.lessons import LESSONS
from vint.exercises import Run
from vint.launcher.outline import outline
from vint.storage import Backup, LearnerStore

SITE, NEIGHBOUR = "club/vint/", "club/other/"
START = outline()["lessons"][0].removesuffix(".ipynb")
LABORATORY = next(each for each in outline()["notebooks"] if each["laboratory"])
RESULTS = [Progress().answer(each.id, right=True) for each in Exercise.all()[-5:]]
CELLS = f"{PANEL}.content.model.sharedModel"
PHONE = {"width": 360, "height": 640}
IPAD = (
    "Mozilla/5.0 (iPad; CPU OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Safari/604.1"
)
UNUSUAL = (".gzip", ".gz", ".ipynb", ".whl", ".wasm", ".mjs", ".webmanifest")
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    window.update = installing;
}"""
WAITING = "navigator.serviceWorker.ready.then(each => { window.registration = each })"
NO_STORAGE = """
const refuse = () => { throw new DOMException("Blocked", "SecurityError") };
Object.defineProperty(window, "localStorage", {get: refuse});
IDBFactory.prototype.open = refuse;
LockManager.prototype.request = ServiceWorkerContainer.prototype.register = async () => refuse();
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    if not (shutil.which("node") or os.environ.get("CI")):
        pytest.skip("Building the site needs Node.js 20 or later.")
    root = tmp_path_factory.mktemp("host")
    build(root / SITE)
    shutil.copytree(root / SITE, root / NEIGHBOUR)
    worker = root / SITE / "python" / "start.js"  # an init script does not reach a worker
    worker.write_bytes(without_newer_builtins().encode() + worker.read_bytes())
    seal(root / SITE)
    return root


@pytest.fixture(scope="module")
def host(root):
    with start_host(root) as host:
        host.compresses, host.types = True, dict.fromkeys(UNUSUAL)
        yield host


@pytest.fixture(scope="module")
def profile(lab, host):
    with host.new_context(lab.browser, has_touch=True, user_agent=IPAD) as context:
        context.add_init_script(without_newer_builtins())
        yield context


@pytest.fixture(scope="module")
def first_tab(host, profile):
    tab = SiteTab(profile.new_page())
    host.sent.clear()
    tab.visit(f"{host.url}{SITE}index.html")
    assert tab.path == f"{START}.ipynb"
    tab.wait_until_stored()
    assert sum(size for _, size in host.sent) < 15e6
    assert tab.page.evaluate("typeof Promise.withResolvers") == "undefined"
    return tab


@pytest.fixture
def tab(host, first_tab):
    first_tab.page.bring_to_front()
    yield first_tab
    errors, first_tab.errors = first_tab.errors, []
    refused, host.refused = host.refused, []
    assert not [*errors, *refused], "\n".join([*errors, *refused])


@pytest.fixture
def offline(host, tab):
    host.online = False
    yield
    host.online = True


@pytest.fixture
def new_tab(lab, host):
    """Open a tab, by default in a profile that has never seen the site."""
    with ExitStack() as stack:

        def new_tab(context=None, **options):
            context = context or stack.enter_context(host.new_context(lab.browser, **options))
            return SiteTab(stack.enter_context(context.new_page()))

        yield new_tab
    host.refused.clear()


@pytest.fixture
def phone(tab):
    size = tab.page.viewport_size
    tab.page.set_viewport_size(PHONE)
    yield tab
    tab.page.set_viewport_size(size)


@contextmanager
def extra_table(tab, source):
    """Run a cell at the foot of the open lesson, and give its table."""
    cell = {"cell_type": "code", "source": f"import vint\n{source}"}
    tab.page.evaluate(f"cell => void {CELLS}.addCell(cell)", cell)
    tab.run(-1)
    table = tab.output(-1).locator(".vint-table").first
    act.settle(table)
    yield table
    assert tab.tracebacks() == []
    tab.page.evaluate(f"{CELLS}.deleteCell({CELLS}.cells.length - 1)")


def table_of(tab, call):
    """Locate the table of the cell that makes a call."""
    entry = next(each for each in outline()["notebooks"] if each["name"] == tab.path)
    cell = next(index for index, source in enumerate(entry["cells"]) if call in source)
    table = tab.output(cell).locator(".vint-table").first
    act.settle(table)
    return table


def add_code(table, progress):
    table.get_by_label("Paste a progress code").fill(progress.code)
    act.press(table, "Add to my progress")
    act.press(table, "Yes, add it")


def overflow(tab):
    view = f"{PANEL}.content.outerNode"
    return tab.page.evaluate(f"{view}.scrollWidth - {view}.clientWidth")


def status(page):
    return page.locator(".vint-loading [role=status]")


def solved(tab):
    code = tab.python("import vint; print(vint.Progress.load().code)")
    return set(Progress.from_code(code).solved)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.usefixtures("offline")
def test_after_one_visit_a_notebook_runs_with_no_network(tab, name):
    tab.go(name)
    assert tab.tracebacks() == []
    for cell in cells_with_a_picture(name):
        output = tab.output(cell)
        expect(output.locator(".vint-table, .jupyter-widgets").first).to_be_visible()
        for table in output.locator(".vint-table").all():
            act.settle(table)
    kernels = "[...jupyterapp.serviceManager.sessions.running()].map(each => each.kernel.id)"
    assert len(set(tab.page.evaluate(kernels))) <= 2


def test_a_whole_deal_against_the_expert_is_reviewed_and_kept(tab):
    tab.go(START)
    with extra_table(tab, 'vint.play_deal(seed=3, level="expert")') as table:
        act.bid(table, "3NT")
        act.pass_to_the_play(table)
        for left in range(13, 0, -1):
            assert (act.asked(table), len(act.hand(table))) == ("card", left)
            act.play(table)
        table.get_by_role("button", name="Review").first.click()
        act.settle(table)
        expect(table).to_contain_text("Your decisions")
    assert tab.python("print(len(vint.saved_games()[-1].deal.tricks))") == "13"


@pytest.mark.usefixtures("offline")
def test_on_a_phone_no_notebook_is_wider_than_the_screen(phone):
    for name in (START, "class", "teacher"):
        phone.go(name)
        assert overflow(phone) == 0, name


def test_a_link_can_be_opened_in_a_new_tab(host, tab):
    tab.go(START)
    link = tab.bar("next")
    link.dispatch_event("pointerdown")
    address, name = link.get_attribute("href").split("?path=")
    assert (address.removesuffix("index.html"), name) == (host.url + SITE, outline()["lessons"][1])
    link.click()
    tab.arrive()
    assert tab.path == name


def test_the_home_page_leads_to_a_table_that_fills_the_screen(phone):
    page = phone.page
    for card, lesson in (("daily", "games"), ("puzzles", "puzzles")):
        phone.bar("home").tap()
        expect(page).to_have_url(re.compile(f"{SITE}$"))
        page.locator(f".vint-home-{card}").tap()
        phone.arrive()
        assert phone.path == outline()["links"][lesson]
        table = page.locator(".vint-table").first
        act.settle(table)
        expect(table.locator("[data-card]").first).to_be_visible()
        expect(table).to_be_in_viewport(ratio=0.99)
    page.go_back()
    expect(page.locator(".vint-home")).to_be_visible()
    page.go_forward()
    expect(page.locator(".vint-home")).to_have_count(0)


def test_it_follows_the_systems_dark_mode_until_it_is_switched(tab):
    table, dark = tab.table(), re.compile("vint-dark")
    tab.page.emulate_media(color_scheme="dark")
    expect(table).to_have_class(dark)
    tab.bar("theme").click()
    expect(table).not_to_have_class(dark)
    tab.bar("home").click()
    expect(tab.page.locator(".vint-home .vint-nav-theme")).to_contain_text("Dark")
    tab.page.go_back()
    tab.bar("theme").click()
    tab.page.emulate_media(color_scheme="light")
    expect(table).not_to_have_class(dark)


def test_openpyxl_is_fetched_when_it_is_first_imported(tab, host):
    assert not any("on-demand" in path for path, _ in host.sent)
    assert tab.python("import openpyxl; print(openpyxl.Workbook().active.title)") == "Sheet"


def test_two_tabs_lose_nothing_and_files_go_both_ways(tab, host, profile, new_tab, tmp_path):
    tab.go(START)
    other = new_tab(profile)
    host.online = False
    other.visit(f"{host.url}{SITE}?path={START}.ipynb")
    host.online = True
    first, second = table_of(tab, "my_progress("), table_of(other, "my_progress(")
    add_code(first, RESULTS[0])
    add_code(second, RESULTS[1])
    both = {*RESULTS[0].solved, *RESULTS[1].solved}
    assert solved(other) >= both
    with tab.page.expect_download() as download:
        act.button(first, "Download my file").click()
    assert solved(tab) >= both

    installed, file = LearnerStore.open(), tmp_path / "mine.json"
    Backup.parse(download.value.path().read_text()).restore(installed)
    assert installed.progress().solved >= both
    installed.update(RESULTS[2].merge)
    file.write_text(Backup.of(installed).to_json())
    second.locator("input[type=file]").set_input_files(file)
    expect(second).to_contain_text("Your file added 1 solved exercise.")


def test_on_a_phone_a_class_link_joins_with_a_name_apart_from_the_other_site(
    tab, host, profile, new_tab
):
    tab.go(START)
    add_code(table_of(tab, "my_progress("), RESULTS[3])
    class_set, phone = ClassSet(seed=5), new_tab(profile)
    phone.page.set_viewport_size(PHONE)
    phone.visit(f"{host.url}{NEIGHBOUR}?class={class_set.code}")
    assert solved(phone) == set()
    join = table_of(phone, "join_class(")
    expect(join.get_by_label("Class code")).to_have_count(0)
    join.get_by_label("Your name").fill("Анна")
    act.button(join, "Join").tap()
    expect(join).to_contain_text(f"Welcome, Анна. You have joined {class_set.name}.")

    table = table_of(phone, 'play_class("deals")')
    for card in class_set.deals[0].dealt["S"]:  # the table hears of the class a moment later
        expect(act.card(table, str(card))).to_be_attached()
    box = table.bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= PHONE["width"]
    revision = act.revision(table)
    act.button(table, "Bid").tap()
    act.settle(table)
    assert act.revision(table) > revision
    hand_in = table_of(phone, "hand_in(")
    assert overflow(phone) == 0

    tab.go("teacher")
    inbox = table_of(tab, "class_results(")
    inbox.get_by_role("textbox").fill(hand_in.inner_text())
    act.press(inbox, "Find the lines")
    expect(inbox).to_contain_text("with 1 line from Анна.")
    assert not phone.errors, "\n".join(phone.errors)


def test_a_new_edition_comes_whole_behind_the_lesson_and_keeps_progress_and_laboratory_edits(
    tab, host, root
):
    tab.go(START)
    add_code(table_of(tab, "my_progress("), RESULTS[4])
    before = solved(tab)
    tab.go(LABORATORY["name"].removesuffix(".ipynb"))
    tab.set_source(0, "mine = 1  # in a cell that the new edition changes too")
    tab.set_source(1, "mine = 2")
    tab.page.evaluate(f"void {CELLS}.addCell({{cell_type: 'code', source: 'mine = 3'}})")
    tab.save()
    old = [each for each in tab.sources() if "mine = " not in each]

    file = root / SITE / "notebooks" / LABORATORY["name"].replace(".ipynb", ".json")
    host.stale[file.name] = file.read_bytes()
    notebook = json.loads(file.read_bytes())
    code = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
    for cell, source in ((notebook["cells"][0], "# A new edition"), (code, "theirs = 1")):
        cell["source"] = notebook["metadata"]["vint_shipped"]["sources"][cell["id"]] = source
    file.write_text(json.dumps(notebook))
    seal(root / SITE)
    host.sent.clear()
    page = tab.page
    page.evaluate(UPDATE)  # the new worker has come, but the host still has the old notebook
    page.wait_for_function("update.state === 'redundant'")
    host.stale.clear()
    with host.holding(file.name):  # and now the new notebook does not arrive
        page.evaluate(UPDATE)
        tab.visit(page.url)
        assert [each for each in tab.sources() if "mine = " not in each] == old
    page.evaluate(WAITING)
    page.wait_for_function("registration.waiting")
    tab.visit(page.url)

    new = tab.sources()
    assert new[0] == "markdown: # A new edition"
    code = [each.removeprefix("code: ")[:10].strip() for each in new if each.startswith("code")]
    assert [*code[:3], code[-1]] == ["theirs = 1", "mine = 1", "mine = 2", "mine = 3"]
    assert [each for each in new if "mine = " not in each and "theirs" not in each][1:] == old[1:]
    assert solved(tab) == before
    fetched = {path.removeprefix(f"/{SITE}") for path, _ in host.sent}
    assert fetched == {"service-worker.js", f"notebooks/{file.name}"}


def test_an_ipad_is_invited_once_to_install_and_the_app_has_the_progress(tab, host, new_tab):
    tab.go(START)
    page, invitation = tab.page, tab.page.get_by_role("dialog", name="Keep your progress safe")
    expect(invitation).to_have_count(0)
    progress = Progress(deals=frozenset({LESSONS[0].id}))
    for run in (run for run in Run.all() if run.lesson == LESSONS[0].id):
        for exercise in run.exercises:
            progress = progress.answer(exercise.id, right=True)
    add_code(table_of(tab, "my_progress("), progress)
    invitation.get_by_role("button", name="Not now").click()
    before = solved(tab)
    tab.go(LESSONS[1].path.removesuffix(".ipynb"))
    tab.bar("home").click()
    expect(page.locator(".vint-home-continue")).to_contain_text(LESSONS[1].title)
    expect(invitation).to_have_count(0)
    light = page.locator("body").get_attribute("data-jp-theme-light")
    page.get_by_role("button", name="Add to Home Screen").click()
    page.wait_for_url(re.compile("install.html"))
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", light)
    manifest = page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then(r => r.json())"
    )
    assert "start_url" not in manifest  # so the app opens at this page's address

    app = new_tab(user_agent=IPAD)  # it has storage of its own
    app.page.add_init_script("navigator.standalone = true")
    app.visit(page.url)
    expect(app.page.locator(".vint-home-continue")).to_contain_text(LESSONS[1].title)
    assert solved(app) == before
    tab.visit(f"{host.url}{SITE}?path={START}.ipynb")


def test_a_lesson_that_cannot_be_fetched_leaves_this_one_open(host, new_tab):
    tab = new_tab(service_workers="block")  # as on plain http
    tab.visit(host.url + SITE)
    host.online = False
    tab.page.evaluate(CLICK_A_LINK, LABORATORY["name"])
    expect(tab.bar("notice")).to_contain_text("Check your connection")
    tab.bar("notice").click()
    expect(tab.bar("notice")).to_be_hidden()
    host.online = True
    tab.go(LABORATORY["name"].removesuffix(".ipynb"))
    expect(tab.page.locator(".jp-Dialog")).to_have_count(0)


def test_a_file_that_is_cut_short_is_named_and_is_not_kept(host, new_tab):
    tab = new_tab()
    host.cut_short += ["library.bin", "library.bin"]  # the page asks twice
    tab.page.goto(host.url + SITE)
    expect(status(tab.page)).to_contain_text("library.bin cut short", timeout=PATIENCE)
    host.cut_short += ["library.bin"]
    tab.visit(host.url + SITE)
    assert host.cut_short == []
    act.settle(tab.table())


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"types": {".js": "text/plain"}}, "as “text/plain”, which browsers will not run"),
        ({"types": {".bin": None}}, "serves “.bin” files"),
        ({"types": {".json": None}}, "serves “.json” files"),
        ({"cut_short": ["bundle.js"]}, "bundle.js cut short"),
    ],
)
def test_a_hosts_fault_is_named(host, new_tab, monkeypatch, fault, words):
    for name, value in fault.items():
        monkeypatch.setattr(host, name, value)
    page = new_tab().page
    page.goto(host.url + SITE)
    expect(status(page)).to_contain_text(words, timeout=PATIENCE)


def test_the_oldest_browsers_can_read_every_script_that_a_visit_runs(root, tab):
    stored = """async () => {
        const keys = await (await caches.open(`vint-files ${new URL(".", location)}`)).keys();
        return keys.map(each => decodeURIComponent(new URL(each.url).pathname));
    }"""
    scripts = [root / path[1:] for path in tab.page.evaluate(stored) if path.endswith(".js")]
    assert len(scripts) > 50
    assert with_newer_syntax(scripts) == []


def test_the_manifests_icons_have_the_sizes_that_it_says(root):
    manifest = json.loads((root / SITE / "manifest.json").read_bytes())
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        with Image.open(root / SITE / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_the_lesson_can_be_read_while_python_loads_and_blocked_storage_is_owned_up_to(
    host, new_tab
):
    tab = new_tab()
    page = tab.page
    page.add_init_script(NO_STORAGE)
    with host.holding("runtime.bin"):
        page.goto(host.url + SITE)
        expect(page.locator(".vint-loading h1")).to_be_visible()
        expect(page.locator(".vint-preview-code img").first).to_be_visible()
        expect(page.get_by_role("alert").first).to_contain_text("blocking storage")
        archives = page.evaluate(f"fetch('{SETTINGS}').then(each => each.json())")["archives"]
        sizes = {name: each["bytes"] for name, each in archives.items()}
        arrived = 1 - sizes["runtime"] / sum(sizes.values())
        bar = "document.querySelector('progress').value"
        page.wait_for_function(f"Math.abs({bar} - {arrived}) < 1e-6")
    tab.wait_until_live()
    table = tab.table()
    revision = act.revision(table)
    act.play(table)
    assert act.revision(table) > revision


def test_with_no_webassembly_it_says_so_and_the_lessons_can_still_be_read(host, new_tab):
    page = new_tab().page
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url + SITE)
    expect(page.get_by_role("status")).to_contain_text("WebAssembly")
    title = page.locator(".vint-loading h1").inner_text()
    page.get_by_role("navigation").get_by_role("link").last.click()
    expect(page.locator(".vint-loading h1")).not_to_have_text(title)


def test_the_build_replaces_no_folder_but_its_own(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    with pytest.raises(BuildError, match="other than an earlier build"):
        build(tmp_path)
    assert (tmp_path / "essay.txt").read_text() == "mine"
