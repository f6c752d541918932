"""The terminal's side of playing with phones. The server and its libraries load only when they are chosen."""

from typing import TYPE_CHECKING

from textual.app import App
from textual.screen import Screen

from rummikub_tui.session.match_session import MatchSession
from rummikub_tui.ui.felt.scene import Scene

if TYPE_CHECKING:
    from rummikub_tui.phones.hub import PhoneHub


class PhoneLink:
    """Holds the phones through a match and its rematches. `address` is the one that the user named."""

    def __init__(self, address: str | None = None, *, pairs_at_once: bool = False) -> None:
        self.pairs_at_once = pairs_at_once
        self._address = address
        self._session: MatchSession | None = None
        self._hub: PhoneHub | None = None

    def pairing_screen(self, app: App[object]) -> Screen[None]:
        from rummikub_tui.phones.hub import PhoneHub
        from rummikub_tui.ui.match.pairing import PairingScreen

        def let_time_pass() -> None:
            for screen in app.screen_stack:
                if isinstance(screen, Scene):
                    screen.before_input()

        assert self._session, "`follow` comes first"
        self.pairs_at_once = False
        self._hub = self._hub or PhoneHub(self._session, let_time_pass)
        return PairingScreen(self._hub, self._session.phase.overview.roster, self._address)

    def follow(self, session: MatchSession) -> None:
        """Go with a match, or with its rematch."""
        self._session = session
        if self._hub:
            self._hub.follow(session)

    def close(self) -> None:
        if self._hub:
            self._hub.close()
