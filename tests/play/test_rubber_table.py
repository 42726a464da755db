import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.deals import HANDS
from tests.driver import Driver
from tests.play.playing import finish_deal, take_turn, to_the_play
from tests.storage.old_slots import import_slot
from vint import Computer, Deal, Rubber, Rules
from vint.engine import RULE_SETS, Seat
from vint.play import RubberActivity, resume
from vint.players import Level, hint
from vint.players.seating import computer_at
from vint.storage import LearnerStore
from vint.viewer import LEARNER

SAMPLES = Path(__file__).parents[1] / "samples"


def opened(**options):
    return Driver(RubberActivity(**{"seed": 7, **options})).settle()


def panel(driver, name):
    return next(each for each in driver.scene["panels"] if each["id"] == name)["blocks"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_whole_rubber_ends_with_both_results_and_a_full_ledger(rules):
    driver = opened(rules=rules)
    if rules != "1886":
        assert "is your partner" in driver.scene["prompt"]
        assert all(len(seat["cards"]) == 1 for seat in driver.scene["seats"].values())
        driver.press("deal")
    while not finish_deal(driver).table.rubber.winner:
        driver.press("continue")
    rubber, ledger = driver.table.rubber, panel(driver, "ledger")
    assert f"{LEARNER.side(rubber.winner)} win the" in driver.scene["prompt"]
    points = f"{rubber.totals[rubber.winner]:,} to {rubber.totals[rubber.winner.other]:,}"
    assert points in driver.scene["prompt"]
    assert driver.button("continue")["why_not"]
    sheets = [block for block in ledger if block["type"] == "sheet"]
    lines = [line for sheet in sheets for line in sheet["above"] + sheet["below"]]
    for column, total in enumerate(rubber.totals.values()):
        points = [line["points"] for line in lines if line["column"] == column]
        assert sum(int(each.replace(",", "")) for each in points) == total
    assert json.dumps(ledger).count("won the game on trick") == sum(rubber.games.values())
    assert Rubber.from_json(ledger[-1]["text"]) == rubber


def test_no_hidden_card_is_described_before_the_deal_ends():
    """Every scene is the same when West and East exchange the cards that they still hold."""
    driver = opened()
    while (deal := driver.table.deal).turn:
        west, east = deal.hands["W"].cards, deal.hands["E"].cards
        shown = json.dumps(driver.scene, ensure_ascii=False)
        for card in (*west, *east, *deal.hands["N"]):
            assert f'"{card}"' not in shown
            assert card.name not in shown
        assert not any(str(deal.dealt[seat]) in shown for seat in "NEW")
        if "next" in driver.scene:
            driver.send("step")
        else:
            take_turn(driver, settle=False)
    assert all(len(seat["cards"]) == 13 for seat in driver.settle().scene["seats"].values())


def test_the_learners_card_goes_out_before_the_computer_moves():
    driver = to_the_play(opened())
    before, card = driver.table.deal, driver.picks()[0]
    driver.send("play", card)
    assert driver.table.deal == before.after(card)
    assert driver.scene["ask"]["waiting"]


def test_a_finished_trick_stays_with_its_winner_and_can_be_called_back():
    driver = to_the_play(opened())
    driver.send("play", driver.picks()[0])
    while len(driver.scene["trick"]["cards"]) < 4:
        driver.send("step")
    trick = driver.scene["trick"]
    assert trick["winner"] == driver.table.deal.tricks[0].winner
    assert driver.scene["next"]["pause"] == "trick"
    assert driver.send("step").scene["last_trick"] == trick


def test_a_card_that_cannot_be_played_says_why():
    driver = Driver(RubberActivity(first_deal=Deal.parse(HANDS).at_contract("4D", declarer="S")))
    cards = driver.settle().scene["seats"]["S"]["cards"]
    led = driver.table.deal.trick[0].suit
    assert {card["why_not"] for card in cards if card["card"][0] != str(led)} == {
        f"You hold a {led.singular}, so you must play one."
    }


def test_the_auction_shows_meanings_and_counts_passes():
    driver = opened(first_deal=Deal.parse(HANDS, dealer="S"))
    assert driver.scene["auction"]["passes"] == "0 of 8"
    assert "2♥: eight tricks, 20 a trick" in [b["meaning"] for b in driver.scene["ask"]["bids"]]
    auction = driver.do("call", "7NT").scene["auction"]
    assert auction["passes"] == "3 of 12"
    assert all(call["meaning"] for call in auction["calls"])


def test_keep_passing_goes_on_to_the_play_if_nobody_bids():
    driver = opened(first_deal=Deal.parse(HANDS, dealer="S")).do("call", "7NT")
    assert driver.press("keep_passing").table.deal.phase == "play"


def test_keep_passing_stops_when_someone_bids():
    driver = opened(first_deal=Deal.parse(HANDS, dealer="S").after("1D", "pass", "pass", "pass"))
    driver.send("keep_passing")
    driver.session.apply(lambda: driver.table.act(driver.table.deal.legal[-1]))
    assert driver.settle().table.deal.turn == "S"
    assert driver.button("keep_passing")


def test_a_throw_in_is_announced_and_redealt_by_the_next_player():
    driver = opened(first_deal=Deal.parse(HANDS, dealer="W").after(*["pass"] * 7))
    driver.send("call", "pass")
    assert "thrown in" in driver.scene["announce"]
    driver.send(driver.scene["next"]["intent"])
    assert "thrown in" in driver.message
    assert (len(driver.table.rubber.pages), driver.table.deal.dealer) == (2, "N")


def test_novices_are_only_ever_the_opponents(monkeypatch):
    asked, choose = set(), Computer.choose

    def spy(computer, view):
        asked.add((str(view.seat), str(computer.level)))
        return choose(computer, view)

    monkeypatch.setattr(Computer, "choose", spy)
    opened(level="novice").do("call", "7NT")
    assert asked == {("N", "club"), ("E", "novice"), ("W", "novice")}


def test_a_hint_marks_a_card_and_gives_its_reason():
    driver = to_the_play(opened(level="novice")).press("hint")
    choice = hint(driver.table.rubber.view("S"))
    assert choice.reason in driver.message
    assert driver.scene["ask"]["suggested"] == str(choice.action)
    assert "undo" not in [button["intent"] for button in driver.scene["buttons"]]


def test_forced_cards_are_played_for_a_learner_who_prefers_it():
    driver = to_the_play(opened()).do("prefer", {"auto_play": True})
    while driver.table.deal.turn:
        assert len(driver.picks()) > 1
        take_turn(driver)


def test_it_resumes_at_the_same_card_even_with_no_seed():
    first = take_turn(to_the_play(opened(seed=None)))
    assert opened(seed=None).table.rubber == first.table.rubber
    assert opened(seed=None, name="other").table.rubber != first.table.rubber


def test_the_still_and_the_text_depend_on_the_arguments_alone():
    before = opened(seed=None).session
    take_turn(opened(seed=None))
    after = opened(seed=None).session
    assert (before.still, before.summary) == (after.still, after.summary)


def test_restart_asks_and_then_repeats_the_first_shuffle():
    driver = finish_deal(opened()).press("continue")
    going = driver.table.rubber
    assert driver.press("restart").press("cancel").table.rubber == going
    driver.press("restart").send("rewind")
    assert driver.table.rubber == Rubber(7)


def test_a_new_rubber_asks_and_keeps_the_unfinished_one():
    driver = to_the_play(opened())
    going = driver.table.rubber
    driver.press("new").press("replace")
    assert driver.table.rubber.seed != going.seed
    assert opened().press("unfinished").press("resume").table.rubber == going


def stored(**options):
    return [record.rubber for record in LearnerStore.open().games(**options)]


def test_every_rubber_that_was_put_by_can_be_taken_up():
    driver, left = opened(), []
    for _ in range(7):
        left.append(driver.do("call", "pass").table.rubber)
        driver.press("new").press("replace")
    offered = driver.press("unfinished").scene["dialog"]["buttons"]
    offered += driver.press("unfinished").scene["dialog"]["buttons"]
    keys = [button["value"] for button in offered if button["intent"] == "resume"]
    assert [LearnerStore.open().game(key).rubber for key in keys] == left[::-1]
    assert driver.press("resume", keys[-1]).table.rubber == left[0]


@pytest.mark.parametrize("leave", ["new", "restart", "rules", "unfinished"])
def test_a_finished_rubber_is_kept_however_it_is_left(leave):
    driver = opened(games_to_win=1, below=(499, 499), level="novice")
    driver.do("call", "pass").press("restart").press("rewind").do("call", "7NT")
    driver.press("keep_passing")
    while driver.table.deal.turn:
        driver.do("play", driver.picks()[0])
    finished = driver.table.rubber
    if leave == "rules":
        driver.session.apply(lambda: driver.table.change_rules(Rules()))
    else:
        driver.send(leave)
        if "dialog" in driver.scene:
            driver.press("rewind" if leave == "restart" else "resume")
    assert driver.table.rubber != finished
    assert (stored(finished=True), "is kept" in driver.message) == ([finished], True)


def test_a_game_that_was_discarded_elsewhere_is_not_resumed():
    driver = opened().do("call", "pass").press("new").press("replace").press("unfinished")
    (old,) = LearnerStore.open().games()
    LearnerStore.open().discard(old)
    assert "has been discarded" in driver.send("resume", old.key).message


def test_a_stored_game_goes_on_away_from_its_table_and_the_table_follows():
    table = opened().do("call", "pass")
    away = resume(table.table.record)
    away.act(away.deal.legal[0])
    LearnerStore.open().keep(away.record)
    assert (away.scene()["title"], len(stored())) == ("Rubber", 1)
    assert Driver(RubberActivity(seed=7)).table.rubber == away.rubber


def test_a_game_from_a_score_starts_again_from_that_score():
    driver = opened(games_to_win=1, below=(300, 260)).press("new")
    assert [bar["value"] for bar in driver.scene["bars"]] == [300, 260]


def test_house_rules_have_their_own_slot_and_help():
    house = opened(rules=replace(Rules(), game_points=300))
    assert house.table.slot != opened().table.slot
    assert "reach 300" in json.dumps(panel(house, "help"))


def test_a_slot_of_version_1_opens_whole_under_its_name():
    sample = json.loads((SAMPLES / "game-slot-1.json").read_text(encoding="utf-8"))
    import_slot(LearnerStore.open(), sample["slot"], sample["state"])
    table = Driver(RubberActivity(seed=7)).table
    assert table.rubber.to_data() == sample["state"]["game"]
    assert (table.level, table.deal.turn) == ("novice", Seat.SOUTH)
    (put_by,) = sample["state"]["shelf"]
    driver = Driver(RubberActivity(seed=7)).press("unfinished")
    assert driver.send("resume", driver.button("resume")["value"]).table.rubber.to_data() == put_by


def test_winning_the_rubber_and_losing_on_points_share_the_headline():
    wild = Deal.parse(HANDS).at_contract("7C", declarer="S")
    driver = opened(first_deal=wild, games_to_win=1, below=(499, 0))
    while driver.table.deal.turn:
        driver.do("play", driver.picks()[-1])
    scene, (ours, theirs) = driver.scene, driver.table.rubber.totals.values()
    assert scene["prompt"].startswith(
        f"You and Partner win the game, but lose on points, by {ours:,} to {theirs:,}."
    )
    assert f"points {ours:,}–{theirs:,}" in scene["subtitle"]
    assert not {"sound", "message"} & set(scene)


def test_the_message_of_the_contract_names_no_leader_since_it_outlasts_the_first_trick():
    driver = opened(first_deal=Deal.parse(HANDS, dealer="W").after("7NT", "pass", "pass"))
    driver.press("keep_passing")
    assert driver.message == (
        "The contract is 7NT: West and East need thirteen tricks, with no trumps."
    )


def test_novices_are_the_opponents_wherever_the_learner_sits():
    seats = (Seat.NORTH, Seat.SOUTH, Seat.WEST)
    levels = [computer_at(seat, Level.NOVICE, people="E").level for seat in seats]
    assert levels == ["novice", "novice", "club"]
