import json
import subprocess
import sys

import pytest

import vint
from tests.classroom.playing import block
from tests.classroom.pupils import marks, pupil
from vint import teacher
from vint.classroom import ClassSet
from vint.players import Level
from vint.storage import LearnerStore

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
    if not widget.session.activity.shows_boxes:
        send(widget, "new")
    boxes = {box["id"]: box["value"] for box in block(widget.session, "form")["boxes"]}
    send(widget, "submit", boxes | typed)
    return row, widget


def outputs():
    pages = [getattr(teacher, name)() for name in PAGES]
    pages += [
        vint.join_class(),
        *map(vint.play_class, ["deals", "game", "studies"]),
        vint.hand_in(),
    ]
    return [(repr(page), page._repr_mimebundle_()["text/html"]) for page in pages]


def test_no_page_loads_the_solver_until_asked():
    program = (
        f"import sys, vint; from vint import teacher; [getattr(teacher, n)() for n in {PAGES}];"
        "vint.join_class(); vint.play_class(); vint.hand_in(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "vint.classroom.teacher.results.charts" in loaded
    assert "wasmtime" not in loaded


def test_a_cells_text_and_picture_do_not_depend_on_saves():
    before = outputs()
    _, widget = make(title="7b", seed="4", studies="9")
    send(vint.join_class(), "join", {"name": "Bo", "code": code(widget)})
    make(seed="5")
    assert outputs() == before


def test_the_menus_stand_only_above_the_boxes_and_change_no_code_that_was_made():
    row, widget = make()
    first = code(widget)
    assert row.shown == {}
    send(widget, "new")
    row.shown["level"].value, row.shown["rules"].value = "expert", "foster"
    send(widget, "list")
    assert code(widget) == first
    send(widget, "new")
    row.shown["level"].value, row.shown["rules"].value = "expert", "foster"
    boxes = {box["id"]: box["value"] for box in block(widget.session, "form")["boxes"]}
    send(widget, "submit", boxes)
    made = ClassSet.from_code(code(widget))
    assert (made.level, made.rules.name) == (Level.EXPERT, "foster")


def test_what_the_teacher_tries_is_never_a_pupils_progress():
    send(vint.join_class(), "join", {"name": "Bo", "code": ""})
    before = LearnerStore.open().documents()
    row, widget = teacher.show_any().children
    card = next(c["card"] for c in widget.session.scene["seats"]["S"]["cards"] if c.get("pick"))
    send(widget, widget.session.scene["ask"]["intent"], card)
    study = vint.Study.book()[0]
    row.children[0].label = f"Study {study.number}: {study.title}"
    while (attempt := widget.session.activity.attempt).status == "playing":
        if automatic := widget.session.scene.get("next"):
            send(widget, automatic["intent"])
        else:
            tricks = vint.solve(attempt.position)
            send(widget, "play", str(max(tricks, key=tricks.get)))
    assert attempt.status == "solved"
    assert LearnerStore.open().documents() == before


def test_a_locked_study_can_be_shown():
    row, widget = teacher.show_any().children
    last = vint.Study.book()[-1]
    row.children[0].label = f"Study {last.number}: {last.title}"
    assert widget.session.activity.study == last
    assert not vint.Progress.load().is_open(last)


def test_every_printable_names_the_class_and_the_preview_follows_a_new_one():
    make(title="7b", count="3", studies="9")
    widget, preview = teacher.printables().children
    pages = {}
    for button in widget.session.scene["buttons"]:
        send(widget, "sheet", button["value"])
        pages[button["value"]] = preview.value
    assert len(set(pages.values())) == len(pages)
    assert [sheet for sheet, page in pages.items() if "7b: " not in page] == ["book"]
    assert "Deal 3" in pages["deals"]
    assert "Study 9" in pages["key"]
    send(widget, "sheet", "deals")
    make(title="8a", count="1")
    assert ("8a: " in preview.value, "Deal 2" in preview.value) == (True, False)


def test_plots_are_drawn_when_asked_for_and_hold_no_names():
    (widget,) = teacher.class_results().children
    lines = [pupil(f"$x$ <b>{bid}", bid=bid, progress=marks([0], [1])).line for bid in ("2H", "7S")]
    send(widget, "paste", {"text": "\n".join(lines)})

    def plots():
        blocks = json.loads(widget.scene)["blocks"]
        return [json.dumps(each, ensure_ascii=False) for each in blocks if each["type"] == "plot"]

    assert plots() == []
    send(widget, "results", "plots")
    assert len(plots()) == 4
    assert "2 of 4" in plots()[1]
    assert "7♠" in plots()[3]
    assert "$x$" not in " ".join(plots())
    send(widget, "results", "plots")
    assert plots() == []


def test_a_part_that_does_not_exist_is_refused():
    with pytest.raises(vint.NotationError, match="'deals', 'game', 'studies' or 'puzzles'"):
        vint.play_class("rubber")
