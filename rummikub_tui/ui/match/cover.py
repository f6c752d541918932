"""The cover between turns. It shows what everyone may see, and its view holds no rack."""

from collections.abc import Hashable

from rich.cells import cell_len
from textual.geometry import Region, Size

from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.session.phases import Cover, Covered
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import calling_name, fit_name, fit_names, fit_sentence
from rummikub_tui.ui.drawing.tile_sizes import FLAT, HUGE, SIZES
from rummikub_tui.ui.drawing.tiles import draw_tiles
from rummikub_tui.ui.felt.commands import Actions, Command
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.match.guarded import GO_ON, TAKE_BACK, GuardedScene
from rummikub_tui.ui.match.panel import LETTER_ROWS, TextLine, draw_banner, draw_lines, lines_of
from rummikub_tui.ui.match.players import largest_rack
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import how_far_to_go
from rummikub_tui.words.turns import announcements, turn_report

AGAIN = Command(label=Phrase("Show again"))  # the last move
NEWS_ROWS = 2
TEXT_ROWS = 4  # round the tiles that were drawn to see who starts


class CoverScene(GuardedScene[Cover]):
    def __init__(self, context: MatchContext, cover: Cover) -> None:
        super().__init__(context, cover)
        view = cover.view
        self._table = ShownTable(context.layout, view.table, view.table_last_seen)
        self._for_a_person = not cover.overview.roster.seats[view.to_play].computer
        # After a pause or a taking back, news would seem to be about the turn in hand.
        self._news = view.recent if cover.why is Covered.HAND_OVER else ()
        self._last_move = next((turn for turn in reversed(self._news) if turn.played), None)
        self._edge = 0

    def actions(self) -> Actions:
        again: Actions = {AGAIN: self._play_last_move} if self._last_move and self.host.motion else {}
        return super().actions() | again

    def go_on(self) -> None:
        self.phase.lift()

    def go_on_label(self) -> str:
        return say("Show my rack") if self._for_a_person else say("Go on")

    def key(self, key: str) -> None:
        # A player who ran out of time may still be typing names and Enter, with their eyes on the keys.
        is_stray = self.phase.after_time_out and self.cursor.on is GO_ON and not self.open_question
        super().key("" if key in keys.ENTER and is_stray else key)

    def first_shown(self) -> None:
        if self._news and self._news[-1].played:
            self._play_last_move()

    def tick(self) -> Hashable:
        return super().tick(), self._table.tick(self.host)

    @property
    def moving(self) -> bool:
        return self._table.moving

    def _play_last_move(self) -> None:
        assert self._last_move
        view = self.phase.view
        self._table.play(self.host, self._last_move.table_before, view.table, view.table_last_seen)

    def lay_out(self, window: Size) -> None:
        if self.phase.why is not Covered.PAUSE and self.phase.view.table:
            self._edge = self._table.lay_out(
                window, largest_rack(self.phase.view, self.phase.overview.roster)
            ).edge
        else:
            self._edge = window.height // 2 - 1

    def paint(self, canvas: Canvas) -> None:
        cover, view = self.phase, self.phase.view
        call, name = self._call, self.names[view.to_play]
        self.paint_header(canvas, self.title(call, view.to_play))
        own = [TAKE_BACK] if isinstance(cover.menu.seat_to_take_back(), int) else []
        own += [AGAIN] if AGAIN in self.actions() else []
        bottom = self.paint_buttons(canvas, [command.button() for command in own])
        bottom = draw_lines(canvas, bottom, self._lines(canvas.width, bottom - self._edge))
        top = min(self._edge, bottom - 1)
        short = calling_name(name, self.names)
        wordings = [fit_sentence(call, name, canvas.width - 2, self.names), call(short), name, short]
        room = Region(0, top, canvas.width, bottom - top)
        banner = draw_banner(canvas, room, wordings, self.paint_of(view.to_play))
        felt = Region(0, HEADER_ROWS, canvas.width, banner.y - HEADER_ROWS)
        if cover.why is Covered.PAUSE:
            canvas.centre(felt.y + felt.height // 2, say("The turn is paused."), Paint.FAINT)
        elif view.table:
            self._table.paint(canvas)
        elif not view.recent:
            _draw_who_starts(canvas, felt, cover)

    def _call(self, name: str) -> str:
        return say("Pass to {name}", name=name) if self._for_a_person else say("{name} is next", name=name)

    def _lines(self, width: int, rows: int) -> list[TextLine]:
        """What must be announced comes first, then large letters in the banner, and then the rest."""
        cover = self.phase
        if refusal := self.refusal_lines(width):
            return refusal
        names = fit_names(self.names, width)
        announced = announcements(cover.view, names, self._news[1 - len(names) :])
        if not self._for_a_person and cover.opens_on is not None:
            announced.append(say("After this, {name}'s rack is shown.", name=names[cover.opens_on]))
        lines = [*lines_of(announced, width, Paint.GOLD, bold=True), *self.warnings(width)]
        lines = self._reports(width, min(NEWS_ROWS, rows - LETTER_ROWS - len(lines))) + lines
        # The prompt is the first to go, as the lit button says the same.
        extras = lines_of([self._scores(width), how_far_to_go(cover.overview.ledger)], width, Paint.FAINT)
        extras.append(self.prompt("space" if cover.after_time_out else "enter"))
        return lines + extras[: max(0, rows - LETTER_ROWS - len(lines))]

    def _reports(self, width: int, rows: int) -> list[TextLine]:
        """If there is too much the oldest news goes, but never the time-out that raised this cover."""
        cover = self.phase
        if cover.why is Covered.TAKE_BACK:
            name = self.names[cover.view.to_play]
            return lines_of(
                [say("The turn goes back to {name}, with the table as it was left.", name=name)], width
            )
        reports = [turn_report(self.names[turn.seat], turn) for turn in self._news]
        timed_out = [index for index, turn in enumerate(self._news) if turn.timed_out]
        may_drop = timed_out[-1] if timed_out and cover.after_time_out else len(reports) - 1
        shorter = [lines_of(reports[dropped:], width) for dropped in range(max(0, may_drop) + 1)]
        return next((lines for lines in shorter if len(lines) <= rows), shorter[-1])

    def _scores(self, width: int) -> str:
        overview = self.phase.overview
        if not overview.ledger.rounds:
            return ""
        totals = [signed(overview.ledger.totals[player]) for player in overview.roster.seated]
        names = fit_names(self.names, width - 14 - sum(len(total) + 4 for total in totals))
        # Translators: {totals} is a row of names, each with its points.
        return say("Scores: {totals}", totals="   ".join(map("{} {}".format, names, totals)))


def _draw_who_starts(canvas: Canvas, area: Region, cover: Cover) -> None:
    """On the empty table of a round's first cover: how it was decided who starts."""
    roster, draws = cover.overview.roster, cover.start_draws
    names, starter = roster.names, cover.view.to_play

    def starts(name: str) -> str:
        return (
            say("{name} starts.", name=name)
            if draws
            else say("This deal is fixed. {name} starts.", name=name)
        )

    verdict = fit_sentence(starts, names[starter], area.width - 2, names)
    if not draws:
        canvas.centre(area.y + area.height // 2, verdict)
        return
    drawn = [[tile for drawer, tile in draws if drawer == seat] for seat in range(len(names))]
    most, widest = max(map(len, drawn)), area.width // len(names)
    fitting = (
        s for s in SIZES if s <= HUGE and s.height + TEXT_ROWS <= area.height and most * s.across < widest
    )
    size = next(fitting, FLAT)
    column = min(widest, max(24, (most + 1) * size.across))
    y = area.y + (area.height - size.height - TEXT_ROWS) // 2
    rule = (
        say("The highest tile starts") if most == 1 else say("The highest tile starts, and a tie draws again")
    )
    canvas.centre(y, rule, Paint.FAINT)
    for seat, (player, tiles) in enumerate(zip(roster.seated, drawn, strict=True)):
        middle = (area.width - column * (len(names) - 1)) // 2 + seat * column
        tiles = tiles[-((column - 1) // size.across) :]
        draw_tiles(canvas, middle - len(tiles) * size.across // 2, y + 2, tiles, size)
        name = fit_name(names[seat], column - 2, names)
        canvas.put(middle - cell_len(name) // 2, y + 2 + size.height, name, seat_paint(player), bold=True)
    canvas.centre(y + size.height + 3, verdict, Paint.GOLD, bold=True)
