import subprocess
from contextlib import suppress

import pytest
from hypothesis import given

from tests.mangling import mangled
from vint import NotationError
from vint.classroom.launch import Checkout, find_checkout, launch_link

COMMIT = "ab12" * 10
OPENS = f"{COMMIT}?urlpath=lab/tree/notebooks/class.ipynb"


@pytest.mark.parametrize(
    ("address", "place"),
    [
        ("https://github.com/OWNER/REPO", "gh/OWNER/REPO"),
        (" <www.GitHub.com/OWNER/REPO.git/> ", "gh/OWNER/REPO"),
        ("git@github.com:OWNER/REPO.git", "gh/OWNER/REPO"),
        ("ssh://git@github.com:22/OWNER/REPO.git", "gh/OWNER/REPO"),
        ("https://me:secret@github.com/OWNER/REPO?tab=readme#top", "gh/OWNER/REPO"),
        ("https://github.com/OWNER/REPO/tree/main/notebooks", "gh/OWNER/REPO"),
        ("https://github.com/OWNER/tree", "gh/OWNER/tree"),
        ("https://github.com/tree/REPO", "gh/tree/REPO"),
        ("https://gitlab.com/GROUP/SUB/REPO/-/tree/main", "gl/GROUP%2FSUB%2FREPO"),
        (
            "https://me:secret@example.org:8443/a/b.git",
            "git/https%3A%2F%2Fexample.org%3A8443%2Fa%2Fb",
        ),
    ],
)
def test_any_form_of_address_gives_a_link_to_one_commit(address, place):
    assert launch_link(address, COMMIT.upper()) == f"https://mybinder.org/v2/{place}/{OPENS}"


def test_a_commits_own_page_is_enough():
    assert launch_link(f"https://github.com/OWNER/REPO/commit/{COMMIT}").endswith(f"REPO/{OPENS}")


@pytest.mark.parametrize(
    ("address", "commit", "says"),
    [
        ("", COMMIT, "web address"),
        ("/home/me/vint", COMMIT, "web address"),
        ("https://github.com/OWNER", COMMIT, "stops short"),
        ("https://github.com/OWNER/REPO/tree/main", "", "needs a commit"),
        ("https://github.com/OWNER/REPO", "main", "'main' is not a whole commit"),
    ],
)
def test_nothing_is_invented(address, commit, says):
    with pytest.raises(NotationError, match=says):
        launch_link(address, commit)


@given(mangled("https://github.com/OWNER/REPO/tree/main"))
def test_a_mangled_address_is_refused_or_makes_a_plain_link(address):
    with suppress(NotationError):
        link = launch_link(address, COMMIT)
        assert link.isascii()
        assert link.split("?")[1:] == [OPENS.split("?")[1]]


def test_the_remote_is_read_from_git(tmp_path):
    def git(*arguments):
        command = ["git", "-c", "user.name=T", "-c", "user.email=t@example.org", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True).strip()

    assert find_checkout(tmp_path) == Checkout()
    git("init", "--quiet")
    git("commit", "--allow-empty", "--no-gpg-sign", "-m", "First")
    assert find_checkout(tmp_path) == Checkout()
    git("remote", "add", "school", "https://me:secret@example.org/a/b.git")
    head = git("rev-parse", "HEAD")
    assert find_checkout(tmp_path) == ("https://example.org/a/b", head, False)
    git("update-ref", "refs/remotes/school/main", head)
    assert find_checkout(tmp_path).pushed
