"""The pages that put a deal on the projector. A replay names its class, deal and learner."""

from collections.abc import Mapping, Sequence

from vint.classroom import ClassSet, HandIn, PackedDeal
from vint.classroom.hand_in import FORMAT as HAND_IN
from vint.classroom.teacher import messages
from vint.classroom.teacher.forms import TeacherActivity, paste_box
from vint.engine import SEATS, Deal, NotationError, Page
from vint.files import parse_deal_file, plain_text
from vint.review import ReplayActivity
from vint.review.sources import MOST_DEALS, is_saved_by_vint, read_replay
from vint.table.activity import Activity
from vint.table.blocks import Block, paragraph
from vint.table.scene import Button, Scene
from vint.table.uploads import upload, uploaded


def replay_results(
    class_name: str, learner: str, boards: Mapping[str, Deal], results: Mapping[Deal, PackedDeal]
) -> Activity:
    """Lay out a learner's first results in some named boards."""
    played = {
        f"{class_name} · {name} · {learner}": results[deal].replayed(deal)
        for name, deal in boards.items()
        if deal in results
    }
    if not played:
        raise NotationError(messages.NO_DEAL_FINISHED.format(learner=learner))
    return _replay(list(played.values()), titles=list(played))


class ProjectorActivity(TeacherActivity):
    """Offers the class's deals, and takes any that `vint.replay` takes."""

    def summary(self) -> str:
        return messages.PROJECTOR_SUMMARY

    def scene(self) -> Scene:
        class_set = self.book.current
        buttons: list[Button] = [
            {"intent": "show", "value": key, "label": name}
            for key, (name, _) in _deals(class_set).items()
        ]
        blocks: list[Block] = [
            paragraph(messages.HOW_TO_PROJECT),
            upload(messages.UPLOAD_ANY),
            paste_box(messages.PASTE_ANY, messages.SHOW_IT),
        ]
        scene: Scene = {
            "title": messages.PROJECTOR_TITLE,
            "compact": True,
            "blocks": blocks,
            "buttons": buttons,
        }
        if self._store:
            scene["subtitle"] = self.book.name_of(class_set)
            blocks += [paragraph(messages.NOT_MADE)] * class_set.is_practice
        return scene

    def on_show(self, key: str) -> Activity:
        """Show one of the class's deals."""
        class_set = self.book.current
        if (found := _deals(class_set).get(key)) is None:
            raise NotationError(messages.DEAL_GONE)
        name, deal = found
        return _replay([deal], titles=[f"{self.book.name_of(class_set)} · {name}"])

    def on_paste(self, boxes: dict[str, str]) -> Activity:
        """Show what was pasted."""
        return _open(boxes["text"])

    def on_upload(self, data: bytes) -> Activity:
        """Show what is in a file."""
        return _open(uploaded(data))


def _deals(class_set: ClassSet) -> dict[str, tuple[str, Deal]]:
    deals = {str(board): each for board, each in enumerate(class_set.boards.items())}
    return deals | ({"game": (messages.THE_GAME, class_set.game.deal)} if class_set.game else {})


def _open(text: str) -> Activity:
    """Read the text itself. Unlike `vint.replay`, this never takes it for the name of a file."""
    if is_saved_by_vint(text):
        pages, titles, _ = read_replay(text)
        return _replay(pages, titles=titles)
    plain, _ = plain_text(text)
    if HAND_IN.is_in(plain):
        line = HandIn.from_code(plain)
        return replay_results(line.class_set.name, line.name, line.class_set.boards, line.deals)
    found = parse_deal_file(text, most=MOST_DEALS)
    return _replay(found.deals, remarks=found.remarks)


def _replay(
    deals: Sequence[Deal | Page], *, titles: Sequence[str] = (), remarks: Sequence[str] = ()
) -> Activity:
    return ReplayActivity(deals, shown=frozenset(SEATS), titles=titles, remarks=remarks)
