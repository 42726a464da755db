"""Every phrase of the course that holds a number, with the number supplied by the engine."""

from tests.notebooks.figures import (
    RULES,
    commonest_longest_suit,
    held,
    honours,
    opening_length,
    penalty,
    points,
    row,
    studies_with,
    tricks,
    tricks_to_game,
    value,
)
from vint.engine import BIDS, PACK, RULE_SETS, SEATS, STRAINS, SUITS, TEN, Bid, Hand, Strain
from vint.engine.rules import FOSTER, MODERN
from vint.engine.words import number as word
from vint.players.bidding import count, needed
from vint.players.bidding.system import BALANCED, OPENING, SECOND_CHANCE
from vint.players.bidding.valuation import FIT, PACK_POINTS, PER_SHORT_SUIT, PER_TRUMP, TO_SPARE
from vint.storage.progress import MOST_STARS
from vint.studies import Attempt, Study
from vint.studies.standards import SIZES

ANYWHERE = [
    f"{word(len(SEATS))} players",
    f"{word(len(SEATS))} hands",
    f"{word(len(SEATS))} cards",
    f"{word(len(SUITS))} suits",
    f"{len(PACK)} cards",
    f"{word(len(PACK) // len(SEATS))} cards",
    f"{word(len(PACK) // len(SEATS))} tricks",
]

CHECKED = {
    "start": [
        f"{word(len(SEATS) - 1)} other players",
        f"then {TEN} down to {min(card.rank for card in PACK)}",
    ],
    "trumps": [
        f"2♥, is {word(tricks('2H'))} tricks",
    ],
    "auction": [
        f"from {BIDS[0].level} to {BIDS[-1].level}",
        f"{word(tricks('1S') - 1)} tricks plus the level",
        f"3♦ promises {word(tricks('3D'))} tricks",
        f"{' → '.join(strain.sign for strain in STRAINS)}",
        f"{word(RULES.closing_passes)} passes in a row",
        f"{word(RULES.opening_passes)} passes",
        f"{word(held(3489, 'D'))} fine diamonds",
        f"{word(tricks('1S') - 1)} tricks plus its level",
        f"{' '.join(strain.sign for strain in STRAINS)}",
    ],
    "bidding": [
        f"ace {points('A...')}, king {points('K...')}, queen {points('Q...')}, "
        f"jack {points('J...')}",
        f"{PACK_POINTS} points",
        f"an average hand has {PACK_POINTS // len(SEATS)}",
        f"{points('A5.K63.AQ9864.Q7')} points",
        f"{PER_TRUMP} for each trump more than {word(FIT // 2)}",
        f"{PER_TRUMP} for each fewer",
        f"at least {word(TO_SPARE)} trumps, add {PER_SHORT_SUIT}",
        f"counts {count(Hand.parse('A5.K63.AQ9864.Q7'), 'D')}",
        f"{BALANCED.low} to {BALANCED.high} points",
        f"{OPENING} points or more",
        f"{SECOND_CHANCE} points will do",
        f"at least {word(opening_length())} cards",
        f"{word(FIT)} trumps",
        f"{points('K83.Q974.K62.853')} points",
        f"{row(range(1, 8))}",
        f"{row(needed(RULES, Bid(level, Strain.HEARTS)) for level in range(1, 8))}",
        f"{row(needed(RULES, Bid(level, Strain.NO_TRUMPS)) for level in range(1, 8))}",
        f"{BALANCED.low} to {BALANCED.high}",
    ],
    "below": [
        f"♠ {value('1S')}, ♣ {value('1C')}, ♦ {value('1D')}, ♥ {value('1H')} and NT {value('1NT')}",
        f"adds {RULES.level_step}",
        f"3♦, a trick is worth {value('3D')}",
        f"The race to {RULES.game_points}",
        f"to reach {RULES.game_points}",
        f"1♠ at {value('1S')} a trick to 7NT at {value('7NT')}",
    ],
    "above": [
        f"A, K, Q, J and {TEN} of trumps",
        f"3 | 4 | 5 | | :-- | --: | --: | --: | | The trick value is multiplied by | "
        f"{row(map(honours, (3, 4, 5)))}",
        f"three or four aces scores {RULES.ace} × the trick value for each",
        f"{RULES.undertrick_per_level} × the level",
        f"4♦ and take eight tricks, "
        f"and you are {word(tricks('4D') - 8)} short. That hands over {penalty('4D', 8):,}",
        f"earn just {8 * value('4D')}",
        f"{word(RULES.games_to_win)} games wins",
        f"{RULES.first_game} for a side's first, {RULES.second_game:,} for its second",
        f"{word(tricks('6S'))} tricks is a little **slam**, and all {word(tricks('7S'))}",
        f"{row(RULES.slam_taken)}",
        f"{row(RULES.slam_made)}",
        f"{row(RULES.slam_failed)}",
    ],
    "studies": [
        f"{word(Attempt(Study.book()[0]).hints_left)} hints",
        f"{word(MOST_STARS)} stars",
        f"two cards in studies {studies_with(2)}, three in {studies_with(3)}",
        f"four in {studies_with(4)}",
        f"up to {word(max(SIZES))} cards",
    ],
    "coached": [
        f"{points('AKT84.A542.A.J64')} points and {word(held(8619, 'S'))} spades",
        f"{word(14 - tricks('3H'))} tricks for your side",
    ],
    "rubber": [
        f"{word(RULES.games_to_win)} games",
        "at 440, and so are they, at 460",
        f"2♥ you would need {word(tricks_to_game(440, '2H'))} tricks, "
        f"and they only {word(tricks_to_game(460, '2H'))}",
        f"to {RULES.game_points}",
        f"{word(len(SEATS) - 1)} friends",
    ],
    "other-vints": [
        f"{row(each.closing_passes for each in RULE_SETS.values())}",
        f"{row(each.opening_passes for each in RULE_SETS.values())}",
        f"{MODERN.trick_value('1H')} × the level | {FOSTER.trick_value('1H')} × the level",
        f"{FOSTER.undertrick_per_value} × the trick value",
        f"A K Q of a suit, {MODERN.ace_king_queen}; three or four aces, {MODERN.three_aces:,}",
        f"{FOSTER.coronet}, and {FOSTER.coronet} more",
    ],
    "laboratory": [
        f"{word(commonest_longest_suit())} cards is the commonest",
        f"{word(FIT)} cards or more",
    ],
    "rules-card": [
        f"{word(tricks('1S') - 1)} tricks plus its level",
        f"{word(FIT).capitalize()} cards or more",
        f"to reach {RULES.game_points}",
        f"A, K, Q, J and {TEN} of trumps",
        f"from {BIDS[0].level} to {BIDS[-1].level}",
        f"{word(RULES.games_to_win)} games",
        f"{word(tricks('6S')).capitalize()} tricks (little) or all {word(tricks('7S'))}",
        f"to {RULES.game_points}",
        f"{word(RULES.games_to_win)} games wins",
    ],
}

# Dates, turns of speech and the terms of a definition: numbers that the engine has no figure for.
NOT_FIGURES = {
    "start": ["ten minutes"],
    "tricks": ["humble two"],
    "bidding": ["two cards"],
    "above": ["two aces each", "Four ways to win"],
    "card-play": [
        "two winners on one trick",
        "to gain two",
        "guards in two suits",
        "bring back two",
    ],
    "studies": ["first five take about ten minutes"],
    "rubber": ["two results"],
    "other-vints": [
        "1870s",
        "1914",
        "three or more cards in a row",
        "three or four aces",
        "1884",
        "at seven in the morning",
        "three tricks short",
        "1899",
    ],
    "laboratory": ["ten lines", "ten"],
}
