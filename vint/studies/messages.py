"""The sentences of the studies."""

OUT_OF_REACH = (
    "The target is already out of reach, so no hint is spent. Undo, and try another card."
)
ON_THE_TABLE = "{position} On the table: {cards}."
UNDO_AGAIN = "Back at your last choice. The target went before this, so undo again."
UNDONE = "Back at your last choice."
FRESH_START = "A fresh start, with two new hints."
RESTARTED = "Back at the start."
HINTS_LEFT = "Hints left"
AS_BEGUN = "The cards as they began."
PLAY_AGAIN = "Play again"
AS_ON_TRICK = "The cards as they were on trick {trick}."
PLAY_OUT = "Play out the defence"
START_OVER = "Start over"
SOLVED_ALREADY = "You have solved it."
NOTHING_TO_TAKE_BACK = "You have made no choice yet, so there is nothing to take back."
WATCH = "Watch the solution (no stars)"

# What an attempt refuses

NOTHING_TO_HINT = "You have no card to play, so there is nothing to hint at."
HINTS_SPENT = "Both hints are spent. Solving the study brings fresh ones."
NOTHING_TO_UNDO = "You have made no choice yet, so there is nothing to undo."
AT_THE_START = "You have made no choice yet, so this is the start."
SOLUTION_LOCKED = "The solution opens once both hints are spent, or two tries have failed."

# The book of studies

BOOK_SUMMARY = "The {count} studies. {summary}"
BOOK_FINISHED = "You have finished the book, with {stars} of {most} stars."
NEXT_STUDY = "Next study"
TRY_UNREADABLE = "Your earlier try could not be read, so this is a new one. {error}"

# Demonstrations

NOW_THIS_CARD = "Now the {card}. No other card does better."
NEXT_CARD = "Next card"
YOUR_TURN = "Your turn"
SOLUTION_SHOWN = "That makes {tricks}. Now play it through yourself."
DEFENCE_SHOWN = (
    "Your side takes {tricks}, and needs {target}. Look for a better card than the {card}."
)
YOU_PLAYED = "Here you played the {card}. See what West and East make of it."

# The endless supply

ENDLESS_SUMMARY = "More studies. {summary}"
ANY_IDEA = "Any idea"
IDEA = "Idea"
CARDS = "Cards"
ANOTHER = "Another one"
UNFINISHED_KEPT = "Your unfinished study is kept. Choose its idea and cards again to go back."
UNFINISHED_BACK = "Here is the study that you left unfinished."
OTHER_SIZE = "This idea does not come with {wanted} cards, so here it has {given}."

# Titles of new studies

ENDING_WITH_TRUMPS = "An ending in {trump}"
ENDING_AT_NO_TRUMPS = "An ending with no trumps"

# The title bar

NUMBERED_TITLE = "Study {number}: {title}"
YOUR_TRICKS = "Tricks for your side"

# Why a position makes a poor study

NO_TRICK = "North–South cannot take a single trick against the best defence."
NO_CHOICE = "South can take the most tricks without ever having a chance to go wrong."
NO_THOUGHT = "Always playing the {word} card solves it, with no need to think."
ONE_CHOICE = "It can be solved with only one choice that matters. A long study should have two."

# A study

TAKE_BOTH = "Take both tricks."
TAKE_ALL = "Take all {left} tricks."
TAKE_SOME = "Take {target} of the last {left} {tricks}."
NUMBERED_STUDY = "Study {number}"
STUDY = "Study"
WRONG_SIZE = "A study has from {least} to {most} cards in each hand, and this has {cards}."
NO_CHOICE_LEFT = "By South's turn there is no choice left. Play fewer cards first."
POOR_STUDY = "This position makes a poor study. {why} Try moving a high card, or another leader."
WRONG_TARGET = (
    "With best play all round, North–South take exactly {tricks}, so the target cannot be "
    "{target}. Leave it out, and the solver sets it."
)

# Hints

ONLY_CARD = "The {card} is the only card that you may play."
ANY_CARD = "You cannot go wrong on this trick: {card} is as good as any."
ON_TRICK = "Trick {trick}: {reason}"
WINS = "{play}. It wins this trick, and the next lead is yours."
WILL_HOLD = "{play}. It will hold this trick, and the next lead is yours."
PARTNER_WINS = "{play}. {best} wins this trick, and Partner leads next."
LET_THEM_WIN = "{play}, and let {player} have this trick."
SAVE_IT = "Save {card}: it wins a trick later."
OTHERS_FAIL = "After {cards}, your side would take {tricks} from here: too few."

# How a card carries out a theme

CASH = (
    "Take a trick with {card} while you have the lead. If you lead {other} first, the lead never "
    "comes back to you."
)
FINESSE = (
    "Lead {card}, and West must play before Partner. If {trapped} comes out, Partner's {top} can "
    "take it. If not, {lower} is enough to win."
)
FINESSE_AFTER_EAST = (
    "East has played, and kept back {kept}. West cannot beat {card}, so win with that, and save "
    "{top}."
)
TRUST = "{best} is already sure to win this trick. Play {card}, and keep {kept}."
OVERTAKE = (
    "{best} would win, but the next lead must be yours. Take the trick with {card}, and then you "
    "can lead {next}."
)
GIVE_A_RUFF = "Partner has no {suit}. Lead {card}, and Partner can ruff it: win it with a trump."
RUFF = "You have no {led}, so you may ruff: {card} is a trump, and wins this trick."
DRAW_TRUMPS = (
    "{seat} has no {suit}, and could win your {winner} with a trump. Lead {card} first: {seat} "
    "must follow with a trump."
)
KEEP_A_WINNER = "You cannot follow suit. Throw away {card}, and keep {kept}: it will win a trick."
KEEP_A_LEAD = (
    "You cannot follow suit. Throw away {card}, and keep {kept}: you will lead it to {best}."
)
KEEP_A_GUARD = (
    "You cannot follow suit. Throw away {card}, and keep {kept}: it can go under {best}, so "
    "{guarded} need not."
)
UNBLOCK_TO_KEEP_LEAD = (
    "Your {card} stands in the way of Partner's {suit}. Play it now, and Partner can later win "
    "with {best} and keep the lead."
)
UNBLOCK = (
    "Your {card} stands in the way of Partner's {suit}. Play it now, and Partner will win a trick "
    "with {best}."
)
DUCK = (
    "{instruction}, and let {winner} have this trick. Your {kept} could win it, but it will win a "
    "later one, when it does more good."
)
ESTABLISH = (
    "Lead {card}, and give up a trick to {best}. With that card gone, {promoted} will be a winner."
)
ENDPLAY = (
    "Give {victim} the lead with {card}. Whatever {victim} leads next, your side takes more "
    "tricks than if you or Partner had to lead."
)
SQUEEZE_LATER = (
    "Lead {card}. When {winner} is led later, {seat} must throw a card away, and needs them all "
    "to guard {guards}. Watch which one goes."
)
SQUEEZE = (
    "Lead {card}. {seat} must throw a card away, and needs them all to guard {guards}. Watch "
    "which one goes."
)

# The pages around a study

TASK_HEADING = "The task"
TASK_HELP = (
    "All four hands are face up. Take the number of tricks that the study asks for: your target. "
    "Partner's tricks count as yours. Any way of reaching the target wins."
)
PLAYING_HELP = (
    "You play only your own cards, at the bottom. Select one, then press Play card. Partner, West "
    "and East never make a mistake."
)
TRICK_HEADING = "A trick"
TRICK_HELP = (
    "Follow suit if you can; otherwise play any card. The highest trump wins. If no trump was "
    "played, the highest card of the suit led wins. The winner leads next."
)
STUCK_HEADING = "If you are stuck"
HINT_HELP = (
    "Hint marks a good card, and says why. You have two for each study. It is free to ask again "
    "in the same place, or when you have only one card to play."
)
UNDO_HELP = (
    "Undo goes back to your last choice. Start over goes back to the first, and counts as one "
    "undo. Neither gives a hint back."
)
SOLUTION_HELP = (
    "Once both hints are spent, or two tries have failed, you may watch the solution. Play it "
    "through yourself, and the next study opens, with no stars."
)
STARS_HEADING = "Stars"
STARS_HELP = (
    "You earn three stars with no hint and no undo. One hint or one undo leaves you two stars, "
    "and more leave you one. Your best is kept, so you can play a study again for more."
)
KEYS_HEADING = "Keys"
KEY = "Key"
WHAT_IT_DOES = "What it does"
KEY_MOVES = "Move along your hand"
SELECTING_KEYS = "Enter, Space, 1 to 6"
KEY_SELECTS = "Select a card"
KEY_PLAYS = "Play it"
KEY_HINTS = "Hint"
UNDO_KEYS = "U or Ctrl+Z"
KEY_UNDOES = "Undo"
KEY_LEAVES = "Leave the table"
HELP = "Help"
THE_DEAL = "The deal"
THE_IDEA = "The idea"
LOST_A_TRICK = "The {card} lost a trick that you needed"
BEST_AFTER = "After that card, even your best play takes {most} in all:"
FAILED = "Your side took {taken}, and needed {target}."
PLAYED_THROUGH = "Played through! Play it again to earn stars."
SOLVED = "Solved, with {stars}! {signs}"
YOU_BID = "You bid {bid}."
THEY_BID = "{name} bids {bid}."
END_OF_A_DEAL = "This study is the end of a whole deal. You need none of this to solve it."
AS_DEALT = "As dealt"
PLAYER = "Player"
THE_AUCTION = "The auction"
ALL_PASS = "Then everyone passes."
EARLIER_TRICKS = "The earlier tricks"
YOU_LEAD = "You lead: {cards}."
THEY_LEAD = "{name} leads: {cards}."
YOU_WIN = "You win."
THEY_WIN = "{name} wins."

# Naming a card

LEAD = "Lead {card}"
PLAY = "Play {card}"
THE_CARD = "the {card}"

# Each theme's name and idea, by its id

THEMES = {
    "cash": (
        "Cashing a winner",
        "To cash a winner is to lead it and take its trick. Do it now if you may never have the "
        "lead again.",
    ),
    "discard": (
        "The right discard",
        "When you cannot follow suit, throw away a card that you will not need, even a high one.",
    ),
    "ruff": (
        "Ruffing",
        "To ruff is to play a trump when another suit is led. It turns a small trump into a trick.",
    ),
    "trust": (
        "Not overtaking Partner",
        "Partner's tricks are yours too. Do not spend a winner on a trick that is already won.",
    ),
    "establish": (
        "Establishing a winner",
        "Give up a trick to drive out a high card, and a lower card of that suit becomes a winner.",
    ),
    "draw-trumps": (
        "Drawing trumps",
        "Lead trumps to take away your opponents' trumps, so that they cannot ruff your winners.",
    ),
    "finesse": (
        "The finesse",
        "Make an opponent play before your side's high cards. Then a card that is not the "
        "highest can win a trick.",
    ),
    "overtake": (
        "Overtaking for an entry",
        "An entry is a card that gives you the lead. When the next lead must be yours, it is "
        "right to beat even Partner's winner.",
    ),
    "duck": (
        "Ducking",
        "To duck is to lose a trick that you could have won, keeping your high card for a "
        "better moment.",
    ),
    "unblock": (
        "Unblocking",
        "When Partner has the longer suit, play your high card early. If you keep it, it wins a "
        "trick later, and takes the lead away from Partner.",
    ),
    "throw-in": (
        "The endplay",
        "Near the end of a deal, having to lead can cost a trick. An endplay is losing a trick on "
        "purpose, so that an opponent must lead.",
    ),
    "squeeze": (
        "The squeeze",
        "One opponent may hold the cards that stop your side in two suits. Lead a winner in a "
        "third suit. The opponent must throw one of them away, and that gives you a trick.",
    ),
}

# Errors in a call, or in a study's file

NO_SUCH_SIZE = "Studies have {sizes} cards a hand, not {given}."
NO_SUCH_SIZE_FOR_THEME = "Studies on the theme {theme} have {sizes} cards a hand, not {given}."
NO_SUCH_STUDY = (
    "There is no study {given}. Give a number from 1 to {last}, or an id such as {example!r}."
)
NO_CONTRACT = "Its auction never reaches a contract."
KEY_MISSING = "The study in {file} has no {key}."
UNREADABLE = "The study in {file} cannot be read. {error}"
NOT_A_STUDY = "{given} is not a study. Take one from Study.book()."
BAD_HEAD = '{file} must begin with format = "{format}" and a version.'
NEWER_FILE = "{file} is from a newer Vint. Update Vint to open it."
NEEDS_A_CONTRACT = "A study needs a deal whose auction has reached a contract."
NO_SUCH_THEME = "There is no theme called {given}. Choose {choices}."

# What an error calls the thing that was being read

SAVED_STUDY = "saved study"
NUMBER_OF_CARDS = "The number of cards"
A_SEED = "A seed"
SOME_CARDS = "cards"
A_THEME = "a theme"
STUDY_TITLE = "A study's title"
STUDY_EXPLANATION = "A study's explanation"

# Small labels

WEAKNESS = "A weakness: {remark}"
ESCAPE_KEY = "Escape"
