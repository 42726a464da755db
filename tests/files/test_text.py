import pytest
from hypothesis import given

from tests.mangling import mangled, unless_refused
from vint import NotationError
from vint.engine.formats import SIZE_LIMIT
from vint.files.text import decode, read_text

RUSSIAN = "Name,Code\n" + "".join(f"{name},VINTP1\n" for name in ["Пётр Ильич", "Анна Иванова"])
WESTERN = "Name,Code\nZoë Müller,€5\nConceição Größe,“VINTP1”\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(RUSSIAN, "cp1251"), (WESTERN, "cp1252"), *((f"{RUSSIAN}李 🂡", each) for each in UNICODE)],
)
def test_text_comes_back_as_it_was_typed(text, encoding, end):
    assert decode(text.replace("\n", end).encode(encoding)) == text


def test_files_joined_from_two_computers_keep_their_codes():
    assert decode(RUSSIAN.encode("utf-8-sig") + WESTERN.encode("cp1252")).count("VINTP1") == 3


@pytest.mark.parametrize("times", [(1, 1), (1, 20), (300, 1)])
def test_a_file_that_is_partly_utf_16_is_refused_and_not_half_read(times):
    line = "Hand-in from Anna: VINTH2-22WJ6-2CTLE-ASXE9\r\n"
    with pytest.raises(NotationError, match="Only a part of this file is UTF-16"):
        decode(line.encode() * times[0] + line.encode("utf-16-le") * times[1])


def test_ruled_lines_are_no_sign_of_a_second_encoding():
    text = f"{'═' * 40}\n{'…' * 40}\n{WESTERN}"
    assert decode(text.encode("utf-16")) == text


def test_padding_at_the_end_is_dropped():
    assert decode(b"Anna\r\n\x1a\x00\x00") == "Anna\n"


def test_a_stray_zero_byte_spoils_no_file():
    assert decode(b"Anna\x00,\n" + WESTERN.encode() * 3) == "Anna ,\n" + WESTERN * 3


@pytest.mark.parametrize(
    ("data", "why"),
    [(b"PK\x03\x04...", "Excel"), (b"%PDF-1.7", "PDF"), (b"\x7fELF\x00\x00\x00\x01", "not text")],
)
def test_what_is_not_text_is_named(data, why):
    with pytest.raises(NotationError, match=why):
        decode(data)


def test_a_file_that_cannot_be_read_is_explained(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    cases = {"huge": "up to 10 MB", "missing": "There is no file", ".": "Cannot open"}
    for name, why in cases.items():
        with pytest.raises(NotationError, match=why):
            read_text(tmp_path / name)
    with pytest.raises(NotationError, match="not the name of a file"):
        read_text(3)


@given(mangled(RUSSIAN.encode()) | mangled(RUSSIAN.encode("utf-16")))
def test_mangled_bytes_give_clean_text_or_our_own_error(data):
    assert not set((unless_refused(decode, data) or "").encode()) & set(b"\r\x00")
