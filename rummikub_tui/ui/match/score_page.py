"""The score page: who won the last round, what the others had left, and the ledger."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from rummikub_tui.engine.tiles import Tiles, rack_value
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.session.overview import Overview
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.palette import Paint, css_name, seat_number, seat_paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS, TALL_WINDOW, button_rows
from rummikub_tui.ui.drawing.text import fit, fit_name, fit_names, wrap
from rummikub_tui.ui.drawing.tile_sizes import HUGE, LARGE, PACKED, SIZES, TileSize
from rummikub_tui.ui.exporting import export_ledger
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.screens.base import GameScreen
from rummikub_tui.ui.widgets.bars import ButtonBar, TitleBar
from rummikub_tui.ui.widgets.basics import Text, TilesPicture
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import how_far_to_go, ledger_summary, note_sentence, rounds_played

LEADER = "★"
LABEL_WIDTH, NAME_WIDTH, COLUMN_WIDTH, GAP = 14, 14, 12, 2
FEWEST_ROUNDS, MOST_NOTES = 3, 3  # rows for rounds before the tiles grow, and for notes before they scroll

LedgerCell = tuple[str, Paint]


class LeftRack(NamedTuple):
    """What a player had left when the round ended."""

    name: str
    paint: Paint
    tiles: Tiles
    remark: str


class LedgerRow(NamedTuple):
    """A row of the ledger, with a cell for each player."""

    label: str
    cells: Sequence[LedgerCell]
    bold: bool = False


class Scoreboard(Vertical):
    """The verdict, the racks that were left and the ledger. A long ledger scrolls, and opens at its end."""

    DEFAULT_CSS = """
    Scoreboard {
        align-vertical: middle;

        #verdict { text-align: center; color: $game-gold; text-style: bold; }
        #verdict.won { color: $game-dark; text-style: $game-strong; }
        #verdict.roomy { padding: 1; }
        .part { margin-top: 1; align-horizontal: center; }
        #racks { width: auto; }
        #racks HorizontalGroup, #racks VerticalGroup, #racks Text { width: auto; }
        #racks Text { text-wrap: nowrap; }
        #ledger { background: $game-bar; }
        #ledger Text { text-wrap: nowrap; text-overflow: clip; }
        #notes { margin-top: 1; }
    }
    """

    def __init__(self, overview: Overview) -> None:
        super().__init__()
        self._overview, self._racks = overview, _racks_left(overview)

    def compose(self) -> ComposeResult:
        """Give the window's rows to a few rounds and notes first, then to the tiles, then to more rounds."""
        overview, ledger, window = self._overview, self._overview.ledger, self.app.size
        width = window.width - 2
        verdict, to_go, sums = _verdict(overview, width), how_far_to_go(ledger), _sums(overview)
        notes = [line for note in ledger.notes for line in wrap(note_sentence(note), width)]
        spare = window.height - HEADER_ROWS - button_rows(window) - 1  # the last row is the status line
        spare -= len(wrap(verdict, width)) + bool(to_go) + 2 + len(sums) + bool(self._racks)
        spare -= 2 * bool(notes)
        size = self._tile_size(window, spare - min(len(ledger.rounds), FEWEST_ROUNDS))
        spare -= self._rack_rows(width, size)
        note_rows = max(1, min(len(notes), max(MOST_NOTES, spare // 3), spare - FEWEST_ROUNDS + 1))
        spare -= note_rows - 1

        heading = Text(verdict, id="verdict").set_class(spare - len(ledger.rounds) >= 2, "roomy")
        if last := overview.last_round:
            heading.add_class("won", f"seat-{seat_number(last.roster.seated[last.result.winners[0]])}")
        yield heading
        if to_go:
            yield Text(to_go, classes="centred")
        if self._racks:
            rows = [self._rack_row(rack, width, size) for rack in self._racks]
            yield HorizontalGroup(VerticalGroup(*rows, id="racks"), classes="part")
        yield HorizontalGroup(self._ledger(sums, window.width, max(1, spare)), classes="part")
        if notes:
            yield _scrolling(Text("\n".join(notes), classes="faint centred"), note_rows, id="notes")

    def on_mount(self) -> None:
        for scroller in self.query(".scrolls"):
            scroller.scroll_end(animate=False)

    # What was left

    def _tile_size(self, window: Size, rows: int) -> TileSize:
        largest = HUGE if window.height >= TALL_WINDOW else LARGE
        fitting = (s for s in SIZES if s <= largest and self._rack_rows(window.width - 2, s) <= rows)
        return next(fitting, PACKED)

    def _indent(self) -> int:
        return min(NAME_WIDTH, max(cell_len(rack.name) for rack in self._racks)) + GAP

    def _tiles_in_a_row(self, width: int, size: TileSize) -> int:
        remark = max(cell_len(rack.remark) for rack in self._racks)
        return max(1, (width - self._indent() - remark) // size.across)

    def _rack_rows(self, width: int, size: TileSize) -> int:
        rows = (-(-len(rack.tiles) // self._tiles_in_a_row(width, size)) * size.down for rack in self._racks)
        return sum(each or 1 for each in rows)

    def _rack_row(self, rack: LeftRack, width: int, size: TileSize) -> HorizontalGroup:
        name = set_cell_size(fit_name(rack.name, NAME_WIDTH, self._overview.ledger.players), self._indent())
        words = (
            Text(Content.styled(name, f"bold ${css_name(rack.paint)}")),
            Text(fit(rack.remark, width - len(name))),
        )
        for text in words:
            text.styles.margin = ((size.height - 1) // 2 if rack.tiles else 0, 0, 0, 0)
        most = self._tiles_in_a_row(width, size)
        rows = [TilesPicture(rack.tiles[at : at + most], size) for at in range(0, len(rack.tiles), most)]
        return HorizontalGroup(words[0], VerticalGroup(*rows), words[1])

    # The ledger

    def _ledger(self, sums: list[LedgerRow], window_width: int, rows: int) -> VerticalGroup:
        """Return the names, the rounds in at most so many rows, and the sums."""
        ledger, names = self._overview.ledger, self._overview.ledger.players
        wanted = max(COLUMN_WIDTH, 3 + max(map(cell_len, names)))
        column = min(wanted, (window_width - LABEL_WIDTH - 3) // len(names))
        heads = [(fit_name(name, column - 1, names), seat_paint(player)) for player, name in enumerate(names)]
        rounds = [_round(self._overview, index) for index in range(len(ledger.rounds))]
        parts: list[Widget] = [_ledger_text([LedgerRow("", heads, bold=True)], column)]
        parts += [_scrolling(_ledger_text(rounds, column), rows, id="rounds")] if rounds else []
        parts += [_ledger_text(sums, column)] if sums else []
        table = VerticalGroup(*parts, id="ledger")
        table.styles.width = LABEL_WIDTH + 1 + column * len(names)
        return table


class ScoresScreen(GameScreen[None]):
    """The scores as they are opened from the menu, or by their key."""

    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.BACK + keys.SCORES, "dismiss")]
    AUTO_FOCUS = "#back"
    REBUILD_ON_RESIZE = True

    def __init__(self, overview: Overview) -> None:
        super().__init__()
        self._overview = overview

    def compose(self) -> ComposeResult:
        yield scores_title(self._overview)
        yield Scoreboard(self._overview)
        yield Text(id="status", classes="status-line")
        yield ButtonBar(
            left=[Button(say("Export"), action="screen.export", id="export")],
            right=[Button(say("Back"), action="screen.dismiss", id="back")],
        )

    def action_export(self) -> None:
        exported = export_ledger(self._overview.ledger)
        colour = "$game-bad" if exported.failed else "$game-good"
        self.query_one("#status", Text).show(Content.styled(exported.sentence, colour))


def scores_title(overview: Overview) -> TitleBar:
    return TitleBar(say("Scores"), rounds_played(overview.ledger))


def _scrolling(text: Text, rows: int, id: str) -> VerticalGroup:
    scroller = VerticalGroup(text, id=id, classes="scrolls")
    scroller.styles.max_height = rows
    return scroller


def _ledger_text(rows: Sequence[LedgerRow], column: int) -> Text:
    """Return rows of the ledger, with each cell at the right of a column of that width."""
    lines = []
    for row in rows:
        weight = "bold " if row.bold else ""
        label = set_cell_size(" " + fit(row.label, LABEL_WIDTH - 1), LABEL_WIDTH)
        line = Content.styled(label, "bold" if row.bold else "$game-faint")
        for text, paint in row.cells:
            # In a narrow column the leader's star gives way to the figure.
            text = fit(text if cell_len(text) < column else text.removeprefix(f"{LEADER} "), column)
            line += Content.styled(" " * (column - cell_len(text)) + text, f"{weight}${css_name(paint)}")
        lines.append(line)
    return Text(Content("\n").join(lines))


def _verdict(overview: Overview, width: int) -> str:
    """Return who won the last round or, once the next has begun, who leads."""
    ledger, last = overview.ledger, overview.last_round
    if last is None:
        return ledger_summary(ledger)
    names = [ledger.players[last.roster.seated[seat]] for seat in last.result.winners]
    if last.result.went_out:
        return say("{name} takes round {number}", name=names[0], number=len(ledger.rounds))
    return say_count(
        "Nobody went out. {names} takes round {number} with the lowest rack",
        "Nobody went out. {names} share round {number} with the lowest rack",
        len(names),
        names=all_of(fit_names(names, width // 2)),
        number=len(ledger.rounds),
    )


def _racks_left(overview: Overview) -> list[LeftRack]:
    last, penalty = overview.last_round, overview.setup.rules.joker_penalty
    if last is None:
        return []
    racks = []
    for seat, player in enumerate(last.roster.seated):
        if last.result.went_out and seat in last.result.winners:
            continue
        if last.leftovers:
            tiles: Tiles = ()
            worth, typed = last.leftovers[seat].value(penalty), last.leftovers[seat].typed
        else:
            tiles = tuple(sorted(overview.racks_left[seat]))
            worth, typed = rack_value(tiles, penalty), ""
        # When nobody went out a score is only a difference, so the rack's own worth is news.
        remark = typed
        if not last.result.went_out and typed != str(worth):
            remark = f"{typed} = {worth}".strip()
        if typed:
            # Translators: what a player had left on the score pad, as it was typed: "7 8 j".
            remark = say("left: {rack}", rack=remark)
        racks.append(LeftRack(overview.ledger.players[player], seat_paint(player), tiles, remark))
    return racks


def _round(overview: Overview, index: int) -> LedgerRow:
    ledger = overview.ledger
    cells = [
        (signed(points), Paint.GOOD if points > 0 else Paint.BAD if points < 0 else Paint.FAINT)
        if player in ledger.played_by[index]
        else (say("away"), Paint.FAINT)
        for player, points in enumerate(ledger.rounds[index])
    ]
    return LedgerRow(say("Round {number}", number=index + 1), cells)


def _sums(overview: Overview) -> list[LedgerRow]:
    """Return the totals, and the rounds won if those can decide the match. One round needs neither."""
    ledger = overview.ledger
    if len(ledger.rounds) == 1:
        return []
    leaders = () if ledger.finished else ledger.leaders
    totals = [
        (f"{LEADER} {signed(total)}", Paint.GOLD) if player in leaders else (signed(total), Paint.TEXT)
        for player, total in enumerate(ledger.totals)
    ]
    is_tied = bool(ledger.rounds) and ledger.totals.count(max(ledger.totals)) > 1
    sums = [LedgerRow(say("Total"), totals, bold=True)]
    if overview.setup.rules.winner == "rounds" or is_tied:
        # Translators: a row of the ledger. At most 12 characters.
        sums.append(
            LedgerRow(say("Rounds won"), [(str(won), Paint.TEXT) for won in ledger.rounds_won], bold=True)
        )
    return sums
