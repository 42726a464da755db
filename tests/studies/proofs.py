"""Proofs about a study that rest only on `solve` and `Attempt`, not on the miner's own tests."""

from fractions import Fraction

from vint import Attempt, solve


def safe_cards(attempt):
    """List South's cards that keep the target in reach."""
    tricks = solve(attempt.position)
    return [card for card in tricks if attempt.won + tricks[card] >= attempt.study.target]


def fewest_key_choices(attempt, enough=2):
    """Over all winning lines, count the fewest choices at which South has a losing card."""
    if attempt.status != "playing" or not enough:
        return 0
    safe = safe_cards(attempt)
    key = len(safe) < len(attempt.position.legal)
    if key and enough == 1:
        return 1
    return key + min(fewest_key_choices(attempt.play(card), enough - key) for card in safe)


def habit_wins(attempt, habit):
    """Say whether always playing the `max` or `min` rank can win, with ties broken in any way."""
    if attempt.status != "playing":
        return attempt.status == "solved"
    rank = habit(card.rank for card in attempt.position.legal)
    cards = [card for card in safe_cards(attempt) if card.rank == rank]
    return any(habit_wins(attempt.play(card), habit) for card in cards)


def random_chance(attempt):
    """Give the exact chance of solving by random cards."""
    if attempt.status != "playing":
        return Fraction(attempt.status == "solved")
    chances = sum(random_chance(attempt.play(card)) for card in safe_cards(attempt))
    return Fraction(chances, len(attempt.position.legal))


def solved(attempt):
    while attempt.status == "playing":
        attempt = attempt.play(safe_cards(attempt)[0])
    return attempt


def failed(attempt):
    """Play the worst card each time."""
    while attempt.status == "playing":
        tricks = solve(attempt.position)
        attempt = attempt.play(min(tricks, key=tricks.get))
    return attempt


def prove_sound(study):
    """Assert all that is asked of any one study, in the book or from the supply."""
    position, attempt = study.position, Attempt(study)
    assert study.source.position == position
    assert study.source.rules.name == "1886"
    assert study.source.rewound().after(*study.source.actions) == study.source
    assert position.turn == "S"
    assert study.target == max(solve(position).values()) > 0
    assert study.theme.is_key_to(position)
    assert solved(attempt).status == "solved"
    if len(position.hands["S"]) < 4:
        assert fewest_key_choices(attempt, 1) == 1
    else:
        assert fewest_key_choices(attempt, 2) == 2
        assert not habit_wins(attempt, max)
        assert not habit_wins(attempt, min)
