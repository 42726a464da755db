from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given

from tests.mangling import mangled
from vint import Deal, NotationError, read_deals
from vint.engine import format_hands
from vint.engine.pbn import parse_deals

SAMPLE = Path(__file__).parents[1] / "samples" / "deals.pbn"
TEXT = SAMPLE.read_text(encoding="utf-8")
A = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"
B = "N:.AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432 AKQJT98765432..."
C = "N:432.432.432.5432 AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876"
IN_SAMPLE = [Deal.parse(A, dealer="S"), Deal.parse(B, dealer="E"), Deal.parse(C)]


def dealers(text):
    letters = {A: "A", B: "B", C: "C"}
    deals = parse_deals(text.format(A=f'[Deal "{A}"]', B=f'[Deal "{B}"]', C=f'[Deal "{C}"]'))
    return " ".join(f"{letters[format_hands(deal.dealt)]}:{deal.dealer}" for deal in deals)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n", " \r\r\n"])
def test_the_sample_reads_alike_however_it_is_saved(tmp_path, encoding, end):
    (tmp_path / "x.pbn").write_bytes(TEXT.replace("\n", end).encode(encoding))
    assert read_deals(tmp_path / "x.pbn") == IN_SAMPLE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('[Dealer "E"]\n{A}\n\n{B}', "A:E B:N"),
        ('{A}\n[Dealer "E"]\n \n[Dealer "#"]\n{B}', "A:E B:E"),
        ('[Dealer "##W"]\n{A}\n\n{B}\n\n[Dealer "S"]\n{C}', "A:W B:W C:S"),
        ('[Dealer "##W"]\n{A}\n\n[Dealer "S"]\n{B}\n\n{C}', "A:W B:S C:N"),
        ('[Dealer "E"]\n{A}\n\n[Dealer "##"]\n{B}\n\n{C}', "A:E B:E C:E"),
        ('[Dealer "E"]\n{A}\n\n[Deal "#"]\n\n{B}\n\n[Dealer "E"]\n{A}', "A:E B:N"),
        ('[Dealer "E"]\n{A}\n\n[Dealer "W"]\n[Deal "#"]', "A:E A:W"),
        (f'[Deal "##{A}"]\n[Board "1"]\n\n[Board "2"]\n[Dealer "W"]', "A:N A:W"),
        ('[Board "1"]\n[Deal "?"]\n\n[Deal ""]\n\n[Deal "N:- - - -"]\n\n{A}', "A:N"),
        ('[Board "1"]\n[Dealer "E"]\n\n{A}', "A:N"),
        ('[Dealer "E"]\n{A}\n[Dealer "S"]\n{B}\n{C}', "A:E B:S C:N"),
        ('[ DEALER\t"west" ] {A}', "A:W"),
        ("[Dealer “E”]\n{A}", "A:E"),
        ('[Dealer "E"]\n[West "O"Neill"]\n[Site "C:\\"]\n[Note "a \\" ; {{"]\n{A}', "A:E"),
        ('[Dealer "E"]\n% {B}\n; {{ {C}\n{{\n\n; }}\n{A}', "A:E"),
        ('[Dealer "E"]\n[ScoreTable "Names"]\n"a {{ b"\n{A}', "A:E"),
        ('[Dealer "E"]\n[Deal "' + A.replace(" A5", "\nA5") + '"]', "A:E"),
    ],
)
def test_dealers_and_repeats(text, expected):
    assert dealers(text) == expected


@pytest.mark.parametrize(
    ("tag", "why"),
    [
        (f'[Deal "{A[:-1]}"]', "has 12 cards"),
        (f'[Deal "{A[:-1]}2"]', "dealt twice"),
        (f'[Deal "{A[:-1]}X"]', "not a rank"),
        (f'[Deal "{A[:30]}', "cut short"),
        (f"[Deal {A}]", "mistyped"),
        (f'[Deal "X{A[1:]}"]', "not a seat"),
        (f'[Deal "{A[:35]} - -"]', "Only one hand"),
        (f'[Deal "{A[:51]} -"]', "South's hand.* 12 cards"),
        (f'[Deal "{A[2:]}"] [Dealer "E"]', "whose hand comes first"),
        (f'[Dealer "Q"] [Deal "{A}"]', "not a seat"),
    ],
)
def test_a_broken_deal_stops_the_reading_with_its_board_and_line(tag, why):
    with pytest.raises(NotationError, match=f"^Board 17, line 6: .*{why}"):
        parse_deals(f'[Deal "{B}"]\n{{ two\nlines }}\n\n[Board "17"]\n{tag}\n\n[Deal "{C}"]')


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no deals"),
        ('[Deal "#"]', "line 1: .* there is none"),
        (f'[Deal "{A}"]\n{{ oops\n\n[Deal "{B}"]', "Line 2: a comment"),
        (" " * 10_000_001, "over 10 MB"),
        (None, "is text"),
        ('[Event "' + "\n" * 500_000, "no deals"),
    ],
    ids=["empty", "nothing to repeat", "open comment", "huge", "no text", "endless tag"],
)
def test_other_faults_are_named(text, why):
    with pytest.raises(NotationError, match=why):
        parse_deals(text)


@given(mangled(TEXT))
def test_mangled_text_gives_whole_deals_or_our_own_error(text):
    with suppress(NotationError):
        assert {len(hand) for deal in parse_deals(text) for hand in deal.dealt.values()} == {13}
