"""The bidding card's sentences, apart from each rule's own."""

from vint.book.bidding.chart import SILENT_PARTNER
from vint.book.bidding.strength import EXTRA, FOR_HONOURS

# The printed card

TITLE = "Bidding card"
SHEET_NOTE = "{rules} Print it on both sides of one sheet."
BACK_TITLE, BACK_NOTE = "Card play", "Use the first rule that applies."
CHART, LEVEL, WITH_TRUMPS, NO_TRUMPS = "The total that a bid needs", "Level", "♠♣♦♥", "NT"
CHART_NOTE = "A bid shows its figure, less Partner's share of the total."
TOTAL, FIT, NO_FIT = "Your total", "With a fit", "With no fit"
INTRODUCTIONS = {
    TOTAL: f"Your strength is ace 4, king 3, queen 2, jack 1, plus {FOR_HONOURS} for three honours "
    "(A K Q J 10) in the suit you bid. Add the highest strength that Partner has shown. A Partner "
    f"who has not bid counts as {SILENT_PARTNER}.",
    FIT: "A fit is eight cards in a suit that Partner has bid: yours, plus those shown. Add "
    f"{EXTRA} for each trump beyond eight, and {EXTRA} for each other suit of one card or none.",
    NO_FIT: f"Add {EXTRA} for six cards or more in the suit you bid. "
    "Use the first rule that applies.",
}

# What a call shows

SHOWS = {
    "new-suit": "Offers {strain} as trumps: it shows {shows}.",
    "repeat": "Offers {strain} again: it shows {shows}.",
    "own-raise": "Raises the player's own bid: it shows {shows}.",
    "support": "Agrees on {strain} as trumps: it shows {shows}.",
    "raise": "Goes higher in the agreed trumps: it shows {shows}.",
    "no-trumps": "Knows of no fit, and offers to play without trumps: it shows {shows}.",
}
AT_LEAST = "at least {cards}"
STRENGTH = "a strength of {strength} or more"
NO_MORE_STRENGTH = "no more strength than before"
PASS_BARRED = "No bid was allowed, so this pass shows nothing."
PASS_WEAK = "Too weak to bid: it shows a strength of {most} or less."
PASS_LIMITED = "Has nothing to add: it shows a strength of {most} or less."
PASS_CONTENT = "Content with the side's bid, and has nothing to add."
PASS_SILENT = "Lacks the strength or the suit to outbid the other side."

# The sum

STRENGTH_PLAIN = "Your strength is {strength}"
STRENGTH_WITH_EXTRAS = "Your strength is {strength} ({points} in high cards, {extras})"
ACES_HELD, ACES_LACKING = "You hold {aces}.", "You hold {aces}, so stop below level six."
ADD_HONOURS = "{added} for honours"
ADD_LENGTH = "{added} for length"
ADD_TRUMPS = "{added} for trumps beyond eight"
ADD_SHORT_SUITS = "{added} for {suits}"
SUM = "{own}, and Partner has shown {partner}: {total} in all."
SUM_ALONE = "{own}, and Partner counts as {partner}: {total} in all."
LONGER_SUIT = " Your total is too low for your longer {suit}."

# Why the card passes with no fit

BARRED = "No bid is allowed, so you must pass."
TOO_WEAK = "{sum} {bid} would need {figure}, so pass."
NO_ACES = "{bid} would need two aces in your own hand, so pass."
NO_SUIT = "To bid over them you would need a longer suit that nobody else has bid, so pass."
NOTHING_LEFT = "You have nothing more to show, so pass."

# How a call would mislead

TOO_FEW_CARDS = "{bid} would show {shown}, and you hold {held}."
TOO_FEW_ACES = "{bid} needs two aces in your own hand, and you hold {held}."
TOO_LITTLE = "{sum} {bid} needs {figure}."
TOO_MUCH_TO_PASS = "A pass would show {most} or less in high cards, and yours come to {points}."

# What else is wrong with a call

WORTH_A_BID = "Your total allows a bid, and a pass would hide that from Partner."
TOO_LOW = "{sum} That allows more than {bid}."
TOO_HIGH = "With no fit, offer a suit as cheaply as you can. {bid} takes away Partner's room."
HAS_A_FIT = "There is no need to look further: your {cards} and Partner's {partners} make a fit."
THEIR_SUIT = "An opponent has bid {suit}, so they would make poor trumps for you."
OWN_BID_STANDS = "Your own bid stands, so it is no time to offer another suit."
NOT_LONGEST = "You hold {cards}, but you can offer a longer suit."
NOT_CHEAPEST = "Of two suits of equal length, offer the cheaper, which leaves Partner more room."
SUIT_FIRST = "Look for trumps first: you have a suit to show."
NOT_OUR_BID = "No trumps is only for when your side's bid stands."

# Small words, and errors

SHORT_SUIT = "a short suit"
SHORT_SUITS = "short suits"
NONE = "none"
ONE = "one"
OUT_OF_TURN = "It is not {seat}'s turn to call."
