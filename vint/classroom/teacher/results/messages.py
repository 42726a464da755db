"""What the pages of a class's results say."""

TITLE = "Class results"
SUMMARY = "Class results: paste or upload any text that holds the learners' hand-in lines."
SHOWN = "{name} · {learners}"
PASTE = "Paste the chat, the mails or the form's answers here"
PASTE_AGAIN = "Paste more here (batch {number})"
FIND = "Find the lines"
UPLOAD = "Upload a file: Excel, CSV, mail or chat"
NO_LINES = "There is no hand-in line in that. Each has a code in it that begins VINTH."
TOO_MANY_LINES = "That is over {most:,} hand-in lines. Take one class at a time."
NO_RESULTS = "The results appear here once you have pasted a line."
UNREAD = "{lines} could not be read."
DAMAGE_HEADING = "Lines that could not be read"
DAMAGED = "Line {line}, “{excerpt}”: {cause}"
ASK_AGAIN = "Ask these learners to press Hand in again, and to paste the whole line."
PROGRESS_CODE = "This is a progress code, which has no name and no deals in it."
NAMELESS = "This hand-in line has no name in it."

DRAW_PLOTS, SHOW_TABLES = "Draw the plots", "Show the tables"
REPLAY, EDIT_LEARNERS = "Replay a deal", "Join or remove learners"
EXPORT = "Export CSV"
ANOTHER_CLASS = "Another class"
SHOW = "Show"

NAMESAKES = (
    "More than one learner is called {names}. If one person has handed in from two computers, "
    "press Join or remove learners."
)
MIXED_NAMES = (
    "{names} are one row, since one has added the other's progress code or file. If they are "
    "different people, press Join or remove learners, and then Part."
)
TWO_FIRST_RESULTS = "Two different first results came from {names}. The line pasted first counts."
EVERYONE_ELSEWHERE = (
    "Everyone played on {release}, where the computer may bid and play otherwise than it does here."
)
SOME_ELSEWHERE = (
    "{names} played on {release}, where the computer may bid and play otherwise than it does here."
)
EARLIER = "{name}, earlier code {number}"

# Joining and removing learners

LEARNERS_TITLE = "Learners"
WHY_JOIN = (
    "Someone who typed their name afresh on a second computer has two rows. Join them, and they "
    "count as one learner. You can part them again."
)
WHO_IS_THE_SAME = "Which other row is {name}?"
LEARNER_ROW = "{lines} · {exercises} solved · {deals} played"
JOIN, THIS_ONE, PART, REMOVE = "Join to…", "This one", "Part", "Remove"
JOINED = "{name} and {other} are now one row."
BEFORE_AND_AFTER = (
    "These names have one row from an earlier Vint, and one from this: {names}. "
    "Is each the same learner?"
)
JOIN_PAIRS, PAIRS_JOINED = "Yes, join each pair", "Joined {pairs} of rows."
PARTED = "{name} has been parted into separate rows."
REMOVE_LEARNER = "Remove {name}?"
REMOVE_LEARNER_MEANS = "Their lines in {name} will be erased from this computer and this browser."
LEARNER_GONE = "That row has changed since this page was drawn. Please try again."

# Replaying

REPLAY_TITLE = "Replay a learner's deal"
WHOSE = "Whose first attempt shall we see?"
NOBODY_FINISHED = "Nobody has finished this deal."

# The tables, the plots and the CSV

WHO_HEADING = "Who has done what"
LEARNER, LEARNERS = "Learner", "Learners"
EXERCISES_SOLVED, RIGHT_FIRST_TIME = "Exercises solved", "Right first time"
DEALS_PLAYED, STUDIES_SOLVED, STARS = "Deals played", "Studies solved", "Stars"
RATING, PUZZLES_TRIED = "Puzzle rating", "Puzzles tried"
RATED = "{rating}, after {puzzles}"
SOME_OF = "{some:,} of {total:,}"
SKILLS_HEADING = "Skills missed on first tries"
SKILL, TRIES_MISSED = "Skill", "First tries missed"
LEARNERS_WHO_MISSED, MOST_MISSED = "Learners who missed one", "Most missed"
MISSED = "{missed:,} of {tried:,} ({percent}%)"
EXERCISE = "Exercise {number}"
NO_TRIES = "Nobody has tried an exercise yet."
DEALS_HEADING = "First results, side by side"
HOW_TO_READ_DEALS = (
    "Each learner sits South. A deal shows the contract, the tricks that the learner's side took, "
    "and how many points it finished ahead or behind."
)
THE_GAME = "The game"
THROWN_IN = "Thrown in"
MADE, SHORT = "made", "{count} short"
WARM_UP_RESULT = "{tricks}, {fate}"
DEAL_RESULT = "{contract} by {declarer}, {fate}; {tricks}; {points}"
WON, WON_LATER = "Won on trick {trick}", "Won on trick {trick} of deal {deal}"
LOST, LOST_LATER = "Lost on trick {trick}", "Lost on trick {trick} of deal {deal}"

HOW_MUCH_HEADING = "Who has done how much"
BAND = "{low} to {high}"
FEWEST_AND_MOST = "The fewest exercises solved is {fewest}, and the most {most}."
WORST_SKILL = "The most missed is “{title}”. The idea to go over: {idea}"
ALL_RIGHT = "Every first try was right."
WHO_MADE_IT = "{made} of {learners} made the contract."
TRICKS_TAKEN, CONTRACT_MADE, FAILED = "Tricks taken", "Contract made", "Failed"
BID_BY = "Bid by {side}"
BEST_RESULT = "The best result came from {contract}, bid by {side}."
CONTRACT, LEAD = "Contract", "Learner's lead in points"

NAME_COLUMN, CLASS_COLUMN = "Name", "Class"
STARS_COLUMN = "Study {number} stars"
DEAL_COLUMNS = (
    "{name} contract",
    "{name} declarer",
    "{name} NS tricks",
    "{name} NS points less EW",
)
GAME_COLUMN = "{name} won by"
MISSED_COLUMN, TRIED_COLUMN = "{title}: missed", "{title}: tried"

# What an error calls pasted text

A_PASTE = "paste"
