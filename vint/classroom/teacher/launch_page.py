"""The page that makes the launch link."""

from functools import cache
from typing import ClassVar
from urllib.parse import urlsplit

from vint.classroom.teacher.code_maker import teachers_class
from vint.classroom.teacher.forms import FormActivity
from vint.classroom.teacher.launch_links import (
    Checkout,
    binder_link,
    find_checkout,
    pinned,
    site_address,
    site_link,
)
from vint.course.lessons import LESSONS
from vint.engine import NotationError
from vint.table.blocks import Block, copy_button, form, heading, paragraph
from vint.table.qr_code import qr_code
from vint.table.scene import Scene

_ASK = (
    "If the course has been published as a site, paste its address in the first box. For Binder, "
    "use the other two: open the course's public repository in your browser, click its latest "
    "commit, and paste that page's address."
)
_FOUND = "The repository is the one that this copy came from. Binder needs it to be public."
_UNPUSHED = "This commit does not seem to be in that repository yet. Push it, or Binder will fail."
_LOCAL = "This address works only on your own computer. Learners need the site's public address."
_THIS_COMPUTER = ("localhost", "127.0.0.1", "0.0.0.0", "::1")

_checkout = cache(find_checkout)


class LaunchActivity(FormActivity):
    """Makes a site's link and QR code for the teacher's class, or else Binder's links."""

    slot = "launch link"
    labels: ClassVar = {
        "site": "The site's address",
        "address": "Or the repository's, for Binder",
        "commit": "Commit (if not in that address)",
    }

    def summary(self) -> str:
        return "Make a launch link: for a site, with the class code and a QR code; or for Binder."

    def scene(self) -> Scene:
        here = _checkout() if self._store else Checkout()
        found = {"site": "", "address": here.address, "commit": here.commit}
        blocks: list[Block] = [
            paragraph(f"{_ASK} {_FOUND}" if here.address else _ASK),
            form("submit", "Make the link", self.labels, self.typed or found),
        ]
        if self.typed and self.typed["site"]:
            blocks += self._site_links(self.typed["site"])
        elif self.typed:
            blocks += [paragraph(_UNPUSHED)] if self.typed == found and not here.pushed else []
            blocks += _binder_links(self.typed["address"], self.typed["commit"])
        return {"title": "Launch link", "compact": True, "blocks": blocks}

    def accept(self, boxes: dict[str, str]) -> dict[str, str]:
        if boxes["site"].strip():
            return {"site": site_address(boxes["site"]), "address": "", "commit": ""}
        if not boxes["address"].strip():
            raise NotationError("Paste the web address of the site, or of the repository, first.")
        address, commit = pinned(boxes["address"], boxes["commit"])
        return {"site": "", "address": address, "commit": commit}

    def _site_links(self, site: str) -> list[Block]:
        class_set = teachers_class(self._store)
        if class_set.is_practice:
            return [paragraph("Now make a class code, above. The link then appears here.")]
        link = site_link(site, class_set.code)
        return [
            *[paragraph(_LOCAL)] * (urlsplit(site).hostname in _THIS_COMPUTER),
            heading(f"Join {class_set.name}"),
            paragraph("Point your phone's camera at this, open the link, and type your name."),
            qr_code(link),
            copy_button("Copy the class link", link),
        ]


def _binder_links(address: str, commit: str) -> list[Block]:
    to_start = binder_link(address, commit, notebook=LESSONS[0].path)
    return [
        heading("For the lesson"),
        copy_button("Copy the class link", binder_link(address, commit)),
        paragraph("Give out the class code too: a Binder link cannot hold it."),
        heading("For the whole course, at home"),
        copy_button("Copy the course link", to_start),
        paragraph("Open the link once the day before: a commit's first launch is slow."),
    ]
