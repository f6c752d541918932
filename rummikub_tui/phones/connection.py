"""One WebSocket, as a stream of small JSON objects each way."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from aiohttp import WSMsgType, web

Json = dict[str, Any]

LONGEST_MESSAGE = 512  # bytes
MOST_MESSAGES, IN_SECONDS = 100, 2.0
# After this much silence the phone is pinged, and it has half as long again to answer.
HEARTBEAT_SECONDS = 3.0
CLOSING_SECONDS = 1.0


class Connection:
    """A page's WebSocket. Anything malformed, too long or too frequent ends it."""

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, trust: Callable[[], None]
    ) -> None:
        self.socket, self._transport = socket, transport
        self.trust = trust  # frees it from the server's limits on strangers
        self._arrivals: deque[float] = deque(maxlen=MOST_MESSAGES)

    @classmethod
    async def open(cls, request: web.BaseRequest, trust: Callable[[web.RequestHandler], None]) -> Self | None:
        """Turn the request into a connection, or return None if it does not ask for a WebSocket."""
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=LONGEST_MESSAGE,
            compress=False,
            autoping=False,  # `receive` answers pings, so that they count towards the limit
        )
        if not (socket.can_prepare(request) and (transport := request.transport)):
            return None
        await socket.prepare(request)
        return cls(socket, transport, lambda: trust(request.protocol))

    async def receive(self) -> Json | None:
        """Return the next message, or None once the connection is to end."""
        while True:
            frame = await self.socket.receive()
            if self._is_flooding():
                self._transport.abort()  # a polite close would go on reading the flood
                return None
            if frame.type is WSMsgType.PING:
                await self.socket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                return _json_object(frame.data) if frame.type is WSMsgType.TEXT else None

    async def send(self, message: Json) -> None:
        """Send a message. A connection that has broken is left for `receive` to find."""
        with suppress(ConnectionError):
            await self.socket.send_json(message)

    def _is_flooding(self) -> bool:
        now = time.monotonic()
        self._arrivals.append(now)
        return len(self._arrivals) == MOST_MESSAGES and now - self._arrivals[0] < IN_SECONDS


def _json_object(text: str) -> Json | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
