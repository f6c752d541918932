"""The rules on one screen, with the figures of the match in play."""

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.setup import Setup
from rummikub_tui.session.words import minutes
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit, wrap
from rummikub_tui.ui.scenes.drawing.controls import draw_footer, draw_paragraph, draw_title, page_of
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.tiles import draw_tiles
from rummikub_tui.ui.scenes.page import BACK_BUTTON, HOW_TO_LEAVE, Page, page_keys

HEADING_COLUMNS = 12
EXAMPLES = (
    ("Group", "3 or 4 of one number, each another colour", "k8 b8 y8 r8"),
    ("Run", "3 or more in a row, all of one colour", "y5 y6 y7 y8"),
    ("Joker", "stands for any tile; never leaves the table", "r4 j r6"),
)


class RulesScene(Page):
    commands = page_keys(keys.RULES)

    def __init__(self, rules: Rules = STANDARD_RULES, setup: Setup | None = None) -> None:
        super().__init__()
        self._rules, self._setup = rules, setup

    def paint(self, canvas: Canvas) -> None:
        setup, page = self._setup, page_of(canvas)
        draw_title(canvas, "The rules of this match" if setup else "The rules")
        sections = _sections(self._rules, setup)
        text_x, text_width = page.x + HEADING_COLUMNS, page.width - HEADING_COLUMNS
        rows = len(EXAMPLES) + sum(len(wrap(text, text_width)) for _, text in sections)
        spare = canvas.height - 3 - rows
        gaps = min(spare, len(sections))
        y = 1 + (spare - gaps) // 2
        for index, (heading, text) in enumerate(sections):
            canvas.put(page.x, y, heading, Paint.GOLD, bold=True)
            y = draw_paragraph(canvas, text_x, y, text_width, text) + (index + 1 < gaps)
            if index == 0:
                for row, (name, words, tiles) in enumerate(EXAMPLES, start=y):
                    canvas.put(page.x, row, name, Paint.GOLD, bold=True)
                    canvas.put(text_x, row, words)
                    draw_tiles(canvas, page.right - 20, row, parse_tiles(tiles))
                y += len(EXAMPLES) + (gaps > 0)
        draw_footer(canvas, [BACK_BUTTON], HOW_TO_LEAVE)


def _sections(rules: Rules, setup: Setup | None) -> list[tuple[str, str]]:
    then = "You may play on in the same turn." if rules.play_on else "Leave the table alone in that turn."
    rounds = counted(setup.rounds, "round") if setup else "the agreed rounds"
    winner = "the most points" if rules.winner == "points" else "the most rounds won (then points)"
    return [
        ("Aim", "Be the first to lay all your tiles, in sets. You start with 14."),
        (
            "First meld",
            f"Your first sets come from your rack alone and add up to {rules.meld} or more. {then}",
        ),
        (
            "Your turn",
            "Play at least one tile. Rearrange the table as you like, if all its tiles end up in sets. "
            "Or draw a tile, which ends your turn.",
        ),
        ("Clock", _clock(rules, setup)),
        (
            "Scoring",
            f"You lose the numbers left on your rack, and {rules.joker_penalty} for a joker. "
            "The winner gains it all. If the pool is empty and all pass, the lowest rack wins, "
            "and the others lose the difference.",
        ),
        ("Match", f"After {rounds}, {winner} wins."),
    ]


def _clock(rules: Rules, setup: Setup | None) -> str:
    seats = [seat for seat in setup.seats if seat.seconds is not None] if setup else []
    own = ", ".join(f"{fit(s.name, 10)} {minutes(s.seconds) if s.seconds else 'no clock'}" for s in seats)
    length = f"A turn lasts {minutes(rules.seconds)}" if rules.seconds else "There is no clock"
    text = f"{length}{f' ({own})' if own else ''}."
    if rules.seconds or any(seat.seconds for seat in seats):
        more = f" ({rules.timeout_tiles} if you had changed it)" if rules.timeout_tiles > 1 else ""
        text += (
            f" At time-out a legal move stands. Otherwise the table is put back and you draw 1 tile{more}."
        )
    return text
