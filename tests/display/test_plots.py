"""A bar chart as a cell's value, and markup that keeps text as text."""

import json
from fractions import Fraction

import pytest

from vint import NotationError, bar_chart
from vint.display.markup import blocks_html
from vint.table.blocks import paragraph


def test_a_bar_chart_is_a_plot_when_live_and_its_figures_when_still():
    chart = bar_chart({4: 35.1, "<b>Юля</b>": -2}, x_label="Cards", y_label="%")
    [plot] = json.loads(chart.scene)["blocks"]
    assert [tick["label"] for tick in plot["ticks"]] == ["4", "<b>Юля</b>"]
    assert [point["y"] for point in plot["series"][0]["points"]] == [35.1, -2]
    assert "<th>&lt;b&gt;Юля&lt;/b&gt;</th><td>-2</td>" in chart._repr_mimebundle_()["text/html"]
    assert repr(chart) == "Cards; %\n4; 35.1\n<b>Юля</b>; -2"


def test_any_number_makes_a_bar_and_nothing_else_does():
    figures = {"a": Fraction(1, 4), "b": float("nan"), "c": 1 / 3}
    points = json.loads(bar_chart(figures, x_label="", y_label="").scene)["blocks"][0]["series"]
    drawn = [(point["y"], point["text"]) for point in points[0]["points"]]
    assert drawn == [(0.25, "1/4"), (0, "nan"), (1 / 3, "0.333333")]
    with pytest.raises(NotationError, match="needs a number"):
        bar_chart({"a": "many"}, x_label="", y_label="")


def test_markup_escapes_text_and_names_its_signs():
    html = blocks_html([paragraph("<u>2♥"), {"type": "grid", "head": ["<u>"], "rows": [["<u>"]]}])
    assert html.count("&lt;u&gt;") == 3
    assert 'aria-label="hearts"' in html


def test_a_bar_chart_of_a_plain_list_is_refused_in_words():
    with pytest.raises(NotationError, match="Give a dictionary"):
        bar_chart([1, 2], x_label="x", y_label="y")
