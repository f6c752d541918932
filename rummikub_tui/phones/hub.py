"""The phones at one table: letting them in, keeping each up to date, and putting them out."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from rummikub_tui.i18n.language import Phrase
from rummikub_tui.phones.addresses import Address, listen
from rummikub_tui.phones.connection import Connection
from rummikub_tui.phones.pairing import Invitation, new_secret, same_secret
from rummikub_tui.phones.server import PageServer
from rummikub_tui.phones.state import state_for
from rummikub_tui.phones.taps import carry_out
from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.session.phone_seat import PhoneSeat

LOOK_SECONDS = 0.1  # how often a phone's state is compared with the one that it has
QUIET_SECONDS = 2.0  # an unchanged state is sent again, so that the page can tell when it is cut off

NOT_LET_IN = Phrase("This code does not work. Choose Phones in the game's menu, and scan a new one.")
REPLACED = Phrase("Another phone holds this rack now.")
OPEN_ELSEWHERE = Phrase("This rack is open in another tab.")
SEAT_GONE = Phrase("You have left your seat, so this phone holds no rack.")
MATCH_LEFT = Phrase("The match was closed at the terminal. Thank you for playing!")


@dataclass(eq=False)
class _Link:
    """A paired phone's connection, for as long as it lasts."""

    connection: Connection
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    farewell: Phrase | None = None

    def end(self, farewell: Phrase) -> None:
        self.farewell = farewell
        self.has_news.set()


@dataclass(eq=False, repr=False)
class _Phone:
    seat: PhoneSeat
    secret: str = field(default_factory=new_secret)
    link: _Link | None = None


class PhoneHub:
    """Serves the phones of one match and its rematches. Nothing listens until `listen_at` is called.

    `let_time_pass` is called before and after whatever a phone does, for the terminal to show it at once.
    """

    def __init__(self, session: MatchSession, let_time_pass: Callable[[], None]) -> None:
        self.address: Address | None = None  # with its port, while it is open
        self._session, self._let_time_pass = session, let_time_pass
        self._phones: dict[int, _Phone] = {}  # by player
        self._farewells: dict[str, Phrase] = {}  # by secret, for a phone that was asleep when it was put out
        self._invitation: Invitation | None = None
        self._stop = asyncio.Event()
        self._serving: set[asyncio.Task[None]] = set()

    @property
    def players(self) -> set[int]:
        """The players who have a phone."""
        return {player for player, phone in self._phones.items() if phone.seat.is_paired}

    @property
    def invitation_url(self) -> str:
        """The address that lets the invited player in. It is empty once it has been used."""
        if not (self.address and self._invitation):
            return ""
        return f"http://{self.address.host}:{self.address.port}/{self._invitation.code}"

    def listen_at(self, address: Address) -> None:
        """Open a port in place of any other, or raise `BadInput`."""
        listening = listen(address)
        self._stop.set()
        self.address, self._stop = Address(*listening.getsockname()), asyncio.Event()
        serving = asyncio.create_task(PageServer(listening, self._serve).serve_until(self._stop))
        self._serving.add(serving)
        serving.add_done_callback(self._serving.discard)

    def invite(self, player: int | None) -> None:
        """Make a new code for a player, or with None for nobody. The code before stops working."""
        self._invitation = None if player is None else Invitation(player)

    def follow(self, rematch: MatchSession) -> None:
        """Take the phones along to a rematch."""
        self._put_out_the_unseated()
        for phone in self._phones.values():
            phone.seat = phone.seat.in_rematch(rematch)
            phone.seat.set_connected(phone.link is not None)
        self._session, self._phones = rematch, {phone.seat.player: phone for phone in self._phones.values()}

    def close(self) -> None:
        """Put every phone out, and close the port."""
        for player in list(self._phones):
            self._put_out(player, MATCH_LEFT)
        self.address = self._invitation = None
        self._stop.set()

    async def wait_closed(self) -> None:
        """Wait until the phones have had their farewells and the port is closed."""
        await asyncio.gather(*self._serving)

    async def _serve(self, connection: Connection) -> None:
        """Let a page in by its first message, and then carry out its taps until its connection ends."""
        match await connection.receive():
            case {"code": str(code), "secret": str(secret)}:
                phone = self._pair(code) or self._recognise(secret)
            case _:
                return
        if phone is None:
            await connection.send({"put_out": self._farewells.get(secret, NOT_LET_IN)()})
            return
        connection.trust()
        if phone.link:
            phone.link.end(OPEN_ELSEWHERE)
        link = phone.link = _Link(connection)
        self._set_connected(phone, True)
        sending = asyncio.create_task(self._send_states(phone, link))
        try:
            while (tap := await connection.receive()) is not None and not link.farewell:
                await carry_out(phone.seat, tap, self._let_time_pass)
                self._show_everywhere()
                await asyncio.sleep(0)  # taps that are queued up must not keep the terminal waiting
        finally:
            if phone.link is link:
                phone.link = None
                self._set_connected(phone, False)
                sending.cancel()
        if link.farewell:
            await sending

    def _pair(self, code: str) -> _Phone | None:
        if not (code and self._invitation and self._invitation.accepts(code)):
            return None
        player, self._invitation = self._invitation.player, None
        if player in self._phones:
            self._put_out(player, REPLACED)
        self._phones[player] = _Phone(PhoneSeat(self._session, player))
        return self._phones[player]

    def _recognise(self, secret: str) -> _Phone | None:
        self._put_out_the_unseated()
        return next((phone for phone in self._phones.values() if same_secret(secret, phone.secret)), None)

    async def _send_states(self, phone: _Phone, link: _Link) -> None:
        """Keep a page up to date. Each has a task of its own, so that a slow one holds up no other."""
        await link.connection.send({"secret": phone.secret})
        sent, sent_at = None, 0.0
        while True:
            self._put_out_the_unseated()
            if link.farewell:
                break
            link.has_news.clear()
            state = state_for(phone.seat)
            if state != sent or time.monotonic() - sent_at > QUIET_SECONDS:
                sent, sent_at = state, time.monotonic()
                await link.connection.send(state)
            with suppress(TimeoutError):
                await asyncio.wait_for(link.has_news.wait(), LOOK_SECONDS)
        await link.connection.send({"put_out": link.farewell()})
        await link.connection.socket.close()

    def _set_connected(self, phone: _Phone, connected: bool) -> None:
        phone.seat.set_connected(connected)
        self._show_everywhere()

    def _show_everywhere(self) -> None:
        self._let_time_pass()
        for phone in self._phones.values():
            if phone.link:
                phone.link.has_news.set()

    def _put_out_the_unseated(self) -> None:
        for player in self._phones.keys() - self.players:
            self._put_out(player, SEAT_GONE)

    def _put_out(self, player: int, farewell: Phrase) -> None:
        phone = self._phones.pop(player)
        self._farewells[phone.secret] = farewell
        if link := phone.link:
            phone.link = None
            link.end(farewell)
