"""Still pictures: sound SVG, small, and told in words too."""

import re
from html import unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vint.display.still import still_html
from vint.display.still.alt import describe
from vint.display.still.lettering import measure, wrap
from vint.engine import Deal, Position
from vint.table.scene_parts import open_seats, shown_auction, shown_trick


def opened(scene):
    source, alt = re.fullmatch(
        r'(?s)<img src="([^"]*)" alt="([^"]*)"[^<>]*>', still_html(scene)
    ).groups()
    return ElementTree.fromstring(unquote(source.split(",", 1)[1])), unescape(alt)


def texts(svg):
    return [each.text for each in svg.findall(".//{*}text")]


def test_a_whole_deal_shows_every_card_and_stays_small():
    deal = Deal.shuffled(1).at_contract("4D", declarer="S")
    scene = {"title": "A deal", "seats": open_seats(deal.position)}
    svg, alt = opened(scene | {"auction": shown_auction(deal.auction)})
    assert [texts(svg).count(index) for index in ("A", "Q", "10", "2")] == [4] * 4
    assert all(card.label in alt for hand in deal.hands.values() for card in hand)
    assert "Auction: You 4♦, 12 passes." in alt
    assert len(still_html(scene)) < 14_000


def test_a_finished_trick_marks_its_winner():
    position = Position.parse("N:AQ... 8.A.. 3.2.. K9...").after("S3", "S9", "SQ")
    trick = shown_trick(position.table.after(position.legal[0]))
    svg, alt = opened({"title": "A trick", "seats": {"S": {"name": "You"}}, "trick": trick})
    assert "Trick: You 3♠, West 9♠, Partner Q♠, East 8♠. Winner: Partner." in alt
    assert texts(svg).count("★") == 1


def test_hidden_cards_are_only_counted():
    scene = {"title": "Bid", "seats": {"W": {"name": "West", "hidden": 13}}}
    assert describe(scene) == "Bid. West: 13 cards face down."


@pytest.mark.parametrize("name", ["<b>x</b>", "$x$", "a&amp;b", "Юля", "50%25", "\"#'"])
def test_a_name_stays_text(name):
    svg, alt = opened({"title": name})
    assert texts(svg)[0] == name
    assert alt.startswith(name)


@given(st.text())
def test_any_text_in_any_block_gives_a_sound_picture(text):
    line = {"column": 1, "label": text, "sum": text, "points": text}
    blocks = [
        {"type": "text", "text": text},
        {"type": "list", "items": [text]},
        {"type": "grid", "head": [text, ""], "rows": [[text], [text, text]]},
        {"type": "sheet", "columns": [text, text], "above": [line], "below": []},
        {"type": "copy", "label": text, "text": text},
    ]
    svg, _ = opened(
        {"title": text, "blocks": blocks, "bars": [{"label": text, "value": 9, "goal": 5}]}
    )
    assert texts(svg)[-1].startswith("A still picture")


def test_wrapping_keeps_every_word_within_the_room():
    text = "Both sides score for every trick that they take. " * 5
    lines = list(wrap(text, 14, 200))
    assert " ".join(lines) == text.strip()
    assert max(measure(line, 14) for line in lines) <= 200
