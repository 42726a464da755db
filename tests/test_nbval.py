"""nbval passes whatever it cannot see, so show that it sees the course's figures."""

import os
import shutil
import subprocess
import sys

from vint.resources import PACKAGE, data_folder

LESSON = "06-below-the-line.ipynb"


def test_a_changed_trick_value_turns_a_notebook_red(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "vint")
    shutil.copytree(data_folder("studies"), tmp_path / "studies")
    shutil.copy(data_folder("notebooks") / LESSON, tmp_path)
    rules = tmp_path / "vint" / "engine" / "rules.py"
    source = rules.read_text(encoding="utf-8")
    changed = source.replace("(4, 6, 8, 10, 12)", "(5, 7, 9, 11, 13)")
    assert changed != source
    rules.write_text(changed, encoding="utf-8")

    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", LESSON],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path), "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stdout
    assert "Cell outputs differ" in done.stdout
