"""The replay table: deals step by step, with each hand shown or hidden."""

from collections.abc import Sequence

from vint.engine import Deal, Phase, Seat
from vint.engine.words import counted, listed
from vint.players import Computer, Level
from vint.review.activity import ReviewActivity
from vint.review.render import moment, step_buttons, stops, tell_latest, tell_result
from vint.table.activity import Activity
from vint.table.scene import Button, Scene, Step
from vint.table.score_sheet import score_sheet

_COMPUTER = Computer(Level.EXPERT)
_MOST_STEPS = 12


class ReplayActivity(Activity):
    """Steps through deals. Where a deal's record stops, the computer carries on, and says why."""

    def __init__(self, deals: Sequence[Deal], *, shown: frozenset[Seat]) -> None:
        self.given = tuple(deals)
        self.deals = self.given  # with whatever the computer has added
        self.shown, self.number = shown, 0
        self.now = self.deals[0].rewound()

    def summary(self) -> str:
        what = str(self.given[0]) if len(self.given) == 1 else counted(len(self.given), "deal")
        hands = listed(seat.label for seat in Seat if seat in self.shown) or "none"
        return f"A replay of {what}, step by step. Hands shown: {hands}."

    def scene(self) -> Scene:
        now = self.now
        scene = moment(now, title="Replay")
        for seat in set(Seat) - self.shown:
            scene["seats"][seat]["hidden"] = len(scene["seats"][seat].pop("cards"))
        scene["prompt"] = tell_latest(now)
        scene["buttons"] = self._buttons()
        if len(self.deals) > 1:
            scene["subtitle"] = f"Deal {self.number + 1} of {len(self.deals)}"
            scene["steps"] = self._steps()
        if now.phase is Phase.FINISHED:
            scene["prompt"] = tell_result(now)
            scene["blocks"] = [score_sheet(now.score)]
        return scene

    def on_earlier(self) -> None:
        self._go(max(stop for stop in stops(self._deal) if stop < len(self.now.actions)))

    def on_later(self) -> None:
        if self.now == self._deal:
            self._carry_on()
        self._go(min(stop for stop in stops(self._deal) if stop > len(self.now.actions)))

    def on_start(self) -> None:
        self._go(0)

    def on_lead(self) -> None:
        self._go(len(self._deal.auction.calls))

    def on_end(self) -> None:
        self._go(len(self._deal.actions))

    def on_go(self, number: str) -> None:
        self.number = int(number)
        self._go(0)

    def on_turn_over(self, seat: str) -> None:
        self.shown = self.shown ^ {Seat.parse(seat)}
        self.announce(f"That hand is face {'up' if seat in self.shown else 'down'}.")

    def on_review(self) -> Activity:
        return ReviewActivity(self._deal)

    @property
    def _deal(self) -> Deal:
        return self.deals[self.number]

    def _go(self, step: int) -> None:
        self.now = self._deal.rewound(step)
        self.announce(tell_latest(self.now))

    def _carry_on(self) -> None:
        """Add the computer's next action. Its reason would give a hidden hand away."""
        seat = self.now.turn
        assert seat, "Next is off at the end"
        choice = _COMPUTER.choose(self.now.view(seat))
        deal = self.now.after(choice.action)
        self.deals = (*self.deals[: self.number], deal, *self.deals[self.number + 1 :])
        why = f": “{choice.reason}”" if seat in self.shown else "."
        self.say(f"The computer's choice{why}")

    def _buttons(self) -> list[Button]:
        deal = self._deal
        buttons = step_buttons(first=not self.now.actions, last=self.now.turn is None)
        for seat in (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST):
            whose = "your hand" if seat is Seat.SOUTH else seat.player
            label = f"{'Hide' if seat in self.shown else 'Show'} {whose}"
            buttons.append({"intent": "turn_over", "label": label, "value": seat})
        minor = {
            "start": ("To the first call", deal.actions),
            "lead": ("To the first lead", deal.contract),
            "end": ("To the end", deal.actions),
            "review": ("Review with open hands", deal.played),
        }
        return buttons + [
            {"intent": intent, "label": label, "minor": True}
            for intent, (label, possible) in minor.items()
            if possible
        ]

    def _steps(self) -> list[Step]:
        """List the deals, or in a long file those around this one."""
        first = max(0, min(self.number - _MOST_STEPS // 2, len(self.deals) - _MOST_STEPS))
        return [
            {
                "label": str(number + 1),
                "title": f"Deal {number + 1}",
                "state": "open",
                "current": number == self.number,
                "value": str(number),
            }
            for number in range(len(self.deals))[first : first + _MOST_STEPS]
        ]
