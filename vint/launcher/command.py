"""The ``vint`` command: make a working copy of the course, and open it in JupyterLab."""

import argparse
import os
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from vint.launcher.working_copy import copy_course, set_aside, trust
from vint.resources import data_folder

SETTINGS = Path(__file__).with_name("settings")


def main(argv: Sequence[str] | None = None) -> None:
    """Run the command. It returns when JupyterLab stops."""
    options, lab_options = _parser().parse_known_args(argv)
    if options.settings:
        print(SETTINGS)
        return
    try:
        folder = options.folder.expanduser().resolve()
        _prepare(folder, fresh=options.fresh)
    except (OSError, RuntimeError) as error:  # RuntimeError: "~name" is nobody's home
        sys.exit(
            f"vint: cannot copy the course to {options.folder}: {error}\n"
            "Choose another place with --folder."
        )
    if not options.copy_only:
        _run_lab(folder, lab_options)


def lab_environment(environment: Mapping[str, str]) -> dict[str, str]:
    """Add the variables that give JupyterLab the course's settings and this Python's kernel."""
    paths = [environment.get("JUPYTER_CONFIG_PATH"), str(SETTINGS)]
    return {
        **environment,
        "JUPYTER_CONFIG_PATH": os.pathsep.join(filter(None, paths)),
        "JUPYTER_PREFER_ENV_PATH": "1",
    }


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="vint",
        description="Copy the Vint course to a working folder, and open it in JupyterLab. "
        "Notebooks that are already there are never overwritten.",
        epilog="Any other option goes to JupyterLab, such as --no-browser, --port 8890, "
        "or --ip 0.0.0.0 in a container.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"vint {version('vint-tutorial')}")
    parser.add_argument(
        "--folder",
        "--notebook-dir",
        type=Path,
        default=Path("~/vint-course"),
        help="the working folder (default: %(default)s)",
    )
    parser.add_argument("--ServerApp.root_dir", dest="folder", type=Path, help=argparse.SUPPRESS)
    parser.add_argument(
        "--fresh",
        action="store_true",
        help="get fresh notebooks; yours move to a folder beside them, and your progress stays",
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    parser.add_argument(
        "--settings", action="store_true", help="print the folder of Jupyter settings, and stop"
    )
    return parser


def _prepare(folder: Path, *, fresh: bool) -> None:
    course, copy = data_folder("notebooks"), folder / "notebooks"
    if copy.resolve() == course.resolve():
        raise FileExistsError("it holds the course's originals")
    if fresh and (earlier := set_aside(course, copy)):
        print(f"Your earlier notebooks are now in {earlier}")
    trust(copy_course(course, copy))
    print(f"Your copy of the course is in {copy}", flush=True)


def _run_lab(folder: Path, options: list[str]) -> None:
    os.environ.update(lab_environment(os.environ))
    from jupyterlab.labapp import LabApp  # slow to load, and reads the environment as it does

    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options = ["--allow-root", *options]
    LabApp.launch_instance([f"--ServerApp.root_dir={folder}", *options])
