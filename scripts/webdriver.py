# mypy: disable-error-code="import-not-found"
"""Start Firefox or WebKit under WebDriver. Selenium is installed only for this."""

import os
import shutil
import socket
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from urllib3.exceptions import ReadTimeoutError

SIZE = (1366, 860)
LOG = "driver.log"
ANSWER_SECONDS = 180
SOURCES = {
    "firefox": "on Debian: apt install firefox-esr",
    "geckodriver": "conda-forge has it, as geckodriver",
    "WebKitWebDriver": "on Debian: apt install webkit2gtk-driver",
    "Xvfb": "on Debian: apt install xvfb",
}
# geckodriver turns off updates, telemetry and safe browsing by itself.
FIREFOX_PREFERENCES: dict[str, str | int] = {
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
FIREFOX_ENVIRONMENT = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or that last one is ignored
# A virtual screen has no GPU, and imitating one is far slower than doing without.
WEBKIT_ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}

Driver = Any  # selenium's WebDriver


def _firefox(proxy: Any, scratch: Path) -> Iterator[Driver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox")
    options.proxy = proxy
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    environment = _environment(scratch) | FIREFOX_ENVIRONMENT
    service = webdriver.FirefoxService(
        _find("geckodriver"), env=environment, log_output=str(scratch / LOG)
    )
    with webdriver.Firefox(options, service) as driver:
        yield driver


def _webkit(proxy: Any, scratch: Path) -> Iterator[Driver]:
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    with _screen() as display:
        environment = _environment(scratch) | WEBKIT_ENVIRONMENT | {"DISPLAY": display}

        def start() -> Driver:
            service = webdriver.WebKitGTKService(
                _find("WebKitWebDriver"), env=environment, log_output=str(scratch / LOG)
            )
            with ExitStack() as unless_started:
                unless_started.callback(service.stop)
                driver = webdriver.WebKitGTK(options, service)
                unless_started.pop_all()
            return driver

        try:
            driver = start()
        except ReadTimeoutError:  # MiniBrowser sometimes dies as it starts, before any page is open
            driver = start()
        with driver:
            yield driver


class Browser(NamedTuple):
    """What a browser needs on PATH, and how it is started."""

    programs: tuple[str, ...]
    run: Callable[[Any, Path], Iterator[Driver]]

    def require(self) -> None:
        """Say what to install, if a program is missing."""
        if missing := [name for name in self.programs if not shutil.which(name)]:
            advice = " and ".join(f"{name} ({SOURCES[name]})" for name in missing)
            raise FileNotFoundError(f"This check needs {advice} on PATH.")

    @contextmanager
    def start(self, scratch: Path, *, proxy: str, direct: Sequence[str]) -> Iterator[Driver]:
        """Run it with a new profile. All but the ``direct`` hosts and ports go to the proxy."""
        route = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": direct}
        scratch.mkdir()
        (scratch / LOG).touch()
        socket.setdefaulttimeout(ANSWER_SECONDS)  # WebKit's driver waits for ever on a dead browser
        try:
            with contextmanager(self.run)(Proxy(route), scratch) as driver:
                driver.set_window_size(*SIZE)
                yield driver
        except Exception as error:
            error.add_note(f"The driver's log ends:\n{(scratch / LOG).read_text()[-2000:]}")
            raise


BROWSERS = {
    "firefox": Browser(("firefox", "geckodriver"), _firefox),
    "webkit": Browser(("WebKitWebDriver", "Xvfb"), _webkit),
}


def _find(name: str) -> str:
    """Give a program's path. Given none, Selenium would go and download one."""
    path = shutil.which(name)
    assert path, name
    return path


def _environment(scratch: Path) -> dict[str, str]:
    """Keep the browser's files out of the real home."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return inherited | {"HOME": str(scratch)}


@contextmanager
def _screen() -> Iterator[str]:
    """Run a virtual screen, since WebKit's MiniBrowser cannot do without one."""
    size = "{}x{}x24".format(*SIZE)
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()
