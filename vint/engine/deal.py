"""A deal: four hands, and the list of actions since."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from vint.engine import messages
from vint.engine.auction import Auction
from vint.engine.calls import PASS, Bid, parse_call
from vint.engine.cards import PACK, Card
from vint.engine.chance import Chance
from vint.engine.errors import IllegalActionError, NotationError
from vint.engine.hands import Hand, Hands, check_whole_pack, draw_hands, format_hands, parse_hands
from vint.engine.holdings import holdings_in
from vint.engine.notation import Parsed, quote, whole_number
from vint.engine.position import Position
from vint.engine.record import Action, Phase, Record
from vint.engine.rules import Rules
from vint.engine.score import Score
from vint.engine.scoring import score_deal
from vint.engine.seats import BySeat, BySide, Seat
from vint.engine.view import View


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal(Record, Parsed):
    """One deal, from the first call to the last trick. `after` gives the next state."""

    dealt: Hands
    hands: Hands
    contract_given: bool = field(default=False, compare=False)  # by `at_contract`: nobody bid it
    claimed_at: int | None = field(default=None, compare=False)  # a claim's first action

    @classmethod
    def of(cls, hands: Hands, *, dealer: str = "N", rules: Rules | str = "1886") -> Deal:
        """Begin a deal with these hands."""
        check_whole_pack(hands)
        auction = Auction(Seat.parse(dealer), Rules.parse(rules))
        return cls(auction=auction, dealt=hands, hands=hands)

    @classmethod
    def parse(cls, hands: str, *, dealer: str = "N", rules: Rules | str = "1886") -> Deal:
        """Begin a deal with four hands written in PBN."""
        return cls.of(parse_hands(hands), dealer=dealer, rules=rules)

    @classmethod
    def shuffled(cls, seed: int | str, *, dealer: str = "N", rules: Rules | str = "1886") -> Deal:
        """Begin a deal with a shuffled pack. The same seed always gives the same cards."""
        seed = seed if isinstance(seed, str) else whole_number(seed, messages.DEAL_NUMBER)
        pack = Chance("shuffle", seed).shuffled(PACK)
        hands = BySeat(Hand(pack[first::4]) for first in range(4))
        return cls.of(hands, dealer=dealer, rules=rules)

    @property
    def position(self) -> Position | None:
        """The open hands as they stand, once there is a contract."""
        table = self.table
        return Position(self.hands, table.trump, table.leader, table.cards) if table else None

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the player on turn may do."""
        return self.position.legal if self.position else self.auction.legal

    def view(self, seat: str) -> View:
        """Give what one player knows."""
        value = self.rules.trick_value(self.contract) if self.contract else 0
        return View(
            auction=self.auction,
            tricks=self.tricks,
            trick=self.trick,
            seat=Seat.parse(seat),
            hand=self.hands[seat],
            below=BySide(tricks * value for tricks in self.tricks_won.values()),
            contract_given=self.contract_given,
        )

    def after(self, *actions: Action | str) -> Deal:
        """Give the deal that follows these calls and cards."""
        deal = self
        for action in actions:
            deal = deal._act(action)
        return deal

    def replayed(self, actions: Iterable[str]) -> Deal:
        """Do as `after`, for actions from a file: a refusal names the player that it speaks to."""
        deal = self
        for action in actions:
            try:
                deal = deal._act(action)
            except IllegalActionError as error:
                if deal.turn is None:
                    raise
                player, refused = deal.turn.label, deal._read(action).label
                raise IllegalActionError(
                    messages.REFUSED.format(player=player, action=refused, error=error)
                ) from None
        return deal

    def rewound(self, actions: int = 0) -> Deal:
        """Give the deal as it was after so many actions."""
        count = whole_number(actions, messages.NUMBER_OF_ACTIONS)
        start = Deal(auction=Auction(self.dealer, self.rules), dealt=self.dealt, hands=self.dealt)
        return start.after(*self.actions[:count]).marked({"contract_given": self.contract_given})

    def at_contract(self, contract: Bid | str, *, declarer: str) -> Deal:
        """Give these hands ready for the first lead, after the shortest auction that will do."""
        start = Deal.of(self.dealt, dealer=declarer, rules=self.rules)
        deal = start.after(Bid.parse(contract), *[PASS] * self.rules.closing_passes)
        return replace(deal, contract_given=True)

    def _act(self, given: Action | str) -> Deal:
        action = self._read(given)
        if self.turn is None:
            if self.phase is Phase.THROWN_IN:
                raise IllegalActionError(messages.THROWN_IN.format(action=action.label))
            raise IllegalActionError(messages.DEAL_FINISHED.format(action=action.label))
        if not isinstance(action, Card):
            return replace(self, auction=self.auction.after(action))
        if self.position is None or self.table is None:
            raise IllegalActionError(messages.CARD_IN_AUCTION.format(card=action.name))
        position = self.position.after(action)
        tricks = self.tricks if position.trick else (*self.tricks, self.table.after(action))
        return replace(self, hands=position.hands, tricks=tricks, trick=position.trick)

    def _read(self, action: Action | str) -> Action:
        """Read an action. ``4D`` is a bid in the auction and a card in the play."""
        if isinstance(action, Card | Bid):
            return action
        try:
            return Card.parse(action) if self.auction.closed else parse_call(action)
        except NotationError as error:
            try:
                other = parse_call(action) if self.auction.closed else Card.parse(action)
            except NotationError:
                raise error from None
            if isinstance(other, Card) and action.strip()[0] in "89":  # a level, not a rank
                raise
            return other

    @cached_property
    def score(self) -> Score:
        """What the deal scored, game bonuses aside. A thrown-in deal scores nothing."""
        if self.turn is not None:
            raise IllegalActionError(messages.NO_SCORE_YET)
        if self.contract is None or self.declarer is None:
            return Score()
        bidders, holdings = self.declarer.side, holdings_in(self.dealt, self.contract.strain)
        return score_deal(self.rules, self.contract, bidders, self.tricks_won[bidders], holdings)

    def to_data(self) -> dict[str, str]:
        """Give the hands, dealer and actions, for JSON. The rules are kept apart."""
        hands, actions = self._written
        return {"hands": hands, "dealer": str(self.dealer), "actions": actions}

    @property
    def marks(self) -> dict[str, int]:
        """What nobody chose, to store beside `to_data`. Equal deals may differ in this."""
        marks = {"contract_given": self.contract_given, "claimed_at": self.claimed_at}
        return {name: value for name, value in marks.items() if value}

    def marked(self, marks: Mapping[Any, object]) -> Deal:
        """Give the deal with some `marks` in place of its own. One that cannot hold is left out."""
        given, claim = marks.get("contract_given") is True, marks.get("claimed_at")
        in_play = range(len(self.auction.calls), len(self.actions))
        return replace(
            self,
            contract_given=given and self.contract is not None,
            claimed_at=claim if isinstance(claim, int) and claim in in_play else None,
        )

    @cached_property
    def _written(self) -> tuple[str, str]:
        """A rubber is saved at every card, so each of its deals is written out only once."""
        return format_hands(self.dealt), " ".join(map(str, self.actions))

    @classmethod
    def from_data(cls, data: object, *, rules: Rules | str = "1886") -> Deal:
        """Replay what `to_data` gave, with any `marks` that stand beside it."""
        match data:
            case {"hands": str(hands), "dealer": str(dealer), "actions": str(actions), **marks}:
                start = cls.parse(hands, dealer=dealer, rules=rules)
                return start.replayed(actions.split()).marked(marks)
        raise NotationError(messages.NOT_A_DEAL.format(given=quote(data)))

    def __hash__(self) -> int:
        return hash(self._written)

    def __str__(self) -> str:
        return format_hands(self.dealt)

    def __repr__(self) -> str:
        contract = f" {self.contract} by {self.declarer}" if self.contract else ""
        return f"<Deal {self} dealer {self.dealer} {self.phase}{contract}>"

    def _repr_html_(self) -> str:
        return draw_hands(self.hands if self.turn else self.dealt, self._notes())
