import base64
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import vint
from tests.classroom.pupils import marks, pupil
from vint import teacher
from vint.classroom import ClassSet
from vint.players import Level

PAGES = [
    "make_class",
    "launch_link",
    "printables",
    "answer_key",
    "show_any",
    "projector",
    "make_study",
    "class_results",
]


def send(widget, name, value=None):
    widget._receive(widget, {"revision": widget.session.revision, "name": name, "value": value}, [])
    assert widget.session.error is None
    return widget.session.scene


def code(widget):
    return next(each["text"] for each in widget.session.scene["blocks"] if each["type"] == "copy")


def make(**typed):
    row, widget = teacher.make_class().children
    boxes = {box["id"]: box["value"] for box in widget.session.scene["blocks"][0]["boxes"]}
    send(widget, "submit", boxes | typed)
    return row.children, widget


def outputs():
    pages = [getattr(teacher, name)() for name in PAGES]
    pages += [
        vint.join_class(),
        *map(vint.play_class, ["deals", "game", "studies"]),
        vint.hand_in(),
    ]
    return [(repr(page), page._repr_mimebundle_()["text/html"]) for page in pages]


def test_no_page_loads_matplotlib_or_the_solver_until_asked():
    program = (
        f"import sys, vint; from vint import teacher; [getattr(teacher, n)() for n in {PAGES}];"
        "vint.join_class(); vint.play_class(); vint.hand_in(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "vint.classroom.teacher.charts" in loaded
    assert {"matplotlib", "endplay"}.isdisjoint(loaded)


def test_a_cells_text_and_picture_do_not_depend_on_saves():
    before = outputs()
    _, widget = make(title="7b", seed="4", studies="9")
    send(vint.join_class(), "join", {"name": "Bo", "code": code(widget)})
    make(seed="5")
    assert outputs() == before


def test_the_menus_change_the_code_and_follow_a_code_that_is_brought_back():
    (level, rules), widget = make()
    level.value, rules.label = Level.EXPERT, "foster"
    made = ClassSet.from_code(code(widget))
    assert (made.level, made.rules.name) == (Level.EXPERT, "foster")
    send(widget, "paste", {"text": ClassSet(seed=3).code})
    assert (level.value, rules.label, code(widget)) == (Level.CLUB, "1886", ClassSet(seed=3).code)


def test_a_locked_study_can_be_shown():
    row, widget = teacher.show_any().children
    last = vint.Study.book()[-1]
    row.children[0].label = f"Study {last.number}: {last.title}"
    assert widget.session.activity.study == last
    assert not vint.Progress.load().is_open(last)


def test_every_printable_is_for_the_class_that_was_made():
    make(count="5", studies="9")
    row, preview = teacher.printables().children
    (choice, button), pages = row.children, {}
    button.click()
    for label, _ in choice.options:
        choice.label = label
        pages[label] = preview.children[0].children[0].value
    assert len(set(pages.values())) == len(choice.options)
    assert "Deal 5" in pages["Your class's deals, as hand records"]
    assert "Study 9" in pages["The answer key for the class notebook"]


def test_plots_are_drawn_when_asked_for_and_hold_no_names():
    inbox, widget, plots = teacher.class_results().children
    lines = [pupil(f"$x$ <b>{bid}", bid=bid, progress=marks([0], [1])).line for bid in ("2H", "7S")]
    send(inbox, "paste", {"text": "\n".join(lines)})
    assert plots.value == ""
    send(widget, "plot")
    drawn = map(base64.b64decode, re.findall(r' src="[^,]+,([^"]+)', plots.value))
    words = [" ".join(ElementTree.fromstring(svg).itertext()) for svg in drawn]
    assert len(words) == 4
    assert "2 of 4" in words[1]
    assert "7♠" in words[3]
    assert "$x$" not in " ".join([*words, plots.value])
    send(widget, "plot")
    assert plots.value == ""


def test_a_part_that_does_not_exist_is_refused():
    with pytest.raises(vint.NotationError, match="Choose 'warm-up', 'deals', 'game' or 'studies'"):
        vint.play_class("rubber")
