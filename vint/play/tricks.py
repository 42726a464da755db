"""A first game: tricks with hidden hands, before trumps, bids or points."""

from functools import lru_cache

from vint.engine import (
    ACE,
    PACK,
    SUITS,
    Action,
    BySeat,
    Card,
    Chance,
    Deal,
    Hand,
    NotationError,
    Playout,
    Seat,
    Side,
    View,
    tally,
)
from vint.engine.formats import Format
from vint.engine.notation import whole_number
from vint.engine.words import capital, number
from vint.play.help import tricks_help_panel
from vint.play.single_deal import AGAIN, ANOTHER
from vint.players import Choice, Computer, Level
from vint.players.seating import computer_at
from vint.table.activity import State, field
from vint.table.play_loop import PlayActivity
from vint.table.scene import Button, Scene
from vint.table.scene_parts import shown_position
from vint.table.slots import slot_name

FORMAT = Format("vint-tricks", 1, "saved game of tricks")
PACKS = {
    5: "Each suit has only its ace, king, queen, jack and ten.",
    9: "Each suit runs from the ace down to the six.",
    13: "All 52 cards are dealt.",
}
"""What the pack holds, by the cards in a hand. The number is odd, so one side always wins."""


@lru_cache(maxsize=8)
def short_deal(cards: int, seed: str) -> Deal:
    """Deal the top ``cards`` of each suit, at no trumps, with South to lead.

    The computer's players know only whole deals. So the low cards, which are left out, are taken
    to have gone already, in tricks on which all followed suit.
    """
    lowest = ACE + 1 - cards
    pack = Chance("tricks", cards, seed).shuffled(card for card in PACK if card.rank >= lowest)
    gone = [
        [Card(suit, top - place) for place in range(4)]  # South leads the highest, and so wins
        for top in range(lowest - 1, 1, -4)
        for suit in SUITS
    ]
    hands = BySeat(
        Hand([*pack[place::4], *(trick[(place + 2) % 4] for trick in gone)]) for place in range(4)
    )
    start = Deal.of(hands).at_contract("1NT", declarer=Seat.SOUTH.right)
    return start.after(*(card for trick in gone for card in trick))


class TricksActivity(PlayActivity):
    """The side that takes more tricks wins."""

    _game: Playout

    def __init__(self, cards: int, *, seed: int, name: str | None = None) -> None:
        self.cards = whole_number(cards, "The number of cards")
        self.seed = whole_number(seed, "A deal number")
        if self.cards not in PACKS:
            raise NotationError(f"Each player can have 5, 9 or 13 cards, not {self.cards}.")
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
        return FORMAT.stamp(cards=self.cards, seed=self.seed, round=self.round, played=played)

    def load(self, state: State | None) -> None:
        self.cards, self.seed = self._first
        if state is None:
            self._deal(1)
            return
        FORMAT.check(state)
        self.cards, self.seed = field(state, "cards", int), field(state, "seed", int)
        self._deal(field(state, "round", int))
        self._game = self._game.after(*field(state, "played", str).split())

    def summary(self) -> str:
        return f"{self._title}. You hold {self.game.hands[Seat.SOUTH]}. {self._goal}"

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
            hidden = "You see only your own cards."
            scene["message"] = {"tone": "plain", "text": f"{hidden} {PACKS[self.cards]}"}
        return scene

    def apply(self, action: Action) -> None:
        self._game = self._game.after(str(action))

    def computer_action(self, seat: Seat) -> Action:
        return computer_at(seat, Level.NOVICE).choose(self._view(seat)).action

    def advice(self) -> Choice:
        return Computer(Level.CLUB).choose(self._view(Seat.SOUTH))

    def outcome(self) -> str:
        taken = tally(self.game.tricks)
        winner = max(Side, key=taken.__getitem__)
        return f"{self.viewer.side(winner)} win, with {taken[winner]} of the {self.cards} tricks."

    def announce_end(self) -> None:
        won = tally(self.game.tricks)[Side.NS] >= self.target
        self.announce(self.outcome(), "win" if won else None)

    def on_again(self) -> None:
        """Take the same cards back to the start."""
        self._deal(self.round)
        self.announce("The same cards are dealt again.")

    def on_another(self) -> None:
        """Shuffle."""
        self._deal(self.round + 1)
        self.announce("New cards are dealt.")

    @property
    def _title(self) -> str:
        return f"{capital(number(self.cards))} tricks"

    @property
    def _goal(self) -> str:
        return f"Take {number(self.target)} or more with Partner, and you win."

    def _buttons(self) -> list[Button]:
        return [AGAIN, ANOTHER] if self.over else [self.hint_button()]

    def _deal(self, round_: int) -> None:
        self.round = round_
        self._start = short_deal(self.cards, f"{self.seed}/{round_}")
        assert self._start.position, "it has a contract"
        self._game = Playout(self._start.position)
        self.reset_loop()

    def _view(self, seat: Seat) -> View:
        return self._start.after(*self.game.played).view(seat)
