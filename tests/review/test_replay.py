import json

import pytest

from tests.deals import HANDS, finished, played_out
from tests.driver import Driver
from tests.storage.old_slots import import_slot
from vint.engine import Deal, NotationError, Rubber, Seat
from vint.review import ReplayActivity
from vint.review.sources import read_replay, read_seats
from vint.storage import Backup, LearnerStore


def read_source(source):
    return [page.deal for page in read_replay(source).pages]


def replay(source, shown="NESW"):
    return Driver(ReplayActivity(read_source(source), shown=read_seats(shown)))


def test_a_hidden_hand_is_not_in_the_scene_until_it_is_shown():
    driver = replay(HANDS, "S")
    assert driver.scene["seats"]["N"]["hidden"] == 13
    assert '"SK"' not in json.dumps(driver.scene)
    assert '"SK"' in json.dumps(driver.press("turn_over", "N").scene)
    assert "cards" not in driver.press("turn_over", "S").scene["seats"]["S"]


def test_the_computer_carries_on_and_gives_reasons_for_open_hands_alone():
    driver = replay(HANDS, "E")
    assert driver.press("later").message == "The computer's choice."
    assert driver.press("later").message.startswith("The computer's choice: ")
    calls = driver.scene["auction"]["calls"]
    assert driver.press("earlier").press("later").scene["auction"]["calls"] == calls


def test_to_the_end_has_the_computer_play_what_is_left():
    whole = played_out(Deal.parse(HANDS))
    driver = replay(whole.rewound(len(whole.actions) - 14)).press("end")
    assert driver.table.now.turn is None
    assert driver.scene["blocks"][0]["type"] == "sheet"
    assert replay(whole.rewound(len(whole.auction.calls) - 2)).press("lead").table.now.contract


def test_a_replay_names_each_deal_when_it_is_told_how():
    deals, titles = [Deal.parse(HANDS)] * 2, ["7b · Deal 1 · Anna", "7b · Deal 2 · Anna"]
    driver = Driver(ReplayActivity(deals, shown=frozenset(), titles=titles))
    assert driver.scene["subtitle"] == titles[0]
    assert driver.do("go", "1").scene["subtitle"] == titles[1]


def test_each_deal_of_a_rubber_can_be_stepped_to_its_score():
    rubber = finished(Rubber(3))
    driver = replay(rubber)
    number, page = next((n, page) for n, page in enumerate(rubber.pages) if n and page.deal.played)
    driver.do("go", str(number)).press("end")
    assert driver.button("later")["why_not"]
    points = [line["points"] for line in driver.scene["blocks"][0]["below"]]
    assert f"{page.deal.score.below['NS']:,}" in points
    assert driver.send("review").scene["title"] == "Review"


def test_it_reads_saved_games_pbn_and_progress_files(tmp_path):
    rubber = Rubber(3)
    rubber = rubber.with_deal(played_out(rubber.deal))
    state = {"format": "vint-game", "version": 1, "game": rubber.to_data()}
    import_slot(LearnerStore.open(), "Rubber", state)
    texts = {
        rubber.to_json(): rubber.deal,
        Backup.of(LearnerStore.open()).to_json(): rubber.deal,
        f'[Dealer "W"]\n[Deal "{HANDS}"]': Deal.parse(HANDS, dealer="W"),
        HANDS: Deal.parse(HANDS),
        json.dumps({"messages": [{"text": HANDS}]}): Deal.parse(HANDS),
    }
    for text, deal in texts.items():
        (tmp_path / "game.txt").write_text(text)
        assert read_source(text) == read_source(str(tmp_path / "game.txt")) == [deal]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("lost.json", "no file 'lost.json'"),
        (HANDS[:-1], "12 cards"),
        (Rubber(3).to_json()[:40], "damaged"),
        ([], "nothing to replay"),
        (None, "nothing to replay"),
    ],
)
def test_what_cannot_be_replayed_is_refused_in_words(source, words):
    with pytest.raises(NotationError, match=words):
        read_source(source)


def test_seats_are_read_as_people_write_them():
    both = {Seat.NORTH, Seat.SOUTH}
    assert read_seats("ns") == read_seats("North, South") == read_seats(["N", "south"]) == both
    assert read_seats("") == set()
    with pytest.raises(NotationError, match="not a seat"):
        read_seats("up")
