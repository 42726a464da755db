"""Write binder/requirements.txt, on Linux: the newest versions that pyproject.toml admits."""

import json
import re
import tempfile
from pathlib import Path

from scripts.environments import CHECKOUT, Environment

BINDER = CHECKOUT / "binder"


def binder_python() -> str:
    """Give the version of Python that Binder is asked for."""
    return (BINDER / "runtime.txt").read_text().strip().removeprefix("python-")


def main() -> None:
    """Have pip resolve the course, with Notebook 7, which Binder's own image would else bring."""
    with tempfile.TemporaryDirectory(prefix="vint-pins-") as scratch:
        report = Path(scratch, "report.json")
        environment = Environment.create(Path(scratch, "environment"), binder_python())
        environment.run("pip", "install", "--dry-run", "--report", report, CHECKOUT, "notebook")
        packages = json.loads(report.read_text(encoding="utf-8"))["install"]
    versions = {
        re.sub(r"[_.]", "-", each["metadata"]["name"]).lower(): each["metadata"]["version"]
        for each in packages
        if not each["is_direct"]
    }
    pins = [f"{name}=={version}" for name, version in sorted(versions.items())]
    heading = f"# The tested set for Python {binder_python()}. `make pins` renews it."
    (BINDER / "requirements.txt").write_text("\n".join([heading, *pins, ".", ""]))


if __name__ == "__main__":
    main()
