"""A saved notebook shows live widgets while their kernel lives, and still pictures after."""

import json

import pytest
from playwright.sync_api import expect

from vint.launcher.views import VIEW

WIDGET = """
import ipywidgets

class Lamp(ipywidgets.Button):
    def _repr_mimebundle_(self, **options):
        return {**super()._repr_mimebundle_(**options), "text/html": "<p>A still picture</p>"}

lamp = Lamp(description="Unlit")
lamp.on_click(lambda _: setattr(lamp, "description", "Lit"))
lamp
"""


@pytest.mark.parametrize("app", ["lab", "notebook"])
def test_a_reload_keeps_widgets_alive_until_the_kernel_restarts(open_notebook, app):
    notebook = open_notebook([WIDGET], app=app, theme="dark")
    expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    notebook.run()
    expect(notebook.output()).to_contain_text("Unlit")

    notebook.reload()
    assert VIEW not in json.dumps(notebook.saved())
    notebook.output().get_by_role("button", name="Unlit").click()
    expect(notebook.output()).to_contain_text("Lit")
    assert notebook.errors == []

    notebook.restart_kernel()
    notebook.reload()
    expect(notebook.output()).to_contain_text("A still picture")
    notebook.run(0)
    expect(notebook.output()).to_contain_text("Unlit")
