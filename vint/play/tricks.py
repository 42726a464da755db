"""A first game: tricks with hidden hands, before trumps, bids or points."""

from dataclasses import dataclass

from vint.engine import (
    ACE,
    PACK,
    Action,
    BySeat,
    Chance,
    Hand,
    NotationError,
    Playout,
    Position,
    Seat,
    Side,
    Strain,
    tally,
)
from vint.engine.formats import Format
from vint.engine.messages import DEAL_NUMBER
from vint.engine.notation import whole_number
from vint.play import messages
from vint.play.help import tricks_help_panel
from vint.play.single_deal import AGAIN, ANOTHER
from vint.play.trick_player import advise, knowledge_of
from vint.players import Choice
from vint.players.cardplay.novice import habit
from vint.storage.records import from_json
from vint.table.activity import NEXT_SECTION, State
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Scene
from vint.table.scene_parts import shown_position
from vint.table.slots import slot_name
from vint.words import capital, number

FORMAT = Format("vint-tricks", 2, messages.SAVED_TRICKS)
PACKS = {
    5: messages.PACK_OF_20,
    9: messages.PACK_OF_36,
    13: messages.PACK_OF_52,
}
"""What the pack holds, by the cards in a hand. The number is odd, so one side always wins."""


@dataclass(frozen=True)
class _SavedTricks:
    cards: int
    seed: int
    round: int
    played: str
    finished: bool = False


def short_deal(cards: int, seed: str) -> Position:
    """Deal the top ``cards`` of each suit, with no trumps, and South to lead."""
    top = (card for card in PACK if card.rank > ACE - cards)
    pack = Chance("tricks", cards, seed).shuffled(top)
    hands = BySeat(Hand(pack[first::4]) for first in range(4))
    return Position(hands, Strain.NO_TRUMPS, Seat.SOUTH)


class TricksActivity(PlayActivity):
    """The side that takes more tricks wins."""

    _game: Playout
    finished = False  # a deal has been played to its end here, at any time

    def __init__(self, cards: int, *, seed: int, name: str | None = None) -> None:
        self.cards = whole_number(cards, messages.NUMBER_OF_CARDS)
        self.seed = whole_number(seed, DEAL_NUMBER)
        if self.cards not in PACKS:
            raise NotationError(messages.BAD_HAND_SIZE.format(cards=self.cards))
        self.slot = slot_name("tricks", name, self.cards, self.seed)
        self._first = self.cards, self.seed
        self.load(None)

    @property
    def game(self) -> Playout:
        return self._game

    @property
    def target(self) -> int:
        """How many tricks are more than half."""
        return self.cards // 2 + 1

    def save(self) -> State:
        played = " ".join(map(str, self.game.played))
        return FORMAT.stamp(
            cards=self.cards,
            seed=self.seed,
            round=self.round,
            played=played,
            finished=self.finished,
        )

    def load(self, state: State | None) -> None:
        self.cards, self.seed = self._first
        self.finished = False
        if state is None:
            self._deal(1)
            return
        saved = from_json(_SavedTricks, FORMAT.check(state))
        self.cards, self.seed = saved.cards, saved.seed
        if self.cards not in PACKS:
            raise NotationError(messages.BAD_SAVED_SIZE.format(cards=self.cards))
        self._deal(saved.round)
        self._game = self._game.after(*saved.played.split())
        self.finished = saved.finished or self.turn is None

    def summary(self) -> str:
        return messages.TRICKS_SUMMARY.format(
            title=self._title, hand=self.game.hands[Seat.SOUTH], goal=self._goal
        )

    def scene(self) -> Scene:
        taken = tally(self.game.tricks)
        scene: Scene = {
            "title": self._title,
            "subtitle": self._goal,
            **self.cards_scene(),
            **self.turn_scene(),
            "bars": [
                {
                    "label": self.viewer.side(side),
                    "side": side,
                    "value": taken[side],
                    "goal": self.target,
                }
                for side in Side
            ],
            "buttons": self._buttons(),
            "panels": [tricks_help_panel(PACKS[self.cards])],
        }
        if self.over:
            scene["seats"] = shown_position(self.game.start)["seats"]
        elif not self.game.played:
            hidden = messages.OWN_CARDS_ONLY
            scene["message"] = {"tone": "plain", "text": f"{hidden} {PACKS[self.cards]}"}
        return scene

    def apply(self, action: Action) -> None:
        self._game = self._game.after(str(action))

    def computer_action(self, seat: Seat) -> Action:
        known = knowledge_of(self.game)
        return advise(known).action if seat.partner is self.viewer.seat else habit(known)

    def advice(self) -> Choice:
        return advise(knowledge_of(self.game))

    def outcome(self) -> str:
        taken = tally(self.game.tricks)
        winner = max(Side, key=taken.__getitem__)
        return messages.TRICKS_WON.format(
            side=self.viewer.side(winner), taken=taken[winner], cards=self.cards
        )

    def ended(self) -> None:
        self.finished = True

    def announce_end(self) -> None:
        won = tally(self.game.tricks)[Side.NS] >= self.target
        self.announce(self.outcome(), "win" if won else None)

    def on_again(self) -> None:
        """Take the same cards back to the start."""
        self._deal(self.round)
        self.announce(messages.SAME_CARDS_DEALT)

    def on_another(self) -> None:
        """Shuffle."""
        self._deal(self.round + 1)
        self.announce(messages.NEW_CARDS_DEALT)

    @property
    def _title(self) -> str:
        return messages.TRICKS_TITLE.format(cards=capital(number(self.cards)))

    @property
    def _goal(self) -> str:
        return messages.TRICKS_GOAL.format(target=number(self.target))

    def _buttons(self) -> list[Button]:
        if not self.over:
            return [self.hint_button()]
        return [NEXT_SECTION, ANOTHER, AGAIN]

    def _deal(self, round_: int) -> None:
        self.round = round_
        self._game = Playout(short_deal(self.cards, f"{self.seed}/{round_}"))
        self.reset_loop()
