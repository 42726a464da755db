"""One deal by itself, from the auction or at a given contract."""

from vint.engine import Chance, Deal, Rubber, Seat, Side
from vint.play import messages
from vint.play.activity import GameActivity
from vint.players import Level
from vint.players.matches import bid_out
from vint.table.activity import NEXT_SECTION, State
from vint.table.scene import Button
from vint.table.slots import slot_name

AGAIN: Button = {"intent": "again", "label": messages.PLAY_AGAIN}
ANOTHER: Button = {"intent": "another", "label": messages.ANOTHER_DEAL}
_BACK_TO_FIRST: Button = {"intent": "first", "label": messages.BACK_TO_FIRST}


class DealActivity(GameActivity):
    """A deal, which can be played again or followed by another. ``first`` may have begun."""

    kind = "deal"
    title, title_id = messages.DEAL_TITLE, "deal"
    slot_kind = "A deal"  # saves are found by this, so it never changes

    def __init__(
        self,
        first: Deal,
        *,
        level: str = "club",
        scored: bool = True,
        name: str | None = None,
    ) -> None:
        self.first, self.first_level, self.scored = first, Level.parse(level), scored
        arguments = (first.to_data(), first.rules, self.first_level, scored)
        self.slot = slot_name(self.slot_kind, name, *arguments)
        self.load(None)

    def load(self, state: State | None) -> None:
        self.load_settings(state, level=self.first_level)
        if self.record is None:
            self._start(self.first, with_auction=not self.first.contract)
        # A named slot may hold an unfinished auction, from a call that gave no contract.
        self.with_auction = not (self.first.contract and self.deal.contract)

    def summary(self) -> str:
        first = self.first
        stage = (
            messages.tell_contract(first)
            if first.contract
            else messages.DEALER_IS.format(dealer=first.dealer.label)
        )
        return messages.DEAL_SUMMARY.format(
            title=self.title, rules=first.rules, hand=first.hands["S"], stage=stage
        )

    def heading(self) -> tuple[str, str]:
        setting = messages.DEAL_SETTING.format(rules=self.deal.rules, level=self.level)
        return (
            self.title if self._is_first else messages.ANOTHER_DEAL,
            setting if self.scored else "",
        )

    def own_buttons(self) -> list[Button]:
        back = [] if self._is_first else [_BACK_TO_FIRST]
        return [NEXT_SECTION, ANOTHER, AGAIN, *back] if self.over else back

    @property
    def _is_first(self) -> bool:
        """Whether these are the cards that were asked for, which a lesson's text may describe."""
        return self.deal.dealt == self.first.dealt

    def on_first(self) -> None:
        """Go back to the cards that were asked for."""
        self._start(self.first, with_auction=not self.first.contract)
        self.announce(messages.FIRST_DEAL_AGAIN)

    def on_again(self) -> None:
        """Take the same cards back to the start."""
        start = self.deal.rewound(0 if self.with_auction else len(self.deal.auction.calls))
        self._start(start, with_auction=self.with_auction)
        self.announce(messages.SAME_CARDS_DEALT)

    def on_another(self) -> None:
        """Shuffle. The cards that follow a given deal are always the same."""
        deal = self._following(self.deal)
        while not self.with_auction and not deal.contract:
            deal = self._with_contract(self._following(deal))
        self._start(deal, with_auction=self.with_auction)
        self.announce(messages.NEW_CARDS_DEALT)

    def _start(self, deal: Deal, *, with_auction: bool) -> None:
        self.with_auction = with_auction
        self.begin(Rubber.of_deal(deal), title=self.title_id)

    @staticmethod
    def _following(deal: Deal) -> Deal:
        dealer = Chance(str(deal)).pick(tuple(Seat))
        return Deal.shuffled(f"after {deal}", dealer=dealer, rules=deal.rules)

    @staticmethod
    def _with_contract(deal: Deal) -> Deal:
        """Give the deal at the contract that the computer would bid for the learner's side."""
        bid = bid_out(deal)
        if bid.contract and bid.declarer and bid.declarer.side is Side.NS:
            return deal.at_contract(bid.contract, declarer=bid.declarer)
        return deal
