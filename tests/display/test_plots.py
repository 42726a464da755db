"""Plots and markup: the same every time, with text kept as text."""

import base64
import re
import sys
from xml.etree import ElementTree

import matplotlib

from vint.display.markup import blocks_html
from vint.display.plots import NO_MATPLOTLIB, bar_chart, count_points, plot_html
from vint.table.blocks import paragraph

NAMES = ["<b>Юля</b>", r"$\nonsense$", "李\x07"]


def plot():
    def draw(axes):
        axes.bar(NAMES, [1000, -2000, 3000], label="Points")
        count_points(axes)

    figures = {"type": "grid", "head": ["Learner", "Lead"], "rows": [[NAMES[0], "1,000"]]}
    return plot_html(
        draw, says="Who <i>leads</i>.", x_label="Learner", y_label="Lead", figures=figures
    )


def test_a_plot_keeps_names_as_text_at_both_widths(recwarn):
    html = plot()
    pictures = [base64.b64decode(each) for each in re.findall('base64,(.*?)"', html)]
    roots = [ElementTree.fromstring(each) for each in pictures]
    assert len({root.get("width") for root in roots}) == 2
    for root in roots:
        texts = {text.strip() for text in root.itertext()}
        assert texts >= {*NAMES[:2], "李", "Learner", "Lead", "Points", "−2,000"}
    assert "<p>Who &lt;i&gt;leads&lt;/i&gt;.</p>" in html
    assert not [each for each in recwarn if each.category is UserWarning]


def test_a_plot_ignores_and_keeps_the_users_settings():
    plain = plot()
    with matplotlib.rc_context({"font.size": 30, "axes.facecolor": "red"}):
        assert plot() == plain
        assert matplotlib.rcParams["font.size"] == 30


def test_with_no_matplotlib_the_figures_stand_in(monkeypatch):
    chart = bar_chart({4: 35.1, 5: 44.3}, x_label="Cards", y_label="%")
    assert "<img" in chart._repr_html_()
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "<th>5</th><td>44.3</td>" in chart._repr_html_()
    assert "<th>&lt;b&gt;Юля&lt;/b&gt;</th><td>1,000</td>" in plot()
    assert NO_MATPLOTLIB in plot()
    assert repr(chart) == "Cards; %\n4; 35.1\n5; 44.3"


def test_markup_escapes_text_and_names_its_signs():
    html = blocks_html([paragraph("<u>2♥"), {"type": "grid", "head": ["<u>"], "rows": [["<u>"]]}])
    assert html.count("&lt;u&gt;") == 3
    assert 'aria-label="hearts"' in html
