"""Rules that import-linter cannot state: for imports, deferred ones too, and for sentences."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parent.parent / "vint"
WIDGET_LIBRARIES = {"IPython", "anywidget", "ipywidgets", "traitlets"}
SENTENCE = re.compile(r"[A-Za-z]{2} .*[\w}][.?!](?:\s|<|$)|\} [a-z]{2,}[.?!](?:\s|<|$)")
COUNTING = {"counted", "plural", "spelled"}


def read_imports(package):
    """Give each module of a package, with the modules that it imports anywhere in its text."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path
        for path in package.rglob("*.py")
    }
    paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}
    return {name: set(imported_by(path, paths)) for name, path in paths.items()}


def imported_by(path, modules):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else node.module


def circle(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


@pytest.fixture(scope="module")
def imports():
    return read_imports(PACKAGE)


def test_there_is_no_import_circle(imports):
    assert circle(imports) == []


def test_a_deferred_circle_is_found(tmp_path):
    package = tmp_path / "pack"
    package.mkdir()
    (package / "one.py").write_text("from pack import two")
    (package / "two.py").write_text("def later():\n    from pack.one import name")
    assert set(circle(read_imports(package))) == {"pack.one", "pack.two"}


def test_only_notebook_files_the_display_and_the_launcher_import_a_widget_library(imports):
    users = {
        module
        for module, names in imports.items()
        if any(name.partition(".")[0] in WIDGET_LIBRARIES for name in names)
    }
    assert "vint.display.widget" in users
    allowed = ("vint.display.", "vint.launcher.")
    assert {m for m in users if not (m.startswith(allowed) or m.endswith(".notebook"))} == set()


def english_in(node):
    """Give the sentences in some code, and the nouns that it counts.

    A sentence is words that end in a full stop, or in ? or !. Docstrings and assertions are for
    programmers, and a rule of the book declares its own sentences.
    """
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.Call(ast.Name("rule")):
            return
        case ast.Constant(str(text)) if SENTENCE.search(text):
            yield text
        case ast.JoinedStr(parts):
            text = "".join(each.value if isinstance(each, ast.Constant) else "{}" for each in parts)
            if SENTENCE.search(text):
                yield text
                return
        case ast.Call(ast.Name(name), [_, ast.Constant(noun)]) if name in COUNTING:
            yield noun
    for child in ast.iter_child_nodes(node):
        yield from english_in(child)


def test_sentences_are_written_only_in_messages_files_the_rules_and_the_lesson_list():
    paths = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))
    assert [
        f"{path}: {text}"
        for path in paths
        if "messages" not in path.with_suffix("").parts and path != Path("course/lessons.py")
        for text in english_in(ast.parse((PACKAGE / path).read_bytes()))
    ] == []


@pytest.mark.parametrize(
    "code", ['say("It is over.")', 'say(f"{name} passes.")', "say(f\"{spelled(2, 'trick')}\")"]
)
def test_english_in_logic_is_found(code):
    assert list(english_in(ast.parse(code)))
