"""How the server saves and opens notebooks: live tables while their kernel lives, else stills."""

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from vint.launcher.views import Json, has_notes, restore_views, strip_views

PATIENCE = 5  # seconds to wait for a busy kernel, before showing still pictures


class CourseContents(AsyncLargeFileManager):
    """Jupyter's usual files, with no widget view ever written to disk."""

    async def save(self, model: Json, path: str = "") -> Any:
        """Save a file; a notebook loses its views first."""
        if model.get("type") == "notebook" and isinstance(model.get("content"), dict):
            strip_views(model["content"], keep_notes=True)
        return await super().save(model, path)  # type: ignore[no-untyped-call]

    async def get(self, path: str, *args: Any, **options: Any) -> Any:
        """Read a file; a notebook gets back the views that still work, as after a page reload."""
        model = await super().get(path, *args, **options)  # type: ignore[no-untyped-call]
        if model["type"] == "notebook" and model["content"] and has_notes(model["content"]):
            restore_views(model["content"], await self._live_widgets(model["path"]))
        return model

    async def _live_widgets(self, path: str) -> set[str]:
        """Ask the notebook's kernel, if it has one, for the ids of its widgets."""
        server: Any = self.parent
        sessions = await server.session_manager.list_sessions()
        kernels = [session["kernel"]["id"] for session in sessions if session["path"] == path]
        if not kernels:
            return set()
        client = server.kernel_manager.get_kernel(kernels[0]).client()
        # Kernels route replies by session id, so this client must not share the server's.
        client.session = client.session.clone()
        client.session.session = f"{client.session.session}-{id(client)}"
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            reply = await client.comm_info("jupyter.widget", reply=True, timeout=PATIENCE)
        except TimeoutError:
            return set()
        finally:
            client.stop_channels()
        return set(reply["content"].get("comms", {}))
