"""Still pictures: sound SVG, small, and told in words too."""

import re
from html import escape, unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.browser.scenes import SCENES, open_seats
from vint.display.still import still_html
from vint.engine import Deal, Position
from vint.table.scene_parts import shown_auction, shown_trick


def opened(scene):
    source, alt = re.search(r'(?s)<img src="([^"]*)" alt="([^"]*)"', still_html(scene)).groups()
    return ElementTree.fromstring(unquote(source.split(",", 1)[1])), unescape(alt)


def tags(html):
    return re.findall(r"</?(\w+)", re.sub('src="[^"]*"', "", html))


def texts(svg):
    return [each.text for each in svg.findall(".//{*}text")]


def test_a_whole_deal_shows_every_card_and_stays_small():
    deal = Deal.shuffled(1).at_contract("4D", declarer="S")
    scene = {"title": "A deal", "seats": open_seats(deal.position)}
    scene["auction"] = shown_auction(deal.auction)
    svg, alt = opened(scene)
    assert [texts(svg).count(index) for index in ("A", "Q", "10", "2")] == [4] * 4
    assert all(card.label in alt for hand in deal.hands.values() for card in hand)
    assert "Auction: You 4♦, 12 passes." in still_html(scene)
    assert len(still_html(scene)) < 14_000


def test_a_finished_trick_marks_its_winner():
    position = Position.parse("N:AQ... 8.A.. 3.2.. K9...").after("S3", "S9", "SQ")
    trick = shown_trick(position.table.after(position.legal[0]))
    svg, alt = opened({"title": "A trick", "seats": {"S": {"name": "You"}}, "trick": trick})
    assert "Trick: You 3♠, West 9♠, Partner Q♠, East 8♠. Winner: Partner." in alt
    assert texts(svg).count("★") == 1


def test_hidden_cards_are_only_counted():
    scene = {"title": "Bid", "seats": {"W": {"name": "West", "hidden": 13}}}
    assert opened(scene)[1] == "West: 13 cards face down."


@pytest.mark.parametrize("name", ["<b>x</b>", "$x$", "a&amp;b", "Юля", "50%25", "\"#'"])
def test_a_name_stays_text(name):
    svg, alt = opened(scene := {"title": name, "seats": {"W": {"name": name, "hidden": 1}}})
    assert texts(svg)[0] == name
    assert alt.startswith(name)
    assert f"<b>{escape(name)}</b>" in still_html(scene)


def page_of(text):
    line = {"column": 1, "label": text, "sum": text, "points": text}
    blocks = [
        {"type": "text", "text": text},
        {"type": "list", "items": [text]},
        {"type": "grid", "head": [text, ""], "rows": [[text], [text, text]]},
        {"type": "sheet", "columns": [text, text], "above": [line], "below": []},
    ]
    return {"title": text, "blocks": blocks, "seats": {"S": {"name": text}}}


@given(st.text(min_size=1))
def test_any_text_in_any_block_stays_text(text):
    assert tags(still_html(page_of(f"<i>{text}"))) == tags(still_html(page_of("plain")))
    assert opened(page_of(text))[0].tag.endswith("svg")


@pytest.mark.parametrize("name", SCENES)
def test_a_still_uses_nothing_that_an_untrusted_notebook_would_drop(name):
    assert not {"svg", "style", "script"} & set(tags(still_html(SCENES[name])))


def test_a_still_map_claims_no_progress():
    assert "3 of 8" not in still_html(SCENES["page"])
