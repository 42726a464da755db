from contextlib import suppress
from dataclasses import replace
from email.message import EmailMessage
from pathlib import Path
from textwrap import wrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.pupils import CLASS, marks, played, pupil
from tests.mangling import mangled
from vint import Deal, NotationError
from vint.classroom import DealResult, HandIn
from vint.classroom.finding import MOST_NAMED, find_hand_ins
from vint.classroom.hand_in import FORMAT
from vint.engine import RULE_SETS
from vint.engine.formats import SIZE_LIMIT
from vint.storage.codes import CodeFormat

SAMPLES = Path(__file__).parents[1] / "samples"
ANNA, BO = pupil("Анна", progress=marks(range(40), [3])), pupil("Bo", seed=1)
CHAT = f"10:01 Teacher: {CLASS.code}\n10:02 Анна: {ANNA.line}\n10:03 Bo: {BO.line} thanks"


def mail(line, encoding):
    message = EmailMessage()
    message.set_content(f"Hello,\n{line}\nBye", cte=encoding)
    return message.as_string()


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("bid", ["1S", "3H", "7NT", None])
@pytest.mark.parametrize("dealer", "SE")
def test_a_result_holds_the_score_and_every_card(rules, bid, dealer):
    start = Deal.shuffled(3, dealer=dealer, rules=rules)
    deal = played(start, bid)
    result = DealResult.of(deal)
    assert result.replayed(start) == deal
    assert result.score(start) == deal.score


def test_a_result_that_its_cards_do_not_bear_out_is_not_replayed():
    result = ANNA.work.deals[1]
    with pytest.raises(NotationError, match="do not bear out"):
        replace(result, tricks=result.tricks + 1).replayed(CLASS.deals[0])


@pytest.mark.parametrize("name", ["Zoë", "李明", "مريم", "🙂" * 60, "=1+1", "Vint H. 1", "VINTH1"])
def test_a_line_carries_any_name(name):
    hand_in = replace(ANNA, name=name)
    assert "\n" not in hand_in.line
    assert find_hand_ins(hand_in.line).hand_ins == [hand_in]


def test_a_full_line_fits_in_a_chat_message():
    everything = marks(range(120), range(120))
    assert len(pupil("Александра Иванова", deals=3, progress=everything).line) < 500


def test_the_first_version_still_opens():
    (hand_in,) = find_hand_ins((SAMPLES / "hand-in-1.txt").read_text(encoding="utf-8")).hand_ins
    warm_up, first = hand_in.work.replayed(hand_in.class_set)
    assert (hand_in.name, hand_in.class_set.title) == ("Анна", "7b")
    assert (str(warm_up.contract), str(first.contract), first.declarer) == ("2H", "3D", "S")
    assert (hand_in.work.game.winner, hand_in.work.game.trick) == ("EW", 9)


@pytest.mark.parametrize(
    "text",
    [
        CHAT,
        CHAT.lower().replace("\n", "\r"),
        CHAT + "\n" + CHAT,
        "\r\n".join(f">> {line}" for line in wrap(CHAT, 60)),
        "<br>&gt; ".join(wrap(CHAT, 60)),
        f'Time,Answer\r\n1,"{ANNA.line}"\r\n2,"{BO.line[:70]}\n{BO.line[70:]}"\r\n',
        mail(ANNA.line, "base64") + mail(BO.line, "quoted-printable"),
    ],
    ids=["chat", "case", "twice", "quoted", "html", "csv", "eml"],
)
def test_lines_are_found_in_any_text(text):
    assert find_hand_ins(text) == ([ANNA, BO], [], 0)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (BO.code[:-9], "cut short"),
        (BO.code[:20] + BO.code[26:] + " 2345 6789", "mistyped or has a part missing"),
        (CodeFormat("H", 2, "").pack(b"later"), "newer Vint"),
        (FORMAT.pack(b"\xff" * 900), "not made by Vint"),
        (CodeFormat("P", 1, "").pack(b""), "is a progress code"),
    ],
)
def test_a_damaged_line_is_named_and_the_others_count(sent, cause):
    text = f"Hello\n10:03 Bo: {sent}\n{ANNA.code}"
    found = find_hand_ins(text, mistaken_for=CodeFormat("P", 1, "progress code"))
    (damage,) = found.damage
    assert found.hand_ins == [ANNA]
    assert (damage.line, damage.excerpt[:14]) == (2, "10:03 Bo: VINT")
    assert cause in damage.cause


def test_a_flood_of_damage_is_counted_and_not_listed():
    found = find_hand_ins("VINTH1-" * 5000 + ANNA.line)
    assert (found.hand_ins, len(found.damage), found.damaged) == ([ANNA], MOST_NAMED, 5000)


def test_too_much_is_refused(monkeypatch):
    with pytest.raises(NotationError, match="over 10 MB"):
        find_hand_ins(" " * (SIZE_LIMIT + 1))
    monkeypatch.setattr("vint.classroom.finding.MOST_LINES", 1)
    with pytest.raises(NotationError, match="one class at a time"):
        find_hand_ins(CHAT)


@given(mangled(CHAT))
def test_mangling_never_makes_up_a_result(text):
    assert set(find_hand_ins(text).hand_ins) <= {ANNA, BO}


@given(mangled(FORMAT.unpack(ANNA.code)) | st.binary(max_size=80))
def test_a_forged_line_gives_only_vints_own_errors(payload):
    with suppress(NotationError):
        hand_in = HandIn.from_bytes(payload)
        assert HandIn.from_bytes(FORMAT.unpack(hand_in.code)) == hand_in
        hand_in.work.replayed(hand_in.class_set)
