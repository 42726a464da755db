"""Every phrase of the course that holds a number, with the number supplied by the engine."""

from tests.notebooks.figures import (
    RULES,
    aces,
    commonest_longest_suit,
    held,
    honours,
    opening_length,
    overcall_length,
    penalty,
    points,
    row,
    total_for,
    tricks,
    tricks_to_game,
    value,
)
from vint.book.bidding import count
from vint.book.bidding.chart import SECOND_CHANCE, SILENT_PARTNER, SLAM, SLAM_ACES, TO_COMPETE
from vint.book.bidding.strength import EXTRA, FIT, FOR_HONOURS, GOOD_SUIT, LONG_SUIT
from vint.book.play.memory import COME_ON
from vint.engine import ACE, BIDS, PACK, RULE_SETS, SEATS, STRAINS, SUITS, TEN, Hand
from vint.engine.rules import FOSTER, MODERN
from vint.puzzle_page.history import GAPS
from vint.storage.progress import MOST_STARS
from vint.studies import Attempt, Study
from vint.studies.standards import SIZES
from vint.words import number as word

ANYWHERE = [
    f"{word(len(SEATS))} players",
    f"{word(len(SEATS))} hands",
    f"{word(len(SEATS))} cards",
    f"{word(len(SUITS))} suits",
    f"{len(PACK)} cards",
    f"{word(len(PACK) // len(SEATS))} cards",
    f"{word(len(PACK) // len(SEATS))} tricks",
]

CHART = [
    row(range(1, 8)),
    f"with trumps | {row(total_for(f'{level}H') for level in range(1, 8))}",
    f"no trumps | {row(total_for(f'{level}NT') for level in range(1, 8))}",
]
OPENING = total_for("1S") - SILENT_PARTNER
PACK_POINTS = len(SUITS) * points("AKQJ...")

CHECKED = {
    "start": [
        f"then {TEN} down to {min(card.rank for card in PACK)}",
    ],
    "trumps": [
        f"2♥, is {word(tricks('2H'))} tricks",
    ],
    "auction": [
        f"from {BIDS[0].level} to {BIDS[-1].level}",
        f"{word(tricks('1S') - 1)} tricks plus the level",
        f"3♦ promises {word(tricks('3D'))} tricks ({tricks('1S') - 1} + 3)",
        f"{word(RULES.closing_passes // len(SEATS))} from each player",
        f"{' → '.join(strain.sign for strain in STRAINS)}",
        f"{word(RULES.closing_passes)} passes in a row",
        f"{word(RULES.opening_passes)} passes",
        f"{word(held(7499, 'D'))} good diamonds",
        f"{word(tricks('1S') - 1)} tricks plus its level",
        f"{' '.join(strain.sign for strain in STRAINS)}",
    ],
    "bidding": [
        f"count {points('A...')} for each ace, {points('K...')} for each king, "
        f"{points('Q...')} for each queen and {points('J...')} for each jack",
        f"ace {points('A...')}, king {points('K...')}, queen {points('Q...')}, "
        f"jack {points('J...')}",
        f"adds up to {PACK_POINTS}",
        f"an average hand has {PACK_POINTS // len(SEATS)}",
        f"Its strength is {points('A5.K63.AQ9864.Q7')}",
        f"the aces give {points('A..A.')}, the king {points('.K..')} "
        f"and the queens {points('..Q.Q')}",
        f"A, K, Q, J and {TEN} are its",
        f"{word(GOOD_SUIT)} honours or more | {FOR_HONOURS}",
        f"{word(LONG_SUIT)} cards or more | {EXTRA}",
        "six diamonds, but only two of their honours. To bid diamonds, its strength is "
        f"{count(Hand.parse('A5.K63.AQ9864.Q7'), 'D')}",
        f"count Partner as {SILENT_PARTNER}",
        f"count Partner as {SECOND_CHANCE}",
        f"a strength of {OPENING}",
        f"level one needs {total_for('1S')}",
        f"shows {word(opening_length())} cards",
        f"{word(FIT)} cards of one suit",
        f"{word(FIT)} trumps",
        f"your {points('K83.KJ74.Q62.853')} and Partner's {OPENING} make {total_for('2H')}",
        f"the {EXTRA} for a long suit",
        f"beyond {word(FIT)}, between you | {EXTRA}",
        f"one card or none | {EXTRA}",
        *CHART,
    ],
    "second-bid": [
        f"1♥, which shows {OPENING}",
        f"2♣, which needs {total_for('2C')}. Take away your {OPENING}: Partner has at least "
        f"{total_for('2C') - OPENING}, and {word(opening_length())} clubs",
        f"only {word(opening_length())} of your hearts",
        f"hold {word(LONG_SUIT)} of that suit",
        f"needs {total_for('3H')}, and you showed {OPENING}, so Partner shows "
        f"{total_for('3H') - OPENING}. With "
        f"{total_for('4H') - total_for('3H') + OPENING} yourself, the total is {total_for('4H')}",
        *CHART,
    ],
    "competing": [
        f"level two, which needs {total_for('2S')}. With Partner counted as {SILENT_PARTNER}, "
        f"that takes a strength of {total_for('2S') - SILENT_PARTNER}",
        f"counts as {SECOND_CHANCE}, and {total_for('2S') - SECOND_CHANCE} is enough",
        f"{word(overcall_length())} cards",
        f"{TO_COMPETE} less",
        f"3♦ needs only {total_for('3D') - TO_COMPETE}",
        f"1♦ | {row([total_for('1D'), SILENT_PARTNER, OPENING])}, four diamonds",
        f"1♥ | {row([total_for('1H'), SILENT_PARTNER, OPENING])}, four hearts",
        f"2♦ | {row([total_for('2D') - TO_COMPETE, OPENING])} | "
        f"{total_for('2D') - TO_COMPETE - OPENING}, four diamonds",
        f"holds only {PACK_POINTS}",
        f"less than {OPENING}",
    ],
    "slams": [
        f"2♥ | {row([honours(3) * value('2H'), aces(3, '2H')])}",
        f"3♥ | {row([honours(3) * value('3H'), aces(3, '3H')])}",
        f"3NT | 0 | {aces(3, '3NT')}",
        f"the {FOR_HONOURS} that {word(GOOD_SUIT)} honours add",
        f"level six pays {RULES.slam_made[0]:,} more, and failing costs at least "
        f"{penalty('6H', 11) + RULES.slam_failed[0]:,}",
        f"a total of {total_for('6S')}",
        f"a slam is {word(tricks('6S'))} tricks, or all {word(tricks('7S'))}",
        f"at level {word(SLAM)} or seven",
        f"also need {word(SLAM_ACES)} aces",
        f"stop at level {word(SLAM - 1)}",
    ],
    "to-the-score": [
        f"240 below the line, and theirs is close to game too. "
        f"Eight tricks in 2♥ bring you only to {240 + 8 * value('2H')}",
        f"Nine tricks in 3♥ bring you to {240 + 9 * value('3H')}",
        f"have 390, and you have few points. If you make 2♥ exactly, they take "
        f"{word(13 - tricks('2H'))} tricks, and reach only {390 + 5 * value('2H')}",
        f"3♥ exactly, they take {word(13 - tricks('3H'))} tricks, "
        f"and reach {390 + 4 * value('3H')}",
        "has 240, and theirs has 390",
    ],
    "reading": [
        f"reach {RULES.game_points}",
        f"a trick is worth {value('3H')}. You have {RULES.game_points - value('3H')}, "
        f"and they have {RULES.game_points - 2 * value('3H')}",
        "they need two",
    ],
    "defending": [f"a {word(COME_ON)}, eight or nine"],
    "below": [
        f"♠ {value('1S')}, ♣ {value('1C')}, ♦ {value('1D')}, ♥ {value('1H')} and NT {value('1NT')}",
        f"adds {RULES.level_step}",
        f"3♦, a trick is worth {value('3D')} "
        f"({value('1D')} + {RULES.level_step} + {RULES.level_step})",
        f"race to {RULES.game_points}",
        f"to reach {RULES.game_points}",
        f"close to {RULES.game_points}",
        f"toward {RULES.game_points}",
        f"1♠ at {value('1S')} a trick to 7NT at {value('7NT')}",
    ],
    "above": [
        f"A, K, Q, J and {TEN} of that suit",
        *(f"{word(dealt)} | {honours(dealt)} × the trick value" for dealt in (3, 4, 5)),
        f"three or four aces scores {RULES.ace} × the trick value for each",
        f"{RULES.undertrick_per_level} × the level",
        f"4♦, which promises {word(tricks('4D'))} tricks, and take only eight. "
        f"You are {word(tricks('4D') - 8)} short. That gives the defenders {penalty('4D', 8):,} "
        f"({tricks('4D') - 8} × {RULES.undertrick_per_level} × 4)",
        f"7♥ and take seven tricks. You score {7 * value('7H')}",
        f"{word(tricks('7H') - 7)} short, so the defenders score {penalty('7H', 7):,}, "
        f"and {RULES.slam_failed[1]:,} more",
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
        f"up to {word(max(SIZES))} cards",
    ],
    "coached": [
        f"come to {points('AKT84.A542.A.J64')}, and your {word(held(8619, 'S'))} spades hold "
        f"three honours. That is a strength of {count(Hand.parse('AKT84.A542.A.J64'), 'S')}",
        f"{word(14 - tricks('3H'))} tricks",
    ],
    "rubber": [
        f"{word(RULES.games_to_win)} games",
        f"440 and they have 460. Say that you bid 2♥, where a trick is worth {value('2H')}",
        f"need {word(tricks_to_game(440, '2H'))} tricks to reach {RULES.game_points}, "
        f"but they need only {word(tricks_to_game(460, '2H'))}",
        f"to {RULES.game_points}",
    ],
    "real-cards": [
        f"{word(len(SEATS) - 1)} friends",
        f"near {RULES.game_points}",
        f"{word(ACE - TEN + 1)} honours and {word(len(SUITS))} aces",
        f"all {word(len(SEATS))} have played",
    ],
    "my-games": [f"{word(len(GAPS))} times in a row"],
    "other-vints": [
        f"{row(each.closing_passes for each in RULE_SETS.values())}",
        f"{row(each.opening_passes for each in RULE_SETS.values())}",
        f"{MODERN.trick_value('1H')} × the level | {FOSTER.trick_value('1H')} × the level",
        f"{FOSTER.undertrick_per_value} × the trick value",
        f"{MODERN.ace_king_queen} for the A K Q of a suit, and {MODERN.three_aces:,} for three",
        f"{FOSTER.coronet} for a coronet, and {FOSTER.coronet} more",
    ],
    "laboratory": [
        f"{word(commonest_longest_suit())} cards is the commonest",
        f"{word(FIT)} cards or more",
    ],
    "rules-card": [
        f"{word(tricks('1S') - 1)} tricks plus its level",
        f"{word(FIT).capitalize()} cards or more",
        f"to reach {RULES.game_points}",
        f"A, K, Q, J and {TEN} of a suit",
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
    "tricks": ["a two", "your two", "five new questions"],
    "auction": ["two parts", "two players", "press 1"],
    "bidding": ["if two are", "your four hearts"],
    "real-cards": ["two tricks"],
    "second-bid": ["three clubs and Partner's four"],
    "slams": ["three honours | three aces", "two aces", "two tricks"],
    "to-the-score": ["two exceptions"],
    "first-lead": ["two cards", "the ten"],
    "second-and-third": ["two highest cards"],
    "planning": ["fewer than three", "only two trumps"],
    "defending": ["the ten", "two cards", "a queen needs two"],
    "above": ["two aces each", "Four ways to win", "dealt three or more", "level six or seven"],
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
