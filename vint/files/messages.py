"""What Vint says about a file."""

NOT_A_FILE_NAME = "{given} is not the name of a file, such as 'deals.pbn'."
NO_SUCH_FILE = "There is no file {name}. Check its name and folder."
CANNOT_OPEN = "Cannot open {name}: {cause}."
CANNOT_WRITE = "Cannot write {name}: {cause}."
BAD_DATA_FILE = "{name} cannot be read: {cause}."
TOO_BIG = "This file is too big. Vint reads up to {megabytes} MB."
NOT_TEXT = "This file is not text. Save it as plain text or CSV."
TWO_ENCODINGS = (
    "Only a part of this file is UTF-16, as when PowerShell's >> adds to a file. "
    "Bring the files that it was joined from."
)
ZIP_FILE = "This file is a zip archive, or a Word or Excel document. Save it as plain text or CSV."
OFFICE_FILE = "This file is a Word or Excel document. Save it as plain text or CSV."
PDF_FILE = "This file is a PDF. Copy its text, and paste that."
RICH_TEXT_FILE = "This file is a rich-text document. Save it as plain text."
ARCHIVE_FILE = "This file is a compressed archive. Unpack it first."
PICTURE_FILE = "This file is a picture. Vint needs the text itself."

DAMAGED_WORKBOOK = "This Excel file is damaged. Download it again."
LARGE_WORKBOOK = (
    "This Excel file unpacks to over {megabytes} MB. "
    "Copy the column with the learners' lines, and paste that."
)
NO_WORKBOOK_READER = (
    "The reader of Excel files could not be loaded. Check your connection, or save the file as CSV."
)

NO_DEALS = (
    'There are no deals here. In PBN, each has a line [Deal "N:…"]. '
    "In LIN, each has a part that begins md|."
)
BRIDGE_LEFT_OUT = (
    "Only the hands and the dealers were taken. The bidding and play in this file are bridge, "
    "which has other rules."
)
BROKEN_BOARD = "Board {number}, line {line}: {why}"
BROKEN_UNNUMBERED_BOARD = "A board with no number, line {line}: {why}"
LEFT_OUT = "Left out: {fault}"
ALL_LEFT_OUT = "In all, {count:,} boards were left out."
COMMENTED_OUT = "A comment on line {line} holds a deal, or a link to one. Comments are not read."
UNREAD_ATTACHMENT = "The attachment {name}, on line {line}, was not read. {why}"
ONLY_THE_FIRST = "Only the first {count:,} deals were taken."
CAN_SKIP = "{fault} To read the other boards, pass skip_broken=True."
TOO_MANY_BOARDS = "This file has over {most:,} boards. Split it in parts."
TOO_MANY_TAGS = "This file has over {most:,} tags. Split it in parts."
TOO_MANY_FAULTS = "Over {most:,} boards are broken. {first}"
NOTHING_TO_WRITE = "There are no deals to write."
NOT_A_DEAL = "{given} is not a deal. Give a list of deals."

TOO_FEW_HANDS = "Vint needs to know at least three of the hands."
TOO_MANY_HANDS = "{given} has more than four hands."
NOT_FOUR_HANDS = (
    "{given} has {hands}, not four. Put a space between hands, and write - for one that is not "
    "known."
)
NOT_A_SET_OF_HANDS = (
    "These hands are cut short or mistyped. Write N: and then four hands such as K72.A84.KJ5.9642, "
    "clockwise from North, with a space between them."
)
WRONG_LENGTH = "{seat}'s hand, {hand}, has {count} cards, not 13."
HAND_TOO_LONG = "{given} is too long for a hand."
NO_FIRST_SEAT = "Say whose hand comes first, with N:, E:, S: or W: before it."
NOTHING_TO_REPEAT = "Its # repeats the deal before it, but there is none."
TOO_MANY_ACTIONS = "It has over {most:,} calls or cards."
BAD_HOUSE_RULES = "Its house rules are cut short or mistyped."
BAD_TAG = 'This tag is cut short or mistyped. It should read [{name} "…"].'
UNCLOSED_COMMENT = "A comment opens with { and never closes."
WHOSE_DEALER = (
    "This Dealer tag could belong to the deal before it or to the one after it. "
    "Put an empty line between boards, and none inside one."
)
ADDRESS_CUT_SHORT = "This address is cut short before it names the dealer."
ADDRESS_WITHOUT_CARDS = (
    "This address holds no cards that Vint can read. Open it, save the deal as a LIN file, "
    "and bring that."
)

# What an error calls the text that was being read

FILE_OF_DEALS = "file of deals"
A_DEAL = "a deal"
