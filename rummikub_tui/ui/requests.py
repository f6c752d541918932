"""Which menu is wanted, as plain values. Anyone may ask for a menu this way without importing it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat

if TYPE_CHECKING:  # a match need not load practice, nor the home screen a match
    from rummikub_tui.engine.match import Match
    from rummikub_tui.session.overview import MatchMenu, Sheet
    from rummikub_tui.storage.progress_file import ProgressFile


class MenuRequest:
    """`menus.routes` knows the screen for each kind."""


class ShowHome(MenuRequest):
    pass


class ShowSettings(MenuRequest):
    pass


class ShowStandings(MenuRequest):
    pass


@dataclass(frozen=True)
class ShowSetup(MenuRequest):
    """The form for a new match, filled in so far."""

    seats: tuple[Seat, ...]
    rounds: int
    rules: Rules
    dealer: Dealer
    real_tiles: bool = False


@dataclass(frozen=True)
class ShowMatchMenu(MenuRequest):
    menu: "MatchMenu"


@dataclass(frozen=True)
class ShowRacksForm(MenuRequest):
    """The score pad's form, open at the last round of the sheet."""

    sheet: "Sheet"


@dataclass(frozen=True)
class ShowReview(MenuRequest):
    match: "Match"
    round_index: int  # of a round that is over


@dataclass(frozen=True)
class ShowPractice(MenuRequest):
    file: "ProgressFile"
    rules: Rules  # the clock of every exercise, and the rest for one's own positions


@dataclass(frozen=True)
class ShowShare(MenuRequest):
    position: Position
    rules: Rules


@dataclass(frozen=True)
class ShowKeys(MenuRequest):
    keys: tuple[tuple[str, str], ...]  # each with the text of its button
    has_fields: bool
