"""Receives a whole request and sends a whole answer, at the client's pace and without a thread."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from django.conf import settings

from mordheim_site.serving.turned_away import TurnedAway

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Environ = dict[str, Any]

# A longer body waits in a temporary file.
MOST_IN_MEMORY = 128 * 1024
# What all of one worker's unanswered uploads may take on disk.
MOST_ON_DISK = 1024 * 2**20
PIECE = 16 * 1024
# A client may pause this long, and after as long must have averaged the slowest rate.
PATIENCE_SECONDS = 60.0
SLOWEST_BYTES_A_SECOND = 500


def spool() -> IO[bytes]:
    return SpooledTemporaryFile(MOST_IN_MEMORY, dir=str(settings.DATA_DIR))


def environ_of(scope: Message, body: IO[bytes]) -> Environ:
    """The WSGI form of an ASGI request."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        # X_Forwarded_For would pass for the proxy's X-Forwarded-For.
        if b"_" in raw_name:
            continue
        name = raw_name.decode("latin-1").upper().replace("-", "_")
        key = name if name in {"CONTENT_LENGTH", "CONTENT_TYPE"} else f"HTTP_{name}"
        value, separator = raw_value.decode("latin-1"), "; " if name == "COOKIE" else ","
        environ[key] = environ[key] + separator + value if key in environ else value
    return environ


class Uploads:
    """The request bodies that one worker holds."""

    def __init__(self) -> None:
        self._sizes: dict[IO[bytes], int] = {}

    async def receive(self, environ: Environ, receive: Receive) -> TurnedAway | None:
        """Fills the request's body and sets its true length, or says why it cannot be used."""
        body, declared = environ["wsgi.input"], environ.get("CONTENT_LENGTH", "")
        promised = int(declared) if declared.isdecimal() else None
        if promised and promised > settings.MAX_UPLOAD_SIZE:
            return TurnedAway.TOO_LARGE
        clock = asyncio.get_running_loop().time
        began, size, more = clock(), 0, True
        while more:
            deadline = min(clock(), began + size / SLOWEST_BYTES_A_SECOND) + PATIENCE_SECONDS
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                return TurnedAway.TOO_SLOW
            if message["type"] != "http.request":
                return TurnedAway.CUT_OFF
            piece, more = message.get("body", b""), message.get("more_body", False)
            size += len(piece)
            if size > settings.MAX_UPLOAD_SIZE:
                return TurnedAway.TOO_LARGE
            if size > MOST_IN_MEMORY:
                self._sizes[body] = size
                if sum(self._sizes.values()) > MOST_ON_DISK:
                    return TurnedAway.BUSY
            body.write(piece)
        if promised not in (None, size):
            return TurnedAway.CUT_OFF
        body.seek(0)
        environ["CONTENT_LENGTH"] = str(size)
        return None

    def forget(self, body: IO[bytes]) -> None:
        self._sizes.pop(body, None)


@dataclass
class HeldResponse:
    body: IO[bytes]
    status: int = 500
    headers: list[tuple[bytes, bytes]] = field(default_factory=list)

    def start(self, status: str, headers: list[tuple[str, str]], exc_info: object = None) -> None:
        """WSGI's `start_response`."""
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]

    async def send(self, send: Send) -> None:
        left = self.body.tell()
        self.body.seek(0)
        at_once = MOST_IN_MEMORY if left <= MOST_IN_MEMORY else PIECE
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        while True:
            piece = self.body.read(at_once)
            left -= len(piece)
            await send({"type": "http.response.body", "body": piece, "more_body": left > 0})
            if left <= 0:
                return
