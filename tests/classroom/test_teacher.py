import json
from dataclasses import replace
from email.mime.text import MIMEText
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.playing import block, join, upload
from tests.classroom.pupils import CLASS, pupil
from tests.classroom.teaching import boxes, classes, made, make_class, paste, register, submit, tap
from tests.driver import Driver
from tests.mangling import mangled
from tests.storage.old_slots import import_slot
from vint import Deal, Exercise, Study, read_deals
from vint.classroom import ClassSet
from vint.classroom.class_set import FIRST_DEAL
from vint.classroom.teacher.answer_key import AnswerKeyActivity, answers, model_play, parts
from vint.classroom.teacher.class_list import ClassListActivity
from vint.classroom.teacher.launch_links import Checkout
from vint.classroom.teacher.launch_page import LaunchActivity
from vint.classroom.teacher.printing import PrintingActivity
from vint.classroom.teacher.projector import ProjectorActivity
from vint.classroom.teacher.results.activity import ResultsActivity
from vint.classroom.teacher.study_maker import StudyMakerActivity
from vint.engine import Rubber
from vint.files import format_pbn
from vint.players import Level
from vint.printables import hand_records
from vint.storage import LearnerStore
from vint.table.qr_code import qr_code
from vint.table.score_sheet import score_sheet

SAMPLES = Path(__file__).parents[1] / "samples"
PBN = (SAMPLES / "deals.pbn").read_bytes()
VIEWED = "&".join(
    f"{seat}=" + "".join(map("".join, zip("shdc", str(hand).split("."), strict=True)))
    for seat, hand in FIRST_DEAL.dealt.items()
)
COMMIT = "ab12" * 10


def settings(driver):
    return replace(made(driver), serial=0)


def test_the_boxes_make_a_code_that_the_other_pages_follow():
    projector = Driver(ProjectorActivity())
    typed = {"title": " 7 Ж ", "seed": "1,024", "count": "3", "studies": "1 – 3, 7 and 9 to 10"}
    submit(classes(), **typed, below="300-260")
    assert settings(classes()) == ClassSet(
        title="7 Ж", seed=1024, count=3, study_numbers={1, 2, 3, 7, 9, 10}, below=(300, 260)
    )
    projector.session.refresh()
    south = projector.press("show", "3").scene["seats"]["S"]["cards"]
    assert {card["card"] for card in south} == {
        *map(str, ClassSet(seed=1024, count=3).deals[2].dealt["S"])
    }


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"seed": "seven"}, "'seven' is not a deal number"),
        ({"count": "0"}, "from 1 to 12"),
        ({"studies": "3-21"}, "'3-21' names no study"),
        ({"title": "x" * 10**6}, "has over 500 characters"),
        ({"below": "440"}, "'440' is not a score"),
    ],
)
def test_a_slip_is_named_and_the_code_is_kept(typed, says):
    driver = submit(submit(classes(), studies="none", below=""), **typed)
    assert says in driver.message
    assert settings(driver.press("list")) == ClassSet(study_numbers=frozenset(), below=None)


@pytest.mark.filterwarnings("ignore:A comment on line")
def test_deals_come_from_a_pbn_file_and_a_code_can_be_brought_back():
    deals = tuple(read_deals(SAMPLES / "deals.pbn"))
    driver = upload(classes(), PBN)
    assert "Only the hands and the dealers" in str(driver.scene)
    assert made(submit(driver, count="1")).deals == deals[:1]
    assert made(submit(upload(boxes(driver), PBN), count="12")).deals == deals
    assert not made(submit(upload(boxes(driver), PBN).press("shuffle"))).own_deals
    assert made(boxes(driver).do("paste", {"text": CLASS.code})) == CLASS


def test_a_file_of_one_deal_makes_a_class_of_one_deal():
    deal = Deal.shuffled(1)
    assert made(submit(upload(classes(), format_pbn([deal]).encode()))).deals == (deal,)


def test_a_rooms_file_gives_each_deal_once_though_every_table_played_it():
    deals = tuple(map(Deal.shuffled, range(12)))
    tables = [deal.after(bid) for deal in deals for bid in ("1S", "2H")]
    driver = upload(classes(), format_pbn(tables).encode())
    assert "Only the first" not in str(driver.scene)
    assert made(submit(driver, count="12")).deals == deals


def test_a_long_file_gives_its_first_sound_deals_and_says_what_was_left_out():
    boards = [f'[Deal "{Deal.shuffled(seed)}"]' for seed in range(15)]
    text = "\n\n".join(['[Board "9"] [Deal "N:x"]', *boards, "{" + " " * 8_500_000 + "}"])
    driver = upload(classes(), text.encode())
    assert "Left out: Board 9, line 1" in str(driver.scene)
    assert "Only the first 12 deals" in str(driver.scene)
    assert made(submit(driver, count="12")).deals[-1] == Deal.shuffled(11)


def test_no_code_stands_beside_boxes_and_only_making_it_redraws_them():
    """The browser keeps what is typed in a form for as long as the form's block is unchanged."""
    driver = submit(classes(), seed="42")
    assert "form" not in {each["type"] for each in driver.scene["blocks"]}
    form = block(boxes(driver), "form")
    driver.session.apply(lambda: driver.table.adjust("level", Level.EXPERT))
    assert (block(driver, "form"), driver.message) == (form, "")
    assert block(upload(driver, PBN), "form") == block(driver.press("shuffle"), "form") == form
    assert "copy" not in {each["type"] for each in driver.scene["blocks"]}
    assert settings(classes()) == ClassSet(seed=42)
    assert settings(submit(driver, seed="77")) == ClassSet(seed=77, level=Level.EXPERT)


def test_joining_as_a_test_pupil_leaves_the_teachers_pages_as_they_were():
    maker = classes().do("paste", {"text": CLASS.code})
    results = paste(pupil("Anna"))
    join("Test pupil", CLASS.code)
    results.do("paste", {"text": pupil("Bo").line})
    assert register() == {"7b": {"Anna": 0, "Bo": 0}}
    maker.session.refresh()
    assert made(maker) == made(classes()) == CLASS
    records = Driver(PrintingActivity()).press("sheet", "deals").table.printable
    assert records == hand_records(CLASS.deals, title="7b: hand records")
    assert Driver(ProjectorActivity()).press("show", "2").scene["subtitle"] == "7b · Deal 2"


def test_with_no_class_made_the_pages_say_that_theirs_are_the_practice_deals():
    key, printing = Driver(AnswerKeyActivity()), Driver(PrintingActivity()).press("sheet", "deals")
    key.session.apply(lambda: key.table.adjust("part", "studies"))
    for page in (key, printing, Driver(ProjectorActivity())):
        assert "these are the practice deals" in str(page.scene)
    assert printing.scene["subtitle"] == "Practice set: hand records"


def test_a_sites_link_and_qr_code_hold_the_class_as_it_is_now():
    driver = submit(Driver(LaunchActivity()), site="example.org/vint")
    assert "make a class code" in str(driver.scene)
    for seed in ("4", "5"):
        code = make_class(seed=seed).code
        driver.session.refresh()
        link = f"https://example.org/vint/?class={code}"
        assert (block(driver, "copy")["text"], block(driver, "qr")) == (link, qr_code(link))
    assert "only on your own computer" in str(submit(driver, site="http://localhost:8000").scene)


def test_the_link_comes_from_the_remote_or_an_address_and_keeps_no_password(monkeypatch):
    def checkout(*found):
        monkeypatch.setattr(
            "vint.classroom.teacher.launch_page._checkout", lambda: Checkout(*found)
        )
        return Driver(LaunchActivity())

    assert "web address" in submit(checkout()).message
    driver = submit(checkout("https://example.org/a/b", COMMIT, False))
    assert f"example.org%2Fa%2Fb/{COMMIT}" in block(driver, "copy")["text"]
    assert "Push it" in str(driver.scene)
    submit(driver, address="https://me:secret@example.org/c/d")
    assert "example.org%2Fc%2Fd" in block(checkout(), "copy")["text"]
    assert "secret" not in str(LearnerStore.teacher().documents())


def test_a_typed_position_is_checked_and_can_be_played():
    driver = submit(Driver(StudyMakerActivity()), N="A♠, qs", S="3.2..")
    assert "Take both tricks" in str(Driver(StudyMakerActivity()).scene)
    assert "West's cards: " in submit(driver, W="KS 1S").message
    assert "dealt twice" in submit(driver, W="KS AS").message
    assert "poor study" in submit(driver, S="3S 2S").message
    driver.press("try").do("play", "S3").do("play", "H2")
    assert "ask" not in driver.scene


@pytest.mark.parametrize(
    "text",
    [
        str(FIRST_DEAL),
        f'{{Our deal}}\n[Deal "{FIRST_DEAL}"]',
        Rubber.of_deal(FIRST_DEAL).to_json(),
        pupil("Bo").line,
        f"https://www.bridgebase.com/tools/handviewer.html?{VIEWED}",
        json.dumps({"messages": [{"text": str(FIRST_DEAL)}]}),
        MIMEText(pupil("Bo").line, _charset="utf-8").as_string(),
    ],
    ids=["hands", "pbn", "game", "line", "address", "chat", "mail"],
)
def test_the_projector_takes_any_deal_by_paste_or_upload(text):
    pasted = Driver(ProjectorActivity()).do("paste", {"text": text})
    for driver in (pasted, upload(Driver(ProjectorActivity()), text.encode("utf-16"))):
        west = driver.scene["seats"]["W"]["cards"]
        assert {card["card"] for card in west} == {*map(str, FIRST_DEAL.dealt["W"])}
        assert "cards" not in driver.press("turn_over", "W").scene["seats"]["W"]


def test_the_projector_never_takes_text_for_the_name_of_a_file():
    driver = Driver(ProjectorActivity()).do("paste", {"text": str(SAMPLES / "deals.pbn")})
    assert "seats" not in driver.scene


@given(mangled(PBN) | mangled(Rubber.of_deal(FIRST_DEAL).to_json().encode()))
def test_a_mangled_file_never_breaks_a_page(data):
    maker = upload(classes(), data)
    assert maker.message or maker.button("shuffle")
    scene = upload(Driver(ProjectorActivity()), data).scene
    assert "seats" in scene or "message" in scene


@given(st.data())
def test_mangled_boxes_never_break_a_page(data):
    driver = Driver(data.draw(st.sampled_from([ClassListActivity, StudyMakerActivity]))())
    form = next(each for each in driver.session.still["blocks"] if each["type"] == "form")
    texts = {box["id"]: box["value"] for box in form["boxes"]}
    name = data.draw(st.sampled_from(list(texts)))
    assert submit(driver, **texts | {name: data.draw(mangled(texts[name]))}).session.error is None


def test_the_key_is_hidden_until_asked_for_and_covers_everything():
    assert "Choose a part" in str(Driver(AnswerKeyActivity()).scene)
    blocks = [each for part in parts() for each in answers(part, CLASS)]
    texts = [each.get("text", "") for each in blocks]
    told = {row[-1] for each in blocks for row in each.get("rows", [])}
    assert {exercise.answer for exercise in Exercise.all()} <= told
    assert all(f"{study.goal} {study.explanation}" in texts for study in Study.book())
    assert (
        score_sheet(model_play(Rubber.of_deal(CLASS.deals[1]), Level.CLUB).pages[0].score) in blocks
    )


def test_the_first_version_of_the_teachers_slots_still_opens():
    for slot, state in json.loads((SAMPLES / "teacher-slots-1.json").read_text()).items():
        import_slot(LearnerStore.open(), slot, state)
    assert made(classes()).title == "7b"
    assert Driver(StudyMakerActivity()).table.study.target == 2
    assert Driver(ResultsActivity()).table.shown.learners[0].name == "Анна"


def test_the_projector_says_when_a_class_deal_has_gone():
    submit(classes(), count="3")
    projector = Driver(ProjectorActivity())
    submit(tap(classes(), "Change"), count="1")
    assert "no longer has that deal" in projector.press("show", "3").message
