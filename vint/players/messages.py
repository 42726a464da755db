"""The computer players' sentences."""

BOLD = "You have a fit in {suit}, and like them. Aim high!"
TIMID = "{tricks} tricks sound like a lot, so you leave it there."
HABIT = "A beginner's habit chose this card. The rule is “{rule}”."

# A match

TRICKS, POINTS = "tricks", "points"
MORE, FEWER, THE_SAME = "{tricks} more", "{tricks} fewer", "The same"
OWN_CALLS = "each making its own calls"
SAME_AUCTIONS = "with the same auctions"
CLUB_CALLS = "with the club player calling for all"
RUBBERS_WON = "Rubbers won: {won} of {played}"
MATCH_PLAYED = "{player} against {against}: {games} played from both sides, {bids}."
TRICKS_A_DEAL = "Tricks a deal: {tricks} ({level} is level)"
POINTS_EACH = "Points a {unit}: {points}"
TOO_CLOSE = "Too close to call on {measure}. More {units} would tell you more."
AHEAD = "{ahead} is ahead on {measure}, by more than luck would explain."
BARS_TITLE = "How many deals ended each way, beside {against} with the same cards"
A_SEED, A_LENGTH = "A seed", "The length of a match"
DEALS_OR_RUBBERS = "A match is of deals or of rubbers. Give one of the two."
NOT_A_DEAL = "{given} is not a deal. Give a Deal, or four hands in PBN."
BAD_LENGTH = "A match has from 1 to {most:,} {units}, not {given}."

# Choosing a player, and a programmer's own

A_LEVEL = "a level"
NO_SUCH_LEVEL = "There is no level called {given}. Choose novice, club or expert."
AT_TRICK = "for {seat} at trick {trick}"
IN_THE_AUCTION = "for {seat} in the auction"
YOUR_PLAYER = "Your player"
WAS_CHOOSING = "{name} was choosing {where}."
FAILED = "{name} failed {when}, at line {line} of {function}. {kind}: {error}"
BAD_ANSWER = "{name} answered {answer} {where}. {error} Choose from view.legal."
IS_A_CLASS = "{name} is a class. Make a player: {name}()."
NOT_A_PLAYER = (
    "{given} is not a player. Give a function of the view, an object with choose(view), or "
    "novice, club or expert."
)
NO_ANSWER = "That is not a card or a call. Is a return missing?"
NOT_AN_ACTION = "That is not a card or a call."
CARD_IN_AUCTION = "No card can be played until the auction is over."
HOLDING = "{when}, holding {hand}"
