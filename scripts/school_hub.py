"""A real JupyterHub on loopback, set up as docs/hosting.md says, and two learners who use it."""

import re
import secrets
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Page, expect

from scripts.environments import CHECKOUT, Environment, run
from scripts.first_visit import live_table
from tests.browser import table as learner
from tests.browser.harness import PATIENCE
from tests.browser.harness.chromium import start_chromium

ACCOUNTS = ("anya", "boris")
# What a school has already: here, its accounts are folders that share a password.
SCHOOL = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.ConfigurableHTTPProxy.command = "{scratch}/node_modules/.bin/configurable-http-proxy"
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = "{password}"
c.Authenticator.allowed_users = {accounts}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{scratch}/homes/{{username}}"
c.Spawner.http_timeout = 180
{ours}
c.Spawner.args += ["--allow-root"]
"""


def two_accounts(environment: Environment, scratch: Path) -> None:
    """In one browser, each account opens alive, with its own progress and not the other's."""
    password = secrets.token_hex(16)
    expect.set_options(timeout=PATIENCE)
    with _start_hub(environment, scratch, password) as url, start_chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(2 * PATIENCE)
        solved = page.locator('dt:has-text("Exercises solved") + dd')
        for account in ACCOUNTS:
            _log_in(page, url, account, password)
            table = live_table(page)
            page.wait_for_timeout(3000)  # in which the browser would hand over any progress
            expect(solved).to_have_text(re.compile("^0 of"))
            _solve(page)
            expect(solved).to_have_text(re.compile("^1 of"))
            page.locator(".vint-nav-next").click()
            expect(page).not_to_have_url(re.compile("01-start"))
            learner.settle(table)
            assert f"/user/{account}/" in page.url, page.url
        _log_in(page, url, ACCOUNTS[0], password)
        expect(solved).to_have_text(re.compile("^1 of"))


def _solve(page: Page) -> None:
    """Try each card of the first exercise, until one is right."""
    table = live_table(page)
    for card in learner.playable(table):
        learner.play(table, card)
        if table.locator('.vint-message[data-tone="right"]').count():
            return
        table.locator(".vint-controls [data-primary]").first.click()
    raise AssertionError("no card solves the first exercise")


def _log_in(page: Page, url: str, account: str, password: str) -> None:
    page.goto("about:blank")
    page.context.clear_cookies()  # localStorage stays, as on a school's shared computer
    page.goto(url)
    page.locator("[name=username]").fill(account)
    page.locator("[name=password]").fill(password)
    page.keyboard.press("Enter")


@contextmanager
def _start_hub(environment: Environment, scratch: Path, password: str) -> Iterator[str]:
    run("npm", "install", "--prefix", scratch, "configurable-http-proxy@5", cwd=scratch)
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        ports = [each.getsockname()[1] for each in sockets]
    manual = (CHECKOUT / "docs/hosting.md").read_text(encoding="utf-8")
    ours = re.findall(r"```python\n(.*?)```", manual, re.S)[0]
    settings = environment.run("vint", "--settings").strip()
    ours = ours.replace("THE FOLDER THAT vint --settings PRINTS", settings)
    config = SCHOOL.format(
        ports=ports, scratch=scratch, password=password, accounts=set(ACCOUNTS), ours=ours
    )
    (scratch / "jupyterhub_config.py").write_text(config)
    url, log = f"http://127.0.0.1:{ports[0]}/", scratch / "hub.log"
    command = [*environment.activate(), environment.program("jupyterhub")]
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=scratch, stdout=output, stderr=output) as hub,
    ):
        try:
            _wait_for(url, hub)
            yield url
        except Exception as error:
            error.add_note(f"The hub's log ends:\n{log.read_text()[-5000:]}")
            raise
        finally:
            hub.terminate()


def _wait_for(url: str, hub: "subprocess.Popen[bytes]") -> None:
    deadline = time.monotonic() + 180
    while hub.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), build_opener(ProxyHandler({})).open(f"{url}hub/health", timeout=9):
            return
        time.sleep(0.5)
    raise RuntimeError("JupyterHub did not start.")
