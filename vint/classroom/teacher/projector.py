"""The page that puts a deal on the projector."""

import re

from vint.classroom import HandIn
from vint.classroom.hand_in import FORMAT as LINE
from vint.classroom.teacher.forms import paste_box
from vint.classroom.teacher.maker import teachers_class
from vint.engine import SEATS, Deal, NotationError
from vint.engine.pbn import parse_deals
from vint.review import ReplayActivity
from vint.review.sources import read_source
from vint.table.activity import Activity
from vint.table.blocks import Block, paragraph
from vint.table.scene import Button, Scene
from vint.table.uploads import upload, uploaded

_JSON = re.compile(r'\s*+\{\s*+"')  # PBN may begin with a brace too, for a comment
_HOW = (
    "Show one of your class's deals with the buttons below, or bring any other: a PBN file, a "
    "saved game, or a learner's progress file. Then step through it, and hide any hand."
)


def projected(deals: list[Deal]) -> Activity:
    """Lay out some deals with every hand shown."""
    return ReplayActivity(deals, shown=frozenset(SEATS))


class ProjectorActivity(Activity):
    """Offers the class's deals, and takes any that `vint.replay` takes."""

    shows_progress = True  # it follows the class that is made at another table

    def summary(self) -> str:
        return (
            "The projector: any deal or saved game, step by step, with each hand shown or hidden."
        )

    def scene(self) -> Scene:
        buttons: list[Button] = [
            {"intent": "show", "value": name, "label": name} for name in self._deals()
        ]
        box = paste_box("Or paste a hand-in line, or a deal in PBN", "Show it")
        blocks: list[Block] = [paragraph(_HOW), upload("Upload a file"), box]
        return {"title": "Projector", "compact": True, "blocks": blocks, "buttons": buttons}

    def on_show(self, name: str) -> Activity:
        """Show one of the class's deals."""
        if (deal := self._deals().get(name)) is None:
            raise NotationError("Your class has changed, and no longer has that deal.")
        return projected([deal])

    def on_paste(self, boxes: dict[str, str]) -> Activity:
        """Show what was pasted."""
        return projected(_read(boxes["text"]))

    def on_upload(self, encoded: str) -> Activity:
        """Show what is in a file."""
        return projected(_read(uploaded(encoded)))

    def _deals(self) -> dict[str, Deal]:
        class_set = teachers_class(self._store)
        return class_set.boards | ({"The game": class_set.game.deal} if class_set.game else {})


def _read(text: str) -> list[Deal]:
    """Read the text itself. Unlike `vint.replay`, this never takes it for the name of a file."""
    if _JSON.match(text):
        return read_source(text)
    if any(LINE.find(text)):
        hand_in = HandIn.from_code(text)
        if deals := hand_in.work.replayed(hand_in.class_set):
            return deals
        raise NotationError("This learner has not finished a deal yet.")
    if "[" in text:
        return parse_deals(text)
    if "." not in text:
        raise NotationError("There is no deal here. Give a hand-in line, a saved game, or PBN.")
    return [Deal.parse(text)]
