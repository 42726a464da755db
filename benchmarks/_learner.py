"""A learner with no browser, who plays by sending a kernel the messages that a table would."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient

from tests.browser.harness import Server
from vint.table.scene import Scene

PATIENCE = 600  # seconds: 25 kernels may be sharing one core


@contextmanager
def connect(server: Server, kernel_id: str) -> Iterator[BlockingKernelClient]:
    """Connect to one of the server's kernels."""
    client = BlockingKernelClient()
    client.load_connection_file(str(server.scratch / "runtime" / f"kernel-{kernel_id}.json"))
    client.start_channels(hb=False)
    try:
        client.kernel_info(reply=True, timeout=PATIENCE)
        client.wait_for_ready(timeout=PATIENCE)
        yield client
    finally:
        client.stop_channels()


class Learner:
    """Sits at a rubber, always passes, and plays the first legal card."""

    scene: Scene

    def __init__(self, client: BlockingKernelClient, *, seed: int, level: str) -> None:
        self._client = client
        self._table = ""
        self._follow(client.execute(f"import vint; vint.play_rubber(seed={seed}, level={level!r})"))
        self._send("hello", {})

    def play_deal(self) -> None:
        """Play the next deal that is not thrown in, to its last card."""
        has_played = False
        for _ in range(2000):
            ask, hand = self.scene.get("ask"), self.scene["seats"]["S"].get("cards", [])
            if "next" in self.scene:
                self._send(self.scene["next"]["intent"])
            elif ask and ask["kind"] == "bid" and not ask.get("waiting"):
                self._send(ask["intent"], "pass")
            elif ask and ask["kind"] == "card" and not ask.get("waiting"):
                self._send(ask["intent"], next(card["card"] for card in hand if card.get("pick")))
                has_played = True
            elif has_played:
                return
            else:
                button = next(each for each in self.scene["buttons"] if each.get("primary"))
                self._send(button["intent"], button.get("value"))
        raise RuntimeError(f"The deal never ends. The table shows {self.scene}")

    def _send(self, name: str, value: object = None) -> None:
        intent = {"revision": self.scene["revision"], "name": name, "value": value}
        content = {"comm_id": self._table, "data": {"method": "custom", "content": intent}}
        message = self._client.session.msg("comm_msg", content)
        self._client.shell_channel.send(message)
        self._follow(message["header"]["msg_id"])

    def _follow(self, request: str) -> None:
        """Take in what the kernel sends, until it has dealt with a request."""
        while True:
            message = self._client.get_iopub_msg(timeout=PATIENCE)
            if message["parent_header"].get("msg_id") == request:
                if message["content"].get("execution_state") == "idle":
                    return
                self._take(message["content"])

    def _take(self, content: dict[str, Any]) -> None:
        if "traceback" in content:
            raise RuntimeError(f"{content['ename']}: {content['evalue']}")
        state = content.get("data", {}).get("state", {})
        if "scene" in state:
            self._table = self._table or content["comm_id"]
            if content["comm_id"] == self._table:
                self.scene = json.loads(state["scene"])
