"""Fit the weights of the club player's maxims, and write `vint/players/cardplay/weights.py`.

python -m scripts.fit_card_play [--check]

It is policy iteration. Starting from no weights at all, the club player plays seeded deals. At
each lead and discard, every card that it might choose is played out, and the tricks that follow
are regressed on the maxims that hold, wherever the choice made a difference.
The new weights play the next round. Neither the solver nor
the bidding system takes part, so only a change in the card play changes the result.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from vint.engine import PACK, TEN, Chance
from vint.players.cardplay import club, maxims, weights
from vint.players.cardplay.maxims import ROLES, Option
from vint.players.cardplay.state import NO_TRUMPS, Holdings, Play, PlayState, holdings, lowest

Weights = dict[str, tuple[int, int, int]]

ROUNDS = (400, 1000, 2000, 8000)
"""How many deals each round plays."""

RIDGE = 20  # draws every weight towards no effect
OWN_SHARE = (0.7, 0.5, 0.5)  # how freely each of a maxim's three weights may differ from the others
NAMES = [
    *(f"lead: {name}" for name in (*maxims.TRUMP_LEADS, *maxims.SIDE_LEADS)),
    *(f"discard: {name}" for name in maxims.DISCARDS),
]
HEADER = '''"""What each maxim is worth: at no trumps, to the bidders, and to the defenders.

The figures are hundredths of a trick, where the choice of card makes a difference.
Written by `python -m scripts.fit_card_play`. Do not edit it.
"""

WEIGHTS: dict[str, tuple[int, int, int]] = {
'''


def dealt(seed: str) -> tuple[PlayState, list[Holdings]]:
    """Deal, and stand in for an auction: good hands name a suit, and the stronger side declares."""
    pack = Chance("fit card play", seed).shuffled(PACK)
    hands = [holdings(pack[seat::4]) for seat in range(4)]
    strength = [sum(max(card.rank - TEN, 0) for card in pack[seat::4]) for seat in range(4)]
    lengths = [[held.bit_count() for held in hand] for hand in hands]
    declarer = max(range(4), key=lambda seat: (strength[seat] + strength[seat ^ 2], strength[seat]))
    together = [mine + theirs for mine, theirs in zip(*lengths[declarer % 2 :: 2], strict=True)]
    trump = max(range(4), key=lambda suit: (together[suit], lengths[declarer][suit]))
    flat = together[trump] < 8 or (together[trump] == 8 and min(lengths[declarer]) > 2)
    bids = [(seat, each.index(max(each))) for seat, each in enumerate(lengths)]
    bids = [(seat, suit) for seat, suit in bids if strength[seat] + lengths[seat][suit] >= 15]
    if not flat:
        bids += [
            (declarer, trump),
            *([(declarer ^ 2, trump)] if strength[declarer ^ 2] > 7 else []),
        ]
    return PlayState.at_first_lead(NO_TRUMPS if flat else trump, declarer, bids), hands


def options(state: PlayState, hand: Holdings) -> Iterator[tuple[Play, Option]]:
    """Give the cards among which the maxims choose, if they choose this card."""
    packed, trump = maxims.setting(state, hand), state.trump
    if state.place and club.play(state, hand)[0] in (state.led, trump):
        return
    for suit, held in enumerate(hand):
        if held and not state.place:
            own = packed | maxims.trump_setting(state, hand) if suit == trump else packed
            for option in maxims.lead_options(maxims.facts(state, suit, held, own)):
                yield (suit, held.bit_length() - 1 if option.top else lowest(held)), option
        elif held and suit != trump:
            option = Option(maxims.facts(state, suit, held, packed), top=False)
            yield (suit, club.discard_from(state, suit, held)), option


def one_round(number: int, deals: int) -> Weights:
    """Play deals with the weights in force, and give the weights that best predict the tricks."""
    column = {name: index for index, name in enumerate(NAMES)}
    squares = np.zeros((len(ROLES), len(NAMES), len(NAMES)))
    products = np.zeros((len(ROLES), len(NAMES)))
    for deal in tqdm(range(deals), f"round {number + 1}", leave=False, disable=None):
        state, hands = dealt(f"{number}/{deal}")
        while state.tricks_left > 1:
            choices = list(options(state, hands[state.turn]))
            plays = [play for play, _ in choices] if len(choices) > 1 else []
            tricks = [club.play_out(state, hands, play).bit_count() for play in plays]
            if len(set(tricks)) > 1:
                holds = np.zeros((len(choices), len(NAMES)))
                for row, (_, option) in enumerate(choices):
                    names = maxims.applying(option, leading=not state.place)
                    holds[row, [column[name] for name in names]] = 1
                holds -= holds.mean(axis=0)  # a card counts only beside its rivals
                role = choices[0][1].role
                squares[role] += holds.T @ holds
                products[role] += tricks @ holds
            suit, rank = club.play(state, hands[state.turn])
            hands[state.turn][suit] ^= 1 << rank
            state.play(suit, rank)

    # Each weight is a part that the three roles share, and a part of the role's own.
    parts = [np.kron([1, *np.diag(OWN_SHARE)[role]], np.eye(len(NAMES))) for role in range(3)]
    normal = sum(part.T @ square @ part for part, square in zip(parts, squares, strict=True))
    target = sum(part.T @ each for part, each in zip(parts, products, strict=True))
    fitted = np.linalg.solve(normal + RIDGE * np.eye(4 * len(NAMES)), target)
    figures = np.rint([100 * part @ fitted for part in parts]).astype(int).T.tolist()
    return {name: (a, b, c) for name, (a, b, c) in zip(NAMES, figures, strict=True)}


def fit(rounds: Sequence[int] = ROUNDS) -> Weights:
    """Fit the weights from nothing, and leave those in use as they were."""
    before, fitted = dict(weights.WEIGHTS), dict.fromkeys(NAMES, (0, 0, 0))
    try:
        for number, deals in enumerate(rounds):
            maxims.use_weights(fitted)
            fitted = one_round(number, deals)
    finally:
        maxims.use_weights(before)
    return fitted


def main() -> None:
    """Write the weights, or check that those in use are the ones that the fit gives."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check, fitted = parser.parse_args().check, fit()
    if not check:
        lines = (f"    {json.dumps(name)}: {each},\n" for name, each in fitted.items())
        Path(weights.__file__).write_text(HEADER + "".join(lines) + "}\n", encoding="utf-8")
    elif differing := [name for name in NAMES if fitted[name] != weights.WEIGHTS.get(name)]:
        sys.exit(f"These weights are not what the fit gives: {'; '.join(differing)}.")
    print(f"The {len(NAMES)} maxims in use have the weights that the fit gives.")


if __name__ == "__main__":
    main()
