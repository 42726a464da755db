"""What the teacher's pages say. The results have sentences of their own."""

NOT_MADE = (
    "You have not made a class here, so these are the practice deals and studies. "
    "To use your class's, make its code above, or paste it there."
)
BOX_TOO_LONG = "The box “{label}” has over {most} characters."
SOME_NAMES = "{names} and {count} others"
NUMBERED = "{name} ({number})"

# The list of classes

CLASSES_TITLE = "Your classes"
CLASSES_SUMMARY = "Make a class code. To begin with: {contents}"
COPY_CODE, COPY_LINK = "Copy the code", "Copy the class link"
FROM_FILE = "The shared deals are from your file."
FROM_SEED = "The cards come from deal number {seed}."
OTHER_CLASSES = "Your other classes"
CLASS_ROW = "Deal number {seed} · {learners}"
OWN_DEALS_ROW = "Deals from a file · {learners}"
HANDED_IN = "Handed in: {names}"
NOBODY_YET = "Nobody has handed in yet"
OPEN, RESULTS, CHANGE, RENAME, REMOVE = "Open", "Results", "Change", "Rename", "Remove"
NEW_CLASS = "New class"
OPENED = "The other pages now follow {name}."
CLASS_GONE = "That class has been removed."
REMOVE_CLASS = "Remove {name}?"
REMOVE_CLASS_MEANS = (
    "Its code and the results of {learners} will be erased from this computer and this browser."
)
YES_REMOVE, KEEP = "Yes, remove", "Keep"
REMOVED = "{name} has been removed."
RENAME_TITLE, NEW_NAME = "Rename the class", "New name"
RENAME_MEANS = "It stays the same class, and the code that you have given out still works."

# The class book's file

BOOK_HEADING = "Your class book"
BOOK_HOLDS = (
    "One file holds all your classes and results. Download it after each lesson, and upload it "
    "on another computer or a new Binder. An upload only adds."
)
DOWNLOAD_BOOK, UPLOAD_BOOK = "Download the class book", "Upload a class book"
NOT_A_BOOK = "This is not a class book. Its file is called vint-class-book.json."
DAMAGED_BOOK = (
    "This class book is cut short, or has been edited. Nothing was added. "
    "Upload the file just as it was downloaded."
)
BOOK_FULL = "Your class book is full. Download it, and then remove some old classes."
CLASS_FULL = "A class holds up to {most:,} hand-in lines. Make a new class for further lessons."
ADDED_CLASS = "Added the class {name}."
ADDED_CLASS_AND_LINES = "Added the class {name}, with {lines} from {names}."
ADDED_LINES = "Added {lines} to {name}, from {names}."
ADDED_CHANGES = "Brought {name} up to date."
NOTHING_NEW = "There is nothing new in that."

# Making and changing a class

MAKE_TITLE, CHANGE_TITLE = "Make a class code", "Change the class"
BOXES = {
    "title": "Class name (if you like)",
    "seed": "Deal number (sets the cards)",
    "count": "How many shared deals",
    "studies": "Studies, such as 1-3, 7 (or none)",
    "below": "Game's starting score (or none)",
}
NONE = "none"
MAKE, SAVE_CHANGES, CANCEL = "Make the code", "Save the changes", "Cancel"
OPPONENTS, RULES, PUZZLES, ANY_THEME = "Opponents", "Rules", "Puzzles", "Any theme"
MENUS_ABOVE = "Against {level} players, under the {rules} rules. The menus above change these."
CHANGE_MEANS = (
    "It stays the same class, and keeps its results. Learners get the changes with the new code."
)
BRING_HEADING = "Start from what you have"
UPLOAD_DEALS = "Upload deals, or a class book"
PASTE_DEALS, USE_IT = "Or paste a class code, or deals in PBN, LIN or a viewer's address", "Use it"
PASTE_FIRST = "Paste a class code, or a hand viewer's address, in the box first."
BROUGHT = "You have brought {deals}."
BROUGHT_AND_NEXT = "You have brought {deals}. Above, say how many the class is to share."
USE_SEED = "Use the deal number instead"
READY, CHANGED = "The code is ready.", "The class has a new code. The earlier one still works."
UNCHANGED = "Nothing was changed."
LINE_WITHOUT_CLASS = "That line is from a learner who had no class code."
NOT_A_SEED = "{given} is not a deal number. Type a whole number, such as 7."
NOT_A_COUNT = "{given} is not a number of deals. Type a whole number, such as 2."
NOT_A_STUDY = "{given} names no study. They run from 1 to {last}: type 1-3, 7 or none."
NOT_A_SCORE = "{given} is not a score. Type both sides' points, such as 440 : 460, or none."

# The launch link

LINK_TITLE = "Launch link"
LINK_SUMMARY = "Make a launch link: for a site, with the class code and a QR code; or for Binder."
LINK_BOXES = {
    "site": "The site's address",
    "address": "Or the repository's, for Binder",
    "commit": "Commit (if not in that address)",
}
MAKE_LINK = "Make the link"
ASK_ADDRESS = (
    "If the course has been published as a site, paste its address in the first box. For Binder, "
    "use the other two: open the course's public repository in your browser, click its latest "
    "commit, and paste that page's address."
)
CLONE_FOUND = "The repository is the one that this copy came from. Binder needs it to be public."
UNPUSHED = "This commit does not seem to be in that repository yet. Push it, or Binder will fail."
LOCAL_SITE = (
    "This address works only on your own computer. Learners need the site's public address."
)
ADDRESS_FIRST = "Paste the web address of the site, or of the repository, first."
CLASS_FIRST = "Now make a class code, above. The link then appears here."
JOIN_HEADING = "Join {name}"
SCAN = "Point your phone's camera at this, open the link, and type your name."
FOR_LESSON, FOR_HOME = "For the lesson", "For the whole course, at home"
COPY_COURSE_LINK = "Copy the course link"
GIVE_CODE_TOO = "Give out the class code too: a Binder link cannot hold it."
OPEN_EARLY = "Open the link once the day before: a commit's first launch is slow."
NOT_A_SITE = (
    "{given} is not a web address. Open the course's site in your browser, "
    "and copy the address from there."
)
REPOSITORY_FOR_SITE = (
    "That is a repository's address, which goes in the next box. "
    "The site's address is the one at which lesson 1 opens."
)
_FIND_COMMIT = (
    "40 digits and letters that name one version of the course. Open the repository's latest "
    "commit in your browser, and paste that page's address."
)
NO_COMMIT = f"The link needs a commit: {_FIND_COMMIT}"
BAD_COMMIT = f"{{given}} is not a whole commit: {_FIND_COMMIT}"
NOT_A_REPOSITORY = (
    "Give the web address of a public copy of the course, as your browser shows it. "
    "A folder on this computer will not do, since Binder must fetch the course."
)
SHORT_REPOSITORY = "This address stops short. It needs the owner and the repository."

# Printing

PRINTING_TITLE = "Printing"
PRINTING_SUMMARY = "To print: {sheets}."
PRACTICE_SET = "Practice set"
CHOOSE_SHEET = "Choose what to print for your class."
PRINTING_FOR = "For the class code {code}. {contents}"
BIDDING_CARD = "Bidding card"
RULES_CARD, SCORE_SHEET, HAND_RECORDS = "Rules card", "Score sheet", "Hand records"
SHEET_TITLE = "{name}: {title}"
RECORDS_TITLE = "{name}: hand records"
STUDIES_TITLE = "{name}: studies"
KEY_SHEET_TITLE = "{name}: answer key"

# The answer key

KEY_TITLE = "Answer key"
KEY_SUMMARY = "The answer key, for your class's deals and studies and for every exercise."
CHOOSE_PART = "Choose a part from the menu above."
ANSWERS_TO, HIDDEN = "Answers to", "(hidden)"
CLASS_DEALS, CLASS_STUDIES = "The class's deals and game", "The class's studies"
CLASS_EXERCISES, ALL_STUDIES = "The class notebook's exercises", "The twenty studies"
QUESTION, ANSWER, STRENGTH = "Question", "Answer", "Strength"
NO_STUDIES = "This class has no studies."
MODEL_PLAY = (
    "Each deal is shown as it goes for a learner who follows every hint. That is one sound "
    "way, not the only one. “You” is the learner, who sits South."
)
FIRST_OF_GAME = "The game's first deal"
THROWN_IN = "thrown in"
DEALER = "{seat} (dealer)"
TRICK = "{plays}. {winner} wins."
STARTING_SCORE = "Below the line, North–South start with {}, and East–West with {}."
BEST_PLAY = "With all hands open and best play, the bidders take {tricks}."

# The projector, and any exercise

SHOW = "Show"
STUDY_OPTION = "Study {number}: {title}"
PROJECTOR_TITLE = "Projector"
PROJECTOR_SUMMARY = (
    "The projector: any deal or saved game, step by step, with each hand shown or hidden."
)
HOW_TO_PROJECT = (
    "Show one of your class's deals with the buttons below. Or bring any other: a PBN or LIN file, "
    "a saved game, or a learner's progress file. Then step through it, and hide any hand."
)
UPLOAD_ANY = "Upload a file"
PASTE_ANY, SHOW_IT = "Or paste a hand-in line, PBN, or a hand viewer's address", "Show it"
THE_GAME = "The game"
NO_DEAL_FINISHED = "{learner} has not finished a deal yet."
DEAL_GONE = "Your class has changed, and no longer has that deal."

# The teacher's own study

STUDY_TITLE = "Your own study"
STUDY_SUMMARY = "Type four short hands, and the solver makes a study of them."
HOW_TO_TYPE = (
    "Give each player the same number of cards, from two to six, with spaces between: AS is the "
    "ace of spades, and 10H the ten of hearts. You play South. The boxes begin with an example."
)
EXAMPLE_TITLE = "Queen or ace?"
CARDS_BOX = "{seat}'s cards"
STUDY_BOXES = {"trump": "Trumps (a suit, or none)", "leader": "Who leads", "title": "Title"}
CHECK_IT, PLAY_IT, SOLUTION = "Check it", "Play it", "Solution"
TARGET_SET = "The solver has set the target. {goal}"
WEAKNESS = "A weakness: {remark}"
BAD_CARDS = "{seat}'s cards: {cause}"

# What an error calls the thing that was being read

CLASS_BOOK_FILE = "class book"
SAVED_FORM = "saved form"
A_NUMBER = "a number"
A_SCORE = "a score"
SOME_STUDIES = "studies"
