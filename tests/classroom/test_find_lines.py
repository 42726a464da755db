import html
import io
import json
import sys
import zipfile
from dataclasses import replace
from email.message import EmailMessage
from pathlib import Path
from textwrap import wrap

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.classroom.pupils import CLASS, marks, pupil
from tests.mangling import mangled, unless_refused
from vint import NotationError, Progress
from vint.classroom.hand_in import FORMAT
from vint.classroom.teacher.results.find_lines import find_hand_ins
from vint.engine.formats import SIZE_LIMIT
from vint.files import file_text
from vint.storage.codes import CodeFormat

SAMPLES = Path(__file__).parents[1] / "samples"
FORM = (SAMPLES / "form-answers.xlsx").read_bytes()
ANNA, BO = pupil("Анна", progress=marks(range(40), [3])), pupil("Bo", seed=1)
CHAT = f"10:01 Teacher: {CLASS.code}\n10:02 Анна: {ANNA.line}\n10:03 Bo: {BO.line} thanks"
DASHED = CHAT.replace("-", "\N{EN DASH}")
AS_HTML = "".join(f"<div style='a:b'>{line}</div>" for line in wrap(CHAT, 40))


def mail(text, encoding, *, charset="utf-8", as_html=None, headers=0, attached=None):
    message = EmailMessage()
    message.set_content(f"Hello,\n{text}\nBye", cte=encoding, charset=charset)
    for number in range(headers):
        message[f"X-Scanned-{number}"] = "clean " * 40
    if as_html:
        message.add_alternative(as_html, subtype="html", cte=encoding)
    if attached:
        message.add_attachment(attached, maintype="application", subtype="octet-stream")
    return message.as_string()


def with_subject(text):
    message = EmailMessage()
    message["Subject"] = text
    return message.as_string()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_part(data, name, text):
    with zipfile.ZipFile(data := io.BytesIO(data), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return data.getvalue()


TEXTS = {
    "chat": CHAT,
    "case": CHAT.lower().replace("\n", "\r"),
    "twice": CHAT + "\n" + CHAT,
    "look-alikes": CHAT.replace("VINTH2", "V1NTH2"),
    "quoted": "\r\n".join(f">> {line}" for line in wrap(CHAT, 60)),
    "brackets": f"<Анна> <{ANNA.code}>\n<{BO.line}>",
    "csv": f'Time,Answer\r\n1,"{ANNA.line}"\r\n2,"{BO.line[:70]}\n{BO.line[70:]}"\r\n',
    "br": "<br>&gt; ".join(wrap(CHAT, 60)),
    "div": AS_HTML,
    "p": "".join(f"<p class=MsoNormal>{line}<o:p></o:p></p>\n" for line in wrap(CHAT, 50)),
    "entities": CHAT.replace("-", "&ndash;", 9).replace("-", "&amp;#x2011;"),
    "json": json.dumps({"messages": [{"text": "\n".join(wrap(DASHED, 50))}]}),
    "json of html": json.dumps([{"content": AS_HTML}]).replace("<", r"\u003c").replace("/", r"\/"),
    "json of bytes": json.dumps([DASHED.encode().decode("latin-1")]),
    "two mails": mail(ANNA.line, "base64") + mail(BO.line, "quoted-printable"),
    "two in base64": mail(ANNA.line, "base64") + mail(BO.line, "base64"),
    "many headers": mail(CHAT, "base64", headers=30),
    "trailing spaces": mail(CHAT, "base64").replace("\n", "  \r\n"),
    "soft breaks with spaces": mail(CHAT, "quoted-printable").replace("\n", " \n"),
    "double-spaced": mail(CHAT, "base64").replace("\n", "\n\n"),
    "quoted base64": "".join(f"> {line}\n" for line in mail(CHAT, "base64").splitlines()),
    "en dash": mail(DASHED, "quoted-printable"),
    "cp1251": mail(DASHED, "quoted-printable", charset="cp1251"),
    "gb18030": mail(DASHED, "base64", charset="gb18030"),
    "text and html": mail(CHAT, "quoted-printable", as_html=AS_HTML),
    "both in base64": mail(CHAT, "base64", as_html=AS_HTML),
    "a stray question": f"Bo: <? hm\n{CHAT}\nAnna: ->",
    "an attached mail": mail("", "7bit", attached=mail(CHAT, "base64").encode()),
    "attached": mail("", "7bit", attached=CHAT.encode("utf-16")),
    "attached workbook": mail("", "7bit", attached=workbook([CHAT])),
    "subject": with_subject(ANNA.line) + with_subject(BO.line),
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_lines_are_found_in_any_text(text):
    assert find_hand_ins(text) == ([ANNA, BO], [])


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (BO.code[:-9], "This hand-in line is cut short."),
        (BO.code[:20] + BO.code[26:] + " 2345 6789", "mistyped or has a part missing"),
        (CodeFormat("H", 3, "").pack(b"later"), "newer Vint"),
        (FORMAT.pack(b"\xff" * 900), "not made by Vint"),
        (replace(BO, name=" ").code, "has no name"),
        (Progress().code, "is a progress code"),
    ],
)
def test_a_damaged_line_is_named_and_the_others_count(sent, cause):
    hand_ins, (damage,) = find_hand_ins(f"Hello\n10:03 Bo: {sent}\n{ANNA.code}")
    assert hand_ins == [ANNA]
    assert (damage.line, damage.excerpt[:14]) == (2, "10:03 Bo: VINT")
    assert cause in damage.cause


@pytest.mark.parametrize(
    "damaged", [BO.line[:40], f"10:03 bo: {BO.code[:20]}", BO.code[:-9], f"Bo: {Progress().code}"]
)
def test_a_damaged_line_is_named_even_if_its_sender_has_a_sound_one(damaged):
    for text in (f"{damaged}\n{BO.line}", f"{BO.line}\n{damaged}"):
        hand_ins, damage = find_hand_ins(text)
        assert (hand_ins, len(damage)) == ([BO], 1)


def test_a_later_line_of_the_first_version_that_is_cut_short_is_named():
    hand_ins, (damage,) = find_hand_ins((SAMPLES / "hand-in-1-cut-later-line.txt").read_text())
    assert [each.name for each in hand_ins] == ["Anna"]
    assert (damage.line, damage.excerpt) == (2, "11:04 Hand-in from Anna: VINTH1…")
    assert "cut short" in damage.cause


def test_a_damaged_line_in_both_parts_of_a_mail_is_named_once():
    text = mail(BO.line[:70], "base64", as_html=f"<p>{html.escape(BO.line[:70])}</p>")
    assert [each.excerpt for each in find_hand_ins(text).damage] == ["Hand-in from Bo: VINTH2…"]


def test_an_attachment_that_cannot_be_read_is_named():
    hand_ins, (damage,) = find_hand_ins(mail(BO.line, "base64", attached=b"\x89PNG" + bytes(99)))
    assert (hand_ins, "is a picture" in damage.cause) == ([BO], True)


def test_a_mail_that_is_cut_short_is_named_and_keeps_the_numbers_of_later_lines():
    lines = mail(ANNA.line, "base64").splitlines()[:7]
    found = find_hand_ins("\n".join([*lines, "", BO.line[:70]]))
    assert [each.line for each in found.damage] == [5, 9]


def test_a_forms_workbook_is_read_as_it_is():
    hand_ins, (damage,) = find_hand_ins(file_text(FORM))
    assert [each.name for each in hand_ins] == ["Анна"]
    assert (damage.line, "Bo" in damage.excerpt) == (3, True)


def test_a_workbooks_rich_text_is_read():
    rich = CellRichText(f"{ANNA.line[:50]}_x000D_", TextBlock(InlineFont(b=True), ANNA.line[50:]))
    assert find_hand_ins(file_text(workbook([rich, 7, None, BO.line]))) == ([ANNA, BO], [])


def test_a_site_that_cannot_fetch_the_workbook_reader_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(NotationError, match="save the file as CSV"):
        file_text(FORM)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (with_part(FORM, "padding", " " * SIZE_LIMIT), "unpacks to over 10 MB"),
        (FORM.replace(b"worksheets/sheet1", b"worksheets/sheet1"[::-1], 1), "damaged"),
        (FORM[:-99], "damaged"),
    ],
    ids=["large", "bad part", "cut short"],
)
def test_a_bad_workbook_is_refused_in_words(data, why):
    with pytest.raises(NotationError, match=why):
        file_text(data)


def test_too_much_is_refused_and_a_flood_of_damage_spoils_nothing(monkeypatch):
    with pytest.raises(NotationError, match="over 10 MB"):
        find_hand_ins(" " * (SIZE_LIMIT + 1))
    hand_ins, damage = find_hand_ins("".join(f"VINTH1-{n}\n" for n in range(3000)) + ANNA.line)
    assert (hand_ins, len(damage)) == ([ANNA], 2000)
    monkeypatch.setattr("vint.classroom.teacher.results.find_lines.MOST_LINES", 1)
    with pytest.raises(NotationError, match="one class at a time"):
        find_hand_ins(CHAT)


@pytest.mark.parametrize(
    "kind", ["chat", "json of html", "text and html", "both in base64", "subject"]
)
@given(data=st.data())
def test_mangling_never_makes_up_a_result(kind, data):
    assert set(find_hand_ins(data.draw(mangled(TEXTS[kind]))).hand_ins) <= {ANNA, BO}


@given(mangled(FORM))
def test_a_mangled_workbook_is_refused_or_makes_up_no_result(data):
    text = unless_refused(file_text, data) or ""
    assert {each.name for each in find_hand_ins(text).hand_ins} <= {"Анна"}
