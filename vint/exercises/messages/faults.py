"""What an author is told when an exercise's data is faulty."""

TYPE_NAMES = {str: "text", bool: "true or false", list: "a list", dict: "a table"}

WHOLE_NUMBER = "a whole number"
UNKNOWN_KEY = "It has no use for {given}. It takes {keys}."
WRONG_VALUE = "Its {key} must be {wanted}, not {given}."
MISSING_KEYS = "It lacks {keys}."
CARD_TWICE = "The {card} comes twice. The pack has one of each card."
NOT_THIRTEEN_CARDS = "The hand {hand} has {count} cards, not thirteen."
NOT_A_PAIR = "Its {key} must be two figures, your side's first, not {given}."

# Files and runs

FAULTY_EXERCISE = "The exercise {id} is faulty. {error}"
RUN_TWICE = "Two lessons have a run called {run}. Rename one."
NUMBER_TWICE = (
    "{first} and {second} both have the number {number}. Give the newer one a number that has "
    "never been used."
)
BAD_HEAD = (
    '{file} must begin with just format = "{format}", version = {version} and the id of its lesson.'
)
EMPTY_RUN = "It has no exercises."
FAULTY_RUN = "The run {run} is faulty. {error}"
BAD_NUMBER = "Its number must be 1 or more."

# Ways of answering

NO_CHOICE = "It needs both a right answer and a wrong one."
BAD_FORM_ANSWER = "A form's answer has an id for each blank."
NOTHING_TO_MARK = "There is no card to mark."
NOTHING_TO_ORDER = "The items must differ, and must not be in order already."
NO_CHOICE_OF_CARD = "It needs both a right card and a wrong one."

# The auction

NO_BID_TO_BEAT = "There must have been a bid, and it must be South's turn to call."
AUCTION_OVER = "The auction is already over."
NO_DECLARER = "Nobody has bid, so nobody declares."
SUIT_NOT_BIDDABLE = "The hand would not bid that suit."
NOT_SOUTHS_CALL = "It must be South's turn to call."
NO_STRENGTH_SHOWN = "The bids show no strength."
NO_SUIT_BID = "That player has bid no suit."
HAS_NOT_BID = "That player has not bid."

# The play

NOT_SOUTHS_TURN = "It must be South's turn."
NOT_ONE_SUIT = "Its cards must be of one suit."
NOT_ONE_PLAIN_SUIT = "Its cards must be of one suit, which is not trumps."
LEAD_CAN_BE_BEATEN = "Partner must have led a card that neither East nor South can beat."
NO_SIGNAL_CARDS = "South needs a small card that looks high, and one that looks low."
MANY_REVOKES = "At most one card may show a revoke."
BROKEN_TRICKS = "Its cards must make whole tricks."
TOO_MANY_PLAYED = "At most three cards can be played before yours."
NOT_FOUR_CARDS = "A whole trick has four cards, not {count}."
CARD_MISSING = "Everyone who has yet to play needs a card."
PARTNER_CAN_WIN = "Partner can win this trick, so ask for thrift instead."
BAD_ENDING_SIZE = "An ending has from {fewest} to {most} cards in each hand."
NOTHING_TO_FIND = "Every card takes the same tricks, so there is nothing to find."
OFF_THEME = "Its first choice does not turn on the theme {theme}."

# The score

IMPOSSIBLE_COUNTS = "There are thirteen tricks, five honours and four aces."
NOTHING_TO_SPOIL = "The sheet needs exactly one entry for {item}, to spoil it."
ITEM_TWICE = "No side may have two items of one kind on the sheet."
NOBODY_SCORES = "Nobody scores, so the entry goes nowhere."
NO_WRONG_SIDE = "Both sides have an entry for tricks, so it has no wrong side."
NO_GAME_WON = "Nobody wins the game, so there is no trick to ask for."
RUBBER_NOT_WON = "A rubber ends when one side has two games."
POINTS_LEVEL = "The points are level."
GAME_OUT_OF_REACH = "Even thirteen tricks would not win the game."
GAME_ALREADY_WON = "A side with {goal} points has already won the game."
NOT_THIRTEEN_TRICKS = '{given} is not thirteen tricks, such as "EW 2, NS 11".'
