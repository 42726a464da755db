"""My games, in words."""

from collections.abc import Sequence
from datetime import date, datetime

from vint.engine import Deal
from vint.games.error_rate import LATELY, ErrorRate
from vint.judge import TOPICS
from vint.storage import GameRecord
from vint.viewer import Viewer
from vint.words import counted, listed, signed

TITLE = "My games"
ABOUT = "Your games, what your mistakes cost over time, and the deal of the day."
NO_GAMES = (
    "Every deal and rubber that you play is kept here, with the mistakes that you made in it, "
    "so that you can tell bad luck from bad play."
)
NO_DEALS = "No deal of this game has ended yet."
SCORES = "Each score is your side's points less the other side's."
DAILY = "Everyone has the same cards today, and one try."
FIRST_ATTEMPT_STAYS = "This is a first attempt, which counts, so it stays."
ADD_GAMES = "Add games from a file"
OTHERS_GAMES = "Other people's games"
SOMEONE = "Someone else"

AVERAGE = "Average of {count}"
COSTS = "What your mistakes cost"
GAMES = "Games"
POINTS = "Points in all"
WINS = "Wins"
RESUME = "Resume"
PLAY = "Play"
OPEN = "Open"
SHARE = "Copy to share"
DEAL_OF_THE_DAY = "Deal of the day"
YOUR_GAMES = "Your games"
NEWER = "Newer"
OLDER = "Older"
PLOT = "Plot"
PLOT_ACROSS = "Your deals, oldest first"
POINTS_LOST = "Points lost"

ABOUT_GAME = "One of your games."
ASK_DISCARD = "Discard this game?"
YES_DISCARD = "Yes, discard it"
KEEP = "Keep it"
REVIEW = "Review"
REPLAY = "Replay"
EXPORT = "Export as PBN"
DISCARD = "Discard"

_MOST_CONTRACTS = 5

# Figures and titles

DEAL_OF_GAME = "{title} · deal {number}"
WON_OF_PLAYED = "{won:,} of {played:,}"


def tell_waiting(deals: int) -> str:
    """Say how much is left to judge."""
    return f"Judging your decisions: {counted(deals, 'deal')} to go."


def tell_day(day: date) -> str:
    """Write a date."""
    return f"{day.day} {day:%B %Y}"


def tell_date(record: GameRecord) -> str:
    """Say when a game was last played, by this computer's clock."""
    if not record.is_dated:
        return "From an earlier Vint"
    then = datetime.fromtimestamp(record.time / 10**6).astimezone()
    return f"{then.day} {then:%b %Y, %H:%M}"


def label_deal(deal: Deal, viewer: Viewer) -> str:
    """Name an ended deal by its contract, and how that fared."""
    if not (deal.contract and deal.declarer):
        return "Thrown in"
    bid, who = deal.contract.label, viewer.who(deal.declarer)
    short = deal.contract.tricks - deal.tricks_won[deal.declarer.side]
    return f"{bid} by {who}, {short} short" if short > 0 else f"{bid} by {who}, made"


def label_game(record: GameRecord, viewer: Viewer) -> str:
    """Name a game so that it can be told from the next."""
    if record.damage:
        return "A damaged game"
    if record.kind == "deal" and record.finished:
        return label_deal(record.rubber.deal, viewer)
    if not record.finished:
        return f"{record.title}, unfinished"
    return f"{record.title}, won" if record.won else f"{record.title}, lost"


def label_others_game(record: GameRecord) -> str:
    """Name a game from someone else's file."""
    return f"{record.played_by or SOMEONE}: {label_game(record, Viewer(None))}"


def tell_played_by(record: GameRecord) -> str:
    """Say whose game this is, and that it is not the learner's."""
    name = record.played_by or SOMEONE
    return f"{name} played this game, and is “you” below. It counts as nothing of yours."


def tell_game(record: GameRecord, accuracy: int | None, *, repeated: bool) -> str:
    """Give a game's date, contracts, result and accuracy."""
    parts = [tell_date(record)]
    if record.kind == "deal" and record.finished:
        parts.append(record.title)
    elif not record.damage:
        bids = [page.deal.contract.label for page in record.rubber.pages if page.deal.contract]
        more = " …" if len(bids) > _MOST_CONTRACTS else ""
        parts.append(" ".join(bids[:_MOST_CONTRACTS]) + more)
    if record.deal_keys and record.scored:
        parts.append(f"{signed(record.points)} points")
    if accuracy is not None:
        parts.append(f"{accuracy}% accuracy")
    if repeated:
        parts.append("cards seen before")
    return " · ".join(filter(None, parts))


def tell_levels(levels: Sequence[str]) -> str:
    """Name the opponents of a game's deals."""
    return f"{listed(dict.fromkeys(levels))} opponents"


def tell_company(viewer: Viewer) -> str:
    """Name the people with whom a game was played."""
    seat = viewer.bottom
    return f"with {viewer.name(seat.partner)}, against {viewer.pair(seat.side.other)}"


def tell_deal(points: int | None, accuracy: str | None, level: str | None) -> str:
    """Give a deal's result, its accuracy, and its opponents, where they are to be told."""
    sentences = (
        points is not None and f"You scored {signed(points)}.",
        level and f"The opponents were {level}.",
        accuracy and f"Accuracy {accuracy}.",
    )
    return " ".join(each for each in sentences if each)


def tell_discard(record: GameRecord) -> str:
    """Say what discarding a game does."""
    return (
        f"{record.title}, with {counted(len(record.deal_keys), 'finished deal')}, will be gone "
        "for good. Not even a file that you have downloaded brings it back here."
    )


def tell_daily_result(points: int) -> str:
    """Say how the deal of the day went."""
    return f"You scored {signed(points)}. There is a new deal tomorrow."


def line_to_share(day: date, points: int, accuracy: int) -> str:
    """Give a result in a form that tells nothing of the cards or the contract."""
    return f"Vint, deal of the day, {day}: I scored {signed(points)}, with {accuracy}% accuracy."


def label_topic(topic: str | None) -> str:
    """Name a kind of decision, or all of them."""
    return TOPICS[topic] if topic else "All your decisions"


def tell_rate(rate: ErrorRate) -> str:
    """Say what some mistakes cost lately, and what they did before."""
    deals, lately = counted(min(len(rate.errors), LATELY), "deal"), counted(rate.lately, "point")
    if len(rate.errors) == 1:
        return f"In your last deal, these mistakes cost {lately}."
    if rate.before is None:
        return f"In your last {deals}, these mistakes cost {lately} a deal."
    return f"In your last {deals}, these mistakes cost {lately} a deal; before, {rate.before:,}."


def tell_topic(rate: ErrorRate) -> str:
    """Say the same in short, for a row."""
    count = counted(rate.mistakes, "mistake")
    if rate.before is None:
        return f"{count} · {rate.lately:,} a deal lately"
    return f"{count} · {rate.lately:,} a deal lately, {rate.before:,} before"


def tell_practice(topic: str) -> str:
    """Say why a lesson is linked."""
    return f"The exercises for “{TOPICS[topic]}”."


def tell_games_shown(first: int, last: int, total: int) -> str:
    """Say which part of the list is on the page."""
    return f"Games {first:,} to {last:,} of {total:,}"
