"""What the rules tell a player: why an action is refused, and the sums on a score sheet."""

AUCTION_OVER = "The auction is over, so there are no more calls."
OWN_BID_STANDS = (
    "Your own {bid} still stands, and these rules do not let you raise it. You must pass."
)
NOTHING_OUTRANKS = "Nothing outranks {bid}, so you must pass."
DOES_NOT_OUTRANK = (
    "{call} does not outrank {bid}. Bids go by level, then ♠ ♣ ♦ ♥ and no trumps. Bid {lowest} or "
    "higher, or pass."
)

# The play

NOT_HELD = "It is {turn}'s turn, and {turn} does not hold the {card}. Play one of {choices}."
MUST_FOLLOW = "You hold a {singular}, so you must play one."

# The end of the play

PLAY_OVER = "The last trick has been played, so there are no more cards to play."

# The deal

THROWN_IN = "This deal was thrown in, so {action} comes too late."
DEAL_FINISHED = "This deal is finished, so {action} comes too late."
CARD_IN_AUCTION = "The {card} cannot be played until the auction is over. Bid, or pass."
NO_SCORE_YET = "A deal has no score until its last trick has been played."

# The rubber

DEAL_NOT_OVER = "This deal is not over. Finish it before dealing again."
RUBBER_OVER = "{winner} have won the rubber. Start a new one."
TOO_MANY_DEALS = "A rubber stops at {most} deals. Start a new one."
SAVE_BREAKS_RULES = "This saved game breaks the rules. {error}"
SAVE_DAMAGED = "This saved game is damaged: it lacks its seed, rules, score or deals."
SAVE_TOO_MANY_DEALS = "This saved game has {deals:,} deals, and the limit is {most}."
SAVE_TOO_MANY_ACTIONS = "This saved game has over {most:,} calls and cards."

# The sums of honours and aces

HONOURS = "{count} honours"
ACES = "{count} aces"
TWO_ACES = "2 aces with more tricks"
OFFSET = "{ours}, less {theirs}"
IN_ONE_HAND = "{cards} in one hand"
ACES_IN_ONE_HAND = "{count} aces in one hand"
DOUBLED_CORONET = "{cards} in one hand: {points:,} × 2"

# The sums of games, slams and penalties

FIRST_GAME = "first game"
SECOND_GAME = "second game"
LATER_GAME = "game {number}"
RUBBER_WON = "winning the rubber"
SLAM_TAKEN = "{count} tricks"
TRICKS_SHORT = "{tricks} short × {each:,}"
SLAM_FAILED = "{contract} defeated"
SLAM_MADE = "{contract} made"

# The sheet

ABOVE = "Above"
BELOW = "Below"
IN_ALL = "In all"
KINDS = {
    "tricks": "Tricks",
    "honours": "Honours",
    "aces": "Aces",
    "sequence": "Sequence",
    "coronet": "Coronet",
    "slam taken": "Slam taken",
    "slam made": "Slam bid and made",
    "undertricks": "Penalty",
    "slam failed": "Slam failed",
    "game": "Game",
    "rubber": "Rubber",
}

# Names. A tuple is in the order of the strains: ♠ ♣ ♦ ♥, then no trumps

STRAINS = ("spades", "clubs", "diamonds", "hearts", "no trumps")
SINGULAR_STRAINS = ("spade", "club", "diamond", "heart", "no trump")
STRAIN_SIGNS = ("♠", "♣", "♦", "♥", "NT")
RANKS = {11: "jack", 12: "queen", 13: "king", 14: "ace"}
SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}
LAST_PHASES = {"finished": "Finished", "thrown in": "Thrown in"}
CARD_NAME = "{rank} of {suit}"
PASS = "Pass"

# Notes beside the cards

TRUMPS = "Trumps: {suit}"
NO_TRUMPS = "No trumps"
DEALER = "Dealer: {dealer}"
CONTRACT_BY = "{contract} by {declarer}"
TRICKS_WON = "Tricks: {ours} to {theirs}"
HAS_BID = "{bidder} has bid {bid}"
TURN = "{player}'s turn"
TO_PLAY = "{player} to play"
ENTRY = "{side} {points} {line} for {kind}"
SIDE_SCORE = "{side} {below} below and {above} above"

# What was being read, for the blank {what}

A_CARD = "a card"
A_SUIT = "a suit"
A_STRAIN = "a strain"
A_SEAT = "a seat"
A_SIDE = "a side"
A_BID = "a bid"
A_CALL = "a call"
BID_LEVEL = "A bid's level"
A_HAND = "a hand"
FOUR_HANDS = "four hands"
A_RULE_SET = "a rule set"
RULE_SET_NAME = "A rule set's name"
DEAL_NUMBER = "A deal number"
NUMBER_OF_ACTIONS = "The number of actions"
SAVED_GAME = "saved game"

# What cannot be read

CANNOT_READ = "Cannot read {given} as {what}: it is not text."
HUGE_NUMBER = "a huge number"
NOT_WHOLE = "{what} must be a whole number, not {given}."
TOO_MANY_DIGITS = "{what} is too big: the limit is {most} digits."
NOT_TEXT = "{what} is text, and {given} is not."
TOO_LONG = "{what} has {count:,} characters, and the limit is {longest:,}. Shorten it."
ANY_TEXT = "text"
USE_PARSE = "{name}(…) does not read that. Use {name}.parse({given})."
BAD_RANK = "A rank is a number from 2 to 14, not {given}. Card.parse reads text, such as 'HQ'."
NOT_A_CARD = "{given} is not a card. Give a suit and a rank, such as HQ, Q♥ or 10♦."
NOT_A_SUIT = "{given} is not a suit. The suits are S, C, D and H."
NOT_A_STRAIN = "{given} is not a strain. Use S, C, D, H or NT."
NOT_A_SEAT = "{given} is not a seat. The seats are N, E, S and W."
NOT_A_SIDE = "{given} is not a side. The sides are NS and EW."
NO_SUCH_LEVEL = (
    "There is no level {level}. Bids run from level 1 (seven tricks) to level 7 (all thirteen)."
)
NOT_A_BID = "{given} is not a bid. Give a level and a strain, such as 2H, 4♦ or 3NT."
NOT_A_HAND = (
    "{given} is not a hand. Write spades, hearts, diamonds and clubs with dots between, such as "
    "K72.A84.KJ5.9642."
)
NOT_A_RANK = "{letter} in {hand} is not a rank. The ranks are A, K, Q, J, T (or 10) and 9 to 2."
TWICE_IN_HAND = "The {card} is in {hand} twice."
WRONG_NUMBER_OF_HANDS = (
    "{given} has {hands}, not four. Name the first seat, then give the hands clockwise with "
    "spaces between, such as N:AQ... 8.A.. 3.2.. K9..."
)
DEALT_TWICE = (
    "The {name} ({card}) is dealt twice, to {first} and to {second}. The pack has one of each card."
)
NOT_FOUR_HANDS = "{given} is not four hands. Deal.parse reads them from text."
NOBODY_HOLDS = "Nobody holds {cards}."
NOT_THIRTEEN = "{seat}'s hand, {hand}, has {count} cards; each player needs 13."
UNEVEN_HANDS = "The hands must be of one length, but they are: {counts}."
BAD_TRICK = "An unfinished trick is up to three cards that no hand holds."
NOT_A_DEAL = "{given} is not a deal, with hands, a dealer and actions."
REFUSED = "{player}'s {action} was refused: “{error}”"
BAD_RULE = "The rule {rule} cannot be {given}. It takes a value like {example!r}."
TOO_MANY_PASSES = "An auction cannot need more than {most} passes in a row."
BAD_CUT = "The cut is 'none', 'high' or 'low', not {given}."
NO_SUCH_RULE_SET = "There is no rule set called {given}. Choose {choices}."
NOT_A_RULE_SET = "{given} is not a rule set."
BAD_START = (
    "A game cannot start from {given}. Give the two sides' points, each under {goal}, such as "
    "(300, 260)."
)
SHEET_FULL = "{winner} have won, so this sheet is full. Start a new sheet."

# Stored data. {what} names its kind, such as "saved game"

DATA_NOT_TEXT = "A {what} is text, and {given} is not."
DATA_TOO_BIG = "This is too big for a {what}: over {megabytes} MB."
DATA_FOREIGN = "This is not a {what} from Vint."
DATA_BAD_VERSION = "This {what} is damaged: its version is {given}."
DATA_NEWER = "This {what} is from a newer Vint. Update Vint to open it."
DATA_DAMAGED = "This {what} is damaged or cut short: {error}."
