"""What Vint says about a class, its code and its hand-in lines."""

PRACTICE_NAME = "No class code"
UNNAMED = "Class {seed}"
UNNAMED_WITH_OWN_DEALS = "Class with its own deals"
WARM_UP = "Warm-up"
DEAL = "Deal {number}"

CONTENTS = "{parts}; {rules} rules, {level} opponents."
PUZZLES_PART = "puzzles on “{theme}”"
GAME_PART = "a game from {ours} : {theirs}"
STUDY_PART = "study {numbers}"
STUDIES_PART = "studies {numbers}"
OTHER_RELEASE = (
    "This class code was made on {made}, and this is {here}. It gives the same cards. "
    "The computer's replies may differ from those on the other release."
)

BAD_TITLE = "A class's name is one line, of up to {most} characters."
BAD_SEED = "Choose a deal number under {limit:,}, not {given}."
BAD_COUNT = "A class shares from 1 to {most} deals, not {given}."
TOO_FEW_DEALS = "You have given {deals}, so the class cannot have {count}."
HOUSE_RULES = "A class code cannot carry house rules."
BAD_SCORE = "Both sides start the game with under {limit} points."
FORGED_CODE = "This class code was not made by Vint. Ask for it again."

LINE = "Hand-in from {name}: {code}"
FORGED_LINE = "This hand-in line was not made by Vint."
FORGED_RESULT = "The cards in this hand-in line do not bear out its result."

# The kinds of code

CLASS_CODE = "class code"
HAND_IN_LINE = "hand-in line"
