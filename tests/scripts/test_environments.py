import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.environments import CHECKOUT, find_python, lowest_versions, run


def test_the_lowest_versions_keep_their_caps_and_markers(tmp_path):
    path = tmp_path / "pyproject.toml"
    path.write_text("""project.dependencies = ["a>=1.2", "b>=3,<4; python_version >= '3.12'"]""")
    assert lowest_versions(path) == ["a==1.2", "b==3,<4; python_version >= '3.12'"]
    path.write_text("""project.dependencies = ["a>=1.2", "b; python_version >= '3.12'"]""")
    with pytest.raises(ValueError, match="No lowest version is given for b"):
        lowest_versions(path)


def test_binder_pins_every_dependency_at_a_version_that_is_admitted():
    lines = (CHECKOUT / "binder/requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith(("#", ".")))
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert lines[-1] == "."
    for dependency in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(dependency.name)] in dependency.specifier


def test_a_missing_python_is_named():
    with pytest.raises(FileNotFoundError, match=r"needs Python 3\.99"):
        find_python("3.99")


def test_a_program_that_fails_shows_what_it_printed(tmp_path):
    with pytest.raises(RuntimeError, match="not a git command"):
        run("env", "LC_ALL=C", "git", "shuffle", cwd=tmp_path)
