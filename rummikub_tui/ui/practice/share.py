"""The command that sets a position up, to send to a friend."""

import re

import pyperclip
from textual.app import ComposeResult

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.i18n.language import say
from rummikub_tui.session.positions import share_command
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.terminal.drivers import report_mouse
from rummikub_tui.ui.widgets.basics import Text
from rummikub_tui.ui.widgets.controls import Button


class ShareScreen(MenuScreen[None]):
    """Shows the command, and puts it on the clipboard or else lets the mouse select it."""

    DEFAULT_CSS = """
    ShareScreen {
        #card { border-left: none; border-right: none; padding: 1 0 0 0; }
        Text { text-align: center; }
        #command { margin: 1 0; color: $game-gold; }
    }
    """
    AUTO_FOCUS = "#copy"
    WIDTH = 400  # and no frame, which would be selected along with the command

    def __init__(self, position: Position, rules: Rules) -> None:
        super().__init__()
        self.command = share_command(position, rules)

    def heading(self) -> str:
        return say("Send this position to a friend")

    def guide(self) -> str:
        return say("It is also printed when you quit.")

    def compose_body(self) -> ComposeResult:
        yield Text(say("This command sets it up. It is one line, and works in bash, PowerShell and cmd."))
        yield Text(id="command")

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Copy"), "primary", action="screen.copy", id="copy")
        yield self.back_button()

    def on_mount(self) -> None:
        self.game.at_exit["share"] = lambda: self.command
        self.on_resize()

    def on_resize(self) -> None:
        self.query_one("#command", Text).show("\n".join(_lines(self.command, self.app.size.width - 4)))

    def on_screen_suspend(self) -> None:
        report_mouse(self.app, True)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(
            self.command
        )  # through the terminal, which few allow but which crosses SSH
        try:
            pyperclip.copy(self.command)
        except (pyperclip.PyperclipException, OSError):
            report_mouse(self.app, False)
            self.tell(say("Select the command with the mouse and copy it. Then press Escape."))
        else:
            self.tell(say("Copied. Paste it into a message to your friend."))


def _lines(command: str, width: int) -> list[str]:
    """Return the command in lines that break only inside quotes, so that a copy off the screen works."""
    rack, flag, table = command.partition(" --table ")
    start, quote, tiles = rack.partition('"')
    pieces = tiles.split(" ")
    first_set, *sets = re.split(r" (?=\|)", table)
    pieces[0] = start + quote + pieces[0]
    pieces[-1] += flag + first_set
    lines: list[str] = []
    for piece in pieces + sets:
        if lines and len(lines[-1]) + len(piece) < width:
            lines[-1] += f" {piece}"
        else:
            lines.append(piece)
    return lines
