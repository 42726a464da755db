"""The sentences of the pages to print."""

LEADING = (
    "The player on the declarer's left leads: plays any card, face up. The others each add one, "
    "clockwise. These four cards are a trick."
)
FOLLOWING = "Play the suit that was led if you have it. If not, play any card you like."
TRUMPING = (
    "A card of the trump suit beats any other. So the highest trump wins the trick, or else the "
    "highest card of the suit led."
)
NEXT_TRICK = (
    "The winner puts the trick aside and leads to the next. Play all 13, and never show your hand."
)
NO_CUT = "Choose partners, and pick the first dealer by chance."
HIGH_CUT = "Each player draws a card. The two highest are partners, and the highest deals first."
LOW_CUT = "Each player draws a card, ace low. The two lowest are partners; the lowest deals."
RULES_TITLE = "How to play Vint"
YOU_NEED = "{which_rules} You need four players, 52 cards, a score sheet and a pencil."
WHICH_RULES = "Rules: {rules}."
HOUSE_RULES = "House rules, from {name}."
BELOW_THE_LINE = (
    "Both sides score the trick value for every trick they take, whether or not the promise is "
    "kept. Find the value by the contract's level and strain:"
)
ABOVE_THE_LINE = "These add to your points, but never count toward a game."
DEAL_HEADING = "1. Deal"
BID_HEADING = "2. Bid"
PLAY_HEADING = "3. Play"
BELOW_HEADING = "4. Score below the line"
ABOVE_HEADING = "5. Score above the line"
WIN_HEADING = "6. Win"
TIES_IN_THE_CUT = "Between equal cards, ♠ is lowest, then ♣ ♦ ♥."
PARTNERS = "Partners sit opposite each other, and are one side."
DEALING = (
    "The dealer shuffles. The player on the left lifts off the top part of the pack, and puts it "
    "underneath. Deal one card at a time, clockwise, 13 each. Next time, the player on the left "
    "deals."
)
RANKS = "Cards rank from the top: A K Q J 10 9 8 7 6 5 4 3 2."
CALLING = "From the dealer, clockwise, each player bids or passes. You may bid after passing."
A_BID = (
    "A bid is a level, 1 to 7, and a strain: a suit to be trumps, or no trumps (NT). It promises "
    "that your side will take six tricks plus the level. So 2♥ promises eight."
)
OUTRANKING = (
    "Each bid must be higher than the last. A higher level wins; at the same level, ♠ is lowest, "
    "then ♣ ♦ ♥ and NT."
)
MAY_RAISE_OWN = "You may raise your own bid, even if nobody has bid over it."
MAY_NOT_RAISE_OWN = "You may not bid again while your own bid is the highest."
CLOSING_PASSES = (
    "After a bid, {passes} in a row will end the bidding. The last bid is the contract, and "
    "whoever made it is the declarer."
)
OPENING_PASSES = (
    "If the bidding opens with {passes}, the deal is not played. Nobody scores, and the next "
    "player deals."
)
GAME = (
    "The first side to reach {game_points:,} below the line wins a game. Count trick by trick: if "
    "both sides get there, the earlier wins. Always finish the deal."
)
ONE_GAME = "One game ends the play."
RUBBER = "After a game, both sides start again from 0. {games} win the rubber, and end the play."
TOTALS = "Then add up all points, above and below. The winners may still have fewer."
TRICK_VALUE_NOTE = "V is the trick value."
DEALT_NOTE = "Count the cards that you and your partner were dealt, not those that you won."
OFFSET_NOTE = (
    "With trumps, add up each side's points for trump honours and aces. The side with more scores "
    "only the difference."
)
CORONET_NOTE = "A coronet in trumps pays double. At no trumps, every coronet pays double."
FOR = "For"
POINTS = "Points"
TRUMP_HONOURS = "3 / 4 / 5 trump honours (A K Q J 10)"
ACES = "3 or 4 aces, for each ace"
ACES_WITH_TRUMPS = "3 or 4 aces with trumps, for each"
ACES_AT_NO_TRUMPS = "3 or 4 aces at no trumps, for each"
SPLIT_ACES = "2 aces each, and more tricks"
SPLIT_ACES_WITH_TRUMPS = "2 aces each, and more tricks, with trumps"
SPLIT_ACES_AT_NO_TRUMPS = "2 aces each, and more tricks, at no trumps"
ACE_KING_QUEEN = "A K Q of a suit in one hand"
ACES_IN_ONE_HAND = "3 or 4 aces in one hand"
CORONET = "A coronet: 3 aces, or a suit's 3 in a row, in one hand"
LONGER_CORONET = "Each further card in a coronet"
SLAM_TAKEN = "Taking 12 / 13 tricks, bid or not"
SLAM_MADE = "Making a bid of 6 / 7, as well"
UNDERTRICKS = "Each trick the bidders fall short: to their opponents"
SLAM_FAILED = "Defeating a bid of 6 / 7, as well"
ONLY_GAME = "Winning the game"
TWO_GAMES = "Your first / second game"
MORE_GAMES = "Your first / each later game"
RUBBER_BONUS = "Winning the rubber"

# Hand records and studies

HAND_RECORDS = "Hand records"
DEAL = "Deal {count}"
HAND_RECORDS_NOTE = (
    "{deals}. Someone who is not playing sorts the pack into these hands, out of the players' "
    "sight."
)
STUDIES = "Studies for real cards"
STUDIES_NOTE = (
    "Lay the four hands out face up. North and South try to reach the target. East and West do "
    "their best to stop them."
)
DEALT_AND_BID = "{dealer} dealt. {declarer} bid {contract}."
DEALER_CALLS = "{dealer} is the dealer, and calls first."
TRUMPS = "{trump} ({sign}) are trumps."
NO_TRUMPS = "No trumps."
PLAYED = "{player}'s {card}"
ON_THE_TABLE = "On the table: {plays}."
PLAYS_NEXT = "{player} plays next."
LEADS = "{player} leads."
TAKE_ALL = "Target: take every trick."
TAKE_SOME = "Target: take {target} of the {tricks}."

# Saving and printing

OTHER_KIND_OF_FILE = "{target} is another kind of file. Choose a new name."
CANNOT_SAVE = "Cannot save {target}: {cause}. Choose another place."
TO_PRINT = "To print: {title}. {note}"

# The score sheet

SHEET_TITLE = "Vint score sheet"
SHEET_NOTE = "{which_rules} Tricks go below the thick line. Everything else goes above it."
ALL_POINTS = "All points, above and below"
GAMES_WON = "Games won"
RESULT_BLANKS = ("Contract ______", "Bid by ________", "Tricks ________")
DATE = "Date:"
DEAL_COLUMN = "Deal"
CONTRACT = "Contract"
FOR_WHAT = "For what"
TRICK_VALUE = "Trick value"
TRICKS = "Tricks"
TOWARD = "Toward {goal}"
VALUES_HEADING = "Trick values."
VALUES_NOTE = (
    "Both sides score this for each trick they take. Keep a running total toward {goal}. "
    "The side that gets there first wins a game: circle its total, write the points for that "
    "game above the line, and start both sides from 0."
)

# The preview

PRINT = "Print"
DOWNLOAD = "Download"
FOR_A_PDF = "For a PDF, press Print and choose “Save as PDF”."

# Errors

BAD_TITLE = "A title is text of up to {longest} characters, such as 'Class 7b', not {given}."
GIVE_A_LIST = "Give a list of {things}, such as {example}."
NOTHING_TO_PRINT = "There are no {things} to print. {advice}"
CANNOT_PRINT = "Cannot print {given} among the {things}. {advice}"
NOT_A_FILE_NAME = "{given} is not a file's name, such as {example!r}."
SOME_DEALS, SOME_STUDIES = "deals", "studies"
