import json

from vint.launcher.views import VIEW, has_notes, restore_views, strip_views


def notebook(*model_ids):
    outputs = [
        {"data": {"text/html": "still", VIEW: {"model_id": each}}, "metadata": {}}
        for each in model_ids
    ]
    cells = [{"source": "Words"}, {"outputs": [{"text": "printed"}, *outputs]}]
    return {"metadata": {"widgets": {}}, "cells": cells}


def test_only_the_views_of_live_widgets_come_back():
    saved = notebook("alive", "dead")
    strip_views(saved, keep_notes=True)
    assert VIEW not in json.dumps(saved)
    assert saved["metadata"] == {}
    assert has_notes(saved)

    restore_views(saved, {"alive"})
    _, alive, dead = saved["cells"][1]["outputs"]
    assert alive["data"][VIEW] == {"model_id": "alive"}
    assert dead == {"data": {"text/html": "still"}, "metadata": {}}
    assert not has_notes(saved)


def test_a_notebook_for_committing_keeps_no_trace_of_a_kernel():
    saved = notebook("alive")
    strip_views(saved, keep_notes=False)
    assert "alive" not in json.dumps(saved)
