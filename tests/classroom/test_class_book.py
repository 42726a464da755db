from pathlib import Path

import pytest
from hypothesis import given

from tests.classroom.playing import block, join, line, upload
from tests.classroom.pupils import CLASS, marks, pupil
from tests.classroom.teaching import (
    book,
    classes,
    download,
    grids,
    made,
    make_class,
    paste,
    register,
    submit,
    tap,
)
from tests.driver import Driver
from tests.mangling import mangled_json
from tests.storage.browser import Browser
from vint.classroom import ClassSet
from vint.classroom.class_set import PRACTICE
from vint.classroom.teacher.launch_page import LaunchActivity
from vint.classroom.teacher.results.activity import ResultsActivity
from vint.storage import LearnerStore
from vint.storage.packing import unpack

SAMPLES = Path(__file__).parents[1] / "samples"
WEEKS = [(SAMPLES / f"hand-in-1-week-{number}.txt").read_text() for number in (1, 2)]
BOOK = (SAMPLES / "class-book-1.json").read_bytes()
OTHER = ClassSet(title="8a", serial=0x8A)


def learners():
    return tap(Driver(ResultsActivity()), "Join or remove learners")


def join_rows(one, other):
    return tap(tap(learners(), "Join to…", one), "This one", other)


@pytest.fixture
def change_computer(monkeypatch, tmp_path):
    return lambda name: monkeypatch.setenv("VINT_HOME", str(tmp_path / name))


def test_two_classes_are_two_whatever_their_names_and_boxes():
    one, other = (make_class(title="7b", seed="5") for _ in range(2))
    paste(pupil("Bo", class_set=one), pupil("Bo", class_set=other, progress=marks([0])))
    assert register() == {"7b": {"Bo": 0}, "7b (2)": {"Bo": 1}}


def test_a_new_class_is_offered_cards_that_no_other_has_had():
    assert len({make_class().deals[0] for _ in range(3)}) == 3
    used = {each.seed for each in book().classes.values()}
    for class_id in book().classes:
        book().remove_class(class_id)
    assert make_class().seed not in used


def test_lines_of_the_first_version_belong_together_only_if_their_codes_are_equal():
    paste(WEEKS[0])
    second = paste(WEEKS[1])
    assert second.message.endswith("(2), with 3 lines from Boris, Clara and Dina.")
    assert [row[0] for row in grids(second)[0]] == ["Boris", "Clara", "Dina"]
    assert next(iter(register().values())) == {"Anna": 44, "Boris": 25, "Clara": 5}


def test_a_class_of_the_first_version_can_be_renamed_and_keeps_its_lines():
    paste(WEEKS[0])
    tap(classes(), "Rename").do("rename", {"title": "Autumn"})
    paste(pupil("Egor", class_set=made(classes())))
    assert register() == {"Autumn": {"Anna": 44, "Boris": 25, "Clara": 5, "Egor": 0}}


def test_lines_with_no_class_code_are_no_classs():
    paste(pupil("Cy", class_set=PRACTICE), pupil("Bo", class_set=make_class()))
    assert register() == {"Class 11": {"Bo": 0}, "No class code": {"Cy": 0}}


def test_every_class_is_listed_with_its_code_link_and_results():
    submit(Driver(LaunchActivity()), site="example.org/vint")
    many = [make_class(title=f"Form {number}") for number in range(12)]
    paste(*(pupil(f"Pupil {n}", class_set=each, deals=0) for n, each in enumerate(many)))
    for number in (0, 8):
        page = tap(classes(), "Open", f"Form {number}")
        copies = [each["text"] for each in page.scene["blocks"] if each["type"] == "copy"]
        assert copies == [many[number].code, f"https://example.org/vint/?class={copies[0]}"]
        assert grids(tap(page, "Results"))[0][0][0] == f"Pupil {number}"


def test_a_paste_shows_its_class_and_opens_none():
    opened = make_class(title="7b")
    page = paste(pupil("Bo", class_set=OTHER))
    assert page.message == "Added the class 8a, with 1 line from Bo."
    assert page.scene["message"]["beside"] == "paste"
    assert block(page, "heading")["text"] == "8a · 1 learner"
    assert made(classes()) == opened
    assert block(tap(page, "Show"), "heading")["text"] == "7b · 0 learners"


def test_changing_or_renaming_a_class_keeps_its_id_and_its_results():
    first = make_class(title="7b")
    paste(pupil("Anna", class_set=first))
    assert "Nothing was changed" in submit(tap(classes(), "Change")).message
    changed = made(submit(tap(classes(), "Change"), count="4"))
    renamed = made(tap(classes(), "Rename").do("rename", {"title": "8b"}))
    assert (changed.id, renamed.id, renamed.count) == (first.id, first.id, 4)
    paste(pupil("Bo", class_set=first))
    assert register() == {"8b": {"Anna": 0, "Bo": 0}}


def test_two_annas_are_two_rows_and_one_who_brought_her_line_is_one(change_computer):
    lines = []
    for computer in ("first", "second"):
        change_computer(computer)
        join("Anna", CLASS.code)
        marks([len(lines)]).save()
        lines.append(line())
    change_computer("third")
    join("", lines[0])
    marks([5]).save()
    assert "More than one learner is called Anna" in str(paste(*lines, line()).scene)
    assert register() == {"7b": {"Anna": 2, "Anna (2)": 1}}


def test_rows_can_be_joined_and_parted_again():
    paste(pupil("Anna", ids="a", progress=marks([0])), pupil("Anya", ids="b", progress=marks([1])))
    join_rows("Anna", "Anya")
    paste(pupil("Anya", ids="b", progress=marks([1, 2])))
    assert register() == {"7b": {"Anna": 3}}
    tap(learners(), "Part")
    assert register() == {"7b": {"Anna": 1, "Anya": 2}}
    join_rows("Anya", "Anna")
    assert register() == {"7b": {"Anna": 3}}


def test_a_learner_who_added_a_classmates_code_is_pointed_out_and_can_be_parted_for_good():
    lines = [pupil("Anna", ids="a"), pupil("Bo", ids="b"), pupil("Bo", ids="ab")]
    assert "Anna and Bo are one row" in str(paste(*lines).scene)
    tap(learners(), "Part")
    paste(
        pupil("Anna", ids="a", progress=marks([0])), pupil("Bo", ids="ab", progress=marks([1, 2]))
    )
    assert register() == {"7b": {"Anna": 1, "Bo": 2}}


def test_the_class_page_takes_every_line_in_a_paste_or_a_whole_book(change_computer):
    text = f"{pupil('Anna').line}\n{pupil('Bo').line}\n{pupil('Cy').line[:60]}"
    assert "One line could not be read" in classes().do("paste", {"text": text}).message
    text = download().decode()
    change_computer("second")
    classes().do("paste", {"text": text})
    assert register() == {"7b": {"Anna": 0, "Bo": 0}}


def test_lines_with_no_id_go_by_name_until_they_are_parted():
    paste(*(pupil("Anna", ids="", progress=marks([number])) for number in range(2)))
    assert register() == {"7b": {"Anna": 2}}
    tap(learners(), "Part")
    assert register() == {"7b": {"Anna": 1, "Anna (2)": 1}}


def test_a_class_that_has_changed_release_is_joined_up_with_one_press():
    old = paste(WEEKS[0]).table.shown.class_set
    later = [("Anna", "a"), ("Boris", "b"), ("Clara", "c"), ("Clara", "d")]
    paste(*(pupil(name, class_set=old, ids=ids) for name, ids in later))
    assert tap(learners(), "Yes, join each pair").message == "Joined 2 pairs of rows."
    (rows,) = register().values()
    assert rows == {"Anna": 44, "Boris": 25, "Clara": 5, "Clara (2)": 0, "Clara (3)": 0}


@pytest.mark.parametrize("unsorted", [False, True], ids=["by class", "as 1.1.0 kept them"])
def test_removal_asks_and_then_erases_from_the_disk_and_the_browser(vint_home, unsorted):
    anna, bo, cy = lines = pupil("Anna"), pupil("Bo"), pupil("Cy", class_set=OTHER)
    if unsorted:
        LearnerStore.teacher().collect("class results", [each.code for each in lines])
    else:
        paste(*lines)
    browser = Browser().visit()
    stale = Browser(browser)

    def kept():
        files = b"".join(path.read_bytes() for path in vint_home.rglob("*") if path.is_file())
        texts = files + b"".join(map(unpack, browser.visit().values()))
        return [each for each in (*lines, CLASS) if each.code.encode() in texts]

    tap(learners(), "Remove", "Anna").press("cancel")
    assert kept()[:3] == [anna, bo, cy]
    tap(learners(), "Remove", "Anna").press("remove")
    assert kept() == [bo, cy, CLASS]
    question = tap(classes(), "Remove")
    assert "results of 1 learner will be erased" in question.scene["dialog"]["text"]
    question.press("remove")
    stale.visit()
    assert (kept(), register()) == ([cy], {"8a": {"Cy": 0}})


def test_a_page_says_so_when_another_has_removed_its_class():
    paste(pupil("Anna"), pupil("Bo", class_set=OTHER))
    page, rows = classes(), learners()
    tap(classes(), "Remove").press("remove")
    assert tap(page, "Rename").message == tap(rows, "Remove").message
    assert page.message == "That class has been removed."


def test_the_file_carries_everything_to_another_computer_and_only_adds(change_computer):
    submit(Driver(LaunchActivity()), site="example.org/vint")
    make_class(title="Empty")
    paste(pupil("Anna", ids="a"), pupil("Anya", ids="b", progress=marks([1])))
    tap(classes(), "Open", "7b")
    join_rows("Anna", "Anya")
    file, before = download(), book().entries
    change_computer("new")
    page = upload(classes(), file)
    assert page.message == "Added the class Empty. Added the class 7b, with 2 lines from Anna."
    assert book().entries == before
    assert "example.org/vint" in str(page.scene)
    tap(classes(), "Open", "7b")
    tap(classes(), "Rename").do("rename", {"title": "7c"})
    paste(pupil("Bo"))
    tap(learners(), "Part")
    assert upload(Driver(ResultsActivity()), file).message == "There is nothing new in that."
    assert register() == {"Empty": {}, "7c": {"Anna": 0, "Anya": 1, "Bo": 0}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_version_of_the_file_still_opens(encoding):
    upload(classes(), BOOK.decode().replace("\n", "\r\n").encode(encoding))
    assert register() == {"7b": {"Anna": 3, "Bo": 0}, "8a": {}}


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (BOOK[:-200], "cut short"),
        (BOOK.replace(b"VINTH2-", b"VINTH2-2", 1), "Nothing was added"),
        (BOOK.replace(b'"version": 1', b'"version": 2'), "newer"),
        (b"Here it is: " + BOOK, "just as it was downloaded"),
        (b'{"a": 1}', "not a class book"),
    ],
    ids=["cut", "line", "newer", "words", "other"],
)
def test_a_bad_file_is_refused_in_words_and_adds_nothing(data, says):
    make_class()
    assert says in upload(classes(), data).message
    assert register() == {"Class 11": {}}


@given(mangled_json(BOOK.decode()))
def test_a_mangled_file_gets_an_answer_in_words(text):
    assert upload(classes(), text.encode()).message


def test_past_a_limit_nothing_is_added(monkeypatch):
    paste(pupil("Anna"))
    monkeypatch.setattr("vint.classroom.teacher.class_book.MOST_LINES", 2)
    assert "holds up to 2 hand-in lines" in paste(pupil("Bo"), pupil("Cy")).message
    monkeypatch.setattr("vint.classroom.teacher.class_book.MOST_CHARACTERS", 400)
    assert "book is full" in paste(pupil("Bo"), pupil("Cy", class_set=OTHER)).message
    assert register() == {"7b": {"Anna": 0}}
