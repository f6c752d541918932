"""A hub that serves phones on loopback, and a client that talks to it as the page does."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

from rummikub_tui.phones.addresses import Address
from rummikub_tui.phones.hub import PhoneHub
from rummikub_tui.session.match_session import MatchSession
from tests.support import FakeTime

LOOPBACK = Address("127.0.0.1")
PATIENCE = 30


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


class Client:
    """A page without a browser. It keeps every message that it is sent."""

    def __init__(self, http, url, secret=""):
        self.http, self.secret = http, secret
        self.origin, _, self.code = url.rpartition("/")
        self.messages, self.state, self.put_out = [], None, None

    async def connect(self):
        self.state = self.put_out = None
        self.socket = await self.http.ws_connect(f"{self.origin}/socket", origin=self.origin)
        await self.socket.send_json({"code": self.code, "secret": self.secret})
        self.reading = asyncio.create_task(self._read())
        await until(lambda: self.state or self.put_out)
        return self

    async def _read(self):
        async for frame in self.socket:
            message = json.loads(frame.data)
            self.on_message(message)
            if "secret" in message:
                self.code, self.secret = "", message["secret"]
            elif "put_out" in message:
                self.put_out = message["put_out"]
            else:
                self.state = message

    def on_message(self, message):
        self.messages.append(message)

    async def leave(self):
        await self.socket.close()

    @property
    def rack_tiles(self):
        return [tile for row in self.state.get("rack", ()) for tile in row if tile]

    @property
    def table_tiles(self):
        return [tile for each in self.state["table"] for tile in each["tiles"]]

    @property
    def rack(self):
        return " ".join(tile["tile"] for tile in self.rack_tiles)

    @property
    def table(self):
        return " | ".join(" ".join(tile["tile"] for tile in each["tiles"]) for each in self.state["table"])

    def piece(self, name):
        tiles = (tile for tile in self.rack_tiles + self.table_tiles if tile["mark"] != "picked")
        return next(tile["piece"] for tile in tiles if tile["tile"] == name)

    async def send(self, do, **fields):
        await self.socket.send_json({"turn": self.state["turn"], "do": do, **fields})

    async def tap(self, do, **fields):
        """Send a tap, and wait for the state to change."""
        before = self.state
        await self.send(do, **fields)
        await until(lambda: self.state != before)

    async def pick(self, names):
        for name in names.split():
            await self.tap("pick", piece=self.piece(name))

    async def lay(self, names):
        await self.pick(names)
        await self.tap("new_set")


class Served:
    """A session with no terminal, and its phones."""

    def __init__(self, file, http):
        self.time, self.http = FakeTime(), http
        self.session = MatchSession(file, self.time.source)
        self.hub = PhoneHub(self.session, lambda: self.session.tick())
        self.hub.listen_at(LOOPBACK)
        self.origin = "http://{}:{}".format(*self.hub.address)

    async def pair(self, player):
        self.hub.invite(player)
        return await Client(self.http, self.hub.invitation_url).connect()

    def wait(self, seconds):
        for _ in range(seconds):
            self.time.now += 1
            self.session.tick()


@asynccontextmanager
async def serving(file):
    async with aiohttp.ClientSession() as http:
        served = Served(file, http)
        try:
            yield served
        finally:
            served.hub.close()
            await served.hub.wait_closed()
