"""A JupyterLab server on loopback, started by the ``vint`` command, that touches no real files."""

import json
import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

VINT = (sys.executable, "-m", "vint")
START_SECONDS = 180

# Every kernel runs this first. It is how notebooks on one server get variables of their own.
KERNEL_STARTUP = """\
def _read_environment():
    import json, os, pathlib
    if (file := pathlib.Path(".environment.json")).exists():
        os.environ.update(json.loads(file.read_text()))
_read_environment()
del _read_environment
"""


@dataclass(frozen=True)
class Server:
    """A running server. It serves ``root``, and keeps everything else under ``scratch``."""

    url: str
    token: str
    root: Path
    scratch: Path
    pid: int

    @property
    def log(self) -> str:
        """All that the server has printed."""
        return (self.scratch / "server.log").read_text()

    def request(self, method: str, path: str, body: object = None) -> Any:
        """Call the server's REST interface."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"token {self.token}"}
        request = Request(self.url + path, data, headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=START_SECONDS) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self, folder: str = "") -> None:
        """Shut down the kernels of the notebooks whose path starts with ``folder``."""
        for kernel in self.kernels(folder):
            self.request("DELETE", f"api/kernels/{kernel}")

    def kernels(self, folder: str = "") -> set[str]:
        """Give the ids of those kernels. Several lessons may share one."""
        sessions = self.request("GET", "api/sessions")
        return {each["kernel"]["id"] for each in sessions if each["path"].startswith(folder)}


@contextmanager
def start_server(scratch: Path, *, command: Sequence[str] = VINT) -> Iterator[Server]:
    """Run a server. Starting again with the same ``scratch`` is coming back the next day."""
    root, token = scratch / "course", secrets.token_hex()
    root.mkdir(parents=True, exist_ok=True)
    options = [
        f"--ServerApp.root_dir={root}",
        "--no-browser",
        "--ip=127.0.0.1",
        f"--port={20_000 + secrets.randbelow(10_000)}",  # if it is taken, Jupyter tries others
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
    ]
    with (scratch / "server.log").open("w") as log:
        process = subprocess.Popen(
            [*command, *options],
            cwd=scratch,
            env={**_environment(scratch), "JUPYTER_TOKEN": token},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=subprocess.STDOUT,
        )
    try:
        yield _wait_for_server(process, scratch, root, token)
    finally:
        process.terminate()
        try:
            process.wait(60)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _environment(scratch: Path) -> dict[str, str]:
    startup = scratch / "ipython" / "profile_default" / "startup"
    startup.mkdir(parents=True, exist_ok=True)
    (startup / "environment.py").write_text(KERNEL_STARTUP)
    # A test's own save could cross with an autosave, and Jupyter would then ask which to keep.
    saving = scratch / "settings" / "@jupyterlab" / "docmanager-extension"
    saving.mkdir(parents=True, exist_ok=True)
    (saving / "plugin.jupyterlab-settings").write_text(json.dumps({"autosave": False}))
    folders = {
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "VINT_HOME": "home",
    }
    return {**os.environ, **{name: str(scratch / folder) for name, folder in folders.items()}}


def _wait_for_server(
    process: "subprocess.Popen[bytes]", scratch: Path, root: Path, token: str
) -> Server:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        for file in (scratch / "runtime").glob("jpserver-*.json"):
            with suppress(OSError, ValueError):  # half written, or not listening yet
                about = json.loads(file.read_text())
                if about["token"] == token:
                    server = Server(about["url"], token, root, scratch, about["pid"])
                    server.request("GET", "api/status")
                    return server
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(scratch / 'server.log').read_text()}")
