"""Install the course in every way it is offered, outside the checkout, and use it there."""

import argparse
import os
import shutil
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from scripts.environments import Environment, copy_project, lowest_versions, run
from scripts.first_visit import START, open_start_page, play
from scripts.pin_binder import binder_python
from scripts.school_hub import two_accounts
from tests.browser.harness import start_lab

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# What came with the lowest JupyterLab and ipywidgets, and pip would replace by the newest.
OF_THEIR_TIME = ("jupyterlab-widgets==3.0.8", "notebook==7.2.0")

Check = Callable[[Path, Path], None]  # takes a copy of the project, and an empty folder


def binder(project: Path, scratch: Path) -> None:
    """Do what Binder does with binder/, short of building an image."""
    tools = Environment.create(scratch / "tools")
    tools.install("jupyter-repo2docker>=2026.4")
    options = ("--no-build", "--user-id", "1000", "--user-name", "jovyan")
    recipe = tools.run("repo2docker", *options, project)
    version = binder_python()
    for part in (f"python={version}", "binder/requirements.txt", "postBuild", "binder/start"):
        assert part in recipe, f"repo2docker's recipe makes no use of {part}"

    environment = Environment.create(scratch / "environment", version)
    environment.install("--requirement", "binder/requirements.txt", cwd=project)
    private = (f"JUPYTER_DATA_DIR={scratch / 'data'}", f"VINT_HOME={scratch / 'home'}")
    inside = (*environment.activate(), *private)
    run(*inside, "binder/postBuild", cwd=project)
    run(*inside, environment.program("jupyter"), "execute", START, cwd=project)
    server = (str(project / "binder/start"), environment.program("jupyter-lab"), "--allow-root")
    with start_lab(command=[*environment.activate(), *server]) as lab:
        shutil.copytree(project / "notebooks", lab.server.root / "notebooks")
        open_start_page(lab)
        play(lab, environment.folder)


def package(kind: str, version: str, project: Path, scratch: Path) -> None:
    """Build the wheel or the source package, and install that on one version of Python."""
    tools = Environment.create(scratch / "tools")
    tools.install("build")
    tools.run("pyproject-build", f"--{kind}", "--outdir", scratch / "dist", project)
    (built,) = (scratch / "dist").iterdir()
    _install_and_play(str(built), version, project, scratch)


def git(version: str, project: Path, scratch: Path) -> None:
    """Install from a git URL, on one version of Python."""
    _install_and_play(f"git+{project.as_uri()}", version, project, scratch)


def python(version: str, project: Path, scratch: Path) -> None:
    """Run the tests that need no browser, on one version of Python."""
    _test(_for_tests(version, project, scratch), project, "-m", "not browser")


def solver(project: Path, scratch: Path) -> None:
    """Check the solver against the Python search and endplay, and natively under sanitizers."""
    environment = _for_tests("3.13", project, scratch)
    print(environment.run("python", "-m", "scripts.check_solver", cwd=project), end="")


def hub(project: Path, scratch: Path) -> None:
    """Install beside a real JupyterHub, and learn there under two accounts."""
    environment = Environment.create(scratch / "environment")
    environment.install(project, "jupyterhub>=6")
    two_accounts(environment, scratch)


def other_browser(name: str, project: Path, scratch: Path) -> None:
    """Play a deal in Firefox or WebKit: in JupyterLab, on the site and in the room."""
    extra = scratch / "selenium"
    run(sys.executable, "-m", "pip", "install", "--target", extra, "selenium>=4.51", cwd=scratch)
    run("npm", "install", "--no-audit", "--no-fund", cwd=project)
    inside = ("env", f"PYTHONPATH={project}{os.pathsep}{extra}", sys.executable)
    print(run(*inside, "-m", "scripts.other_browsers", name, cwd=project), end="")


def lowest(project: Path, scratch: Path) -> None:
    """Run the tests with the lowest versions that pyproject.toml admits."""
    pins = lowest_versions(project / "pyproject.toml")
    environment = _for_tests(PYTHONS[0], project, scratch, *pins, *OF_THEIR_TIME)
    _test(environment, project, "--ignore=tests/browser/test_site.py")  # it has its own versions


CHECKS: dict[str, Check] = {
    "binder": binder,
    "hub": hub,
    # With binder and lowest, these play in a browser on every Python.
    "wheel": partial(package, "wheel", "3.15"),
    "sdist": partial(package, "sdist", "3.14"),
    "git": partial(git, "3.13"),
    **{version: partial(python, version) for version in PYTHONS},
    "solver": solver,
    **{name: partial(other_browser, name) for name in ("firefox", "webkit")},
    "lowest": lowest,
}


def _install_and_play(requirement: str, version: str, project: Path, scratch: Path) -> None:
    environment = Environment.create(scratch / "environment", version)
    environment.install(requirement)
    assert environment.run("vint", "--version").startswith("vint ")
    with start_lab(command=[environment.program("vint")]) as lab:
        copied, shipped = _names(lab.server.root / "notebooks"), _names(project / "notebooks")
        assert copied == shipped, f"the working copy differs in {copied ^ shipped}"
        open_start_page(lab)
        play(lab, environment.folder)


def _names(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("[!.]*")}


def _for_tests(version: str, project: Path, scratch: Path, *pins: str) -> Environment:
    environment = Environment.create(scratch / "environment", version)
    environment.install("--editable", ".[test]", *pins, cwd=project)
    return environment


def _test(environment: Environment, project: Path, *selection: str) -> None:
    options = ("-q", "-n", "2", "--dist", "loadfile", "--no-loadscope-reorder", *selection)
    print(environment.run("pytest", *options, cwd=project).splitlines()[-1])


def _passes(name: str) -> bool:
    print(f"== {name}", flush=True)
    start = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="vint-install-") as folder:
        scratch = Path(folder).resolve()
        try:
            CHECKS[name](copy_project(scratch / "project"), scratch)
        except Exception:
            traceback.print_exc()
            return False
    print(f"{name} passed in {time.monotonic() - start:.0f} s", flush=True)
    return True


def main() -> None:
    """Run the checks named, or else all."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="check", help=f"any of: {', '.join(CHECKS)}")
    names = parser.parse_args().names or list(CHECKS)
    if unknown := [name for name in names if name not in CHECKS]:
        parser.error(f"there is no check {unknown[0]!r}. Choose from: {', '.join(CHECKS)}")
    os.environ.pop("PYTHONPATH", None)
    os.environ["CI"] = "true"  # so that a missing Chromium fails, and is not just left out
    if failed := [name for name in names if not _passes(name)]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
