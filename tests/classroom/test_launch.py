import subprocess
from urllib.parse import quote

import pytest
from hypothesis import given

from tests.mangling import mangled, unless_refused
from vint import NotationError
from vint.classroom.teacher.launch_links import Checkout, binder_link, find_checkout, site_link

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
    assert binder_link(address, COMMIT.upper()) == f"https://mybinder.org/v2/{place}/{OPENS}"


@pytest.mark.parametrize(
    ("repository", "page"),
    [
        ("codeberg.org/o/r", f"src/commit/{COMMIT}"),
        ("codeberg.org/o/src", f"src/commit/{COMMIT}/notebooks/class.ipynb"),
        ("codeberg.org/o/r", f"commit/{COMMIT}"),
        ("bitbucket.org/o/r", f"src/{COMMIT}/docs/"),
        ("bitbucket.org/o/r", f"commits/{COMMIT}"),
        ("example.org/o/r", f"src/commit/{COMMIT}"),
        ("example.org/group/sub/r", f"-/commit/{COMMIT}"),
        ("example.org/r", f"commit/{COMMIT}"),
    ],
)
def test_any_page_of_a_commit_is_enough(repository, page):
    place = quote(f"https://{repository}", safe="")
    assert binder_link(f"https://{repository}/{page}").endswith(f"/git/{place}/{OPENS}")
    on_a_branch = f"https://{repository}/{page}".replace(COMMIT, "main")
    assert binder_link(on_a_branch, COMMIT).endswith(f"/git/{place}/{OPENS}")


@pytest.mark.parametrize(
    ("address", "site"),
    [
        ("https://example.org/vint", "https://example.org/vint/"),
        (" <example.org> ", "https://example.org/"),
        ("https://me:secret@example.org/a/index.html?class=OLD#top", "https://example.org/a/"),
        ("http://example.org:81/a/lab/index.html?path=01-start.ipynb", "http://example.org:81/a/"),
        ("https://example.org/a/notebooks/?path=class.ipynb", "https://example.org/a/"),
        ("https://example.org/vint/).", "https://example.org/vint/"),
        ("https://example.org/vint/\u200b (our site)", "https://example.org/vint/"),
        ("https://example.org/lab/", "https://example.org/lab/"),
        ("https://example.org/7 Ж%20/", "https://example.org/7%20%D0%96%20/"),
    ],
)
def test_any_page_of_a_site_gives_a_link_with_the_code(address, site):
    assert site_link(address, "CODE") == f"{site}?class=CODE"


@pytest.mark.parametrize(
    "address",
    [
        "/home/me/site",
        "file:///site",
        "javascript:alert(1)",
        "a b",
        "https//example.org",
        "github.com/o/r",
    ],
)
def test_what_is_no_site_is_refused(address):
    with pytest.raises(NotationError, match=r"not a web address|goes in the next box"):
        site_link(address, "CODE")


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
        binder_link(address, commit)


@given(mangled("https://github.com/OWNER/REPO/tree/main"))
def test_a_mangled_address_is_refused_or_makes_a_plain_link(address):
    if link := unless_refused(lambda text: binder_link(text, COMMIT), address):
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
