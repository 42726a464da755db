"""The play loop: a viewer's own turns, the pauses for everyone else's, and hints."""

from abc import abstractmethod
from collections.abc import Collection, Mapping

from vint.engine import Action, Bid, Card, Deal, Seat, parse_call
from vint.players import Choice
from vint.table import messages
from vint.table.activity import Activity
from vint.table.scene import Ask, Button, Mark, Next, ScenePart
from vint.table.scene_parts import DealOrPlayout, bid_ask, card_ask, hint_button, shown_cards
from vint.viewer import LEARNER, Viewer


def step_before(game: DealOrPlayout) -> Next:
    """Give the pause before an action that needs no click. A run of passes goes quickly."""
    passing = isinstance(game, Deal) and not game.table and game.auction.passes
    return {"intent": "step", "pause": "short" if passing else "move"}


class PlayActivity(Activity):
    """One viewer's part in a game.

    Three things are kept apart. The game is `game` and `apply`, so several viewers may share one.
    Who is looking is `viewer`. What drives each seat is `chooses` (this viewer does), `computes`
    (this activity asks the computer), or neither: then someone else does, and calls `witness`.
    """

    viewer: Viewer = LEARNER
    scored = True  # whether bids say what they pay
    gathering = False  # a finished trick is still in the middle
    hinted: Choice | None = None

    @property
    @abstractmethod
    def game(self) -> DealOrPlayout:
        """The game as it stands."""

    @abstractmethod
    def apply(self, action: Action) -> None:
        """Add a call or a card to the game."""

    @abstractmethod
    def computer_action(self, seat: Seat) -> Action:
        """Choose for a seat that the computer plays."""

    @abstractmethod
    def advice(self) -> Choice | None:
        """Give the hint for the viewer's turn, or None after saying why there is none."""

    def chooses(self, seat: Seat) -> bool:
        """Say whether the viewer makes this seat's choices."""
        return seat is self.viewer.seat

    def computes(self, seat: Seat) -> bool:
        """Say whether this activity has the computer act for a seat."""
        return not self.chooses(seat)

    def decide(self, action: Action) -> None:
        """Take what the viewer has chosen."""
        self.act(action)

    def acted(self, seat: Seat, action: Action) -> None:
        """Take note of a call or card that has just been added to the game."""

    def ended(self) -> None:
        """Take note that the last action has been made. Its trick is yet to be gathered."""

    def announce_end(self) -> None:
        """Tell the live region how it ended, once the last trick has been gathered."""
        self.announce(self.outcome())

    def outcome(self) -> str:
        """Say how it ended."""
        return ""

    @property
    def turn(self) -> Seat | None:
        """Who acts next, or None once play has ended."""
        return self.game.turn

    @property
    def plays_itself(self) -> bool:
        """Whether the viewer's first legal action is taken without a click."""
        game = self.game
        return game.table is not None and len(game.legal) == 1 and self.prefers("auto_play")

    @property
    def deciding(self) -> bool:
        """Whether the table waits for the viewer's call or card."""
        turn = self.turn
        return turn is not None and self.chooses(turn) and self.next_step() is None

    @property
    def over(self) -> bool:
        """Whether play has ended, and its last trick has been gathered."""
        return self.turn is None and not self.gathering

    def reset_loop(self) -> None:
        """Forget the hint and the trick in the middle, when the game is replaced or rewound."""
        self.gathering, self.hinted = False, None

    def next_step(self) -> Next | None:
        """Give what the table does by itself next, or None if it waits."""
        if self.gathering:
            return {"intent": "step", "pause": "trick"}
        turn = self.turn
        if turn and (self.plays_itself if self.chooses(turn) else self.computes(turn)):
            return step_before(self.game)
        return None

    def prompt(self) -> str:
        """Say who won the trick, or whose turn it is, or how it ended."""
        if self.gathering:
            return self.viewer.tell_trick(self.game.tricks[-1])
        if self.turn is None:
            return self.outcome()
        if self.chooses(self.turn) and self.plays_itself:
            return messages.ONLY_ONE_CARD
        return _tell_turn(self.game, self.turn, self.viewer)

    def cards_scene(
        self, face_up: Collection[Seat] = (), marks: Mapping[Card, Mark] | None = None
    ) -> ScenePart:
        """Show the seats and tricks, with the viewer's own hand and any that are ``face_up``."""
        hinted = self.hinted.action if self.hinted else None
        if marks is None and isinstance(hinted, Card):
            marks = {hinted: "hint"}
        return shown_cards(
            self.game,
            self.viewer,
            face_up=[*face_up, *filter(None, [self.viewer.seat])],
            gathering=self.gathering,
            picking=self.deciding,
            marks=marks,
        )

    def turn_scene(self) -> ScenePart:
        """Show the prompt, the controls for a call or card, and the step that comes next."""
        scene: ScenePart = {"prompt": self.prompt()}
        if self.viewer.seat and not self.over:
            scene["ask"] = self._ask()
        if step := self.next_step():
            scene["next"] = step
        return scene

    def hint_button(self) -> Button:
        """Give the Hint button, which works only while the viewer is deciding."""
        return hint_button("" if self.deciding else messages.WAIT_FOR_HINT)

    def on_call(self, call: str) -> None:
        """Make the viewer's call."""
        self.decide(parse_call(call))

    def on_play(self, card: str) -> None:
        """Play the viewer's card."""
        self.decide(Card.parse(card))

    def on_step(self) -> None:
        """Do the one next thing that needs no decision from the viewer."""
        turn = self.turn
        if turn and not self.gathering:
            self.act(self.game.legal[0] if self.chooses(turn) else self.computer_action(turn))
            return
        self.gathering = False
        if self.over:
            self.announce_end()

    def on_hint(self) -> None:
        """Suggest a call or a card, and say why."""
        self.hinted = self.advice()
        if self.hinted:
            self.say(self.hint_text(self.hinted), "hint")

    def hint_text(self, hint: Choice) -> str:
        """Put a hint in words."""
        action = hint.action
        if isinstance(action, Card):
            return messages.HINT_CARD.format(card=action.label, reason=hint.reason)
        if isinstance(action, Bid):
            return messages.HINT_BID.format(bid=action.label, reason=hint.reason)
        return messages.HINT_PASS.format(reason=hint.reason)

    def act(self, action: Action) -> None:
        """Make a call or play a card for the player on turn."""
        seat = self.turn
        assert seat is not None, "no intent acts after the end"
        self.apply(action)
        self.witness(seat, action)

    def witness(self, seat: Seat, action: Action) -> None:
        """Show the viewer an action that has just been added to the game, by anyone."""
        game, is_card = self.game, isinstance(action, Card)
        self.hinted = None
        self.gathering = is_card and game.table is not None and not game.table.cards
        self.announce(self.viewer.tell_action(seat, action), "card" if is_card else "call")
        if self.gathering:
            self.announce(self.viewer.tell_trick(game.tricks[-1]), "trick")
        self.acted(seat, action)
        if self.turn is None:
            self.ended()
        if self.over:
            self.announce_end()

    def _ask(self) -> Ask:
        """Ask for a call or a card. Out of turn the controls stay in their place, and wait."""
        game, hinted = self.game, self.hinted.action if self.hinted else None
        if isinstance(game, Deal) and not game.table:
            ask = bid_ask(game.auction, intent="call", scored=self.scored)
        else:
            ask = card_ask()
        ask["waiting"] = not self.deciding
        if isinstance(hinted, Card | Bid):
            ask["suggested"] = str(hinted)
        return ask


def _tell_turn(game: DealOrPlayout, seat: Seat, viewer: Viewer) -> str:
    table = game.table
    if table is None:
        yours = messages.YOUR_CALL if len(game.legal) > 1 else messages.MUST_PASS
        return viewer.tell(seat, yours, messages.THEIR_CALL)
    if (suit := table.suit_led) is None:
        return viewer.tell(seat, messages.YOUR_LEAD, messages.THEIR_LEAD)
    if seat is not viewer.seat:
        return messages.THEIR_CARD.format(player=viewer.name(seat))
    if game.hands[seat].suit(suit):
        return messages.FOLLOW_SUIT.format(singular=suit.singular)
    return messages.ANY_CARD.format(suit=suit.label)
