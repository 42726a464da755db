"""What is said about a learner's files, who is playing, and bringing a code or a file in."""

from collections.abc import Mapping

from vint.words import counted, listed

GAME_TITLES = {
    "rubber": "Rubber",
    "game": "Game",
    "deal": "A deal",
    "coached-deal": "A coached deal",
    "daily-deal": "Deal of the day",
    "final-test": "Final test, deal {number}",
    "class-warm-up": "Warm-up deal",
    "class-deals": "Shared deals",
    "class-game": "The class game",
    "room-rubber": "Room rubber",
    "room-game": "Room game",
    "room-deal": "Room deal {number}",
}
"""What a stored game is called, by the id that its record holds."""

# Files that cannot be read or written

DAMAGED = "This {what} is damaged."
DAMAGED_AT = "This {what} is damaged at {place}."
BAD_LOG = "This saved game is damaged: its moves do not match its log."
TOO_MANY_PARTS = "This progress file has over {most:,} parts."
UNKNOWN_PART = "This progress file is damaged: a part of it is of no kind that Vint knows."
CODE_NOT_OURS = "This progress code was not made by Vint."
PLAY_ON = "You can play on without it."
SET_ASIDE = "Your {what} was damaged. {why} The old file is set aside as {path}."
DROPPED = "Your {what} was damaged. {why}"
NEWER = (
    "Your {what} is from a newer Vint, so it is left as it is and changes to it are not saved. "
    "Update Vint to use it. You can play on, and a progress code will keep your results."
)
NEWER_SLOT = "{why} It is left as it was, and this game will not be saved."
UNREADABLE = (
    "Your {what} cannot be opened ({cause}), so it is left as it is. "
    "You can play on, and a progress code will keep your results."
)
UNWRITABLE = (
    "Vint cannot save on this computer ({cause}). "
    "You can play on, and a progress code will keep your results."
)
LOCK_HELD = "another notebook is holding the files"
NO_SUCH_USER = (
    "VINT_HOME is {home}, but this computer has no such user. "
    "Set it to a folder's full name, or unset it."
)
STORAGE_REFUSED = "This browser will not keep your work. Download your file before you leave."
COPY_REFUSED = (
    "This browser will not keep a copy of your work. It is saved on the computer that runs Vint."
)
STORAGE_FULL = "This browser has no room for your latest work. Download your file to keep it."
DISCARDED_GAME = "That game has been discarded."
MOVED_ON = "This game has moved on at another table. Here it is, as it stands now."
NEW_LEARNER = "The learner was changed at another table, so this one has followed."

# Bad arguments

NAME_IS_TEXT = "A learner's name is text, and {given} is not."
NAME_TOO_LONG = "That name is too long. Use {most} characters or fewer."
NAMESAKES = (
    "There are {count} learners called {name} here. Choose one with Not you? at any table, "
    "and then give no name."
)
BAD_SLOT_NAME = "A game's name is some text, such as 'Monday', not {given}."
BAD_PREFERENCE = (
    "Cannot set {name} to {value}. The pace is {paces}; {switches} are each true or false."
)
PROGRESS_IS_FROZEN = "Progress cannot be changed in place. Use progress.record(attempt)."
STARS_ARE_A_DICT = "Stars are a dict of studies' ids, not {given}."
BAD_STARS = "A solved study has 1, 2 or 3 stars, not {given}."
NOT_AN_ATTEMPT = "{given} is not an attempt. Play an Attempt(study)."
IDS_ARE_TEXT = "Results are kept by id, which is text. {given} holds no such ids."

# Who is playing

WHO = "Who is playing?"
WHO_FIRST = "Everyone who plays on this device has their own progress. A nickname will do."
WHO_AMONG_OTHERS = (
    "Everyone who plays on this device has their own progress. Type your name, or press it below."
)
YOUR_NAME = "Your name"
THATS_ME = "That's me"
TYPE_A_NAME = "Type your name in the box."
CODE_FOR_A_NAME = (
    "That is a code, and this box is for your name. A progress code goes on the start page."
)
NO_NAME_TYPED = "Type a name in the box first. A nickname will do."
WITHOUT_A_NAME = "No name"
WITH_WORK = "{name}: {work}"
HELLO = "Hello, {name}."
IS_THAT_YOU = "Is that you?"
NAME_IS_HERE = "Someone called {name} has played on this device, and has {work}."
NAME_IS_HERE_OFTEN = "{count} people called {name} have played on this device. Which are you?"
YES_THATS_ME = "Yes, that's me"
I_HAVE = "I have {work}"
ANOTHER_PERSON = "No, I'm another {name}"
IS_THE_WORK_YOURS = "Is the progress so far yours?"
UNNAMED_WORK = "Someone has played here without giving a name, and has {work}. Was it you, {name}?"
KEEP_IT = "Yes, keep it"
LEAVE_IT = "No"
NOTHING_YET = "no results yet"

# Codes and files

CODE_TITLE = "Progress code"
COPY_CODE = "Copy my code"
WHY_A_CODE = (
    "Your progress is saved as you go, but an online or borrowed device may forget it. "
    "Copy this code and keep it somewhere safe, such as in a message to yourself."
)
WHERE_A_CODE_GOES = "To carry on another day, paste it under Your progress on the start page."
DOWNLOAD = "Download my file"
ONE_OF_SEVERAL = "This is file {number} of {count}. Each press gives the next. Keep them all."
EMPTY_FILE = "This file is empty. Choose another."
NOT_A_PROGRESS_FILE = "This is not a progress file. Choose one whose name begins vint-progress."
CUT_SHORT = "This progress file is cut short or damaged, so nothing was added. Download it again."
WHOSE_FILE = "Whose file is this?"
NAMED_FILE = "The name in it is {name}. It holds {work}."
NAMELESS_FILE = "It has no name in it. It holds {work}."
ITS_MINE = "Mine: add it"
ITS_MINE_NAMED = "Mine: add it to {name}"
I_AM = "I am {name}"
SOMEONE_ELSES = "Someone else's: list its games"
ADD_CODE_NAMED = "Add this to the progress of {name}?"
ADD_CODE_UNNAMED = "Add this to your progress?"
CODE_HOLDS = (
    "This code holds {work}, which cannot be taken out again. "
    "If it is someone else's, cancel, and change the name first."
)
YES_ADD = "Yes, add it"
ANOTHERS_CODE = "This code belongs to {name}, who has played on this device."
NOTHING_ADDED = "Nothing was added."
ADDED = {"code": "Your code added {work}.", "file": "Your file added {work}."}
ADDED_SOMETHING = {
    "code": "Your code has been added to your progress.",
    "file": "Your file has been added to your progress.",
}
NOTHING_NEW = {
    "code": "You already have everything in that code.",
    "file": "You already have everything in that file.",
}
TABLES_KEPT = "Your work here was left as it is at {tables} where the file has other work."
GAMES_LISTED = "Added {games} to My games, as someone else's. They count as nothing of yours."
NO_NEW_GAMES = "None of those games is new."
LEFT_OUT = "Vint left out {games}."

# Any kind of code

COPY_CODE_AGAIN = "{cause} Copy the whole of it again."
CODE_TOO_LONG = "That is too much to fit in a {what}."
NO_CODE_OF_THE_KIND = (
    "{text} is not a {what}. A {what} begins VINT{letter}{version}. Copy the whole of it."
)
CODE_MISTYPED = "This {what} is mistyped or has a part missing."
CODE_NEWER = "This {what} is from a newer Vint. Update Vint to use it."
CODE_UNDECODABLE = "This {what} was not made by Vint."
CODE_STRAY_SIGN = "This {what} is mistyped or cut short: no code has {stray} there."
CODE_CUT_SHORT = "This {what} is cut short."
TOO_MANY_CODES = "This text has over {most:,} codes in it. Take a part at a time."

# The kinds of stored data, for the blank {what}

SAVE = "save"
COPY = "copy"
PROGRESS_FILE = "progress file"
PROGRESS_CODE = "progress code"
LEARNER_FILE = "learner's file"
PLAYING_FILE = "note of who is playing"
PREFERENCES_FILE = "preferences file"
SAVED_TABLE = "saved table"
SAVED_LIST = "saved list"
GREETING = "greeting"


def work(counts: Mapping[str, int]) -> str:
    """List what there is, such as ``3 solved exercises and 1 game``, or give "" for nothing."""
    return listed(counted(count, _NOUNS[kind]) for kind, count in counts.items() if count)


_NOUNS = {
    "exercises": "solved exercise",
    "stars": "star",
    "puzzles": "rated puzzle",
    "deals": "lesson deal",
    "games": "game",
    "damaged": "damaged game",
    "tables": "saved table",
    "left": "table",
}
