import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mangling import mangled, unless_refused
from vint import NotationError
from vint.engine.formats import NewerFormatError
from vint.storage.codes import ALPHABET, CodeFormat

NOTE = CodeFormat("N", 1, "note")
PAYLOAD = b"thirteen tricks"
CODE = NOTE.pack(PAYLOAD)


@given(st.binary(max_size=300))
def test_any_bytes_come_back(payload):
    assert NOTE.unpack(NOTE.pack(payload)) == payload


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", "\N{EN DASH}"),
        " ".join(CODE),
        "\N{ZERO WIDTH SPACE}".join(CODE),
        "".join(chr(ord(sign) + 0xFEE0) for sign in CODE),
        "> > " + "\r\n> > ".join(textwrap.wrap(CODE, 3)),
        f"“{CODE}”",
        f"`{CODE}`.",
        f"I love Vint now! Here is mine:{CODE}thanks",
        *(head + CODE[6:] for head in ("VINTNl", "V1NTN1", "VlNTNl", "vintni", "vlntn1")),
        CODE.replace("T", "\N{CYRILLIC CAPITAL LETTER TE}"),
        f"Vint n.3, code: {CODE}",
        f"Vint {CODE}",
        f"{CODE[:20]} oops, I meant {CODE}",
    ],
)
def test_a_code_survives_mail_and_chat(text):
    assert NOTE.unpack(text) == PAYLOAD


def test_every_slip_of_one_character_is_caught():
    bare = CODE.replace("-", "")
    slips = set()
    for at in range(len(bare)):
        head, tail = bare[:at], bare[at + 1 :]
        slips |= {head + sign + tail for sign in ["", *ALPHABET, *"01IOЖß"]}
        slips |= {head, head + tail[:1] + bare[at] + tail[1:]}
    alike = {f"V{one}NTN{other}{bare[6:]}" for one in "I1L" for other in "I1L"}
    for slip in slips - alike:
        with pytest.raises(NotationError) as caught:
            NOTE.unpack(slip)
        assert caught.type is not NewerFormatError


def test_codes_are_found_with_their_lines_and_a_damaged_one_spoils_no_other():
    other = CodeFormat("X", 1, "other").pack(b"no")
    found = list(NOTE.find(f"Anna: {CODE[:-3]}\n\nBoris: {CODE}\n{other}\n{CODE[:-3]}"))
    assert [each.line for each in found] == [1, 3, 5]
    assert "mistyped" in str(found[0].content)
    assert found[1].content == PAYLOAD
    assert "cut short" in str(found[2].content)


@pytest.mark.parametrize(
    "words", ["Vint n.3", "Kevin T N2", "Vint night at 8", "It begins VINTN1.", "VLNTN2-23456"]
)
def test_ordinary_words_are_not_a_damaged_code(words):
    assert [each.content for each in NOTE.find(f"{words}: {CODE} {words}")] == [PAYLOAD]


def test_words_after_a_code_cannot_make_a_head_of_its_last_letter():
    code = next(code for n in range(256) if (code := NOTE.pack(bytes([n]))).endswith("V"))
    assert NOTE.unpack(f"{code} in this mail") == NOTE.unpack(code)


def test_a_newer_code_and_one_of_another_kind_are_told_apart():
    with pytest.raises(NewerFormatError, match="Update Vint"):
        NOTE.unpack(CodeFormat("N", 2, "note").pack(PAYLOAD))
    with pytest.raises(NotationError, match="begins VINTN1"):
        NOTE.unpack(CodeFormat("X", 1, "other").pack(PAYLOAD))


def test_sizes_are_limited():
    assert NOTE.unpack(NOTE.pack(bytes(20_000))) == bytes(20_000)
    with pytest.raises(NotationError, match="too much"):
        NOTE.pack(bytes(21_000))
    with pytest.raises(NotationError, match="over 10 MB"):
        NOTE.unpack(CODE + " " * 10**7)
    with pytest.raises(NotationError, match="over 50,000 codes"):
        NOTE.unpack("VINTN1-" * 10**6)


@given(mangled(CODE))
def test_a_mangled_code_is_never_misread(text):
    assert unless_refused(NOTE.unpack, text) in (PAYLOAD, None)
