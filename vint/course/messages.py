"""The sentences of the course's pages."""

# The progress page

PROGRESS = "Your progress"
PROGRESS_SUMMARY = "Your progress, with a code and a file that carry it to another device."
EXERCISES_SOLVED = "Exercises solved"
RIGHT_FIRST_TIME = "Right first time"
STUDIES_SOLVED = "Studies solved"
STUDY_STARS = "Study stars"
SOME_OF = "{some} of {all}"
TAKE_IT = "Take it with you"
OR_A_FILE = "Or download a file, which keeps your games too."
BRING_IT = "Bring it back"
IT_ONLY_ADDS = "A code or a file adds to your results. An old one does no harm."
PASTE_CODE = "Paste a progress code"
ADD_CODE = "Add to my progress"
NO_CODE_PASTED = "Paste your progress code in the box first."
UPLOAD = "Upload my file"
GIVE_NAME = "Give my name"
RESET = "Reset my progress"
RESET_NAMED = "Reset the progress of {name}?"
RESET_UNNAMED = "Reset your progress?"
RESET_WIPES = (
    "Your results, stars, settings and games will be wiped. Only a code or a "
    "file that you have kept can bring them back. Other learners keep theirs."
)
YES_RESET = "Yes, reset"
KEEP_PROGRESS = "Keep my progress"
WAS_RESET = "Your progress is reset. You can start afresh."

# The course map

COURSE_MAP = "Course map"
MAP_SUMMARY = "The course map. {lessons}"
LESSONS_FINISHED = "{done} of {total} lessons finished"
EXTRAS_DONE = "Extras: {done} of {total}."
LESSON = "Lesson {number}"
