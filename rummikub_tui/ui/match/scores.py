"""A round's scores: the racks that were left, and the ledger."""

from textual.geometry import Region

from rummikub_tui.engine.pad import score_leftovers
from rummikub_tui.engine.scoring import Result
from rummikub_tui.engine.tiles import rack_value
from rummikub_tui.session.phases import RoundOver
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.header import draw_top_row
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.text import fit_names
from rummikub_tui.ui.drawing.tile_sizes import FLAT, LARGE, TileSize
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.match.between_rounds import CORRECT, FINISH, REPLAY, BetweenRoundsScene
from rummikub_tui.ui.match.commands import MATCH_MENU, REVIEW
from rummikub_tui.ui.match.ledger import short_summary
from rummikub_tui.ui.match.ledger_table import draw_ledger, fewest_rows, rows_wanted
from rummikub_tui.ui.match.left_racks import LeftRack, draw_left_racks, rows_of, size_for
from rummikub_tui.ui.match.match_end import MatchEndScene
from rummikub_tui.ui.match.panel import Line, lines_of
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.words import pad as pad_words
from rummikub_tui.words import round_end as words

GAPS = 3  # above the verdict, the racks and the ledger


class ScoresScene(BetweenRoundsScene):
    def __init__(self, context: MatchContext, over: RoundOver) -> None:
        super().__init__(context, over)
        self._result, self._racks = _last_round(over)

    def go_on(self) -> None:
        if self.phase.overview.ledger.finished:
            self.host.replace(MatchEndScene(self.context, self.phase))
        else:
            self.phase.next_round()

    def paint(self, canvas: Canvas) -> None:
        ledger = self.phase.overview.ledger
        played = words.rounds_played(len(ledger.rounds), ledger.round_limit)
        draw_top_row(canvas, words.SCORES(), played, commands.HELP.button())
        offered = (REPLAY, REVIEW, CORRECT, MATCH_MENU, commands.LEDGER, commands.QUIT)
        onward, guide = (
            (words.PLACES, words.ENTER_SHOWS_RESULT)
            if ledger.finished
            else (words.NEXT_ROUND, words.ENTER_STARTS_ROUND)
        )
        standing = Line(short_summary(ledger, canvas.width), Paint.GOLD, bold=True)
        bottom = self.paint_buttons(canvas, offered, onward(), [FINISH])
        bottom = self.paint_guide(canvas, bottom, guide(), [standing])
        self._paint_body(canvas, Region(1, 1, canvas.width - 2, bottom - 1))

    def _paint_body(self, canvas: Canvas, body: Region) -> None:
        ledger, verdict = self.phase.overview.ledger, self._verdict(canvas.width)
        spare = body.height - len(verdict)
        size = self._tile_size(body.width, spare - GAPS)
        rack_rows = rows_of(self._racks, body.width, size)
        spare -= rack_rows
        gap = int(spare - GAPS >= fewest_rows(ledger))
        ledger_rows = min(spare - GAPS * gap, rows_wanted(ledger, body.width))
        gap += max(0, spare - GAPS * gap - ledger_rows) // (GAPS + 1)
        for y, line in enumerate(verdict, start=body.y + gap):
            canvas.centre(y, *line)
        y = body.y + len(verdict) + 2 * gap
        if self._racks:
            draw_left_racks(canvas, body._replace(y=y), self._racks, size)
        if ledger_rows >= fewest_rows(ledger):  # the fullest racks leave no room, and then `l` shows it
            draw_ledger(canvas, Region(body.x, y + rack_rows + gap, body.width, ledger_rows), ledger)

    def _tile_size(self, width: int, rows: int) -> TileSize:
        """Numerals on the tiles count for more than the chart, but still larger ones do not."""
        ledger = self.phase.overview.ledger
        largest = size_for(self._racks, width, rows - fewest_rows(ledger))
        modest = size_for(self._racks, width, rows - rows_wanted(ledger, width))
        return max(modest, min(largest, LARGE if largest >= LARGE else FLAT))

    def _verdict(self, width: int) -> list[Line]:
        result, ledger = self._result, self.phase.overview.ledger
        if result is None:
            return []
        winners = fit_names([self._racks[seat].name for seat in result.winners], width // 2)
        number, limit = len(ledger.rounds), ledger.round_limit
        if self.phase.sheet and not result.went_out:
            return lines_of([pad_words.round_verdict(winners, number, limit)], width, bold=True)
        return lines_of(
            [words.round_verdict(winners, number, limit, went_out=result.went_out)], width, bold=True
        )


def _last_round(over: RoundOver) -> tuple[Result | None, list[LeftRack]]:
    ledger, penalty = over.overview.ledger, over.overview.setup.rules.joker_penalty
    if over.ending:
        result = over.ending.result
        left = [(tuple(sorted(rack)), "", rack_value(rack, penalty)) for rack in over.ending.racks]
    elif over.sheet and over.sheet.racks:
        result = score_leftovers(over.sheet.racks[-1], penalty)
        left = [
            ((), rack.typed if rack.numbers else "", rack.value(penalty)) for rack in over.sheet.racks[-1]
        ]
    else:
        return None, []
    racks = []
    for player, score, (tiles, typed, worth) in zip(ledger.played_by[-1], result.scores, left, strict=True):
        # When nobody went out, a score is only a difference, so the rack's own worth is shown too.
        remark = "" if result.went_out and tiles else words.rack_worth(worth)
        if not (tiles or typed or worth):
            remark = words.WENT_OUT()
        racks.append(
            LeftRack(ledger.players[player], seat_paint(player), score, tiles, f"{remark}   {typed}".strip())
        )
    return result, racks
