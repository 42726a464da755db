"""The sentences of a deal, a game and a rubber."""

from vint.engine import Deal, Rubber, Seat
from vint.engine.cut import Cut
from vint.viewer import LEARNER, Viewer
from vint.words import capital, number, spelled

_COMPUTER_NAMES = {1: "Vera", 2: "Boris", 3: "Olga"}  # in the order of drawing, after the learner

DONE = "Done"
CLAIM = "Claim the rest"
CLAIM_OUT_OF_TURN = "You can claim when it is your turn to play a card."
CLAIM_REFUSED = "Not yet: your side could still lose a trick. Play on."

# Between deals

CONTINUE = "Continue deal"
FINISH_FIRST = "Finish this deal first."
ALL_OVER = "The {length} is over."
SAVE_GAME = "Save this game"
NEXT_DEAL = "Deal {number}."
NEW_CARDS_AFTER_PASSES = "{thrown_in} Here are new cards."

# At a seat

REVIEW = "Review"
STOP_PASSING = "Stop passing"
KEEP_PASSING = "Keep passing"
PASSING = "You pass until someone else bids."

# Name plates

DECLARER = "Declarer"
DEALER = "Dealer"

# What the coach points out

YOUR_HAND = (
    "Your high cards come to {points}, and 10 is average. "
    "You are longest in {longest}, with {most}."
)
PARTNERS_BID = "Partner's {bid}: {meaning}"
PARTNER_HAS_NOT_BID = "Partner has not bid."
OURS_AND_LAST = "{whose} {best} is winning, and you play last."
OURS_SO_FAR = "{whose} {best} is winning, and an opponent has yet to play."
CANNOT_BEAT = "{whose} {best} is winning, and you cannot beat it."
CAN_BEAT_LAST = "{whose} {best} is winning. You play last, and can beat it."
CAN_BEAT_SECOND = "{whose} {best} is winning. Partner has yet to play, and plays last."
CAN_BEAT_THIRD = "{whose} {best} is winning. Partner has played, and you can beat it."
NO_TOP_CARD = "None of your cards is the highest left in its suit."
ONE_TOP_CARD = "Your {card} is the highest card left in its suit."
TOP_CARDS = "Nobody else holds a higher card in the suit than your {cards}."
NO_TRUMPS_OUT = "Nobody else has a trump."
TRUMPS_OUT = "The other three hold {trumps} between them."

# The coach

COACH_SAYS = "Coach: {advice}"
GOOD = "Good. {reason}"
NOTHING_TO_UNDO = "You have made no choice to take back."
ARE_YOU_SURE = "{action}: are you sure?"
GO_AHEAD = "Go ahead"
THINK_AGAIN = "Think again"
TAKEN_BACK = "You take back your {action}, and all that followed it."
COACHED_TITLE = "A coached deal"

# The controls

RUBBER = "Rubber"
STUDIES = "Studies"
RULES = "Rules"
OPPONENTS = "Opponents"
LENGTH = "Length"
DEAL_NUMBER = "Deal number"
SINGLE_GAME = "single game"
SO_MANY_GAMES = "{games} games"
HOUSE_RULES = "{rules} (house rules)"
NOT_A_DEAL_NUMBER = (
    "{text} is not a deal number. Type a whole number, such as 7, or leave the box empty for a "
    "fresh shuffle."
)

# Help

KEY_ARROWS = "Change the bid, or move along your hand"
ENTER_OR_SPACE = "Enter or Space"
KEY_SELECTS = "Select a card"
KEY_DIGITS = "Select by position"
KEY_BIDS = "Bid"
KEY_PASSES = "Pass"
KEY_PLAYS = "Play the selected card"
KEY_HINTS = "Hint"
KEY_LEAVES = "Leave the table"
MEANINGS_HELP = "Press any call to see what it says."
HOW_TO_PLAY = "To play a card, select it and press Play card."
PLAY_HELP = (
    "The player on the declarer's left leads. Follow suit if you can; if you cannot, play any "
    "card. The highest trump wins the trick. If no trump was played, the highest card of the suit "
    "led wins. The winner leads next."
)
AUCTION_HEADING = "The auction"
PLAY_HEADING = "The play"
SCORE_HEADING = "The score"
HELP = "Help"
TRICKS_GOAL_HELP = "{seating} The side that takes more tricks wins. {pack}"
TRICKS_PLAY_HELP = (
    "Follow suit if you can; if you cannot, play any card. The highest card of the suit led wins "
    "the trick, and its player leads next. {how_to_play}"
)
KEY_MOVES = "Move along your hand"
KEYS_HEADING = "Keys"
KEY = "Key"
WHAT_IT_DOES = "What it does"
SIDES = "{ours} play against {theirs}. Partners sit opposite each other."
YOUR_SEAT = "You sit {seat}. {sides}"
BIDS_HELP = (
    "A bid names the trumps, and promises that your side will take six tricks more than its "
    "level: 2♥ promises eight. Each bid must outrank the last, by level and then in the order ♠ ♣ "
    "♦ ♥ NT (no trumps). You may bid after passing."
)
OWN_BID_HELP = "You may even raise your own bid."
PASSES_HELP = (
    "{closing} in a row end the auction, and whoever made the last bid is the declarer. After "
    "{opening} with no bid at all, the cards are dealt again."
)
ONE_GAME_HELP = "One game ends it."
RUBBER_HELP = "Win {games} games to win the rubber."
BELOW_HELP = (
    "Both sides score points for every trick that they take, and write them below the line. At "
    "level one a trick is worth {values}; each further level adds {level_step}. The first side to "
    "reach {game_points:,} below the line wins a game. {ending}"
)
ABOVE_HELP = (
    "Bonuses and penalties go above the line. They count in the total points, but never toward a "
    "game. The score ledger shows how each item was worked out."
)

# The score ledger

EMPTY_LEDGER = "Each deal is written here once its last trick has been played."
LEDGER = "Score ledger"
ABOVE = "Above the line"
BELOW = "Below the line"
TOTAL_POINTS = "Total points"
GAMES_WON = "Games won"
SO_FAR = "So far"
THROWN_IN = "thrown in"
LEDGER_DEAL = "Deal {number}: {title}"
LEDGER_AUCTION = "{dealer} dealt. The auction: {calls}."
COUNTERS_MOVED = "The game counters went from {before} to {after}."
GAME_WON_ON_TRICK = "{moved} {side} won the game on trick {trick}."

# The rubber

FRESH_SHUFFLE = "a fresh shuffle"
NUMBERED_SHUFFLE = "deal number {seed}"
LEVEL_OPPONENTS = "{level} opponents"
RUBBER_WITH_PARTNER = (
    "A {length} under the {rules} rules, from {below}, against {against}, with {shuffle} and "
    "{partner} as your partner."
)
RUBBER_SUMMARY = (
    "A {length} under the {rules} rules, from {below}, against {against}, with {shuffle}."
)
DEAL_THE_CARDS = "Deal the cards"
NEW_RUBBER = "New {length}"
RESTART = "Restart"
UNFINISHED_GAMES = "Unfinished games"
DEALT = "The cards are dealt."
LEAVE_TITLE = "Leave this {length}?"
LEAVE = (
    "A new {length} under the {rules} rules will begin. This one is kept, under Unfinished games."
)
START_NEW = "Start the new one"
LEVEL_CHANGED = "West and East now play at {level} level."
NEW_BEGINS = "A new {length} begins."
TRY_KEPT = "This try is kept, under Unfinished games."
RESTART_TITLE = "Restart this {length}?"
SAME_CARDS_AGAIN = "You will get the same cards again, from the first deal."
RESTARTED = "The first deal is dealt again."
OLDER_GAMES = "Older games"
LATEST_GAMES = "Back to the latest"
CHOOSE_UNFINISHED = (
    "Choose one to go on with. If you have begun the one on the table, it is kept too."
)
NONE_UNFINISHED = "There are none left."
FINISHED_KEPT = "The {length} that you finished is kept, in My games."
UNFINISHED_GAME = "No. {seed}: {standing}"
DAMAGED_GAME = "A damaged game"

# One deal

DEAL_TITLE = "A deal"
PLAY_AGAIN = "Play it again"
ANOTHER_DEAL = "Another deal"
BACK_TO_FIRST = "Back to the first deal"
DEALER_IS = "The dealer is {dealer}."
DEAL_SUMMARY = "{title}, under the {rules} rules. You hold {hand}. {stage}"
DEAL_SETTING = "{rules} rules · against {level} players"
FIRST_DEAL_AGAIN = "The first deal is on the table again."
SAME_CARDS_DEALT = "The same cards are dealt again."
NEW_CARDS_DEALT = "New cards are dealt."

# Tricks alone

PACK_OF_20 = "Each suit has only its ace, king, queen, jack and ten."
PACK_OF_36 = "Each suit runs from the ace down to the six."
PACK_OF_52 = "All 52 cards are dealt."
TRICKS_SUMMARY = "{title}. You hold {hand}. {goal}"
OWN_CARDS_ONLY = "You see only your own cards."
TRICKS_WON = "{side} win, with {taken} of the {cards} tricks."
TRICKS_TITLE = "{cards} tricks"
TRICKS_GOAL = "Take {target} or more with Partner, and you win."

# Small labels

DIGIT_KEYS = "1 to 9"
ESCAPE_KEY = "Escape"
DIAGRAM = "Diagram"
MODE = "Play"
A_PASS = "pass"

# Errors, and what they call the thing that was being read

SAVED_MODE = "saved mode"
A_TITLE = "A title"
A_CAPTION = "A caption"
CARDS_PLAYED = "The list of cards played"
CANNOT_SHOW = "Cannot show {given}. Give a deal, a position or a hand."
SAVED_TRICKS = "saved game of tricks"
NUMBER_OF_CARDS = "The number of cards"
BAD_HAND_SIZE = "Each player can have 5, 9 or 13 cards, not {cards}."
BAD_SAVED_SIZE = "This save is damaged: no hand has {cards} cards."


def tell_claim(seat: Seat, tricks: int, viewer: Viewer = LEARNER) -> str:
    """Say who claimed, and how many tricks."""
    if tricks == 1:
        return viewer.tell(seat, "You claim the last trick.", "{name} claims the last trick.")
    yours, theirs = "You claim the last {count} tricks.", "{name} claims the last {count} tricks."
    return viewer.tell(seat, yours, theirs, count=number(tricks))


def tell_goal(deal: Deal, viewer: Viewer = LEARNER) -> str:
    """Say what the contract asks for. This stays true for the whole deal."""
    contract, declarer = deal.contract, deal.declarer
    if contract is None or declarer is None:
        return ""
    trumps = f"{contract.strain.label} as trumps" if contract.strain.suit else "no trumps"
    return (
        f"The contract is {contract.label}: {viewer.pair(declarer.side)} need "
        f"{spelled(contract.tricks, 'trick')}, with {trumps}."
    )


def tell_contract(deal: Deal) -> str:
    """Say what the contract asks for, and who makes the first lead."""
    if deal.declarer is None:
        return ""
    return f"{tell_goal(deal)} {LEARNER.tell(deal.declarer.left, 'You lead.', '{name} leads.')}"


def tell_outcome(deal: Deal, viewer: Viewer = LEARNER) -> str:
    """Say whether the contract was made."""
    contract, declarer = deal.contract, deal.declarer
    if contract is None or declarer is None:
        passes = capital(number(deal.rules.opening_passes))
        return f"{passes} passes and no bid, so the deal is thrown in."
    taken = deal.tricks_won[declarer.side]
    side, tricks = viewer.side(declarer.side), spelled(taken, "trick")
    if taken < contract.tricks:
        short = number(contract.tricks - taken)
        return f"{side} took {tricks}, so {contract.label} fails by {short}."
    return f"{side} took {tricks}, so {contract.label} is made."


def tell_crossing(rubber: Rubber, viewer: Viewer = LEARNER) -> str:
    """Say who won a game in the deal in hand, and on which trick."""
    race = rubber.pages[-1].race
    if race.winner is None:
        return ""
    side, goal = viewer.side(race.winner), rubber.rules.game_points
    return f"{side} win a game, by reaching {goal:,} first, on trick {race.trick}."


def tell_results(rubber: Rubber, viewer: Viewer = LEARNER) -> str:
    """Give a finished rubber's two results in one sentence: the games, and the points."""
    winner, ahead, totals = rubber.winner, rubber.ahead, rubber.totals
    if winner is None:
        return ""
    side, length = viewer.side(winner), length_name(rubber)
    theirs, others = totals[winner], totals[winner.other]
    if ahead is None:
        return f"{side} win the {length}, and the points are level, at {theirs:,} each."
    if ahead is winner:
        return f"{side} win the {length}, and win on points too, by {theirs:,} to {others:,}."
    return f"{side} win the {length}, but lose on points, by {theirs:,} to {others:,}."


def tell_standing(rubber: Rubber, viewer: Viewer = LEARNER) -> str:
    """Give the deal's number, both results so far with the viewer's side first, and the rules."""
    parts, score = [f"Deal {len(rubber.pages)}"], rubber.score
    if rubber.rules.games_to_win > 1:
        parts.append("games {}–{}".format(*(rubber.games[side] for side in viewer.sides)))
    if score.entries:
        parts.append("points {:,}–{:,}".format(*(score.totals[side] for side in viewer.sides)))
    return " · ".join([*parts, f"{rubber.rules} rules"])


def computer_name(cut: Cut, seat: Seat) -> str:
    """Name the computer player whom the cut put at one of the other three seats."""
    return _COMPUTER_NAMES[cut.players[seat]]


def tell_cut(cut: Cut, *, high: bool) -> str:
    """Say what the cut decided."""
    best, ace = ("highest", "high") if high else ("lowest", "low")
    you_deal = cut.dealer is LEARNER.seat
    dealer = "You deal." if you_deal else f"{computer_name(cut, cut.dealer)} deals."
    return (
        f"Each player draws a card, and the ace counts {ace}. The two who draw {best} are "
        f"partners, and the {best} of all deals. {computer_name(cut, Seat.NORTH)} is your "
        f"partner. {dealer}"
    )


def length_name(rubber: Rubber) -> str:
    """Say "rubber", or "game" where one game ends it."""
    return "game" if rubber.rules.games_to_win == 1 else "rubber"


FIRST_HINTS = {
    "only-card": "It is the only card that you may play.",
    "lead-winner": "Nobody else has a higher {singular}, so it wins the trick.",
    "lead-long": "When the higher {suit} have gone, you may win a trick in this suit.",
    "lead-lone": "Partner may win this trick, and you keep your other cards for later.",
    "discard": "You have no {suit}, so throw away the card that you need least.",
    "trust": "Partner's {best} is winning, and that trick would count for you too.",
    "wait": "You could beat the {best}, but your high card will do more later.",
    "cannot-win": "None of your cards can beat the {best}.",
    "try": "It beats the {best}, so an opponent needs a higher card to win.",
    "overtake": "It beats Partner's {best}, but it is sure to win, and you lead next.",
    "win": "It beats the {best}, and nobody can beat it.",
}
"""The hints of a game of tricks alone."""
