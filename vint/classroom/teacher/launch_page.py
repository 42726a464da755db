"""The page that makes the launch link."""

from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

from vint.classroom.teacher import messages
from vint.classroom.teacher.forms import FORMAT, FormActivity, saved_boxes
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
from vint.storage import LearnerStore
from vint.table.blocks import Block, copy_button, form, heading, paragraph
from vint.table.qr_code import qr_code
from vint.table.scene import Scene

SLOT = "launch link"
_THIS_COMPUTER = ("localhost", "127.0.0.1", "0.0.0.0", "::1")

_checkout = cache(find_checkout)


class LaunchActivity(FormActivity):
    """Makes a site's link and QR code for the teacher's class, or else Binder's links."""

    slot = SLOT
    labels = messages.LINK_BOXES

    def summary(self) -> str:
        return messages.LINK_SUMMARY

    def scene(self) -> Scene:
        here = _checkout() if self._store else Checkout()
        found = {"site": "", "address": here.address, "commit": here.commit}
        blocks: list[Block] = [
            paragraph(messages.ASK_ADDRESS),
            *[paragraph(messages.CLONE_FOUND)] * bool(here.address),
            form("submit", messages.MAKE_LINK, self.labels, self.typed or found),
        ]
        if self.typed and self.typed["site"]:
            blocks += self._site_links(self.typed["site"])
        elif self.typed:
            blocks += [paragraph(messages.UNPUSHED)] * (self.typed == found and not here.pushed)
            blocks += _binder_links(self.typed["address"], self.typed["commit"])
        return {"title": messages.LINK_TITLE, "compact": True, "blocks": blocks}

    def accept(self, boxes: dict[str, str]) -> dict[str, str]:
        if boxes["site"].strip():
            return {"site": site_address(boxes["site"]), "address": "", "commit": ""}
        if not boxes["address"].strip():
            raise NotationError(messages.ADDRESS_FIRST)
        address, commit = pinned(boxes["address"], boxes["commit"])
        return {"site": "", "address": address, "commit": commit}

    def _site_links(self, site: str) -> list[Block]:
        class_set = self.book.current
        if class_set.is_practice:
            return [paragraph(messages.CLASS_FIRST)]
        link = site_link(site, class_set.code)
        return [
            *[paragraph(messages.LOCAL_SITE)] * (urlsplit(site).hostname in _THIS_COMPUTER),
            heading(messages.JOIN_HEADING.format(name=self.book.name_of(class_set))),
            paragraph(messages.SCAN),
            qr_code(link),
            copy_button(messages.COPY_LINK, link),
        ]


def saved_site(store: LearnerStore) -> str:
    """Give the site's address that this page holds, if any. The page itself tells of damage."""
    with suppress(NotationError):
        return site_address(saved_boxes(store.read_slot(SLOT).state).get("site", ""))
    return ""


def keep_site(store: LearnerStore, address: str) -> None:
    """Put a site's address in the page, unless a link has been made here already."""
    saved = store.read_slot(SLOT)
    if saved.state is None:
        with suppress(NotationError):
            state = FORMAT.stamp(boxes={"site": site_address(address)})
            store.write_slot(SLOT, state, over=saved.revision)


def _binder_links(address: str, commit: str) -> list[Block]:
    to_start = binder_link(address, commit, notebook=LESSONS[0].path)
    return [
        heading(messages.FOR_LESSON),
        copy_button(messages.COPY_LINK, binder_link(address, commit)),
        paragraph(messages.GIVE_CODE_TOO),
        heading(messages.FOR_HOME),
        copy_button(messages.COPY_COURSE_LINK, to_start),
        paragraph(messages.OPEN_EARLY),
    ]
