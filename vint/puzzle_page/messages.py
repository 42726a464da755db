"""The puzzles, in words."""

from collections.abc import Iterable, Iterator

from vint.book.play import Memory
from vint.engine import PASS, Action, Card, Deal, Hand, Seat, Trick, View
from vint.engine.suits import PBN_SUITS
from vint.puzzle_page.history import History
from vint.viewer import LEARNER
from vint.words import capital, listed, number, signed, spelled

TITLE, NEXT, BACK, PLAY_IT_OUT = "Puzzles", "Next puzzle", "Back", "Play it out"
WHICH_CALL, WHICH_CARD = "What is your call?", "Which card do you play?"
WHICH_LEAD = "Which card do you lead?"
NEW_PUZZLE = "Here is a new puzzle."
ANSWER_FIRST = "You have had the hint for this puzzle, so answer it first."
THEME_DONE = "You have tried every puzzle on this theme, so this one is on another."
TRICKS_SO_FAR, TRICK, LED_BY = "All tricks", "Trick", "Led by"
LINES, BOTH_LINES = "A wrong answer played out, beside the right one.", "Both lines"

YOUR_RATING, RATING, STREAK, SOLVED = "Your rating", "Rating", "Streak", "Solved"
CURVE_ACROSS = "Rated puzzles"
PROVISIONAL = (
    "Your rating rises when you solve a puzzle with no hint, and falls when you miss one. "
    "Its question mark goes once it has settled, after about a dozen puzzles."
)
SETTLED = "You solve about half of the puzzles that have the same rating as you."
WEAKEST, THEMES = "Your weakest themes", "All themes"
ANY_THEME, PRACTISE = "A mix of everything", "Practise"

# What an error calls a save

SAVED_PUZZLE = "saved puzzle"


def tell_about(theme: str) -> str:
    """Say what the page is, with the title of its theme if it has one."""
    if theme:
        return f"Puzzles on one theme: {theme}. Each is chosen to suit your rating."
    return "Puzzles from real deals, chosen to suit your rating. What you miss comes back."


def title_page(theme: str, *, own: bool) -> str:
    """Give the table's title."""
    return "From your own game" if own else theme or TITLE


def label_puzzle(theme: str, rating: int) -> str:
    """Name a puzzle once it has been answered."""
    return f"{theme} · rated {rating}" if rating else theme


def tell_rating(history: History) -> str:
    """Write a learner's rating."""
    return f"{history.rating.rating:.0f}{'?' * history.provisional}"


def tell_standing(history: History, gain: int) -> str:
    """Give the rating, what the last answer did to it, and any streak."""
    rating = f"Rating {tell_rating(history)}" + (f" ({signed(gain)})" if gain else "")
    return f"{rating} · {history.streak} in a row" if history.streak > 1 else rating


def tell_solved(history: History) -> str:
    """Count the puzzles solved unaided."""
    return f"{sum(each.unaided for each in history.attempts):,} of {len(history.attempts):,}"


def tell_tally(solved: int, tried: int) -> str:
    """Say how a theme has gone lately."""
    return f"Solved lately: {solved} of {tried}" if tried else ""


def tell_taught(rules: Iterable[str]) -> str:
    """Say why a lesson is linked."""
    return f"It teaches {listed(f'“{rule}”' for rule in dict.fromkeys(rules))}."


def tell_record(view: View, memory: Memory) -> list[str]:
    """Tell all that the book's rules of the play go by, besides the hand and the trick."""
    shown = {seat: listed(_shown_by(seat, memory)) for seat in (Seat.NORTH, Seat.WEST, Seat.EAST)}
    players = " ".join(f"{LEARNER.name(seat)} {told}." for seat, told in shown.items() if told)
    gone = Hand(card for trick in view.tricks for card in trick.cards)
    label, cards = ("Gone", gone) if len(gone) < len(view.unseen) else ("Still hidden", view.unseen)
    suits = (f"{suit.sign} {cards.ranks(suit)}" for suit in PBN_SUITS if cards.suit(suit))
    count = "\N{EN SPACE}".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in suits)
    return [text for text in (players, count and f"{label}: {count}") if text]


def _shown_by(seat: Seat, memory: Memory) -> Iterator[str]:
    first = memory.first_led.items()
    signals = memory.signals.items() if seat is Seat.NORTH else ()
    clauses = {
        "bid {}": [suit.sign for suit in PBN_SUITS if (seat, suit) in memory.bids],
        "first led {}": [suit.sign for suit, (who, n) in first if who is seat and n < memory.trick],
        "signalled with {}": [each.card.label for (who, _), each in signals if who is seat],
        "has no {}": [suit.sign for who, suit in memory.shown_out if who is seat],
    }
    return (clause.format(" ".join(signs)) for clause, signs in clauses.items() if signs)


def tell_hint(name: str, sentence: str, *, exception: bool) -> str:
    """Give the rule that applies, or say that it does not hold here."""
    if exception:
        return f"The usual rule is “{name}”, but this hand is an exception."
    return sentence


def tell_refuting(answer: Action) -> str:
    """Say that a wrong answer is being refuted."""
    return f"Not {_named(answer)}. Here is why…"


def tell_verdict(answer: Action, best: Action, *, right: bool, exception: bool) -> str:
    """Say whether an answer was right. The reason follows, and an exception's names the best."""
    if not right:
        return f"Not {_named(answer)}." if exception else f"Better was {_named(best)}."
    return "Right." if answer == best or exception else f"Right, and so is {_named(best)}."


def tell_loss(answer: Action, share: float, tricks: int | None) -> str:
    """Say how often an answer loses points, or as a rule so many ``tricks``."""
    harm = "costs points"
    if tricks:
        harm = "loses a trick" if tricks == 1 else "loses tricks"
    tenths = round(10 * share)
    often = f"in about {spelled(tenths, 'deal')} of ten"
    if not 0 < tenths < 10:
        often = "in nearly every deal" if tenths else "now and then"
    return f"{capital(_named(answer))} {harm} {often}, as it does here."


def title_line(action: Action, *, right: bool) -> str:
    """Name one of a refutation's two lines."""
    return f"Right: {action.label}" if right else f"Yours: {action.label}"


def label_switch(action: Action) -> str:
    """Name the button that shows the other line."""
    return f"See {action.label}"


def tell_method(*, open_hands: bool) -> str:
    """Say how the lines are played."""
    return "All four play their best" if open_hands else "All four follow the book"


def compare_tricks(wrong: Action, right: Action, fewer: int, more: int) -> str:
    """Set the two lines' tricks side by side."""
    return (
        f"Your side takes {spelled(fewer, 'trick')} after {_named(wrong)}, "
        f"and {number(more)} after {_named(right)}."
    )


def tell_end(action: Action, deal: Deal, points: int) -> str:
    """Say how a line ends, with the balance of points for the learner's side."""
    if not (deal.contract and deal.declarer):
        return f"After {_named(action)}, nobody bids."
    taken = spelled(deal.tricks_won[deal.declarer.side], "trick")
    contract = f"{deal.contract.label} by {LEARNER.who(deal.declarer)}"
    return f"After {_named(action)}, {contract} takes {taken}, and you score {signed(points)}."


def tell_trick(trick: Trick) -> str:
    """Give a trick's cards in the order played, and its winner."""
    return f"{' '.join(card.label for card in trick.cards)}, to {LEARNER.who(trick.winner)}"


def _named(action: Action) -> str:
    if isinstance(action, Card):
        return f"the {action.label}"
    return "a pass" if action is PASS else action.label
