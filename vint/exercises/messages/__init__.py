"""The sentences that all exercises share. Each subject's own are in a module beside this."""

from collections.abc import Iterable, Sequence

from vint.engine import ACE, JACK, Card, Rules, Trick
from vint.engine.notation import quote
from vint.engine.rules import FOSTER, MOSCOW
from vint.viewer import LEARNER
from vint.words import capital, number, plural, spelled

RANK_ORDER = "From the top, the order is A, K, Q, J, then 10 down to 2."
STRAIN_ORDER = "♠ ♣ ♦ ♥ NT"

WHICH_CARD = "Which card do you play?"
WHICH_LEAD = "Which card do you lead?"
WHICH_OF_THE_SUIT = "You have chosen to lead a {singular}. Tap the right one to lead."
WHICH_SIGNAL = "Tell Partner whether to lead this suit again. Which card do you play?"
PLAY_THIS = "Play the {card}. {reason}"
LEAD_THIS = "Lead the {card}. {reason}"
AS_WELL = "{cards} would also do."
NOT_THIS = "Not the {card}. {fault}"
SPECIAL = "The rule is “{rule}”. What makes this hand special?"

# Hidden hands

CONTRACT = "Contract"
ANY_OTHER = "any other {singular}"
ANY = "any {singular}"
THE_CARD = "the {card}"
TRICK = "Trick"
LED_BY = "Led by"
CONTRACT_BY = "{contract} by {player}"
EACH_TRICK = "Each trick"
TRICKS = "Tricks"
TRICKS_WON = "Your side {ours}, theirs {theirs}"
BIDS_WERE = "The bids were: {bids}."
DECLARER = "Declarer"

# Hidden hands, once answered

NOW_FACE_UP = "The other hands are now face up."
DEALER = "Dealer"

# A run of exercises

FINISHED = "Finished."
LAST_TIME = "Last time: {mistake}"
YOUR_TRICKS = "Your side's tricks"
WHY_GIVE_A_NAME = (
    "If others use this phone or computer, give your name to keep your progress apart."
)
ANOTHER = "Another one"
EXTRA = "An extra"
PLACE = "{place} of {total}"
NEXT = "Next"
FINISH = "Finish"
EXERCISE = "Exercise {label}"
START_AGAIN = "Start again"
GIVE_NAME = "Give my name"
ALL_STARS = "★ All {most} stars. Well played!"
MORE_PRACTICE = "Press Another one for more practice."
SOME_STARS = "★ Finished, with {earned} of {stars}"
WIN_BACK_ONE = "To win back the last star, press Another one, and get it right first time."
WIN_BACK = "To win back the other {missed}, press Another one, and get it right first time."

# Mixed practice

ABOUT_MIXED = "Five new questions on what you have learnt. What you got wrong comes first."
MIXED_SUMMARY = "Mixed practice. {about}"
MIXED_PRACTICE = "Mixed practice"
START = "Start"
PRACTISE_AGAIN = "Practise again"
QUESTION = "Question {place}"
MIXED_RESULT = "You answered {right} correctly at the first try"
AND_MORE = "and {count} more"
WORTH_A_LOOK = "Worth another look:"
NO_MISTAKES_LEFT = "You have no mistakes left to put right."

# Answering

PLAYED_FIRST = "Played first"
CHECK = "Check"
TRY_FIRST = "Try an answer first. If it is wrong, you will see why, and can try again."
DO_IT_YOURSELF = "{answer} Now do it yourself."
SHOW_ANSWER = "Show the answer"
TRY_AGAIN = "Try again"

# Putting in order

REVERSED = "That runs from the highest to the lowest. Start with the lowest."
SWAPPED = "You put {first} before {second}."

# A diagram in words

ITEM_ABOVE = "{side}, above the line: {kind} {points:,} ({sum})"
ITEM_BELOW = "{side}, below the line: {kind} {points:,} ({sum})"
PLAYED = "Played: {plays}"
CALLS = "Calls, from {dealer}: {calls}"
COUNTERS = "Below the line: {counters}"
CHEERS = ("Right.", "Yes.", "Well done.", "Correct.")

# What an error calls a save, and a variation that cannot be made

SAVED_RUN = "saved run of exercises"
NO_VARIATION = "Vint could not make another exercise like {exercise}."


def rules_name(rules: Rules) -> str:
    """Name a rule set inside a sentence: "the modern rules"."""
    return "Foster's rules" if rules == FOSTER else f"the {rules.name} rules"


def rules_fact(rules: Rules) -> dict[str, str]:
    """Name the rule set as a fact, unless it is the one that the course teaches."""
    return {} if rules == MOSCOW else {"Rules": capital(rules.name)}


def how_many(count: int) -> str:
    """Spell a count that has no noun after it: "none", "three"."""
    return number(count) if count else "none"


def share(count: int, total: int, noun: str) -> str:
    """Give part of a whole: "none of the four aces", "all five honours", "both tricks"."""
    if count < total:
        return f"{how_many(count)} of the {spelled(total, noun)}"
    return f"both {plural(2, noun)}" if total == 2 else f"all {spelled(total, noun)}"


def labels(cards: Iterable[Card]) -> str:
    """Write cards in a row: "A♠ 10♥"."""
    return " ".join(card.label for card in cards)


def played(card: Card, trick: Trick) -> str:
    """Name a card of a trick with its player: "West's 9♥"."""
    return f"{LEARNER.whose(trick.leader.step(trick.cards.index(card)))} {card.label}"


def rank_reminder(higher: Card) -> str:
    """Recall the order of the ranks if a lettered card makes it matter, after a space."""
    if higher.rank == ACE:
        return " An ace, marked A, is the highest of all."
    return f" {RANK_ORDER}" if higher.rank >= JACK else ""


def why_it_loses(card: Card, trick: Trick) -> str:
    """Say why a card of a trick is not its winner."""
    best, loser = trick.best, capital(played(card, trick))
    trump, winner = trick.trump.suit, played(trick.best, trick)
    if card.suit is best.suit:
        if best.suit is trump and best.suit is not trick.suit_led:
            return f"{loser} is a trump, but {winner} is a higher one."
        return f"{loser} is lower than {winner}.{rank_reminder(best)}"
    led = trick.cards[0].suit
    if card.suit is led:
        return (
            f"{loser} is of the suit led, but {winner} is a trump, "
            "and any trump beats every card of the other suits."
        )
    neither = f", and {card.suit.label} are not trumps" if trump else ""
    return (
        f"{loser} is a discard: {led.label} were led{neither}. "
        "A discard never wins, however high it is."
    )


def why_it_wins(trick: Trick) -> str:
    """Say which card wins a trick, and why."""
    best, winner = trick.best, capital(played(trick.best, trick))
    if best.suit is trick.trump.suit:
        alone = sum(card.suit is best.suit for card in trick.cards) == 1
        return f"{winner} wins, as the {'only' if alone else 'highest'} trump in the trick."
    if all(card.suit is best.suit for card in trick.cards) and not trick.trump.suit:
        return f"{winner} wins, as the highest of the four cards."
    no_trump = " Nobody played a trump." if trick.trump.suit else ""
    return f"{winner} wins, as the highest card of the suit led.{no_trump}"


def tell_no_run(name: object, near: Sequence[str], runs: Iterable[str]) -> str:
    """Refuse a name that no run has, and offer those that may have been meant."""
    advice = f"Did you mean {' or '.join(map(repr, near))}? " if near else ""
    return (
        f"There is no run of exercises called {quote(name)}. {advice}"
        f"The runs are: {', '.join(runs)}."
    )
