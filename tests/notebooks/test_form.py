"""Every notebook of the course has the same form."""

import ast
import json
import re
import sys
from collections import Counter
from itertools import pairwise

import pytest

import vint
from tests.notebooks.reading import (
    BY_ID,
    FOLDER,
    LINK,
    call,
    calls,
    cells,
    every_lesson,
    notebook,
    prose,
)
from vint.course.lessons import LESSONS, PARTS
from vint.exercises import Run
from vint.launcher.views import VIEW

LABORATORY = BY_ID["laboratory"]
FOR_PLAY = [BY_ID[name] for name in ("studies", "rubber", "puzzles", "my-games")]
MORE = "## More, if you like"
MOST_WORDS = 80

every_plain_lesson = pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each is not LABORATORY], ids=lambda each: each.id
)


def test_the_course_lists_every_numbered_notebook_once():
    assert sorted(each.path for each in LESSONS) == sorted(p.name for p in FOLDER.glob("[0-9]*"))
    assert list(dict.fromkeys(each.part for each in LESSONS)) == list(PARTS)


@pytest.mark.parametrize("lesson", FOR_PLAY, ids=lambda each: each.id)
def test_a_page_whose_point_is_to_play_opens_on_its_table(lesson):
    title, table, *_ = notebook(lesson).cells
    assert (title.source, table.cell_type) == (f"# {lesson.title}", "code")


@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS[1:] if each not in FOR_PLAY], ids=lambda each: each.id
)
def test_a_lesson_opens_with_its_title_and_a_question(lesson):
    title, question, _ = notebook(lesson).cells[0].source.split("\n\n")
    assert title == f"# {lesson.title}"
    assert re.fullmatch(r"\*[^*]+\?\*", question)


@every_lesson
def test_it_ends_with_a_recap_and_a_link_to_the_next(lesson):
    last = notebook(lesson).cells[-1].source
    following = (*LESSONS, BY_ID["rubber"])[LESSONS.index(lesson) + 1]
    assert last.startswith("## Recap\n\n- ")
    assert f"**Next:** [{following.title}]({following.path})" in last


@every_lesson
def test_it_leaves_waking_to_the_extension(lesson):
    text = " ".join(cell.source for cell in cells(lesson, "markdown"))
    assert not re.search(r"\bw[ao]ke|Run All|grey box", text)


@every_lesson
def test_there_is_something_to_do_after_every_few_sentences(lesson):
    for cell in cells(lesson, "markdown")[1:-1]:
        sentences = re.sub(r"^[|#].*", "", cell.source, flags=re.M)
        assert len(sentences.split()) <= MOST_WORDS, f"Shorten or split: {cell.source}"
    kinds = "".join(cell.cell_type[0] for cell in notebook(lesson).cells)
    assert "mmm" not in kinds
    assert "cc" not in kinds


@every_plain_lesson
def test_each_code_cell_is_an_import_and_one_plain_call(lesson):
    for cell in cells(lesson, "code"):
        first, last = map(ast.unparse, ast.parse(cell.source).body)
        name, _, _ = call(cell)
        assert first == "import vint"
        assert last.startswith(f"vint.{name}(")
        assert name in vint.__all__


@every_lesson
def test_no_cell_can_be_spoilt_by_accident(lesson):
    for cell in notebook(lesson).cells:
        to_change = lesson is LABORATORY and cell.cell_type == "code"
        assert cell.metadata.get("deletable") is False
        assert cell.metadata.get("editable", True) is to_change


@every_lesson
def test_it_is_committed_executed_with_no_widget_state(lesson):
    assert "widgets" not in notebook(lesson).metadata
    assert VIEW not in json.dumps(notebook(lesson))
    for count, cell in enumerate(cells(lesson, "code"), 1):
        assert cell.execution_count == count
        assert cell.outputs
        assert all(output.output_type != "error" for output in cell.outputs)
        if lesson is not LABORATORY:
            (output,) = cell.outputs
            assert {"text/plain", "text/html"} <= set(output.data)


@every_lesson
def test_its_links_lead_somewhere(lesson):
    by_path = {each.path: each for each in LESSONS}
    for cell in cells(lesson, "markdown"):
        for _, target in LINK.findall(cell.source):
            path, _, anchor = target.partition("#")
            text = "\n".join(
                each.source for each in cells(by_path[path or lesson.path], "markdown")
            )
            headings = [each.replace(" ", "-") for each in re.findall(r"^#+ (.*)", text, re.M)]
            assert not anchor or anchor in headings


def test_every_run_is_in_its_own_lesson_once_and_in_no_other():
    given = ((each.id, runs) for each in LESSONS for runs, _ in calls(each, "practise"))
    placed = Counter((lesson, run) for lesson, runs in given for run in runs)
    assert placed == Counter((run.lesson, run.id) for run in Run.all())


@every_plain_lesson
def test_what_the_map_counts_comes_before_the_extras(lesson):
    extra, core_deals = False, []
    for cell in notebook(lesson).cells:
        if cell.cell_type == "markdown":
            extra = extra or MORE in cell.source
            continue
        name, arguments, options = call(cell)
        if name == "practise" and arguments:
            assert Run.named(*arguments).core is not extra
        if name in ("play_deal", "play_tricks") and not extra:
            core_deals.append((options["name"], options.get("coach", False)))
    assert core_deals == ([(lesson.deal, lesson.coached)] if lesson.deal else [])


def test_no_two_deals_share_a_save():
    games = [o for each in LESSONS for c in ("play_deal", "play_rubber") for _, o in calls(each, c)]
    names = [options.get("name") for options in games]
    assert len(set(names)) == len(names)


def test_the_first_lesson_opens_on_a_card_to_play():
    words, table, *_ = notebook(LESSONS[0]).cells
    assert words.source.startswith(f"# {LESSONS[0].title}\n")
    assert len(prose(words).split()) < 35
    assert call(table)[:2] == ("practise", ["first-trick"])


def test_the_link_to_the_calculator_lands_on_it():
    text = " ".join(cell.source for cell in cells(BY_ID["rules-card"], "markdown"))
    (target,) = (target for words, target in LINK.findall(text) if "calculator" in words)
    heading = target.partition("#")[2].replace("-", " ")
    pairs = pairwise(notebook(BY_ID["real-cards"]).cells)
    (table,) = (after for cell, after in pairs if cell.source.startswith(f"## {heading}\n"))
    assert call(table)[:2] == ("explore", ["score"])


def test_the_laboratory_uses_only_public_names():
    tree = ast.parse("\n".join(cell.source for cell in cells(LABORATORY, "code")))
    imported, used = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=names):
                imported |= {each.name for each in names}
            case ast.ImportFrom(module=module):
                imported.add(module)
            case ast.Attribute(value=ast.Name(id="vint"), attr=name):
                used.add(name)
    assert imported - sys.stdlib_module_names == {"vint"}
    assert {"Deal", "match", "solve"} <= used <= set(vint.__all__)
