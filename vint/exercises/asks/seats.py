"""Questions on the seats: partners, opponents and whose turn comes next."""

from vint.engine import SEATS, Seat
from vint.exercises.layout import Layout
from vint.exercises.problem import Problem
from vint.exercises.specs import one_of
from vint.exercises.tasks import Pick

_CLOCK = "Turns go clockwise, like the hands of a clock: North, East, South, West."

# For each thing to find: how many places clockwise it lies, the prompt, and the rule behind it.
RELATIONS = {
    "partner": ((2,), "Tap {whose} partner.", "Partners sit opposite each other."),
    "opponent": (
        (1, 3),
        "Tap one of {whose} opponents.",
        "Opponents sit next to each other, and partners opposite.",
    ),
    "next": ((1,), "{Who} played a card. Tap the player who goes next.", _CLOCK),
    "left": (
        (1,),
        "Tap the player on {whose} left.",
        "Everyone faces the middle, so the player on the left is the next one clockwise.",
    ),
    "last": ((3,), "{Who} played first. Tap the player who will play last.", _CLOCK),
}


def find_seat(*, find: str, of: str) -> Problem:
    """Ask for a seat by how it stands to another."""
    start = Seat.parse(of)
    places, prompt, rule = one_of(find, RELATIONS, what="find")
    you = start is Seat.SOUTH
    name, whose = ("you", "your") if you else (start.label, f"{start.label}'s")
    where = (
        "That is your own seat." if you else f"That is {whose} own seat.",
        f"{start.left.label} sits on {whose} left, and plays just after {name}.",
        f"{start.partner.label} sits opposite {name}, and is {whose} partner.",
        f"{start.right.label} sits on {whose} right, and plays just before {name}.",
    )
    replies = {start.step(place): f"{where[place]} {rule}" for place in range(4)}
    right = [start.step(place) for place in places]
    return Problem(
        layout=Layout(compass=True),
        prompt=prompt.format(whose=whose, Who=name.capitalize()),
        task=Pick("seat", {seat: None if seat in right else replies[seat] for seat in SEATS}),
        hint="Start at your own seat, at the bottom." if you else f"First find {name}'s seat.",
        answer=" ".join(where[place] for place in places),
    )
