"""Which menu is wanted, as plain values. Anyone may ask for a menu this way without importing it."""

from dataclasses import dataclass

from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules


class MenuRequest:
    """`menus.routes` knows the screen for each kind."""


class ShowHome(MenuRequest):
    pass


@dataclass(frozen=True)
class ShowShare(MenuRequest):
    position: Position
    rules: Rules


@dataclass(frozen=True)
class ShowKeys(MenuRequest):
    keys: tuple[tuple[str, str], ...]  # each with the text of its button
    has_fields: bool
