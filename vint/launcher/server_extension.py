"""The Jupyter server extension: it tells each page which notebooks are the course's."""

import json

from jupyter_server.serverapp import ServerApp

from vint.launcher.outline import PAGE_OPTION, outline


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    server.web_app.settings.setdefault("page_config_data", {})[PAGE_OPTION] = json.dumps(outline())
