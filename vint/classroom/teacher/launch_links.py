"""Links that open the class notebook: on a static site, or on Binder at one commit."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote as escape
from urllib.parse import urlsplit

from vint.classroom.teacher import messages
from vint.engine import NotationError
from vint.engine.notation import quote
from vint.resources import PACKAGE

_ADDRESS = re.compile(
    r"""(?: (?P<scheme> https? | ssh | git ) :// )?  (?: [^/\s]*@ )?
        (?: www\. )?  (?P<host> [a-z0-9-]++ (?: \.[a-z0-9-]++ )++ )  (?P<port> :\d++ (?=/) )?  [:/]
        (?P<path> [\w.~/-]++ )  (?: [?\#] \S*+ )?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_TWO_PART_HOSTS = ("github.com", "codeberg.org", "bitbucket.org")  # always OWNER/REPOSITORY
_TWO_PARTS = re.compile(r"([^/]*+(?:/[^/]++)?)(.*)")
_BEFORE_A_PAGE = re.compile(  # GitLab's pages; most hosts'; those with no owners; no page
    r"(.+?)/-/(.*)|([^/]++/.+?)/(?:src|raw|tree|blob|commits?)/(.+)|([^/]++)/commit/(.+)|(.*)()"
)
_SITE_PAGE = re.compile(r"(?:/(?:lab|notebooks|tree))?/index\.html$")
_NOTEBOOK_PAGE = re.compile(r"(?:/(?:lab|notebooks|tree))?(?:/index\.html|/)?$")
_SITE_HOST = re.compile(
    r"(?!https?\Z)(?:[\w-]++(?:\.[\w-]++)*+|\[[0-9a-f:]++\])(?::\d{1,5})?", re.IGNORECASE
)
_COMMIT = re.compile(r"[0-9a-f]{40}")
_LONGEST = 500


class Checkout(NamedTuple):
    """Where the course's clone came from. What git cannot tell is empty."""

    address: str = ""
    commit: str = ""
    pushed: bool = False  # the remote is known to have the commit


class _Repository(NamedTuple):
    host: str
    path: str
    commit: str  # if the address was that of a commit's page

    @property
    def address(self) -> str:
        return f"https://{self.host}/{self.path}"


def site_address(address: str) -> str:
    """Give a static site's own address, from that of any of its pages, and with no password."""
    seen = "".join(filter(str.isprintable, address))
    text = seen.partition(" (")[0].strip(" <>\"'().,;")  # as it is copied out of a sentence
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, path = parts.netloc.rpartition("@")[2], escape(parts.path, safe="/%~:@+,")
        is_web = parts.scheme in ("http", "https") and _SITE_HOST.fullmatch(host)
    except ValueError:
        is_web = None
    if not is_web:
        raise NotationError(messages.NOT_A_SITE.format(given=quote(address)))
    if host.lower().removeprefix("www.") in (*_TWO_PART_HOSTS, "gitlab.com"):
        raise NotationError(messages.REPOSITORY_FOR_SITE)
    path = (_NOTEBOOK_PAGE if "path=" in parts.query else _SITE_PAGE).sub("", path)
    return f"{parts.scheme}://{host}{path.rstrip('/')}/"


def site_link(address: str, class_code: str) -> str:
    """Make the link that opens a site's class notebook, with the code already entered."""
    return f"{site_address(address)}?class={class_code}"


def pinned(address: str, commit: str = "") -> tuple[str, str]:
    """Give a repository's plain address, with no user name or password, and one whole commit.

    The address of a commit's own page needs no ``commit``.
    """
    repository = _read(address)
    commit = repository.commit or commit.strip().lower()
    if not _COMMIT.fullmatch(commit):
        words = messages.BAD_COMMIT if commit else messages.NO_COMMIT
        raise NotationError(words.format(given=quote(commit)))
    return repository.address, commit


def binder_link(address: str, commit: str = "", *, notebook: str = "class.ipynb") -> str:
    """Make the link from whatever `pinned` takes."""
    address, commit = pinned(address, commit)
    host, path, _ = _read(address)
    places = {"github.com": f"gh/{path}", "gitlab.com": f"gl/{escape(path, safe='')}"}
    place = places.get(host, f"git/{escape(address, safe='')}")
    return f"https://mybinder.org/v2/{place}/{commit}?urlpath=lab/tree/notebooks/{notebook}"


def find_checkout(folder: Path = PACKAGE.parent) -> Checkout:
    """Ask git about the course's own clone, if this is one. It needs no network."""
    if not (folder / ".git").exists():
        return Checkout()
    remotes = _git(folder, "remote").split()
    remote = "origin" if "origin" in remotes or not remotes else remotes[0]
    try:
        address = _read(_git(folder, "remote", "get-url", remote)).address
    except NotationError:
        return Checkout()
    holders = _git(folder, "branch", "--remotes", "--contains", "HEAD", "--list", f"{remote}/*")
    return Checkout(address, _git(folder, "rev-parse", "--verify", "HEAD"), bool(holders))


def _read(address: str) -> _Repository:
    text = address.strip().strip("<>\"'")
    found = _ADDRESS.fullmatch(text) if len(text) <= _LONGEST else None
    if found is None:
        raise NotationError(messages.NOT_A_REPOSITORY)
    host, path = found["host"].lower(), found["path"].strip("/")
    parts = (_TWO_PARTS if host in _TWO_PART_HOSTS else _BEFORE_A_PAGE).fullmatch(path)
    assert parts, "each pattern takes any path"
    path, page = (part for part in parts.groups() if part is not None)
    if "/" not in path and (not path or host in (*_TWO_PART_HOSTS, "gitlab.com")):
        raise NotationError(messages.SHORT_REPOSITORY)
    if (found["scheme"] or "").lower().startswith("http"):
        host += found["port"] or ""
    commit = next(filter(_COMMIT.fullmatch, page.lower().split("/")), "")
    return _Repository(host, path.removesuffix(".git"), commit)


def _git(folder: Path, *arguments: str) -> str:
    try:
        command = ["git", "-C", str(folder), *arguments]
        done = subprocess.run(command, capture_output=True, timeout=10, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace").strip()
