"""All that the room says. A pair of strings is a title and its text."""

from collections.abc import Sequence
from fractions import Fraction

from vint.engine import Action, BySeat, Card, Deal, Rubber, Rules, Seat, Side
from vint.room.evening import Place, Programme, Settings, TableDeal
from vint.viewer import Viewer
from vint.words import counted, listed, signed

TITLE = "Vint"
ROBOTS = BySeat(f"Robot {number}" for number in range(1, 5))
REACTIONS = {
    "well_played": "Well played!",
    "thanks": "Thanks, partner",
    "bad_luck": "Bad luck",
    "oops": "Oops!",
}
LABELS = {
    "again new": "With new partners",
    "again same": "With the same partners",
    "ask_address": "Other address",
    "ask_again": "Play again",
    "ask_back": "Yes, let me back",
    "ask_close": "Close the room",
    "ask_end": "End the evening",
    "ask_leave": "Leave the room",
    "ask_new": "New evening",
    "ask_react": "React",
    "cancel": "No, use another name",
    "check": "Check again",
    "close": "Close the room",
    "continue": "Next deal",
    "csv": "Export CSV",
    "cut": "Cut for seats",
    "end": "End the evening",
    "hand_back": "Give the cards back",
    "host": "Host's controls",
    "join": "Sit down",
    "leave": "Leave",
    "lock off": "Unlock the room",
    "lock on": "Lock the room",
    "moment": "See it",
    "move": "Move",
    "new empty": "With an empty room",
    "new same": "With the same people",
    "nudge": "Nudge",
    "open lan": "Open it to this network",
    "open local": "Only on this computer",
    "options": "My options",
    "pause off": "Play on",
    "pause on": "Pause everyone",
    "pbn": "Export PBN",
    "players": "Players",
    "remove": "Remove",
    "rename": "Change my name",
    "request no": "No",
    "request yes": "Let them back",
    "return": "I am back",
    "review": "Review",
    "seat": "Give a seat",
    "settings": "Room settings",
    "shuffle": "Shuffle instead",
    "sit": "Sit down and play",
    "stand_in": "Computer plays",
    "standings": "Standings",
    "start": "Deal the cards",
    "step_away": "Computer plays for me",
    "stop_watching": "Stop watching",
    "take_home": "Take my games home",
    "unseat": "Free the seat",
    "upload": "Take the deals from a file",
    "watch": "Watch",
    "withdraw": "Cancel",
    **{f"react {key}": words for key, words in REACTIONS.items()},
}
"""The buttons' labels, by intent, or by intent and value."""

ON, OFF = "On", "Off"
TABLE, NOW, DEALER = "Table", "Now", "Dealer"
TABLE_N = "Table {n}"
DEAL_N = "Deal {n}"
TABLE_AND_DEAL = "Table {table}, deal {deal}"
NOT_ON_OFFER = "That is no longer on offer."

# Opening the room.

HOSTS_PAGE = "The host's page, which is for you alone: {address}"
PLAYERS_ADDRESS = "The players' address: {address}"
ON_THE_NETWORK = "Anyone on this network who has the players' address can join."
OTHER_ADDRESSES = "If phones cannot open it, press Other address on the host's page."
FOR_PROXY = "The room listens on this computer only, for your proxy."
HOW_TO_CLOSE = "Ctrl+C closes the room. It goes on where it stopped when you open it again."
LOCAL_ONLY = (
    "Only this computer can join. For phones, close the room and open it to the network (--lan)."
)
NO_NETWORK = "This computer is on no network, so no phone can join."
ALREADY_OPEN = "a room is already open."
ALREADY_OPEN_AT = "a room is already open. The host's page is {address}"
CANNOT_LISTEN = "cannot listen on port {port}: {why}. Choose another with --port."
ADAPTER = "{name}: {ip}"
ASK_ADDRESS = "Which address?", "Choose the network that the phones are on. It is usually Wi-Fi."

ROOM = "Room"
OPENER_SUMMARY = "Open a room, where learners play each other. Binder and the site cannot host one."
CANNOT_HOST = (
    "Binder and the static site cannot host a room. Install Vint on your own computer, and open "
    "the room there."
)
ASK_REACH = (
    "In a room, learners play each other on their own phones. It runs on this computer. May other "
    "devices on this network connect to it? They reach only the room: not Jupyter, or your files."
)
OPEN_TO_NETWORK = "The room is open to this network."
OPEN_LOCALLY = "The room is open to this computer only."
OUTLIVES = "It stays open if this notebook stops. Close it from the host's page."
COPY_ADDRESS = "Copy the players' address"
OPEN_HOSTS_PAGE = "Open the host's page"
STILL_OPEN = "It is still open."
WAS_CLOSED = "The room has been closed."
DID_NOT_OPEN = "The room did not open. {why}"

# Trouble, for the host.

DAMAGED = "The saved room cannot be opened. {why}"
DOES_NOT_FIT = "Its {key!r} do not fit the rest."
SET_ASIDE = "{why} It is kept as {kept}, and this is a new room."
NOT_SAVED = (
    "The room cannot be saved in {folder}: {why}. Play goes on, but would be lost if the room "
    "stopped."
)
RESULTS_NOT_KEPT = "The results cannot be kept in {folder}: {why}."
COMPUTER_FAILED = "The computer could not choose at table {table}, and will try again. ({why})"
WORKER_FAILED = "The computer could not work this out. ({why})"

# Why a connection is closed. A websocket carries 123 bytes of this at most.

WRONG_CODE = "There is no room with this code. Check the address on the host's screen."
WRONG_SECRET = "This is not the host's address. Open the one that was printed when the room began."
TOO_MANY_GUESSES = "Too many wrong codes have come from this device. Wait a minute, and try again."
TOO_FAST = "This page has sent too many messages too quickly."
NOT_UNDERSTOOD = "The room could not understand this page. Reload it."
TOO_SLOW = "This page did not give a room code in time."
CLOSED = "The host has closed the room."
REMOVED = "You are no longer in this room."
OTHER_DEVICE = "Your seat is now on another device."
OTHER_TABS = "This room is now open in your other tabs."

# Coming and going.

WELCOME = "Welcome. Type the name that the others will see."
HOST_SITS = "This page becomes your seat, and the host's controls come with you."
YOUR_NAME = "Your name"
NO_NAME = "Type your name first."
LONG_NAME = "That name is too long. Use {most} characters or fewer."
NAME_TAKEN = "The name {name} is taken. Add a letter to it."
FULL = "The room is full: it holds {most} people."
LOCKED = "The room is locked. Ask the host to unlock it."
LOCKED_DOOR = "The room is locked. If you were already in it, type your name."
IS_LOCKED = "The room is locked."
ASK_IS_IT_YOU = (
    "Are you {name}?",
    "Someone has joined with that name. If that was you, on another phone or tab, the host can "
    "give you your place back.",
)
HOST_RETURNS = (
    "That is the host's name. If it is you, open the host's address on the computer that runs the "
    "room, and press Let them back there, or Sit down and play."
)
WAIT_FOR_HOST = "The host is being asked to let you back as {name}. Your number is {number}."
TURNED_AWAY = "The host did not let you back. Ask them, or use another name."
ASK_REMOVE = "Remove {name}?", "They can join again with the room code, unless you lock the room."
ASK_LEAVE = "Leave the room?", "Take your games home first. Your results stay in the standings."
NOT_IN_ROOM = "That player is no longer in the room."
RENAMED = "You are now {name}."
ALERTS = "Your turn", "A sound and a buzz"

# The command's help

COMMAND_HELP = (
    "Open a room where people play each other, in their own browsers. It goes on from where the "
    "last one stopped."
)
PORT_HELP = "the port (default: the last one used, or {usual_port})"
LAN_HELP = "let other devices on this network join"
PROXY_ADDRESS_HELP = "the address that players open, such as a proxy's"
NOT_A_PORT = "a port is a number up to 65535, or 0 for any free one"
NOT_AN_ADDRESS = "give a whole address, such as https://example.org/vint/"

# The files of results

TABLE_COLUMN = "Table"
DEAL_COLUMN = "Deal"
CONTRACT_COLUMN = "Contract"
DECLARER_COLUMN = "Declarer"
RUBBER_COLUMN = "Rubber"
WINNER_COLUMN = "Won by"
TRICKS_COLUMN = "{side} tricks"
POINTS_COLUMN = "{side} points"
MATCHPOINTS_COLUMN = "{side} matchpoints"
NO_CONTRACT = "thrown in"
EVENT = "Vint room"

# The log, and what an error calls the thing that was being read

LOG_JUDGE_FAILED = "The judge could not weigh a deal at table {table}."
LOG_COMPUTER_FAILED = "The computer could not choose at table {table}."
LOG_INTENT_FAILED = "An intent failed."
LOG_WORKER_FAILED = "A worker failed."
SAVED_ROOM = "saved room"
SAVED_SETTINGS = "list of settings"
SAVED_PLAYER = "player"


def tell_request(name: str, number: int, *, online: bool) -> tuple[str, str]:
    """Ask the host whether a device is someone's."""
    text = f"Their new screen should show the number {number}."
    return (
        f"{name} asks to come back",
        f"{text} Their old one is still connected." if online else text,
    )


# Seating.

HELLO = "Hello, {name}"
NO_SEAT = "You have no seat yet. The host can give you one."
WAIT_FOR_CARDS = "The host will deal. The computer plays any seat that is still empty."
NOBODY_YET = "Nobody has joined yet."
NOBODY_SEATED = "Nobody has a seat yet."
SEAT_FOR = "A seat for {name}"
SEAT_TAKEN = "{seat}: in place of {name}"
SEAT_REFUSED = "{name} cannot take that seat while this deal is being played."
SEATS_CLOSED = (
    "Other seats open when the deal ends. Nobody may hold two hands of one deal, and a newcomer "
    "counts as having seen the hands of anyone who has left."
)
CUT_MADE = "Each table has cut. The best card sits {seat}, and deals first."
NAME_OFFLINE = "{name} (offline)"
NAME_WITH_STAND_IN = "{name} (computer)"


def tell_seating(place: Place, viewer: Viewer, drew: Card | None, dealer: Seat | None) -> str:
    """Say where someone sits and with whom, and what the cut decided."""
    partner = viewer.name(place.chair.partner)
    sentences = [f"You drew the {drew.name}."] if drew else []
    sentences.append(f"You sit {place.chair.label} at table {place.table}, opposite {partner}.")
    if dealer:
        sentences.append(viewer.tell(dealer, "You deal first.", "{name} deals first."))
    return " ".join(sentences)


def tell_whereabouts(table: int | None, seat: Seat | None, *, online: bool, stand_in: bool) -> str:
    """Say where someone is: "Table 2, South · offline"."""
    where = f"Table {table}, {seat.label}" if seat else f"Watching table {table}"
    marks = [*[TAG_OFFLINE] * (not online), *["The computer plays"] * stand_in]
    return " · ".join([where if table else "No seat", *marks])


def tell_unseated(names: Sequence[str]) -> str:
    """Name those who have no seat."""
    return f"With no seat: {listed(names)}."


# The host's settings and controls.

SETTINGS = {
    "programme": "Play",
    "deals": "Deals",
    "rules": "Rules",
    "tables": "Tables",
    "hints": "Hints",
    "reactions": "Reactions between deals",
    "level": "Computer's level",
    "pace": "Computer's pace",
}
PROGRAMMES = {
    Programme.GAME: "One game",
    Programme.RUBBER: "A rubber",
    Programme.THREE_RUBBERS: "Three rubbers",
    Programme.DUPLICATE: "Duplicate",
}
ABOUT_PROGRAMMES = {
    Programme.GAME: "Each table plays until a side has won one game.",
    Programme.RUBBER: "Each table plays a rubber, with its own cards.",
    Programme.THREE_RUBBERS: "Each player partners each of the other three once.",
    Programme.DUPLICATE: "Every table plays the same deals, and the results are compared.",
}
FROM_FILE = "From your file."
SHUFFLED = "Freshly shuffled."
MORE_TABLES = "More are set out as people join."
ASK_END = (
    "End the evening now?",
    "Deals that are being played will not count. Everyone will see the standings.",
)
ASK_NEW = "Begin another evening?", "These results are kept as CSV and PBN, in {folder}."
ASK_CLOSE = (
    "Close the room?",
    "Everything is saved. The next time that you open the room, it goes on from here.",
)


def tell_programme(settings: Settings, people: int | None = None) -> str:
    """Say what is played: "Duplicate · 2 deals · 1886 rules · hints allowed"."""
    parts = [PROGRAMMES[settings.programme]]
    if settings.programme is Programme.DUPLICATE:
        parts.append(counted(settings.deals, "deal"))
    parts += [f"{settings.rules} rules", "hints allowed" if settings.hints else "no hints"]
    return " · ".join(parts if people is None else [*parts, counted(people, "player")])


def tell_file(deals: int) -> str:
    """Say how many deals a file held."""
    return f"The file gives {counted(deals, 'deal')}."


def tell_progress(deal: int, waiting_for: str | None, paused: bool) -> str:
    """Say how far a table has come."""
    if waiting_for is None:
        return "Finished"
    return f"Deal {deal}, paused" if paused else f"Deal {deal}, waiting for {waiting_for}"


def tell_stuck(table: int, name: str) -> tuple[str, str]:
    """Say that a table waits for someone who is not there."""
    return f"Table {table} waits for {name}", "Nobody is connected at that seat."


# At the table.

TABLE_AND_ROUND = "Table {n}, round {round} of 3"
PAUSED = "The host has paused the room."
PLAY_STOPPED = "Play has stopped at this table."
YOUR_TURN = "Your table is waiting for you."
NUDGED = "A nudge from your table: it is your turn."
NUDGE_SENT = "You have nudged {name}."
STAND_IN_FOR_YOU = "The computer is playing your cards."
WAITING_OFFLINE = "Waiting for {name}, who is offline."
WAITING_EMPTY = "{name}'s seat is empty."
TAG_STAND_IN, TAG_OFFLINE, TAG_EMPTY = "Computer", "Offline", "Empty"
THINKING = "Thinking about a hint…"
DEALT = "The cards are dealt."
NEW_PARTNER = "You now sit {seat}, and partner {partner}."
NOBODY_BID = "Nobody bid, so this deal scores nothing."
REACTED = "{name}: {words}"
ASK_REACT = "Say to the table", ""


def tell_board(number: int, count: int, rules: Rules) -> str:
    """Say which deal of a duplicate this is."""
    return f"Deal {number} of {count} · {rules} rules"


def tell_late(tables: Sequence[int]) -> str:
    """Say where a deal of a duplicate is not over."""
    return f"This deal is still to be finished at {listed(f'table {n}' for n in tables)}."


def tell_hidden(tables: Sequence[int]) -> str:
    """Tell a watcher why there are no cards to see."""
    return f"{tell_late(tables)} Its cards show here once no other table can gain by them."


# The standings, and the ending.

FINAL_STANDINGS = "Final standings"
STANDINGS_SO_FAR = "Standings so far"
NO_DEALS = "No deal was finished."
NO_DEALS_YET = "Each deal is shown here once it is over."
NO_BOARDS_YET = "Each deal is shown here once every table has played it."
NOTHING_TO_SAVE = "There is nothing to save yet: no deal is over at every table that plays it."
PAIRS_HEAD = "Deals", "Score"
BOARD_HEAD = "Table", "Result", "N–S points", "N–S score"
BOARD_AT_EACH_TABLE = "Deal {n} at each table"
ABOUT_PERCENTAGES = (
    "On a deal, a pair scores the share of the other pairs that did worse with the same cards. "
    "A tie counts half. The standings give its average, over the deals that it played."
)
YOUR_DEALS = "Your deals"
REPLAY_A_DEAL = "Replay a deal"
SHARED_SEATS = "Seats that changed hands"
MOMENTS = {"best": "Best moment", "worst": "Worst moment"}
JUDGE_AT_WORK = "The judge is looking for the best and worst moments…"
ASK_AGAIN = "Play again?", "These games can still be taken home afterwards."
AT_HOME = "At home, open My games, press Add games from a file, and choose this file."


def players_head(rubber: Rubber) -> list[str]:
    """Head the standings by player."""
    won = "Games won" if rubber.rules.games_to_win == 1 else "Rubbers won"
    return ["Player", "Deals", won, "Points"]


def percent(share: Fraction | None) -> str:
    """Write a percentage: "62.5%"."""
    return "–" if share is None else f"{round(float(share), 1):g}%"


def tell_pair(first: str, second: str) -> str:
    """Name two partners."""
    return f"{first} and {second}"


def tell_result(deal: Deal) -> str:
    """Give a finished deal in a few words: "4♦ by South, 9 tricks"."""
    if deal.contract is None or deal.declarer is None:
        return "Thrown in"
    tricks = counted(deal.tricks_won[deal.declarer.side], "trick")
    return f"{deal.contract.label} by {deal.declarer.label}, {tricks}"


def tell_shares(shares: Sequence[tuple[str, int]]) -> str:
    """Name a seat's player; or several, with their calls and cards: "Oleg (12), Nina (5)"."""
    return ", ".join(f"{name} ({n})" for name, n in shares) if shares[1:] else shares[0][0]


def tell_shared_seat(played: TableDeal, seat: Seat, shares: str, name: str) -> str:
    """Say who made a seat's calls and cards, and whom the deal counts for."""
    return (
        f"Table {played.table}, deal {played.index + 1}: {seat.label}'s calls and cards were made "
        f"by {shares}. It counts for {name}."
    )


def tell_winners(names: Sequence[str], points: int) -> str:
    """Name those with the most points."""
    if points == 0:
        return "The evening ends level."
    if len(names) == 1:
        return f"{names[0]} wins the evening, with {signed(points)} points."
    return f"{listed(names)} win the evening, with {signed(points)} points each."


def tell_best_pairs(side: Side, pairs: Sequence[str], share: Fraction) -> str:
    """Name the winners among the pairs who held one side's cards."""
    if len(pairs) == 1:
        return f"{pairs[0]} win as {side.label}, with {percent(share)}."
    return f"{counted(len(pairs), 'pair')} tie as {side.label}, with {percent(share)}."


def tell_wishes(names: Sequence[str]) -> str:
    """Name those who would play again."""
    return f"{listed(names)} would like to play again."


def tell_moment(deal: int, name: str, action: Action, points: int, better: Action) -> str:
    """Tell of a good card, or of a call or card that cost points."""
    if points > 0:
        return (
            f"In deal {deal}, {name} found the {action.label}. "
            f"Most other cards would have cost about {points:,} points."
        )
    return (
        f"In deal {deal}, {name} chose {action.label}, which was likely to cost about "
        f"{-points:,} points. {better.label} was better."
    )
