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
from rummikub_tui.ui.drawing.tile_sizes import PACKED
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.match.between_rounds import CORRECT, FINISH, REPLAY, BetweenRoundsScene
from rummikub_tui.ui.match.commands import MATCH_MENU, REVIEW
from rummikub_tui.ui.match.ledger import short_summary
from rummikub_tui.ui.match.ledger_table import (
    FRAME_ROWS,
    NARROWEST_CHART,
    WIDEST_CHART,
    chart_rows,
    draw_chart,
    draw_table,
    table_width,
)
from rummikub_tui.ui.match.left_racks import LeftRack, draw_left_racks, rows_of, size_for
from rummikub_tui.ui.match.match_end import MatchEndScene
from rummikub_tui.ui.match.panel import Line, lines_of
from rummikub_tui.ui.match.scene import MatchContext
from rummikub_tui.words import pad as pad_words
from rummikub_tui.words import round_end as words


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
        """The racks get what the verdict and the latest round leave. Then come more rounds and the chart."""
        ledger, verdict = self.phase.overview.ledger, self._verdict(canvas.width)
        width = table_width(ledger, body.width)
        beside = bool(ledger.rounds) and body.width - width > NARROWEST_CHART
        below = max(FRAME_ROWS + min(1, len(ledger.rounds)), chart_rows(ledger) * beside)
        spare = body.height - len(verdict) - below
        size = size_for(self._racks, body.width, spare - 3) if self._racks else PACKED
        rack_rows = rows_of(self._racks, body.width, size)
        gap = int(spare - rack_rows >= 3)
        spare -= rack_rows + 3 * gap
        earlier = max(0, min(spare, FRAME_ROWS + len(ledger.rounds) - below))
        spare, below = spare - earlier, below + earlier
        under = (chart_rows(ledger) + 1) * (bool(ledger.rounds) and not beside and spare > chart_rows(ledger))
        air = max(0, spare - under) // 4

        y = body.y + gap + air
        for line in verdict:
            canvas.centre(y, *line)
            y += 1
        y += gap + air
        if self._racks:
            draw_left_racks(canvas, body._replace(y=y), self._racks, size)
        y += rack_rows + gap + air
        if y + below <= body.bottom:  # the fullest racks leave no room, and then `l` shows the ledger
            chart_width = min(body.width - width - 4, WIDEST_CHART) if beside else -4
            x = body.x + (body.width - width - 4 - chart_width) // 2
            draw_table(canvas, Region(x, y, width, below), ledger)
            if beside:
                draw_chart(canvas, Region(x + width + 4, y, chart_width, below), ledger)
            elif under:
                draw_chart(canvas, Region(body.x, y + below + 1, body.width, under - 1), ledger)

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
