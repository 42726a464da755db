import base64
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.playing import block
from tests.classroom.pupils import CLASS, pupil
from tests.driver import Driver
from tests.mangling import mangled
from vint import Deal, Exercise, Study, read_deals
from vint.classroom import ClassSet
from vint.classroom.class_set import FIRST_DEAL, alone
from vint.classroom.key import model_play
from vint.classroom.launch import Checkout
from vint.classroom.teacher.composer import ComposerActivity
from vint.classroom.teacher.key import KeyActivity, answers, parts
from vint.classroom.teacher.launch import LaunchActivity
from vint.classroom.teacher.maker import MakerActivity
from vint.classroom.teacher.projector import ProjectorActivity
from vint.classroom.teacher.results import ResultsActivity
from vint.players import Level
from vint.storage import LearnerStore
from vint.table.score_sheet import score_sheet

SAMPLES = Path(__file__).parents[1] / "samples"
PBN = (SAMPLES / "deals.pbn").read_bytes()
COMMIT = "ab12" * 10


def submit(driver, **typed):
    boxes = {box["id"]: box["value"] for box in block(driver, "form")["boxes"]}
    return driver.do("submit", boxes | typed)


def upload(driver, data):
    return driver.do("upload", base64.b64encode(data).decode())


def made(driver):
    return ClassSet.from_code(block(driver, "copy")["text"])


def test_the_boxes_make_a_code_that_the_other_pages_follow():
    projector = Driver(ProjectorActivity())
    typed = {"title": " 7 Ж ", "seed": "1,024", "count": "3", "studies": "1 – 3, 7 and 9 to 10"}
    submit(Driver(MakerActivity()), **typed, below="300-260")
    assert made(Driver(MakerActivity())) == ClassSet(
        title="7 Ж", seed=1024, count=3, study_numbers={1, 2, 3, 7, 9, 10}, below=(300, 260)
    )
    projector.session.refresh()
    south = projector.press("Deal 3").scene["seats"]["S"]["cards"]
    assert {card["card"] for card in south} == {
        *map(str, ClassSet(seed=1024, count=3).deals[2].dealt["S"])
    }


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ({"seed": "seven"}, "'seven' is not a deal number"),
        ({"count": "0"}, "from 1 to 12"),
        ({"studies": "3-21"}, "'3-21' names no study"),
        ({"below": "440"}, "'440' is not a score"),
    ],
)
def test_a_slip_is_named_and_the_code_is_kept(typed, says):
    driver = submit(submit(Driver(MakerActivity()), studies="none", below=""), **typed)
    assert says in driver.message
    assert made(driver) == ClassSet(study_numbers=frozenset(), below=None)


def test_deals_come_from_a_pbn_file_and_a_code_can_be_brought_back():
    deals = tuple(read_deals(SAMPLES / "deals.pbn"))
    driver = upload(Driver(MakerActivity()), PBN)
    assert made(driver).deals == deals
    assert made(submit(driver, count="1")).deals == deals[:1]
    assert made(submit(driver, count="2")).deals == deals[:2]
    assert "cannot have 12" in submit(driver, count="12").message
    assert not made(driver.press("Use the deal number, not the file")).own_deals
    assert made(driver.do("paste", {"text": CLASS.code})) == CLASS


def test_a_long_file_gives_its_first_deals_and_says_so():
    text = "\n\n".join(f'[Deal "{Deal.shuffled(seed)}"]' for seed in range(15))
    driver = upload(Driver(MakerActivity()), text.encode())
    assert "15 deals. A code holds the first 12" in driver.message
    assert made(driver).deals[-1] == Deal.shuffled(11)


def test_the_link_comes_from_the_remote_or_an_address_and_keeps_no_password(monkeypatch):
    def checkout(*found):
        monkeypatch.setattr("vint.classroom.teacher.launch._checkout", lambda: Checkout(*found))
        return Driver(LaunchActivity())

    assert "web address" in submit(checkout()).message
    driver = submit(checkout("https://example.org/a/b", COMMIT, False))
    assert f"example.org%2Fa%2Fb/{COMMIT}" in block(driver, "copy")["text"]
    assert "Push it" in str(driver.scene)
    submit(driver, address="https://me:secret@example.org/c/d")
    assert "example.org%2Fc%2Fd" in block(checkout(), "copy")["text"]
    assert "secret" not in str(LearnerStore.open().documents())


def test_a_typed_position_is_checked_and_can_be_played():
    driver = submit(Driver(ComposerActivity()), N="A♠, qs", S="3.2..")
    assert "Take both tricks" in str(Driver(ComposerActivity()).scene)
    assert "West's cards: " in submit(driver, W="KS 1S").message
    assert "dealt twice" in submit(driver, W="KS AS").message
    assert "poor study" in submit(driver, S="3S 2S").message
    driver.press("Play it").do("play", "S3").do("play", "H2")
    assert "Play again" in [button["label"] for button in driver.scene["buttons"]]


@pytest.mark.parametrize(
    "text",
    [
        str(FIRST_DEAL),
        f'{{Our deal}}\n[Deal "{FIRST_DEAL}"]',
        alone(FIRST_DEAL).to_json(),
        pupil("Bo").line,
    ],
    ids=["hands", "pbn", "game", "line"],
)
def test_the_projector_takes_any_deal_by_paste_or_upload(text):
    pasted = Driver(ProjectorActivity()).do("paste", {"text": text})
    for driver in (pasted, upload(Driver(ProjectorActivity()), text.encode("utf-16"))):
        west = driver.scene["seats"]["W"]["cards"]
        assert {card["card"] for card in west} == {*map(str, FIRST_DEAL.dealt["W"])}
        assert "cards" not in driver.press("Hide West").scene["seats"]["W"]


def test_the_projector_never_takes_text_for_the_name_of_a_file():
    driver = Driver(ProjectorActivity()).do("paste", {"text": str(SAMPLES / "deals.pbn")})
    assert "seats" not in driver.scene


@given(mangled(PBN) | mangled(alone(FIRST_DEAL).to_json().encode()))
def test_a_mangled_file_never_breaks_a_page(data):
    assert upload(Driver(MakerActivity()), data).message
    scene = upload(Driver(ProjectorActivity()), data).scene
    assert "seats" in scene or "message" in scene


@given(st.data())
def test_mangled_boxes_never_break_a_page(data):
    driver = Driver(data.draw(st.sampled_from([MakerActivity, ComposerActivity]))())
    form = next(each for each in driver.session.still["blocks"] if each["type"] == "form")
    boxes = {box["id"]: box["value"] for box in form["boxes"]}
    name = data.draw(st.sampled_from(list(boxes)))
    assert submit(driver, **boxes | {name: data.draw(mangled(boxes[name]))}).session.error is None


def test_the_key_is_hidden_until_asked_for_and_covers_everything():
    assert "Choose a part" in str(Driver(KeyActivity()).scene)
    blocks = [each for part in parts() for each in answers(part, CLASS)]
    texts = [each.get("text", "") for each in blocks]
    told = {row[-1] for each in blocks for row in each.get("rows", [])}
    assert {exercise.answer for exercise in Exercise.all()} <= told
    assert all(f"{study.goal} {study.explanation}" in texts for study in Study.book())
    assert score_sheet(model_play(alone(CLASS.deals[1]), Level.CLUB).pages[0].score) in blocks


def test_the_first_version_of_the_teachers_slots_still_opens():
    for slot, state in json.loads((SAMPLES / "teacher-slots-1.json").read_text()).items():
        LearnerStore.open().write_slot(slot, state, over=0)
    assert made(Driver(MakerActivity())).title == "7b"
    assert Driver(ComposerActivity()).table.study.target == 2
    assert Driver(ResultsActivity()).table.shown.learners[0].name == "Анна"


def test_the_projector_says_when_a_class_deal_has_gone():
    submit(Driver(MakerActivity()), count="3")
    projector = Driver(ProjectorActivity())
    submit(Driver(MakerActivity()), count="1")
    assert "no longer has that deal" in projector.press("Deal 3").message
