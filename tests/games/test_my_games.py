"""My games lists every game, plots the error rate, and offers the day's deal."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from tests.driver import Driver
from vint import Computer, Deal, Rubber
from vint.course.progress_page import ProgressActivity
from vint.engine import Seat
from vint.exercises import Run
from vint.files import parse_deal_file
from vint.games import daily_deal
from vint.games.my_games import MyGamesActivity
from vint.games.played_deals import current_reports
from vint.judge import VERSION
from vint.players import TOPICS
from vint.review import Verdict, analyse
from vint.solver import solve
from vint.storage import Backup, GameRecord, LearnerStore, switch_learner
from vint.storage.messages import MOVED_ON
from vint.storage.mistakes import (
    DealReport,
    keep_report,
    own_mistakes,
    read_reports,
    stopped_mistakes,
)
from vint.words import signed

SAMPLES = Path(__file__).parents[1] / "samples"


def played(seat):
    """A deal in which the learner has a strong hand, and plays the worst cards after a trick."""
    deals = map(Deal.shuffled, range(99))
    deal = max(deals, key=lambda each: sum(card.rank for card in each.hands[seat]))
    deal = deal.at_contract("1NT", declarer=seat)
    while deal.turn:
        club = Computer("club").choose(deal.view(deal.turn)).action
        tricks = solve(deal.position) if deal.turn is seat and deal.tricks else {club: 0}
        deal = deal.after(min(tricks, key=tricks.get))
    return keep(Rubber(0, first_deal=deal), kind="deal", seat=seat, with_auction=False)


def thrown_in(seed, **options):
    return keep(Rubber(seed).after(*["pass"] * 8), **{"kind": "deal", **options})


def keep(rubber, **options):
    record = GameRecord.begin(rubber, slot="s", title="A game", **options)
    LearnerStore.open().keep(record)
    return record


def report(record, mistakes=(), judge=VERSION):
    found = tuple((0, topic, points, True) for topic, points in mistakes)
    keep_report(LearnerStore.open(), DealReport(record.deal_keys[0], record.id, judge, found))


def blocks(page, kind):
    return [each for each in page.scene["blocks"] if each["type"] == kind]


def rows(page, intent="game"):
    return next((each["rows"] for each in blocks(page, "rows") if each["intent"] == intent), [])


def opened(record):
    return Driver(MyGamesActivity()).send("game", f"open {record.key}")


@pytest.fixture
def quick_judge(monkeypatch):
    """Leave no decision to judge, for tests that are not about the verdicts."""
    monkeypatch.setattr("vint.review.review.decisions", lambda *_, **__: [])


def test_a_newcomers_page_writes_nothing_and_its_still_shows_no_games(vint_home):
    page = Driver(MyGamesActivity())
    assert (rows(page), page.scene["facts"], list(vint_home.iterdir())) == ([], [], [])
    thrown_in(1)
    assert Driver(MyGamesActivity()).session.still == page.session.still


def test_a_deals_report_is_its_reviews_own_and_its_clear_mistakes_are_kept():
    record = played(Seat.WEST)
    page, store = Driver(MyGamesActivity()).settle(), LearnerStore.open()
    found = [f for f in analyse(record.rubber, "W") if f.kind is Verdict.MISTAKE and f.view.table]
    [kept] = current_reports(store).values()
    assert kept.mistakes == tuple((f.index, f.topic, f.points, f.clear) for f in found)
    clear = [each for each in found if each.clear][::-1]
    assert clear
    assert [(m.rubber.view("W"), m.action) for m in own_mistakes(store)] == [
        (each.view, each.action) for each in clear
    ]
    assert "next" not in Driver(MyGamesActivity()).scene
    [game] = rows(page)
    [deal] = rows(page.do("game", f"open {record.key}"), "review")
    review = page.do("review", "0").scene
    result, _, _, accuracy = (fact["value"] for fact in review["facts"])
    assert deal["text"] == f"You scored {result}. Accuracy {accuracy}. {review['prompt']}"
    assert game["title"].startswith("1NT by you, ")
    assert game["text"].endswith(f"{result} points · {accuracy.split(',')[0]} accuracy")
    store.discard(record)
    assert list(own_mistakes(store)) == []


def plotted(page):
    return [[point["y"] for point in each["points"]] for each in blocks(page, "plot")[0]["series"]]


def test_the_error_rate_is_plotted_by_topic_and_leaves_out_cards_seen_before():
    report(thrown_in(1), [("answering", 200), ("first-lead", 100)])
    report(thrown_in(2), [("answering", 50)])
    report(thrown_in(1), [("opening", 9000)])
    page = Driver(MyGamesActivity())
    assert plotted(page) == [[300, 50], [300, 175]]
    assert ["seen before" in row["text"] for row in rows(page)] == [True, False, False]
    assert [(row["title"], row["text"]) for row in rows(page, "topic")] == [
        ("Answering Partner", "2 mistakes · 125 a deal lately"),
        ("The first lead", "1 mistake · 50 a deal lately"),
    ]
    assert blocks(page, "links")[0]["links"][0]["path"] == "05-bidding.ipynb"
    assert plotted(page.do("topic", "first-lead")) == [[100, 0], [100, 50]]
    assert blocks(page, "links")[0]["links"][0]["path"] == "19-first-lead.ipynb"
    assert plotted(page.do("topic", "all"))[0] == [300, 50]


def test_cards_that_were_begun_and_left_do_not_count_when_they_are_played_again():
    record = keep(Rubber(1), kind="deal")
    LearnerStore.open().keep(record.after(Rubber(1).after(*["pass"] * 5)))
    report(thrown_in(1), [("opening", 9000)])
    report(thrown_in(2), [("answering", 50)])
    page = Driver(MyGamesActivity())
    assert ["seen before" in row["text"] for row in rows(page)] == [False, True, False]
    assert "In your last deal, these mistakes cost 50 points." in str(page.scene)


def test_changing_the_opponents_leaves_the_level_of_the_deals_already_played(quick_judge):
    first = Rubber(1).after(*["pass"] * 8)
    record = keep(first, kind="rubber", level="novice")
    second = first.next_deal()
    record = record.after(second, "expert").after(second.after(*["pass"] * 8), "expert")
    LearnerStore.open().keep(record)
    page = opened(record)
    assert page.scene["subtitle"].endswith("novice and expert opponents")
    assert ["were novice" in row["text"] for row in rows(page, "review")] == [True, False]


def test_an_older_judges_reports_are_made_again_and_the_games_are_untouched(quick_judge):
    store, games = LearnerStore.open(), [thrown_in(1), thrown_in(2)]
    report(games[0], [("opening", 900)], judge=VERSION - 1)
    first = [games[1].deal_keys[0], games[1].id, 0, 0, "1S", "opening", 40, "A reason."]
    store.collect("mistakes 1", [json.dumps(first)])
    assert len(list(own_mistakes(store))) == 2
    assert plotted(Driver(MyGamesActivity()).settle())[0] == [0, 0]
    assert (list(own_mistakes(store)), store.games()) == ([], games)
    assert len(store.collection("deal reports 2")) == 2


def test_a_stored_report_and_warning_still_read():
    store, record = LearnerStore.open(), replace(thrown_in(1), id="0123456789abcdef")
    for name, texts in json.loads((SAMPLES / "judgements-2.json").read_text()).items():
        store.collect(name, texts)
    assert read_reports(store)[record.deal_keys[0]].mistakes == ((6, "opening", 140, False),)
    assert list(map(str, stopped_mistakes(store, record, 0).values())) == ["7NT"]


def test_every_kind_of_mistake_has_its_exercises():
    assert TOPICS.keys() <= {run.id for run in Run.all()}


def test_every_deal_is_judged_and_every_game_can_be_reached(quick_judge):
    keys = {thrown_in(seed).key for seed in range(13)}
    page, store = Driver(MyGamesActivity()).settle(), LearnerStore.open()
    assert len(current_reports(store)) == 13
    seen = []
    for _ in range(3):
        seen += [row["buttons"][-1]["value"].split()[1] for row in rows(page)]
        last = rows(page, "turn")[0]["buttons"][-1]["value"]
        page.do("turn", last)
    assert (len(seen), set(seen), last) == (13, keys, "newer")


def test_an_unfinished_game_is_resumed_and_only_its_ended_deals_are_exported(quick_judge):
    record = keep(Rubber(1).after(*["pass"] * 8).next_deal())
    page = opened(record).settle()
    text = page.send("export").scene["download"]["text"]
    assert list(parse_deal_file(text).deals) == [record.rubber.pages[0].deal]
    assert "download" not in page.press("replay").scene
    page.press("back").press("resume")
    page.do("call", "pass").press("back").press("back")
    (later,) = LearnerStore.open().games()
    assert later.supersedes(record)
    assert rows(page)[0]["title"] == "A game, unfinished"


def test_a_resumed_game_follows_another_table_and_does_not_fork():
    record = keep(Rubber(1).after(*["pass"] * 8).next_deal())
    one, other = (Driver(MyGamesActivity()).do("game", f"resume {record.key}") for _ in range(2))
    one.send("call", "7NT")
    assert other.send("call", "pass").message == MOVED_ON
    assert other.scene["auction"] == one.scene["auction"]
    (game,) = LearnerStore.open().games()
    assert str(game.rubber.deal.actions[-1]) == "7NT"
    LearnerStore.open().discard(game)
    assert other.session.refresh()
    assert (other.scene["title"], rows(other)) == ("My games", [])


def test_only_the_learner_discards_a_game_and_never_a_first_attempt(quick_judge):
    record, first = thrown_in(1), thrown_in(2, first=True)
    page = opened(record).press("ask_discard").press("cancel")
    assert LearnerStore.open().games() == [record, first]
    assert len(rows(page.press("ask_discard").press("discard"))) == 1
    assert "discarded" in page.send("game", f"open {record.key}").message
    assert "stays" in opened(first).button("ask_discard")["why_not"]


def test_games_from_a_file_are_added_after_a_question_and_only_once(quick_judge):
    record = thrown_in(1, seat=Seat.EAST)
    file = Backup.of(LearnerStore.open()).to_json().encode()
    anna = switch_learner("Anna")
    page = Driver(MyGamesActivity()).do("upload", file)
    assert rows(page.press("add", "nothing")) == []
    assert page.do("upload", file).press("add", "mine").message == "Your file added 1 game."
    assert "already" in page.do("upload", file).message
    assert anna.games() == [record]


def test_a_classmates_games_are_listed_and_count_as_nothing_of_mine():
    boris, day = switch_learner("Boris"), daily_deal.today()
    attempt = daily_deal.attempt_at(day, boris)
    boris.keep(attempt.after(attempt.rubber.after(*["pass"] * 8)))
    file, anna = Backup.of(boris).to_json().encode(), switch_learner("Anna")
    page = Driver(MyGamesActivity()).do("upload", file).press("add", "games")
    assert page.scene["message"]["beside"] == "upload"
    assert "Boris: Thrown in" in str(page.scene["blocks"])
    (theirs,) = anna.others_games()
    assert "Boris played this game" in str(page.do("game", f"open {theirs.key}").scene["blocks"])
    assert (anna.games(), read_reports(anna)) == ([], {})
    assert not daily_deal.attempt_at(day, anna).begun


def test_the_deal_of_the_day_is_fixed_by_its_date():
    deal = daily_deal.deal_of(date(2027, 1, 1))
    assert (str(deal), deal.dealer) == (
        "N:K53.J9853.J3.A94 A9.Q76.KT6.J8765 Q862.KT2.Q72.KQT JT74.A4.A9854.32",
        "E",
    )
    assert deal != daily_deal.deal_of(date(2027, 1, 2))


def test_the_deal_of_the_day_has_one_try_and_a_line_that_gives_nothing_away(
    quick_judge, monkeypatch
):
    monkeypatch.setattr(daily_deal, "today", lambda: date(2027, 1, 1))
    page = Driver(MyGamesActivity()).do("daily", "today").do("call", "pass").press("back")
    assert rows(page, "daily")[0]["buttons"][0]["label"] == "Resume"
    page.do("daily", "today")
    while ask := page.scene.get("ask"):
        page.do(ask["intent"], "pass" if ask["kind"] == "bid" else page.picks()[0])
    (record,) = LearnerStore.open().games()
    points = signed(record.rubber.score.balance("NS"))
    assert blocks(page.press("back"), "copy")[0]["text"] == (
        f"Vint, deal of the day, 2027-01-01: I scored {points}, with 100% accuracy."
    )
    assert "ask" not in page.do("daily", "today").scene


def test_no_scene_grows_with_the_games(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    for seed in range(150):
        report(thrown_in(seed), [("opening", seed)])
    for activity in (MyGamesActivity(), ProgressActivity()):
        assert len(json.dumps(Driver(activity).scene)) < 10_000


def test_a_game_from_a_room_names_its_people(quick_judge):
    names = dict(zip(Seat, ["Nina", "Egor", "Sofia", "Wanda"], strict=True))
    record = thrown_in(1, seat=Seat.NORTH, names=names)
    page = opened(record)
    assert page.scene["subtitle"].endswith("with Sofia, against Egor and Wanda")
    assert page.press("replay").scene["seats"]["E"]["name"] == "Egor"
    assert "Egor" in json.dumps(opened(record).send("review", "0").press("later").scene)
