"""The sentences of the final test and its certificate."""

TITLE = "The final test"
ABOUT = (
    "Bid and play {deals} deals with no hints. Only your mistakes count, never your luck. "
    "An accuracy of {mark}% passes."
)
PLAYED = "{played} of {deals} deals played"
START = "Start the test"
PLAY = "Play deal {number}"
RESUME = "Resume deal {number}"
AGAIN = "Take it again"
REVIEW = "Review"
WHY_A_NAME = "Put your name on the certificate."
GIVE_NAME = "Give my name"
DEAL = "Deal {number}: {contract}"
DEAL_MARK = "Accuracy {accuracy}%. {mistakes}"
BEING_MARKED = "This deal is being marked."
PASSED = (
    "You have passed, with an accuracy of {accuracy}%. Your certificate is below, "
    "and the deals are in My games."
)
PASSED_BEFORE = "You have passed already. Your certificate is below."
NOT_PASSED = (
    "Your accuracy is {accuracy}%, and {mark}% passes. Review the deals that cost you most. "
    "Then take the test again, with new cards."
)

# The certificate

CERTIFICATE = "Certificate"
COURSE = "Vint: a course on the Russian card game"
CERTIFIES = "This is to certify that"
HAS_PASSED = "has passed the final test, bidding and playing {deals} deals of Vint with no help."
ACCURACY = "Accuracy"
PERCENT = "{accuracy}%"
RATING = "Puzzle rating"
UNSURE_RATING = "{rating} (provisional)"
NO_RATING = "not yet rated"
DATE = "Date"
DAY = "{day.day} {day:%B %Y}"
