import io
import os
import sys
from unittest import mock

import nbformat
import pytest
from nbformat.sign import NotebookNotary

import vint
from vint.launcher import main
from vint.launcher.command import SETTINGS, lab_environment
from vint.launcher.working_copy import RECORD


@pytest.fixture
def copy(course, tmp_path):
    """Run the command without JupyterLab, and give the folder of notebooks."""

    def copy(*options):
        main(["--copy-only", "--folder", str(tmp_path / "my course"), *options])
        return tmp_path / "my course" / "notebooks"

    return copy


def files(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def test_the_course_is_copied_without_checkpoints_and_is_trusted(copy):
    mine = copy()
    assert files(mine) == [RECORD, "01-start.ipynb", "02-tricks.ipynb", "images/table.png"]
    notary = NotebookNotary()
    assert notary.check_signature(nbformat.read(mine / "01-start.ipynb", as_version=4))
    notary.store.close()


def test_a_changed_notebook_is_kept_and_a_deleted_one_comes_back(copy, course):
    mine = copy()
    (mine / "01-start.ipynb").write_text("my notes")
    (mine / "02-tricks.ipynb").unlink()
    copy()
    assert (mine / "01-start.ipynb").read_text() == "my notes"
    assert (mine / "02-tricks.ipynb").read_text() == (course / "02-tricks.ipynb").read_text()


def test_fresh_copies_lose_nothing_however_often_they_are_made(copy, course, capsys):
    mine = copy()
    (mine / "extra.ipynb").write_text("my own")
    for notes in ("first", "second"):
        (mine / "01-start.ipynb").write_text(notes)
        copy("--fresh")
    copy("--fresh")
    earlier = sorted(mine.parent.glob("earlier-*/*"))
    assert [path.read_text() for path in earlier] == ["first", "second"]
    assert str(earlier[1].parent) in capsys.readouterr().out
    assert (mine / "extra.ipynb").read_text() == "my own"
    assert (mine / "01-start.ipynb").read_text() == (course / "01-start.ipynb").read_text()


def test_a_console_without_the_folders_letters_is_still_told(course, tmp_path, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    folder = tmp_path / "Курс"  # noqa: RUF001
    main(["--copy-only", "--folder", str(folder)])
    assert (folder / "notebooks" / "01-start.ipynb").exists()
    assert rb"\u041a\u0443\u0440\u0441" in console.buffer.getvalue()


def test_the_originals_cannot_be_the_working_copy(course):
    with pytest.raises(SystemExit, match="holds the course's originals"):
        main(["--copy-only", "--fresh", "--folder", str(course.parent)])


def test_a_folder_that_cannot_be_made_is_explained(copy, tmp_path):
    (tmp_path / "my course").write_text("a file")
    with pytest.raises(SystemExit, match="Choose another place with --folder"):
        copy()


@pytest.mark.parametrize(("user", "added"), [(0, ["--allow-root"]), (1000, [])])
def test_other_options_go_to_jupyterlab(course, tmp_path, monkeypatch, user, added):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    options = ["--no-browser", "--port", "8890"]
    with mock.patch.dict(os.environ), mock.patch("jupyterlab.labapp.LabApp") as app:
        main([*options, "--folder", str(tmp_path)])
        assert str(SETTINGS) in os.environ["JUPYTER_CONFIG_PATH"]
    root = f"--ServerApp.root_dir={tmp_path.resolve()}"
    app.launch_instance.assert_called_once_with([root, *added, *options])


def test_the_users_own_settings_come_before_the_courses():
    environment = lab_environment({"JUPYTER_CONFIG_PATH": "mine"})
    assert environment["JUPYTER_CONFIG_PATH"].split(os.pathsep) == ["mine", str(SETTINGS)]


@pytest.mark.parametrize(
    ("option", "says"),
    [("--version", f"vint {vint.__version__}\n"), ("--help", "--fresh"), ("room --help", "--lan")],
)
def test_the_command_describes_itself(option, says, capsys):
    with pytest.raises(SystemExit) as stop:
        main(option.split())
    assert stop.value.code == 0
    assert says in capsys.readouterr().out


def test_the_settings_folder_is_printed_alone(capsys):
    main(["--settings"])
    assert capsys.readouterr().out == f"{SETTINGS}\n"
