"""A notebook saved on the static site, merged into a later edition by the page's own code."""

import json
import shutil
import subprocess

import pytest

from scripts.site.tools import ROOT

MERGE = """
import { merge } from "./frontend/site/notebooks.js";
console.log(JSON.stringify(merge(...JSON.parse(process.argv[1]))));
"""
VERSION_1 = {"vint_shipped": {"version": 1, "sources": {"a": "A", "b": "B", "c": "C"}}}

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="It needs Node.js.")


def notebook(cells, metadata):
    pairs = [cell.split("=") for cell in cells.split()]
    return {"cells": [{"id": name, "source": [text]} for name, text in pairs], "metadata": metadata}


@pytest.mark.parametrize(
    ("saved", "metadata", "edition", "merged"),
    [
        ("a=A c=C empty=", VERSION_1, "a=A2 b=B new=N", "A2 B N"),
        ("first=1 a=A b=mine then=2 c=C", VERSION_1, "c=C a=A b=B", "1 C A mine 2"),
        ("a=mine then=1 b=B c=C", VERSION_1, "a=A2 b=B c=C", "A2 mine 1 B C"),
        ("a=A b=mine c=C", VERSION_1, "a=A c=C", "A mine C"),
        ("a=A b=mine", {}, "a=A b=B", "A B mine"),
        ("a=A instead=mine c=C", VERSION_1, "a=A b=B c=C", "A B mine C"),
    ],
    ids=[
        "unedited",
        "reordered",
        "changed by both",
        "dropped",
        "no record",
        "written in its place",
    ],
)
def test_no_edit_is_lost_and_no_change_of_the_course_is_hidden(saved, metadata, edition, merged):
    both = json.dumps([notebook(edition, {}), notebook(saved, metadata)])
    command = ["node", "--no-warnings", "--input-type=module", "--eval", MERGE, both]
    cells = json.loads(subprocess.check_output(command, cwd=ROOT))["cells"]
    assert " ".join(cell["source"][0] for cell in cells) == merged
    assert len({cell["id"] for cell in cells}) == len(cells)
