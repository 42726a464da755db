"""The sentences of the explorers, and a score pad in words."""

from vint.engine import BySide, Side
from vint.engine.score_pad import ScorePad
from vint.table.blocks import Block, Grid, grid, paragraph
from vint.viewer import LEARNER
from vint.words import spelled

# Every explorer

RULES = "Rules"
HOUSE_RULES = "your house rules"
BID_OPTION = "{bid} ({tricks} tricks)"

# The bids

BIDS_INVITATION = "Move along the ladder. See what each bid promises, and what a trick is worth."
BIDS_TITLE = "The 35 bids"
BID = "Bid"
LOWER_BID = "Lower bid"
HIGHER_BID = "Higher bid"
LOWEST_BID = "This is the lowest bid."
HIGHEST_BID = "This is the highest bid."
TRICK_VALUES = "Points for each trick"
BIDS_PLOT = (
    "Each bar is a bid, and its height is what one trick scores. {name} ({bid}) promises "
    "{tricks}, and makes every trick worth {value} to the side that takes it. The ladder has "
    "{bids} above it."
)
BIDS_AXIS = "Bids, level by level"
VALUE_AXIS = "Points a trick"

# The score calculator

NO = "No"
CALCULATOR_TITLE = "Score calculator"
CALCULATOR_INVITATION = (
    "Set the contract, the tricks and what you and Partner were dealt. The other side has the "
    "rest of the five trump honours and four aces."
)
CONTRACT = "Contract"
BID_BY = "Bid by"
TRICKS_WE_TOOK = "Tricks we took"
RUN_SIDE = "A run held by"
RUN_SUIT = "Its suit"
RUN_CARDS = "Its cards"
FIRST_TO_GAME = "First to game"
SAME_DEAL_TITLE = "The same deal again?"
SAME_DEAL = "This deal is just like the last on the sheet."
WRITE_AGAIN = "Yes, write it again"
WRITTEN = "Deal {number} is written down. {standing}"
RUBBED_OUT = "Deal {number} is rubbed out."
NEW_SHEET_TITLE = "Start a new sheet?"
NEW_SHEET_WARNING = "That rubs out this sheet, which holds {deals}."
RUB_OUT = "Yes, rub it all out"
DEALS_WRITTEN = "{deals} written down"
SCORE_SO_FAR = "The score so far"
WRITE = "Write this deal down"
ADD_RUN = "Add this run"
CLEAR_RUNS = "Clear the runs"
TAKE_BACK = "Take back the last deal"
NEW_SHEET = "New sheet"
KEEP_THE_SCORE = "Playing with real cards? Write each deal down to keep the score."
PREVIEW = "Deal {number}: a preview, not yet written down"
WOULD_FAIL = "{side} bid {bid}, take {tricks}, and fall {short} short."
WOULD_MAKE = "{side} bid {bid}, take {tricks}, and make the contract."
BOTH_REACH_GAME = "Both sides would reach {game_points:,}: say which was first."
WOULD_WIN_GAME = "{side} would win a game."
DEAL_TOTALS = "In all, this deal scores {ours:,} for us and {theirs:,} for them."
CALCULATOR_PLOT = (
    "The plot shows all that each side would score in {contract}, if the tricks fell differently."
)
TRICKS_WE_TAKE = "Tricks we take"
POINTS = "Points"
THIS_DEAL = "This deal"
DAMAGED_DEAL = "A deal on this score sheet is damaged."

# What the sides were dealt

OUR_HONOURS = "Our trump honours"
OUR_ACES = "Our aces"
ACES_IN_ONE_HAND = "Aces in one hand"
COUNTED_TWICE = "You have already counted {cards} in a run."
RUNS_TOO_LONG = "{side} hold only 26 cards, so those runs are too long. Clear the runs."
RUNS_CONTRADICT = (
    "{side} have {in_runs} in their runs, but you have given them {counted}. Change the count, or "
    "clear the runs."
)

# The race to game

US = "Us"
THEM = "Them"
RACE_TITLE = "The race to game"
RACE_INVITATION = (
    "“Us” is you and Partner. Press one trick and then another to swap them. Can the same tricks "
    "give the game to the other side?"
)
OUR_START = "We start from"
THEIR_START = "They start from"
OURS_FIRST = "Our tricks first"
THEIRS_FIRST = "Their tricks first"
MIX_UP = "Mix them up"
START = "Start"
TRICKS_AT = "Tricks, at {trick_value} each"
END = "End"
NO_GAME = "Nobody reaches {game_points:,}, so the game goes on."
GAME_WON = "{side} win the game on trick {trick}, with {reached:,}."
TOO_LATE = "{result} The other side ends with more, but got there too late."
GAME = "Game"
RACE_PLOT = (
    "The plot follows each side's points below the line, trick by trick. The first to reach "
    "{game_points:,} wins the game."
)
TRICKS_PLAYED = "Tricks played"
POINTS_BELOW = "Points below the line"

# When raising pays

RAISING_TITLE = "When raising pays"
RAISING_INVITATION = (
    "You are sure to make your contract, and you may take one trick more. Should you bid one "
    "level higher?"
)
SAFE_CONTRACT = "Safe contract"
CHANCE_SLIDER = "Chance of one more trick, %"
WITH_TRICKS = "With {tricks} tricks"
ON_AVERAGE = "On average, at {percent}%"
RAISING_NOTE = (
    "{verdict} These are your side's points less the other side's, above and below the line. They "
    "leave out the race to game."
)
STAY = "Stay in {contract}"
RAISE = "Raise to {contract}"
PAYS_IF_BETTER = "Raising pays when the chance is better than about {even:.0%}."
PAYS_IF_WORSE = "Raising pays when the chance is worse than about {even:.0%}."
NEVER_COSTS = "Here raising never costs points, even when you fail."
NEVER_PAYS = "Here raising never pays, even when you succeed."
EQUAL_AT = "Equal at {even:.0%}"
RAISING_PLOT = "The plot shows what each contract brings on average. Higher is better."
CHANCE_AXIS = "Chance of one more trick (%)"
YOUR_LEAD = "Your lead in points"
YOUR_CHANCE = "Your chance"

# The two lines, deal by deal

GAME_AT = "Game, at {game_points:,}"
BELOW_PLOT = (
    "Below the line, tricks count toward game. A star marks a game won; then both sides start "
    "again from nought."
)
DEALS_PLAYED = "Deals played"
BELOW = "Below the line"
ABOVE_PLOT = "Above the line, bonuses and penalties pile up. They never win a game."
ABOVE = "Above the line"

# A rubber

CLOSE_RUBBER = "A close one"
OVERBID_RUBBER = "Bidding too high"
SLAM_RUBBER = "One slam"
RUBBER_TITLE = "A rubber, deal by deal"
RUBBER_INVITATION = (
    "Step through a made-up rubber. “Us” is you and Partner. Does the side that wins it always "
    "have more points?"
)
RUBBER = "Rubber"

# The rule sets

HOUSE_LEVEL_STEP = "House: each level raises a trick by"
HOUSE_UNDERTRICK = "House: a trick short costs level ×"
HOUSE_THREE_ACES = "House: three aces in one hand pay"
HOUSE_CORONET = "House: a run of three (a coronet)"
RULE_SETS_TITLE = "One deal, three Vints"
RULE_SETS_INVITATION = (
    "You and Partner are the bidders. Change the contract and the tricks, or make up house rules, "
    "and compare the scores."
)
HOUSE_BASE = "House: other rules as in"
DEAL_AGAIN = "Deal other cards"
CONTRACT_AND_TRICKS = "{contract}, and you take {taken} tricks"
IN_ALL = "In all"
US_AND_THEM = "Us : them"
RULE_SETS_PLOT = "Each pair of bars is the same deal under one set of rules, game bonuses aside."
ACE_COUNTS = [("two at most", 0), ("three", 3), ("four", 4)]

# Errors

SAVED_SHEET = "score sheet"
NO_SUCH_EXPLORER = "There is no explorer called {given}. Choose {choices}."


def us_and_them(figures: BySide[int]) -> str:
    """Write our figure and theirs. A narrow column breaks only after the colon."""
    return "{:,}\N{NO-BREAK SPACE}: {:,}".format(*figures.values())


def deals_grid(pad: ScorePad) -> Grid:
    """List the deals, each pair of figures with North–South's first."""
    rows = [
        [
            str(number),
            f"{deal.result.contract.label} by {_us(deal.result.bidders)}",
            *map(us_and_them, (deal.result.tricks, deal.score.below, deal.score.above)),
            _us(deal.race.winner) if deal.race.winner else "",
        ]
        for number, deal in enumerate(pad.deals, start=1)
    ]
    head = ["Deal", "Contract", "Tricks", "Below", "Above", "Game"]
    return grid(head, rows)


def report(pad: ScorePad) -> list[Block]:
    """Give the standing, and the deals that led to it."""
    return [paragraph(f"{standing(pad)} In each pair below, we come first."), deals_grid(pad)]


def standing(pad: ScorePad) -> str:
    """Say who has won or how the game stands, and who is ahead on points."""
    totals = pad.score.totals
    if ahead := pad.score.ahead:
        points = (
            f"{LEARNER.side(ahead)} lead on points, {totals[ahead]:,} to {totals[ahead.other]:,}."
        )
    else:
        points = f"The points are level, at {totals[Side.NS]:,}."
    if pad.winner:
        prize = "game" if pad.rules.games_to_win == 1 else "rubber"
        return f"{LEARNER.side(pad.winner)} win the {prize}. {points}"
    games, below = pad.games, pad.below
    return (
        f"We have won {spelled(games[Side.NS], 'game')}, "
        f"and they have won {spelled(games[Side.EW], 'game')}. "
        f"Toward the next, we have {below[Side.NS]:,} and they have {below[Side.EW]:,}. {points}"
    )


def _us(side: Side) -> str:
    return "us" if side is Side.NS else "them"
