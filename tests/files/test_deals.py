import html
import json
import re
from dataclasses import replace
from email.message import EmailMessage
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mangling import mangled, unless_refused
from vint import Deal, NotationError, Rules, VintError, read_deals
from vint.engine import BIDS, RULE_SETS, Chance, format_hands
from vint.files import format_pbn, parse_deal_file, write_deals

SAMPLE = Path(__file__).parents[1] / "samples" / "deals.pbn"
TEXT = SAMPLE.read_text(encoding="utf-8")
A = "N:K72.A84.KJ5.9642 QJ94.J97.T3.KJ85 A5.K63.AQ9864.A7 T863.QT52.72.QT3"
B = "N:.AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432 AKQJT98765432..."
C = "N:432.432.432.5432 AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876"
LIN = "SA5HK63DAQ9864CA7,ST863HQT52D72CQT3,SK72HA84DKJ5C9642"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
IN_SAMPLE = [Deal.parse(A, dealer="S"), Deal.parse(B, dealer="E"), Deal.parse(C)]


def dealers(text):
    letters = {A: "A", B: "B", C: "C"}
    found = parse_deal_file(text.format(A=f'[Deal "{A}"]', B=f'[Deal "{B}"]', C=f'[Deal "{C}"]'))
    assert found.faults == []
    return " ".join(f"{letters[format_hands(deal.dealt)]}:{deal.dealer}" for deal in found.deals)


@pytest.mark.filterwarnings("ignore:A comment on line")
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
        ('[Dealer "##W"]\n{A}\n\n[Dealer "#"]\n{B}\n\n{C}', "A:W B:W C:N"),
        ('[Deal "N:SK72.HA84.DKJ5.C9642 ♠QJ94♥J97♦103♣KJ85 cA7.dAQ9864.hK63.sA5 -"]', "A:N"),
        ('[Deal "N:S.HAKQJT98765432.D-.C DAKQJT98765432 - SAKQJT98765432.H.D.C"]', "B:N"),
        (A, "A:N"),
        ("\x1b[32m{A}\x1b[0m\n\n{B}", "A:N B:N"),
        ('[Dealer "E"]\n{A}\n\n[Dealer "##"]\n{B}\n\n{C}', "A:E B:E C:E"),
        ('[Dealer "E"]\n{A}\n\n[Deal "#"]\n\n{B}\n\n[Dealer "E"]\n{A}', "A:E B:N"),
        ('[Dealer "E"]\n{A}\n\n[Dealer "W"]\n[Deal "#"]', "A:E A:W"),
        (f'[Deal "##{A}"]\n[Board "1"]\n\n[Board "2"]\n[Dealer "W"]', "A:N A:W"),
        ('[Board "1"]\n[Deal "?"]\n\n[Deal ""]\n\n[Deal "N:- - - -"]\n\n{A}', "A:N"),
        ('[Board "1"]\n[Dealer "E"]\n\n{A}', "A:E"),
        ('[Board "1"]\n[Dealer "E"]\n\n[Board "2"]\n{A}', "A:N"),
        ('[Board "1"]\n{A}\n\n[Dealer "S"]\n\n[Board "2"]\n{B}', "A:S B:N"),
        ('[Board "1"]\n{A}\n\n[Dealer "S"]\n[Board "2"]\n\n{B}', "A:N B:S"),
        ('{A}\n\n[Dealer "S"]\n\n{B}\n\n[Dealer "W"]', "A:S B:W"),
        ('{A}\n[Dealer "S"]\n\n{B}', "A:S B:N"),
        ('{A}\n\n[Dealer "S"]\n{B}', "A:N B:S"),
        ('> [Dealer "E"]\n> {A}\n>\n> {B}', "A:E B:N"),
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
        (f'[Deal "{A[:35]} - -"]', "at least three"),
        (f'[Deal "{A[:51]} -"]', "South's hand.* 12 cards"),
        (f'[Deal "{A[2:]}"] [Dealer "E"]', "whose hand comes first"),
        (f'[Dealer "Q"] [Deal "{A}"]', "not a seat"),
        (f'[Deal "{A}"] {{ oops', "never closes"),
        (f'[Deal "{A}"] [VintCalls "2H 1S"]', "does not outrank"),
        (f'[Deal "{A}"] [VintVersion "2"]', "newer Vint"),
        (f'[Deal "{A}"] [VintRules "{{"]', "house rules"),
    ],
)
def test_a_broken_board_is_named_and_the_others_can_be_had(tmp_path, tag, why):
    text = f'[Deal "{B}"]\n{{ two\nlines }}\n\n[Board "17"]\n{tag}\n\n[Deal "{C}"]'
    found, named = parse_deal_file(text), f"Board 17, line 6: .*{why}"
    assert found.deals == [Deal.parse(B), Deal.parse(C)]
    assert [bool(re.match(f"Left out: {named}", each)) for each in found.remarks] == [True]
    (path := tmp_path / "x.pbn").write_text(text)
    with pytest.raises(NotationError, match=f"^{named}.* skip_broken=True"):
        read_deals(path)
    with pytest.warns(UserWarning, match=named):
        assert read_deals(path, skip_broken=True) == found.deals


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "no deals"),
        ('[Deal "#"]', "line 1: .* there is none"),
        (" " * 10_000_001, "over 10 MB"),
        (None, "is text"),
        ('[Event "' + "\n" * 500_000, "no deals"),
        ("[Deal]" + "[" * 1_000_000, "over 1,000,000 tags"),
        ("[Deal]" + "{" * 1_000_000, "never closes"),
        ('[Deal "x"]' * 1001, "Over 1,000 boards are broken"),
        ("md|x|" * 1001, "Over 1,000 boards are broken"),
        ("md|1" + "S" * 1_000_000 + "|", "too long for a hand"),
        (f'[Deal "{A}"] [VintCalls "{"P " * 2001}"]', "over 2,000 calls"),
        (f"{VIEWER}bbo=y&myhand=M-1-2", "holds no cards"),
    ],
    ids=range(12),
)
def test_other_faults_are_named(text, why):
    with pytest.raises(NotationError, match=why):
        parse_deal_file(text)


def test_boards_are_limited_and_a_page_reads_only_what_it_needs(monkeypatch):
    found = parse_deal_file(TEXT + "\n" + '[Deal "x"]' * 2000, most=2)
    assert (found.deals, found.remarks[1]) == (IN_SAMPLE[:2], "Only the first 2 deals were taken.")
    monkeypatch.setattr("vint.files.deals.MOST_BOARDS", 2)
    with pytest.raises(NotationError, match="over 2 boards"):
        parse_deal_file(TEXT)


@pytest.mark.parametrize(
    ("text", "dealer"),
    [
        (f"qx|o1|md|3{LIN}|rh||ah|Board 1|sv|0|pg||", "N"),
        (f"pn|a,b,c,d|st||md|1{LIN},|", "S"),
        (f"MD|4{LIN},SQJ94HJ97DT3CKJ85|".lower(), "E"),
        (f"md|2{LIN[:30]}\n{LIN[30:]}".replace("T", "10"), "W"),
        (f"nt|ask your md|qx|o1|md|2{LIN}|pg||\nqx|c1|md|2{LIN}|", "W"),
        ("md|SA5HK63DAQ9864CA7,,SK72HA84DKJ5C9642,SQJ94HJ97DT3CKJ85|", "N"),
        (f"{VIEWER}lin=pn|A B,c&d,e,f|md|4{LIN}|", "E"),
        (f"See <{VIEWER}bbo=y&lin={quote(f'st||md|4{LIN}|rh||')}>.", "E"),
        (f"{VIEWER}lin={quote(quote(f'md|4{LIN}|'))}", "E"),
        (f"({VIEWER}d=w&s=sa5hk63daq9864ca7&amp;n=sk72ha84dkj5c9642&w=st863hqt52d72cqt3).", "W"),
    ],
)
def test_lin_is_read_from_a_file_or_an_address(text, dealer):
    found = parse_deal_file(text)
    assert (found.deals, found.remarks) == ([Deal.parse(A, dealer=dealer)], [])


B_LIN = "md|4CAKQJT98765432,SAKQJT98765432,HAKQJT98765432|"
BY_SEAT = f"{VIEWER}n=sk72ha84dkj5c9642&s=sa5hk63daq9864ca7&w=st863hqt52d72cqt3&d=w"
A_PBN = f'% PBN 2.1\n[Dealer "W"]\n[Deal "{A}"]\n'


def mailed(text, encoding, subtype="plain"):
    message = EmailMessage()
    message.set_content(text, cte=encoding, subtype=subtype)
    return message.as_string()


def attached(data, name, kind="application/octet-stream", **options):
    message = EmailMessage()
    message.set_content(A_PBN)
    message.add_attachment(data, *kind.split("/"), filename=name, **options)
    return message.as_string()


B_PBN = f'[Dealer "E"]\n[Deal "{B}"]\n'
MIXED = {
    "a link in LIN's chat": f"qx|o1|md|2{LIN},|nt|see {VIEWER}myhand=M-1|pg||\nqx|o2|{B_LIN}",
    "an address after LIN": f"md|2{LIN}|\n{VIEWER}lin={quote(B_LIN)}",
    "LIN after an address": f"{BY_SEAT} and then {B_LIN}",
    "LIN after PBN": f"{A_PBN}\n{B_LIN}",
    "PBN after LIN": f'md|2{LIN}|\n[Dealer "E"]\n[Deal "{B}"]',
    "prose after PBN": f"{A_PBN}Try this too; {VIEWER}lin={B_LIN}",
    "a stray bar": f"Anna| md|2{LIN}| Bo| {B_LIN}",
    "a page": f'<p><a href="{html.escape(BY_SEAT)}">Board 4</a></p><p>{B_LIN}</p>',
    "a mail's link scanner": f"https://example.org/?url={quote(BY_SEAT, safe='')}&d=1\n"
    f"https://example.org/?url={quote(f'{VIEWER}lin={quote(B_LIN)}', safe='')}&data=1",
    "a wrapped address": BY_SEAT.replace("&d=", "\n&d=\n") + f"\n{B_LIN}",
    "quoted-printable": mailed(f"{BY_SEAT}\n{VIEWER}lin={quote(B_LIN)}", "quoted-printable"),
    "base64": mailed(A_PBN, "base64") + mailed(f"<p>{B_LIN}</p>", "base64", "html"),
    "a chat's export": json.dumps({"messages": [{"text": A_PBN}, {"text": B_LIN}]}),
    "an export cut short": json.dumps([{"text": A_PBN}, {"id": 1e30, "text": B_LIN}])[:-3],
    "an attached export": attached(json.dumps({"text": B_PBN}, indent=1).encode(), "chat.json"),
    "a comment that looks like JSON": f'{{ He said "Lead": "low" }}\n{A_PBN}\n{B_PBN}',
    "cells of CSV": "".join(
        '1,"' + each.replace('"', '""') + '"\n' for each in (A_PBN[10:], B_PBN)
    ),
    "an attached mail": attached(mailed(B_PBN, "base64").encode(), "board.eml"),
    "a folded header": A_PBN + mailed(B_LIN, "base64").replace(": base64", ":\n base64"),
    "a false label": attached(B_PBN.encode("utf-16"), "b", "text/x", params={"charset": "latin-1"}),
    "a quoted address in base64": mailed(f"> {BY_SEAT[:-4]}\n> &d=w\n{B_LIN}", "base64"),
    "a rule in quoted-printable": mailed(f"-----\n{BY_SEAT}\n--Bo\n{B_LIN}", "quoted-printable"),
    "an mbox": mailed(A_PBN, "quoted-printable") + "From bo Mon Jan  4 10:00:00 2027\n\n"
    f"{VIEWER}s=cakqjt98765432&w=sakqjt98765432&n=hakqjt98765432&d=e",
    "a shortened link": f'<a href="{BY_SEAT}"><b>{BY_SEAT[:70]}…</b></a> {B_LIN}',
    "headings and lists": f"<h3>Board 4</h3>md|2{LIN}|<dl><dt>Board 5</dt><dd>{B_LIN}</dd>",
    "a stray question": f"what <? {BY_SEAT} or > {B_LIN}",
    "a forum's link after PBN": f"{A_PBN}[url={VIEWER}lin={quote(B_LIN)}]this[/url]",
    "an indented wrap": BY_SEAT.replace("&d=", "\n    &d=") + f"\n{B_LIN}",
    "a wrap in the page's name": BY_SEAT.replace("viewer", "\nviewer") + f"\n{B_LIN}",
    "a wrap in LIN's key": f"m\nd|2{LIN}|\n" + B_LIN.replace("md", "md\n"),
    "a result under an address": f"{BY_SEAT}\n  3NT=\n{B_LIN}",
    "a numbered list": f" 1.{BY_SEAT}\n 2.{VIEWER[8:]}lin={quote(B_LIN)}",
    "prose under an address": f"{BY_SEAT}\nQ&A at five\n{B_LIN}",
}


@pytest.mark.parametrize("text", MIXED.values(), ids=MIXED)
def test_every_deal_in_a_mixed_text_is_read_in_order(text):
    found = parse_deal_file(text)
    assert found.deals == [Deal.parse(A, dealer="W"), Deal.parse(B, dealer="E")]
    assert found.remarks == []


@pytest.mark.parametrize(
    "mine",
    [
        f"Mine was {C}.",
        f"<h3>Board 4</h3>{C}",
        f"<{C}>",
        f"I had <ten points in {C} -> no bid",
        C.replace(" ", ", "),
        f"{C}\nYou hold S: T98.JT98.JT9.JT9 opposite 432.432.432.5432. What do you bid?",
        C.replace(":", ":  ").replace(" T98", "\nT98"),
        C.replace("AKQJ.AKQ.AKQ.AKQ", "♠AKQJ.♥AKQ.♦AKQ.♣AKQ"),
        f"{C} or S: AK2.Q3.J87.96532, from 192.168.234.234, 192.168.234.235 {'.' * 40}",
    ],
)
def test_four_hands_are_found_among_other_deals(mine):
    assert dealers(f"{mine}\nAnd yours?\n{B_LIN}") == "C:N B:E"


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (f"{A_PBN}{VIEWER}myhand=M-1", "line 4: This address holds no cards"),
        (f"{A_PBN}{VIEWER[:-1]}-3Flin-3Dmd-257C", "line 4: This address holds no cards"),
        (f"{A_PBN}{BY_SEAT[:-1]}x", "not a seat"),
        (f"{A_PBN}{{ {B_LIN} }}", "A comment on line 4 holds a deal"),
        (f'{A_PBN}Or this; [Deal "{B}"]', "A comment on line 4 holds a deal"),
        (f'[Deal "{B}"]\n\n[Dealer "S"]\n\n[Deal "{C}"]', "line 3: This Dealer tag could belong"),
        (f"{A_PBN}{{ {C} }}", "A comment on line 4 holds a deal"),
        (A_PBN + C.replace("AKQJ", "AKXJ"), "line 4: These hands are cut short or mistyped"),
        (A_PBN + C[:45], "line 4: These hands"),
        (A_PBN + C[2:], "line 4: These hands"),
        (A_PBN + C.replace("JT98", "JT\n98"), "line 4: These hands"),
        (f"{A_PBN}{VIEWER}lin=st||md|", "line 4: This address holds no cards"),
        (A_PBN + BY_SEAT[:-1], "line 4: This address is cut short"),
        (attached(b"PK\x03\x04" + bytes(99), "week 2.docx"), "'week 2.docx', on line 18"),
        (attached(b"\x89PNG" + bytes(99), "board.png", "image/png"), "is a picture"),
    ],
    ids=range(15),
)
def test_no_deal_is_passed_over_in_silence(text, remark):
    found = parse_deal_file(text)
    assert len(found.deals) == 1
    assert [remark in each for each in found.remarks] == [True]


def test_a_logo_is_passed_over_and_an_attachment_is_blamed_if_nothing_else_holds_a_deal():
    logo = attached(b"\x89PNG" + bytes(99), "logo.png", "image/png", disposition="inline")
    assert parse_deal_file(logo).remarks == []
    with pytest.raises(NotationError, match=r"'deals\.pdf'.* is a PDF"):
        parse_deal_file(attached(b"%PDF-1.7" + bytes(99), "deals.pdf").replace(A_PBN, ""))


@pytest.mark.parametrize("name", ["Club <A>", "Q&notes"])
def test_house_rules_read_back_whatever_their_name(name):
    deal = Deal.shuffled(1, rules=replace(Rules.parse("foster"), name=name))
    assert parse_deal_file(format_pbn(deal)).deals == [deal]


def test_what_is_written_is_in_the_export_format(tmp_path):
    write_deals(Deal.parse(A, dealer="S").after("2H"), path := tmp_path / "x.pbn")
    lines = path.read_bytes().decode("ascii").split("\r\n")
    assert lines[:2] == ["% PBN 2.1", "% EXPORT"]
    assert " ".join(line[1:].split()[0] for line in lines[2:-1]) == (
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer "
        "Contract Result VintCalls VintRules VintVersion"
    )
    north, east, south, west = A[2:].split()
    assert f'[Deal "S:{south} {west} {north} {east}"]' in lines


def test_a_broken_lin_board_is_named():
    found = parse_deal_file(f"md|1{LIN}|\nqx|o2|md|1{LIN[:-1]}|\nmd|1S|ah|Board 3|")
    assert found.deals == [Deal.parse(A, dealer="S")]
    assert [(fault.number, fault.line) for fault in found.faults] == [("2", 2), ("3", 3)]


@pytest.mark.parametrize("text", [TEXT, f"md|1{LIN}|mb|1D|mb|p|pc|H2|"], ids=["pbn", "lin"])
def test_a_bridge_auction_is_left_out_with_a_word(text):
    found = parse_deal_file(text)
    assert found.deals[0] == Deal.parse(A, dealer="S")
    assert "Only the hands and the dealers" in found.remarks[-1]


@st.composite
def deals(draw):
    house = st.builds(replace, st.just(Rules.parse("foster")), name=st.text(max_size=9))
    rules = draw(st.sampled_from(list(RULE_SETS.values())) | house)
    deal = Deal.shuffled(draw(st.integers(0, 3)), dealer=draw(st.sampled_from("NESW")), rules=rules)
    chance = Chance("pbn", draw(st.integers(0, 99)))
    for _ in range(draw(st.sampled_from([0, 3, 30, 99]))):
        if deal.turn:
            deal = deal.after(deal.legal[0] if chance.random() < 0.9 else chance.pick(deal.legal))
    return deal


@given(st.lists(deals(), min_size=1, max_size=3), st.text())
def test_what_is_written_reads_back_equal_whatever_its_other_tags(written, name):
    found = parse_deal_file(format_pbn([*written, written[0]], tags=[{"North": name}]))
    assert (found.deals, found.remarks) == ([*written, written[0]], [])


def test_the_longest_auction_keeps_to_the_length_of_a_line(tmp_path):
    deal = Deal.parse(A).after(*(call for bid in BIDS for call in (bid, *["pass"] * 11)))
    write_deals(deal, path := tmp_path / "x.pbn")
    assert read_deals(path) == [deal]
    assert max(map(len, path.read_text().splitlines())) <= 255


def test_the_first_version_of_vints_own_tags_still_opens():
    played, begun = read_deals(SAMPLE.with_name("written-1.pbn"))
    assert (str(played), str(played.contract), played.tricks_won["NS"]) == (A, "4D", 9)
    assert (begun.rules.name, begun.rules.ace, len(begun.actions)) == ("Ours", 7, 2)


def test_a_bridge_program_reads_the_hands_that_vint_writes():
    endplay_pbn = pytest.importorskip("endplay.parsers.pbn", reason="endplay is not installed")
    text = format_pbn(read_deals(SAMPLE.with_name("written-1.pbn")))
    assert [Deal.parse(board.deal.to_pbn()) for board in endplay_pbn.loads(text)] == [
        Deal.parse(A),
        Deal.parse(C),
    ]


def test_what_cannot_be_written_is_explained_and_spoils_no_file(tmp_path):
    (path := tmp_path / "x.pbn").write_text("kept")
    for given_deals, why in (([], "no deals"), (A, "not a deal"), ([Deal.parse(A), 7], "7 is not")):
        with pytest.raises(NotationError, match=why):
            write_deals(given_deals, path)
    assert path.read_text() == "kept"
    with pytest.raises(VintError, match="Cannot write"):
        write_deals(IN_SAMPLE, tmp_path / "no" / "x.pbn")


@pytest.mark.parametrize(
    "good",
    [
        TEXT,
        SAMPLE.with_name("written-1.pbn").read_text(),
        f"qx|o1|md|3{LIN}|ah|Board 1|mb|1D|\nqx|o2|md|1{LIN},|",
        f"{VIEWER}lin={quote(f'md|4{LIN}|')}",
        f"{VIEWER}d=w&s=sa5hk63daq9864ca7&n=sk72ha84dkj5c9642&w=st863hqt52d72cqt3",
    ],
    ids=["pbn", "vint", "lin", "lin address", "address"],
)
@given(st.data())
def test_mangled_text_gives_whole_deals_or_our_own_error(good, data):
    if found := unless_refused(parse_deal_file, data.draw(mangled(good))):
        assert {len(hand) for deal in found.deals for hand in deal.dealt.values()} == {13}
        assert parse_deal_file(format_pbn(found.deals)).deals == found.deals
