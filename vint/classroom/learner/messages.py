"""What the class notebook says to a learner."""

NO_SUCH_PART = "A class has no part called {given}. Choose {parts}."

# Joining

JOIN_TITLE = "Join your class"
JOIN_SUMMARY = "Join your class: a box for your name, and a box for the class code."
JOIN, NAME_BOX, CODE_BOX = "Join", "Your name", "Class code"
ANOTHER_CODE = "Enter another code"
NOT_ME = "I am not {learner}"
STAY = "Stay in {name}"
ASK_NAME = "Give the name that your teacher knows you by."
ASK_NAME_AND_CODE = f"{ASK_NAME} No code? Leave that box empty, and you get deals for practice."
NEW_DEVICE = "Played on another device? Paste your last hand-in line in place of your name."
BAD_LINK = "The class code in your link is damaged. Ask your teacher for it, and enter it here."
JOINING = "You are joining {name}."
WELCOME = "Welcome, {learner}. You have joined {name}."
SCROLL_DOWN = "Scroll down to play your first cards. Everything is saved as you go."
JOINED = "You have joined, {learner}."
HELLO = "Hello, {learner}. You can start now, and add a class code later."
RESULTS_BACK = "The results in your hand-in line are back."
CODE_IN_NAME_BOX = "That is the class code. Your name goes in this box."
PROGRESS_CODE = (
    "That is your progress code, which goes on the start page. "
    "The class code comes from your teacher, and begins VINTC."
)
SEVERAL_LINES = "That holds several lines. Paste only your own, and all of it."
SOMEONE_ELSES_LINE = "That line was handed in by {owner}. If that is you, leave the name empty."

# Playing

WARM_UP_TITLE = "Warm-up deal"
WARM_UP_SUMMARY = "The warm-up deal. You hold {hand}. {goal}"
DEALS_TITLE = "Shared deals"
DEALS_SUMMARY = "Your class's shared deals. With no class code, deals for practice."
GAME_TITLE = "The class game"
GAME_SUMMARY = "A single game, from the score that your class code sets."
NO_GAME = "Your class has no game today. Go on to the next part."
STUDIES_TITLE = "Studies"
PUZZLES_SUMMARY = "Puzzles on your class's theme. With no class code, on any theme."
STUDIES_SUMMARY = "Your class's studies. With no class code, the first few."
NO_STUDIES = "Your class has no studies today. Go on to the next part."
FIRST_ATTEMPT = "{name} · your first result counts"
LATER_ATTEMPT = "{name} · practice"
START, NEXT_DEAL = "Start", "Next deal"
PRESS_START = "Look at your cards. Press Start when you are ready."
SAVED = "Your result is saved."
FIRST_COUNTS = "Your first result is the one that counts."
GOES_ON = "The lesson goes on below."
AGAIN = f"The same cards again, for practice. {FIRST_COUNTS}"
TURNED_TO = "Deal {number}."

# Handing in

HAND_IN = "Hand in"
HAND_IN_SUMMARY = "Hand in: one line to copy, with your name and your results."
HOW_TO_HAND_IN = (
    "Press Hand in to copy your line. Then paste it where your teacher asks: in the chat, a mail "
    "or a form. You need not have finished, and you can hand in again later."
)
NO_CODE = "You have given no class code. If your teacher has one, enter it at the top of the page."
JOIN_FIRST = "This comes last. First, go to the top of the page and join your class."
GIVE_NAME = "Give my name"
EXERCISES_ROW, DEALS_ROW, STUDIES_ROW = "Exercises solved", "Deals played", "Studies solved"
SOLVED = "{solved} of {total}"
SOLVED_AND_OTHERS = "{solved} of {total}, and {others} in other notebooks"
SOLVED_WITH_STARS = "{solved} of {total}, with {stars}"
NONE_YET = "None yet"
GAME_WON, GAME_ENDED, GAME_UNFINISHED = "Won", "Played to the end", "Not yet finished"

# What an error calls the stored class

SAVED_CLASS = "saved class"
