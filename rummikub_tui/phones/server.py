"""The web server. It serves the page's files and opens WebSockets, and it keeps strangers within limits."""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import Awaitable, Callable
from importlib.resources import files

from aiohttp import web

from rummikub_tui.phones.connection import Connection
from rummikub_tui.phones.page_words import page_words

MOST_STRANGERS = 64  # connections that have shown no code or secret
STRANGER_SECONDS = 10.0
LONGEST_HEADER = 4096
RECEIVE_BYTES = 8192
PAGE = files("rummikub_tui.phones") / "page"
CONTENT_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

# With no handler, a stranger's malformed request would be printed across the table.
LOG = logging.getLogger(__name__)
LOG.addHandler(logging.NullHandler())


class PageServer(web.Server):
    """Serves the page on a socket that is already listening, and hands each WebSocket to `on_connection`."""

    def __init__(
        self, listening: socket.socket, on_connection: Callable[[Connection], Awaitable[None]]
    ) -> None:
        super().__init__(
            self._respond,
            logger=LOG,
            access_log=None,  # it would hold the codes
            max_line_size=LONGEST_HEADER,
            max_field_size=LONGEST_HEADER,
            auto_decompress=False,
            lingering_time=0,
        )
        # Phones send little. A small buffer keeps a flood in the sender's memory, and out of ours.
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BYTES)
        host, port = listening.getsockname()
        self.host = f"{host}:{port}".removesuffix(":80")
        self._listening, self._on_connection = listening, on_connection
        self._files = {file.name: file.read_bytes() for file in PAGE.iterdir()}
        self._strangers: dict[web.RequestHandler, tuple[str, asyncio.TimerHandle]] = {}  # oldest first

    async def serve_until(self, stop: asyncio.Event) -> None:
        """Accept connections until `stop` is set, and then close the port and every connection."""
        runner = web.ServerRunner(self, shutdown_timeout=0.2)
        await runner.setup()
        try:
            await web.SockSite(runner, self._listening).start()
            await stop.wait()
        finally:
            await runner.cleanup()

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        """Count a new connection as a stranger, and drop one if there are too many.

        The machine that holds the most loses its oldest, so a flood crowds out only itself.
        """
        super().connection_made(handler, transport)
        machine, *_ = transport.get_extra_info("peername") or ("",)
        deadline = asyncio.get_running_loop().call_later(STRANGER_SECONDS, self._drop, handler)
        self._strangers[handler] = machine, deadline
        if len(self._strangers) > MOST_STRANGERS:
            [(busiest, _)] = Counter(machine for machine, _ in self._strangers.values()).most_common(1)
            self._drop(next(each for each, (machine, _) in self._strangers.items() if machine == busiest))

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._forget_stranger(handler)

    def _forget_stranger(self, handler: web.RequestHandler) -> None:
        if stranger := self._strangers.pop(handler, None):
            stranger[1].cancel()

    def _drop(self, handler: web.RequestHandler) -> None:
        self._forget_stranger(handler)
        if handler.transport:
            handler.transport.abort()

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        """Answer one request. Checking Host and Origin keeps out pages from elsewhere on the web."""
        origin = request.headers.get("Origin")
        if request.headers.get("Host") != self.host or origin not in (None, f"http://{self.host}"):
            response = web.Response(status=403)
        elif request.method not in ("GET", "HEAD"):
            response = web.Response(status=405)
        elif request.path != "/socket":
            response = self._file(request.path.strip("/"))
        elif origin and (connection := await Connection.open(request, self._forget_stranger)):
            await self._on_connection(connection)
            return connection.socket
        else:
            response = web.Response(status=403)
        response.headers.update(HEADERS)
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; connect-src 'self' ws://{self.host}; img-src data:; frame-ancestors 'none'"
        )
        response.force_close()  # one request for each connection, so that the limit on those covers both
        return response

    def _file(self, name: str) -> web.Response:
        """Return one of the page's files. Any code gets the page, and fetching it uses nothing up."""
        if name == "words.json":
            return web.json_response(page_words())
        name = name if "." in name else "index.html"
        if name not in self._files:
            return web.Response(status=404)
        content_type = CONTENT_TYPES[name.rpartition(".")[2]]
        return web.Response(body=self._files[name], content_type=content_type, charset="utf-8")
