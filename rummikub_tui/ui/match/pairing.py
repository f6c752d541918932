"""The screen that shows each person in turn the code for their phone."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, VerticalGroup

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.roster import Roster
from rummikub_tui.i18n.language import say
from rummikub_tui.phones.addresses import Address, home_addresses, parse_address
from rummikub_tui.phones.hub import PhoneHub
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.palette import seat_number
from rummikub_tui.ui.drawing.qr_code import draw_qr_code, qr_size
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.base import GameScreen
from rummikub_tui.ui.widgets.basics import Picture, Text
from rummikub_tui.ui.widgets.controls import Button, Select
from rummikub_tui.words.common import explain

LOOK_SECONDS = 0.1
WELCOME_SECONDS = 1.2  # before the next code shows, so that the same camera does not take that too
TEXT_COLUMNS = 44


class PairingScreen(GameScreen[None]):
    """Opens the port, and invites one person at a time. If no phone comes at all, the port closes again."""

    DEFAULT_CSS = f"""
    PairingScreen {{
        align: center middle;

        #invitation {{ width: auto; }}
        #text {{ width: {TEXT_COLUMNS}; padding-left: 2; }}
        #text > * {{ margin-bottom: 1; }}
        #name {{ padding: 1; text-align: center; color: $game-dark; text-style: $game-strong; }}
        #url {{ color: $game-gold; text-style: bold; }}
        #news {{ color: $game-good; text-style: bold; }}
        Select {{ width: 100%; }}
        #text > Button {{ width: 16; margin: 0; }}
    }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.BACK, "dismiss")]
    AUTO_FOCUS = "#skip"
    REBUILD_ON_RESIZE = True

    def __init__(self, phones: PhoneHub, roster: Roster, address: str | None) -> None:
        super().__init__()
        self._phones, self._roster = phones, roster
        self._waiting = [player for player in roster.seated if not roster.players[player].computer]
        self._url = self._problem = ""
        # A phone that is in would lose the game if the address changed.
        self._addresses = {} if address or phones.address else home_addresses()
        self._address = parse_address(address) if address else next(iter(self._addresses), None)
        if not phones.address:
            self._listen()
        self._invite()

    def compose(self) -> ComposeResult:
        if self._problem:
            with VerticalGroup(id="text"):
                yield Text(self._problem, classes="bad")
                yield Button(say("Go on"), action="screen.dismiss", id="skip")
            return
        with HorizontalGroup(id="invitation"):
            yield from self._compose_code()
            with VerticalGroup(id="text"):
                yield from self._compose_text()

    def _compose_code(self) -> ComposeResult:
        if self._code_fits():
            url = self._url
            picture = Picture(lambda canvas: draw_qr_code(canvas, url), id="code")
            picture.styles.width, picture.styles.height = qr_size(url, self.game.felt_theme)
            picture.visible = bool(self._phones.invitation_url)
            yield picture

    def _compose_text(self) -> ComposeResult:
        player = self._waiting[0]
        name = self._roster.players[player].name
        yield Text(name, id="name", classes=f"seat-{seat_number(player)}")
        if not self._phones.invitation_url:
            yield Text(say("✓ {name}'s phone is in.", name=name), id="news")
            return
        if self._code_fits():
            yield Text(say("Scan the code with your phone's camera, or type this in its browser:"))
        else:
            yield Text(say("Type this in your phone's browser. A larger window shows a code to scan."))
        yield Text(self._url, id="url")
        if player in self._phones.players:
            yield Text(say("You have a phone already. It stays in unless a new one takes its place."))
        else:
            yield Text(say("With no phone, you play at this screen."))
        yield Text(
            say(
                "If nothing opens, check that the phone is on the same Wi-Fi as this computer, that it is"
                " not a guest network, and that the firewall lets Python in."
            ),
            classes="faint",
        )
        if len(self._addresses) > 1 and not self._phones.players:
            labels = {each: f"{each.host}  {interface}" for each, interface in self._addresses.items()}
            yield Select[Address | None](dict(labels.items()), self._address, id="address")
        yield Button(say("Skip"), action="screen.next", id="skip")

    def _code_fits(self) -> bool:
        width, height = qr_size(self._url, self.game.felt_theme)
        return width + TEXT_COLUMNS <= self.app.size.width and height <= self.app.size.height

    def on_mount(self) -> None:
        self._watch = self.set_interval(LOOK_SECONDS, self._follow_invitation, pause=bool(self._problem))

    def on_unmount(self) -> None:
        self._phones.invite(None)
        if not self._phones.players:
            self._phones.close()

    def on_select_changed(self, event: Select.Changed) -> None:
        assert isinstance(event.value, Address)
        self._address = event.value
        self._listen()
        self._invite()
        self.rebuild()

    def action_next(self) -> None:
        """Go on to the next person, or to the match after the last."""
        if len(self._waiting) == 1:
            self._watch.stop()
            self.dismiss()
        else:
            del self._waiting[0]
            self._invite()
            self._watch.resume()
            self.rebuild()

    def _listen(self) -> None:
        if self._address is None:
            self._problem = say(
                "This computer is on no home network. Join a Wi-Fi, and choose Phones in the menu."
            )
            return
        try:
            self._phones.listen_at(self._address)
        except BadInput as error:
            self._problem = explain(error)

    def _invite(self) -> None:
        if not self._waiting:
            self._problem = say("Only computers are playing, so nobody needs a phone.")
        self._phones.invite(None if self._problem else self._waiting[0])
        self._url = self._phones.invitation_url

    def _follow_invitation(self) -> None:
        """Show that the phone is in, or the new code if wrong tries have withdrawn the old."""
        url = self._phones.invitation_url
        if url == self._url:
            return
        if url:
            self._url = url
        else:
            self._watch.pause()
            self.set_timer(WELCOME_SECONDS, self.action_next)
        self.rebuild()
