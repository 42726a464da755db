"""Reading the committed notebooks as a learner would."""

import ast
import re
from functools import cache

import nbformat
import pytest

from vint.course.lessons import LESSONS
from vint.resources import data_folder

FOLDER = data_folder("notebooks")
BY_ID = {lesson.id: lesson for lesson in LESSONS}
LINK = re.compile(r"\[([^\]]*)\]\(([^)]*)\)")

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=BY_ID)


@cache
def notebook(lesson):
    return nbformat.read(FOLDER / lesson.path, as_version=4)


def cells(lesson, kind):
    return [cell for cell in notebook(lesson).cells if cell.cell_type == kind]


def call(cell):
    """Give the name, arguments and options of the one call that ends a cell."""
    made = ast.parse(cell.source).body[-1].value
    options = {each.arg: ast.literal_eval(each.value) for each in made.keywords}
    return made.func.attr, [ast.literal_eval(each) for each in made.args], options


def calls(lesson, name):
    """Give the arguments and options of each call to ``vint.name``, outside the laboratory."""
    found = [] if lesson.id == "laboratory" else map(call, cells(lesson, "code"))
    return [(arguments, options) for called, arguments, options in found if called == name]


def prose(cell):
    """Give a Markdown cell's words on one line, without markup, code or the names of lessons."""
    text = re.sub(r"<[^>]+>|`[^`]*`|^# .*|^> ", " ", cell.source, flags=re.M)
    text = LINK.sub(lambda link: "" if ".ipynb" in link[2] else link[1], text)
    return " ".join(text.replace("*", "").split())
