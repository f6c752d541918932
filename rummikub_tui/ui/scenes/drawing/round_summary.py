"""The picture at the end of a round: the call, the racks that were left, and the ledger."""

from textual.geometry import Region

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.english import listed
from rummikub_tui.engine.ledger import Ledger, ledger_of
from rummikub_tui.engine.match import Match
from rummikub_tui.engine.round import TimeOut
from rummikub_tui.engine.tiles import rack_value
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit_name, fit_names, wrap
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.scores import (
    TABLE_FRAME_ROWS,
    chart_rows,
    draw_chart,
    draw_ledger,
    paint_for,
)
from rummikub_tui.ui.scenes.drawing.tiles import FLAT, draw_tiles, draw_word, word_size
from rummikub_tui.words.common import signed
from rummikub_tui.words.ledger import match_verdict

CONFETTI_FRAMES = 40
CONFETTI_PAINTS = (Paint.GOLD, Paint.SKY, Paint.BAD, Paint.TEXT)
NAME_COLUMNS = 23
FOOTER_ROWS = 2


def draw_round_summary(canvas: Canvas, match: Match, frame: int) -> None:
    result, ledger = match.scored[-1].result, ledger_of(match)
    width = min(canvas.width - 2, 110)
    per_row = (width - NAME_COLUMNS) // FLAT.width
    headlines = [(line, bold) for text, bold in _headlines(match, ledger) for line in wrap(text, width)]
    rack_rows = sum(max(1, -(-len(rack) // per_row)) for rack in match.rounds[-1].racks)
    spare = canvas.height - FOOTER_ROWS - (len(headlines) + rack_rows + TABLE_FRAME_ROWS + 1)

    def granted(rows: int) -> int:
        """What must be shown is counted above. The rest gets rows while they last, in this order."""
        nonlocal spare
        rows *= rows <= spare
        spare -= rows
        return rows

    gap = granted(2) // 2
    banner = granted(word_size(canvas).height + 1) if result.went_out else 0
    older_rounds = granted(max(0, min(len(ledger.rounds) - 1, spare)))
    chart = granted(chart_rows(ledger) + 1)

    if result.went_out or ledger.finished:
        _draw_confetti(canvas, frame)
    y = max(0, spare) // 2
    if banner:
        draw_word(canvas, y, "RUMMIKUB!")
    for row, (line, bold) in enumerate(headlines, start=y + banner):
        canvas.centre(row, f" {line} ", Paint.GOLD if bold else Paint.TEXT, bold)
    y = _draw_racks(canvas, y + banner + len(headlines) + gap, match, per_row) + gap
    y = draw_ledger(canvas, Region(1, y, canvas.width - 2, TABLE_FRAME_ROWS + 1 + older_rounds), ledger)
    if chart:
        draw_chart(canvas, y + 1, ledger)


def _headlines(match: Match, ledger: Ledger) -> list[tuple[str, bool]]:
    result, last_move = match.scored[-1].result, match.rounds[-1].turns[-1].move
    winners = listed(fit_names([ledger.players[seat] for seat in result.winners], 40))
    round_name = f"round {len(ledger.rounds)} of {ledger.round_limit}"
    if result.went_out:
        headline = f"Rummikub! {winners} takes {round_name}."
    else:
        verb = "takes" if len(result.winners) == 1 else "share"
        headline = f"Pool empty: nobody could move. {winners} {verb} {round_name} with the lowest rack."
    if isinstance(last_move, TimeOut):
        headline = f"Time ran out{', but the move stands' * result.went_out}. {headline}"
    if ledger.finished:
        return [(headline, False), (f"★ {match_verdict(fit_names(ledger.winners, 50))} ★", True)]
    return [(headline, True)]


def _draw_racks(canvas: Canvas, y: int, match: Match, per_row: int) -> int:
    state, result = match.rounds[-1], match.scored[-1].result
    width = NAME_COLUMNS + max(3, min(per_row, max(map(len, state.racks)))) * FLAT.width
    x = (canvas.width - width) // 2
    for name, rack, score in zip(match.setup.names, state.racks, result.scores, strict=True):
        canvas.fill(Region(x - 1, y, width + 1, 1), Paint.FELT)
        # When nobody went out, the score is only the difference, so the rack's own value is shown too.
        value = "" if result.went_out else f" ({rack_value(rack, state.rules.joker_penalty)})"
        end = canvas.put(x, y, fit_name(name, NAME_COLUMNS - 7 - len(value)), bold=True)
        canvas.put(end, y, value, Paint.FAINT)
        canvas.right(x + NAME_COLUMNS - 1, y, signed(score), paint_for(score), bold=True)
        if not rack:
            canvas.put(x + NAME_COLUMNS + 1, y, "went out", Paint.FAINT)
        for start in range(0, max(1, len(rack)), per_row):
            draw_tiles(canvas, x + NAME_COLUMNS, y, sorted(rack)[start : start + per_row])
            y += 1
    return y


def _draw_confetti(canvas: Canvas, frame: int) -> None:
    """It falls for a few seconds and is gone, so that a waiting game costs nothing."""
    chance = Chance("confetti")
    for _ in range(canvas.width):
        x, start, speed = chance.below(canvas.width), chance.below(canvas.height), 4 + chance.below(3)
        y = frame * speed * canvas.height // (2 * CONFETTI_FRAMES) - start
        canvas.put(x, y, "•*▪·"[chance.below(4)], CONFETTI_PAINTS[chance.below(4)])
