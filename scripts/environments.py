"""Clean Python environments, and a copy of the project to install into them."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent


def run(*command: str | Path, cwd: Path) -> str:
    """Run a program and give what it printed, which is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{done.stdout[-20_000:]}")
    return done.stdout


def copy_project(folder: Path) -> Path:
    """Make a git repository of the working tree as it is now, without what git ignores."""
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT)
    for name in names.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    author = ("-c", "user.name=Vint", "-c", "user.email=", "-c", "commit.gpgsign=false")
    run("git", *author, "commit", "--message", "Copy the working tree", cwd=folder)
    return folder


def find_python(version: str) -> str:
    """Find a Python, such as "3.12", on PATH or among pyenv's."""
    if version == f"{sys.version_info.major}.{sys.version_info.minor}":
        return sys.executable
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    installed = sorted(pyenv.glob(f"versions/{version}.*/bin/python"))
    for python in filter(None, [shutil.which(f"python{version}"), *installed]):
        # pyenv puts a stand-in on PATH for each version, which fails unless that one is chosen.
        if subprocess.run([python, "-c", ""], capture_output=True).returncode == 0:
            return str(python)
    raise FileNotFoundError(f"This check needs Python {version}. Put python{version} on PATH.")


def lowest_versions(pyproject: Path) -> list[str]:
    """Pin each dependency to the lowest version that the project admits."""
    dependencies = tomllib.loads(pyproject.read_text(encoding="utf-8"))["project"]["dependencies"]
    if unbounded := [each for each in dependencies if not re.match(r"[\w.-]+>=", each)]:
        raise ValueError(f"No lowest version is given for {', '.join(unbounded)}.")
    return [each.replace(">=", "==", 1) for each in dependencies]


@dataclass(frozen=True)
class Environment:
    """A virtual environment that starts with nothing but pip."""

    folder: Path

    @classmethod
    def create(cls, folder: Path, version: str | None = None) -> "Environment":
        """Make one, for that version of Python or else for the running one."""
        python = find_python(version) if version else sys.executable
        run(python, "-m", "venv", folder, cwd=folder.parent)
        return cls(folder)

    def activate(self) -> list[str]:
        """Give the start of a command line that puts this environment first on PATH."""
        return ["env", f"PATH={self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"]

    def program(self, name: str) -> str:
        """Give the path of one of the environment's own programs."""
        return str(self.folder / "bin" / name)

    def run(self, name: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        """Run one of the environment's own programs."""
        return run(*self.activate(), self.program(name), *arguments, cwd=cwd or self.folder)

    def install(self, *arguments: str | Path, cwd: Path | None = None) -> None:
        """Install with pip, and see that the versions agree with each other."""
        self.run("pip", "install", "--quiet", "--no-compile", *arguments, cwd=cwd)
        self.run("pip", "check")
