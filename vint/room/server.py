"""The room's web server: one page, its four files, and a websocket. It serves nothing else.

A browser's first message is ``{"code": …, "secret": …}``, or ``{"host": …}``; the rest are the
table's intents. The room sends ``{"secret": …}`` to a player who enters, ``{"scene": …}`` whenever
that changes, exactly one message with ``"reply": true`` for each intent, and ``{"open": address}``
to a host who sits down. It refuses by closing with the code 4000 and a sentence.
"""

from __future__ import annotations

import asyncio
import ipaddress
import json
import weakref
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler, WebSocketProtocol13

from vint.room import limits, messages
from vint.room.page_sessions import HostSession, PlayerSession, RoomSession, Sessions
from vint.room.people import is_secret, new_secret
from vint.room.room import Room
from vint.room.typed_address import page_meant

REFUSED = 4000

_OWN, _TABLE = Path(__file__).with_name("static"), Path(__file__).parents[1] / "display" / "static"
_FILES = {
    "": (_OWN / "index.html", "text/html"),
    "room.js": (_OWN / "room.js", "text/javascript"),
    "room.css": (_OWN / "room.css", "text/css"),
    "table.js": (_TABLE / "table.js", "text/javascript"),
    "table.css": (_TABLE / "table.css", "text/css"),
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Connection": "close",  # or each phone would keep six open
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_FULL = b"HTTP/1.1 503 Service Unavailable\r\n\r\nThe room has too many connections.\n"
_MOST_ADDRESSES = 10_000


class RoomServer(HTTPServer):
    """Serves a room, on the sockets that it is given."""

    def initialize(self, room: Room) -> None:  # type: ignore[override]
        self.room, self.sessions = room, Sessions(room)
        self.sockets: set[_Socket] = set()
        self._streams: weakref.WeakKeyDictionary[IOStream, str] = weakref.WeakKeyDictionary()
        self._guesses: dict[str, limits.TokenBucket] = defaultdict(limits.wrong_codes)
        files = {name: (path.read_bytes(), kind) for name, (path, kind) in _FILES.items()}
        application = Application(
            [
                ("/socket", _Socket, {"server": self}),
                (r"/((?:room|table)\.(?:js|css))", _File, {"files": files}),
                ("/()(?:host|[A-Z]{0,12})", _File, {"files": files}),
                (".*", _Mistyped),
            ],
            log_function=lambda handler: None,
            websocket_max_message_size=limits.MESSAGE_BYTES,
            websocket_ping_interval=20,
        )
        super().initialize(
            application,
            xheaders=bool(room.network.public) and not room.network.lan,
            idle_connection_timeout=limits.SECONDS_TO_ENTER,
            body_timeout=limits.SECONDS_TO_ENTER,
            max_body_size=limits.MESSAGE_BYTES,
        )

    def handle_stream(self, stream: IOStream, address: tuple[str, int]) -> None:
        """Count connections as they are made. A proxy on this computer brings everyone's."""
        origins = [origin for each, origin in self._streams.items() if not each.closed()]
        is_local = ipaddress.ip_address(address[0]).is_loopback
        crowded = origins.count(address[0]) >= limits.CONNECTIONS_PER_ADDRESS and not is_local
        if crowded or len(origins) >= limits.CONNECTIONS:
            with suppress(OSError):
                stream.socket.send(_FULL)
            stream.close()
            return
        self._streams[stream] = address[0]
        super().handle_stream(stream, address)

    def admit(self, message: object, origin: str) -> RoomSession | str:
        """Give the session that a first message opens, or why it opens none.

        A right secret always opens its own, so a guesser at the same address shuts out no player.
        """
        state = self.room.state
        match message:
            case {"host": str(secret)} if is_secret(secret, state.host_secret):
                return HostSession(self.room)
            case {"secret": str(secret)} if state.with_secret(secret):
                return self.sessions.player(secret)
        if len(self._guesses) > _MOST_ADDRESSES:
            self._guesses.clear()
        guesses = self._guesses[origin]
        if guesses.left < 1:
            return messages.TOO_MANY_GUESSES
        match message:
            case {"code": str(code), **rest} if is_secret(code.upper(), state.code):
                kept = str(rest.get("secret"))  # someone who left is known by it if they come back
                known = (each.secret for each in state.departed if is_secret(kept, each.secret))
                return self.sessions.player(next(known, new_secret()))
        guesses.spend()
        return (
            messages.WRONG_SECRET
            if isinstance(message, dict) and "host" in message
            else messages.WRONG_CODE
        )

    def close(self) -> None:
        """Stop listening, and tell every browser, which will try again by itself."""
        self.stop()
        self.sessions.close()
        for socket in list(self.sockets):
            socket.close(1001, messages.CLOSED)


class _File(RequestHandler):
    def initialize(self, files: dict[str, tuple[bytes, str]]) -> None:
        self._files = files

    def get(self, name: str) -> None:
        content, kind = self._files[name]
        for header, value in {**_HEADERS, "Content-Type": f"{kind}; charset=utf-8"}.items():
            self.set_header(header, value)
        self.write(content)


class _Mistyped(RequestHandler):
    def get(self) -> None:
        """Send the browser on by a relative address, which also holds behind a proxy."""
        path = self.request.path
        self.set_header("Connection", "close")
        self.redirect(("../" * (path.count("/") - 1) or "./") + page_meant(path))


class _Socket(WebSocketHandler):
    """One tab's connection."""

    def initialize(self, server: RoomServer) -> None:
        self._server = server
        self._session: RoomSession | None = None
        self._allowance = limits.messages()
        self._deadline: asyncio.TimerHandle | None = None
        self._unread = 0

    def prepare(self) -> None:
        """Check first, since Tornado's own check fails on an origin that is no address."""
        origin = self.request.headers.get("Origin")
        if origin is not None and not self.check_origin(origin):
            raise HTTPError(403)

    def check_origin(self, origin: str) -> bool:
        """Take only the room's own page, so that no other site can use a visitor's network."""
        own = [f"{scheme}://{self.request.host}" for scheme in ("http", "https")]
        if public := self._server.room.network.public:
            own.append(urljoin(public, "/").rstrip("/"))
        return origin.lower() in map(str.lower, own)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._server.sockets.add(self)
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(limits.SECONDS_TO_ENTER, self.refuse, messages.TOO_SLOW)

    async def on_message(self, message: str | bytes) -> None:
        if self not in self._server.sockets:
            return  # it has been refused, and is closing
        if not self._allowance.spend():
            self.refuse(messages.TOO_FAST)
            return
        try:
            data = _parse(message)
        except (ValueError, TypeError, RecursionError):
            self.refuse(messages.NOT_UNDERSTOOD)
            return
        if self._session:
            self._session.answer(data, self)
        else:
            self._enter(data)
        await asyncio.sleep(0)  # a burst from one browser takes turns with everyone else

    def on_ping(self, data: bytes) -> None:
        if not self._allowance.spend():
            self.refuse(messages.TOO_FAST)

    on_pong = on_ping

    def on_close(self) -> None:
        self._server.sockets.discard(self)
        if self._deadline:
            self._deadline.cancel()
        session, self._session = self._session, None
        if session:
            self._server.sessions.detach(session, self)

    def send(self, text: str) -> None:
        """Never wait. A browser that has stopped reading is dropped, and will connect again."""
        if self._unread > limits.UNREAD_BYTES:
            self.close()
            self.on_close()
            return
        with suppress(WebSocketClosedError):
            sent = self.write_message(text)
            self._unread += len(text)
            sent.add_done_callback(lambda future: self._taken(future, len(text)))

    def refuse(self, reason: str) -> None:
        self.close(REFUSED, reason)
        self.on_close()

    def _taken(self, future: asyncio.Future[None], size: int) -> None:
        self._unread -= size
        if not future.cancelled():
            future.exception()  # a closed connection is no news

    def _enter(self, message: object) -> None:
        server = self._server
        session = server.admit(message, str(self.request.remote_ip))
        if isinstance(session, str):
            self.refuse(session)
            return
        if self._deadline:
            self._deadline.cancel()
        self._session = session
        if isinstance(session, PlayerSession):
            self.send(json.dumps({"secret": session.secret}))
        if session.is_hosts and isinstance(self.ws_connection, WebSocketProtocol13):
            self.ws_connection.params.max_message_size += limits.FILE_BYTES  # of deals
        server.sessions.attach(session, self)


def _parse(message: str | bytes) -> object:
    """Read a message. A binary one is an upload: its intent, a line break, and the file."""
    if isinstance(message, str):
        return json.loads(message)
    intent, _, file = message.partition(b"\n")
    return {**json.loads(intent), "value": file}
