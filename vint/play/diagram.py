"""A diagram: cards to look at, with nothing to do."""

from vint.engine import SEATS, Deal, Hand, NotationError, Playout, Position, Seat, Strain
from vint.engine.notation import LONGEST_PARAGRAPH, quote, short_text
from vint.play import messages
from vint.table.activity import Activity
from vint.table.scene import Scene, ScenePart
from vint.table.scene_parts import shown_cards, shown_hand, shown_position, shown_trick, trump_fact
from vint.viewer import LEARNER


class DiagramActivity(Activity):
    """One hand, or four, and perhaps the cards of a trick."""

    def __init__(
        self,
        cards: Position | Deal | Hand | str,
        *,
        trump: Strain | str | None = None,
        leader: str = "S",
        played: str = "",
        title: str = messages.DIAGRAM,
        caption: str = "",
    ) -> None:
        short_text(title, messages.A_TITLE)
        short_text(caption, messages.A_CAPTION, longest=LONGEST_PARAGRAPH)
        short_text(played, messages.CARDS_PLAYED, longest=LONGEST_PARAGRAPH)
        if not isinstance(cards, Position | Deal | Hand | str):
            raise NotationError(messages.CANNOT_SHOW.format(given=quote(cards)))
        self._scene: Scene = {"title": title, "compact": True}
        if isinstance(cards, Hand) or (isinstance(cards, str) and cards.count(".") <= 3):
            hand = Hand.parse(cards)
            self._scene["seats"] = {
                "S": {"name": LEARNER.name(Seat.SOUTH), "cards": shown_hand(hand)}
            }
            self._summary = f"{title}: {hand}."
        else:
            start = _position(cards, trump, leader)
            self._scene = {**self._scene, **_laid_out(Playout(start).after(*played.split()))}
            if trump is not None or not isinstance(cards, str | Deal) or _has_contract(cards):
                self._scene["facts"] = [trump_fact(start.trump)]
            self._summary = f"{title}: {start} {played}".strip() + "."
        if caption:
            self._scene["prompt"] = caption

    def scene(self) -> Scene:
        return self._scene

    def summary(self) -> str:
        return f"{self._summary} {self._scene.get('prompt', '')}".strip()


def _laid_out(game: Playout) -> ScenePart:
    """Show four hands, with any trick that has just been finished still in the middle."""
    if game.table.cards:
        return shown_cards(Playout(game.position), LEARNER, face_up=SEATS)
    if not game.tricks:
        return shown_position(game.position)
    last = game.tricks[-1]
    return {
        **shown_position(game.position),
        "trick": shown_trick(last),
        "prompt": LEARNER.tell_trick(last),
    }


def _has_contract(cards: Deal | str) -> bool:
    return isinstance(cards, Deal) and cards.contract is not None


def _position(cards: Position | Deal | str, trump: Strain | str | None, leader: str) -> Position:
    if isinstance(cards, Position):
        return cards
    if isinstance(cards, Deal) and cards.position and cards.turn:
        return cards.position
    if isinstance(cards, Deal) and cards.contract:
        trump = cards.contract.strain
    return Position.parse(str(cards), trump=trump or "NT", leader=leader)
