"""The endless supply, and the miner that stocks it."""

from itertools import islice

import pytest

from scripts.mine_studies import mine
from tests.studies.proofs import prove_sound
from vint import NotationError
from vint.studies import Theme
from vint.studies.catalogue import read_source, stock
from vint.studies.supply import fresh_study, sizes, study_of

NEED_THREE = {"duck", "squeeze", "throw-in", "unblock"}


@pytest.mark.parametrize("theme", Theme)
def test_every_theme_comes_in_every_size_and_meets_the_books_standard(theme):
    assert sizes(theme) == list(range(3 if theme in NEED_THREE else 2, 7))
    for cards in sizes(theme):
        study = fresh_study(theme, cards, 1)
        assert (study.theme, len(study.position.hands["S"]), study.number) == (theme, cards, 0)
        prove_sound(study)


@pytest.mark.parametrize("theme", Theme)
def test_every_find_replays_to_souths_turn(theme):
    for cards, finds in stock(theme).items():
        for find in finds:
            position = read_source(find).position
            assert (position.turn, position.tricks_left) == ("S", cards)


def test_a_seed_names_one_study_and_the_next_is_another():
    studies = [fresh_study(Theme.SQUEEZE, 3, seed) for seed in range(10)]
    assert len({study.id for study in studies}) == 10
    assert fresh_study(Theme.SQUEEZE, 3, 4) == studies[4]
    assert len({fresh_study(None, 2, seed).theme for seed in range(8)}) > 3


@pytest.mark.parametrize(
    ("theme", "cards", "words"),
    [(Theme.SQUEEZE, 2, "3, 4, 5 or 6 cards"), (None, 7, "not 7"), (None, 4.0, "not 4.0")],
)
def test_a_size_that_does_not_exist_is_refused(theme, cards, words):
    with pytest.raises(NotationError, match=words):
        fresh_study(theme, cards, 1)


@pytest.mark.parametrize("redeals", [0, 3])
def test_the_miner_is_seeded_and_finds_sound_studies(redeals):
    def finds():
        deals = (mine(seed, lambda _, size: size < 4, redeals=redeals) for seed in range(200))
        found = (find for deal in deals for find in deal if find.redealt == bool(redeals))
        return list(islice(found, 3))

    first = finds()
    assert len(first) == 3
    assert first == finds()
    for find in first:
        prove_sound(study_of(find.source, find.theme))
