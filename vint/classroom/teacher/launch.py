"""The page that makes the launch link."""

from functools import cache
from typing import ClassVar

from vint.classroom.launch import Checkout, find_checkout, launch_link, pinned
from vint.classroom.teacher.forms import FormActivity, form
from vint.course.lessons import LESSONS
from vint.table.blocks import Block, heading, paragraph
from vint.table.scene import Scene

_ASK = (
    "Open the course's public repository in your browser, and click its latest commit: the short "
    "string of digits and letters above the files. Paste that page's address in the first box."
)
_FOUND = "These come from the copy that you are running. Binder needs the repository to be public."
_UNPUSHED = "This commit does not seem to be in that repository yet. Push it, or Binder will fail."

_checkout = cache(find_checkout)


class LaunchActivity(FormActivity):
    """Turns an address, or the clone's own remote, into Binder links."""

    slot = "launch link"
    labels: ClassVar = {
        "address": "The repository's address",
        "commit": "Commit (if not in the address)",
    }

    def summary(self) -> str:
        return "Make a launch link, fixed to one commit, from an address or from the git remote."

    def scene(self) -> Scene:
        here = _checkout() if self._store else Checkout()
        found = {"address": here.address, "commit": here.commit}
        blocks: list[Block] = [
            paragraph(_FOUND if here.address else _ASK),
            form(self.labels, self.typed or found, "Make the link"),
        ]
        if self.typed:
            to_class = launch_link(**self.typed)
            to_start = launch_link(**self.typed, notebook=LESSONS[0].path)
            blocks += [paragraph(_UNPUSHED)] if self.typed == found and not here.pushed else []
            blocks += [
                heading("For the lesson"),
                {"type": "copy", "label": "Copy the class link", "text": to_class},
                heading("For the whole course, at home"),
                {"type": "copy", "label": "Copy the course link", "text": to_start},
                paragraph("Open the link once the day before: a commit's first launch is slow."),
            ]
        return {"title": "Launch link", "compact": True, "blocks": blocks}

    def on_submit(self, boxes: dict[str, str]) -> None:
        address, commit = pinned(boxes["address"], boxes["commit"])
        super().on_submit({"address": address, "commit": commit})
