"""Looking back at a match: each round on the table, turn by turn, with people's missed chances as stops."""

from collections.abc import Callable, Hashable
from functools import partial

from textual.geometry import Region, Size

from rummikub_tui.engine.referee import tiles_played
from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.i18n.language import Phrase, say, translate
from rummikub_tui.puzzles.misses import Miss, best_of_turn
from rummikub_tui.session.clock import Clock, today
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.replay import Replay, keep_for_practice, require_replayable
from rummikub_tui.solver import Step, steps_to
from rummikub_tui.storage.matches.match_format import SavedMatch
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.buttons import draw_buttons
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import STATUS_ROWS, WIDE_WINDOW, body_of, button_rows
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.text import wrap
from rummikub_tui.ui.felt import commands
from rummikub_tui.ui.felt.commands import Actions, Command
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.match.past_layouts import PastLayouts
from rummikub_tui.ui.match.past_turn import OtherMove, PastTurn
from rummikub_tui.ui.practice.position import PositionScene
from rummikub_tui.words.practice import progress_warning

# Translators: phrases in small letters say what a key does, in the help. At most 26 characters.
EARLIER = Command(keys.LEFT, Phrase("the turn before"))
LATER = Command(keys.RIGHT, Phrase("the next turn"))
EARLIER_ROUND = Command(keys.PAGE_UP, Phrase("back by a round"))
LATER_ROUND = Command(keys.PAGE_DOWN, Phrase("the next round"))
DEAL = Command(keys.FIRST, Phrase("the deal"))
LAST_TURN = Command(keys.LAST, Phrase("the last turn"))
# Translators: six buttons that share a row of 80 characters.
PLAY, STOP = Command(label=Phrase("Watch")), Phrase("Stop")
NEXT_MISS = Command(label=Phrase("Next miss"))
BETTER = Command(keys.HINT, Phrase("show a better move"), Phrase("Show me"))
BEST = Command(label=Phrase("Best move"))
TRY = Command(label=Phrase("Try it"))

TURN_SECONDS, DRAW_SECONDS = 1.6, 0.5
MOST_COMMENT_ROWS = 4
END_WIDTH = 3  # of the arrow at each end of the line of turns


class LookBackScene(Scene):
    """It moves along the turns, and `PastTurn` says what each shows."""

    shows_tiles = True

    def __init__(self, saved: SavedMatch, round_index: int = 0) -> None:
        super().__init__()
        require_replayable(saved)
        self.replay = Replay(saved.match, round_index)
        self._started = saved.header.started
        self._open_round()
        self._notice = translate(saved.damage) if saved.damage else ""
        self._turn = PastTurn(self.replay)
        self._next_turn_at: float | None = None  # while the round plays by itself

    def _open_round(self) -> None:
        self._past_layouts = PastLayouts(self._started, self.replay.round_index, self.replay.round)
        self._layout = TableLayout()
        self._table = ShownTable(self._layout)

    def first_shown(self) -> None:
        self._find_misses()

    def hidden(self) -> None:
        self._next_turn_at = None

    # Input

    def actions(self) -> Actions:
        replay = self.replay
        buttons: Actions = {PLAY: self._play_or_stop}
        if self._turn.misses:
            buttons[NEXT_MISS] = self._next_miss
        if miss := self._turn.miss:
            buttons |= {BETTER: partial(self._show_better, miss), TRY: partial(self._try, miss)}
        if replay.turn - 1 in replay.round.turns_of_people:
            buttons[BEST] = self._show_best
        return {
            EARLIER: partial(self._sideways, -1),
            LATER: partial(self._sideways, 1),
            EARLIER_ROUND: partial(self._go, replay.to_round, replay.round_index - (replay.turn == 0)),
            LATER_ROUND: partial(self._go, replay.to_round, replay.round_index + 1),
            DEAL: partial(self.press, 0),
            LAST_TURN: partial(self.press, replay.turns),
            **buttons,
            commands.UP: self.cursor.hide,
            commands.DOWN: partial(self.cursor.sideways, 0),
            commands.NEXT: partial(self.cursor.sideways, 1, wrap=True),
            commands.PREVIOUS: partial(self.cursor.sideways, -1, wrap=True),
            commands.CHOOSE: lambda: self.press(self.cursor.on),
            commands.BACK: self.host.back,
            **self.usual_actions(),
        }

    def press(self, thing: Hashable) -> None:
        """A number is a place on the line of turns."""
        if isinstance(thing, int):
            self._go(self.replay.to_turn, thing)
        else:
            super().press(thing)

    def scroll(self, rows: int) -> None:
        self.press(self.replay.turn + (1 if rows > 0 else -1))

    def _sideways(self, step: int) -> None:
        """Along the turns, unless the cursor has come down to the buttons."""
        if self.cursor.visible:
            self.cursor.sideways(step)
        else:
            self.press(self.replay.turn + step)

    def _play_or_stop(self) -> None:
        if self._next_turn_at is None:
            self._play_turn((self.replay.turn + 1) % (self.replay.turns + 1))
        else:
            self._next_turn_at = None

    def _next_miss(self) -> None:
        following = self._turn.misses.index(self._turn.miss) + 1 if self._turn.miss else 0
        self.press(self._turn.misses[following % len(self._turn.misses)].turn + 1)

    def _show_better(self, miss: Miss) -> None:
        if not self._step_on(is_best=False):
            self._begin(OtherMove(miss.steps, is_best=False))

    def _show_best(self) -> None:
        moment, view = self.replay.moment, self.replay.before.view

        def search() -> tuple[Step, ...]:
            best = best_of_turn(view.position, moment.view.table, view.rules)
            plays_more = len(tiles_played(view.table, best)) > len(moment.view.recent[-1].played)
            return steps_to(view.table, best, rules=view.rules) if plays_more else ()

        def found(steps: tuple[Step, ...]) -> None:
            if moment is self.replay.moment:
                self._begin(OtherMove(steps, is_best=True))

        if not self._step_on(is_best=True):
            self._next_turn_at = None
            self.host.in_background(search, found)

    def _try(self, miss: Miss) -> None:
        title = say("Turn {turn} of round {round}", turn=miss.turn + 1, round=self.replay.round_index + 1)
        exercise = Exercise(miss.puzzle, Clock(self.host.time, NO_CLOCK))
        self.host.open(PositionScene(exercise, title, self._past_layouts.after(miss.turn, self._window)))

    # Moving on

    def _go(self, move: Callable[[int], None], to: int) -> None:
        replay = self.replay
        round_index, turn, lying = replay.round_index, replay.turn, self._turn.table
        move(to)
        self._turn.other_move, self._next_turn_at, self._notice = None, None, ""
        if replay.round_index != round_index:
            self._open_round()
            self._find_misses()
        if (replay.round_index, replay.turn) == (round_index, turn + 1):
            self._table.play(self.host, lying, self._turn.table, replay.before.view.table)
        else:
            self._table.show(self._turn.table, replay.before.view.table)

    def _play_turn(self, turn: int) -> None:
        """The round goes on by itself until a miss or its end."""
        self.press(turn)
        if not self._turn.miss and turn < self.replay.turns:
            has_played = self.replay.moment.view.table != self.replay.before.view.table
            self._next_turn_at = self.host.time.steady() + (TURN_SECONDS if has_played else DRAW_SECONDS)

    def _begin(self, move: OtherMove) -> None:
        self._turn.other_move, self._next_turn_at = move, None
        if move.steps:
            self._step_on(is_best=move.is_best)

    def _step_on(self, *, is_best: bool) -> bool:
        """False unless that kind of move is being shown. After its last step the table is put back."""
        move = self._turn.other_move
        if move is None or move.is_best != is_best:
            return False
        if move.shown == len(move.steps):
            self.press(self.replay.turn)
        else:
            step, move.shown = move.steps[move.shown], move.shown + 1
            self._table.play(self.host, step.before, step.table, move.steps[0].before)
        return True

    def _find_misses(self) -> None:
        index, past, day = self.replay.round_index, self.replay.round, today(self.host.time)

        def search() -> tuple[list[Miss], str]:
            misses = past.find_misses()
            return misses, progress_warning(keep_for_practice(misses, past.roster.names, day))

        def found(result: tuple[list[Miss], str]) -> None:
            self._turn.found[index], warning = result
            if self._turn.miss and not self._turn.other_move:
                self.press(self.replay.turn)
            self._notice = warning or self._notice

        if index not in self._turn.found:
            self._turn.found[index] = None
            self.host.in_background(search, found)

    def tick(self) -> Hashable:
        is_due = self._next_turn_at is not None and self.host.time.steady() >= self._next_turn_at
        if is_due and self._turn.found[self.replay.round_index] is not None:
            self._play_turn(self.replay.turn + 1)
        return self.replay.turn, self._table.tick(self.host)

    @property
    def moving(self) -> bool:
        return self._table.moving

    # The picture

    def lay_out(self, window: Size) -> None:
        text, self._lines_paint = (self._notice, Paint.BAD) if self._notice else self._turn.comment()
        self._lines = wrap(text, window.width - 2)[:MOST_COMMENT_ROWS]
        # Rows are kept for a long comment, so that the rack seldom has to make way for one.
        rows = max(len(self._lines), STATUS_ROWS + (window.width < WIDE_WINDOW))
        body = body_of(window).shrink((0, 0, rows - STATUS_ROWS, 0))
        self._window = window
        # A miss and a better move begin from the table before the turn, so that one is recalled last.
        turns = [self.replay.turn - 1, self.replay.turn]
        for turn in reversed(turns) if self._turn.miss or self._turn.other_move else turns:
            self._layout.recall(self._past_layouts.after(turn, window))
        tiles = len(self._turn.rack()[0])
        self._room = self._table.lay_out(window, tiles, rack_tiles=tiles, body=body, between_turns=False)
        if not self.cursor.visible:
            self.cursor.on = self._natural_next()

    def paint(self, canvas: Canvas) -> None:
        rack, marked, mark = self._turn.rack()
        self._turn.paint_header(canvas)
        self._table.paint_rack(canvas, tuple(sorted(rack)), marked, mark)
        self._paint_turns(canvas)
        self._table.paint(canvas)
        self._paint_footer(canvas)

    def _paint_turns(self, canvas: Canvas) -> None:
        """The line above the rack is the round from end to end. Any place on it can be clicked."""
        y, turn, turns = self._room.edge, self.replay.turn, max(1, self.replay.turns)
        left, span = END_WIDTH + 2, canvas.width - 2 * END_WIDTH - 5

        def place(at: int, x: int, text: str, front: Paint, back: Paint | None = None) -> None:
            canvas.put(x, y, text, front, back, bold=True)
            canvas.target(at, Region(x, y, len(text), 1), stop=False)

        def column(at: int) -> int:
            return left + round(at * span / turns)

        for x in range(left, left + span + 1):
            at = min(round((x - left) * turns / span), self.replay.turns)
            place(at, x, *(("━", Paint.GOLD) if x < column(turn) else ("─", Paint.FAINT)))
        place(turn, column(turn), "●", Paint.GOLD)
        here = self._turn.miss
        for miss in sorted(self._turn.misses, key=lambda miss: miss is here):
            place(
                miss.turn + 1,
                column(miss.turn + 1),
                "?",
                Paint.DARK,
                Paint.GOLD if miss is here else Paint.HINT,
            )
        place(turn - 1, 1, " ◄ ", Paint.TEXT, Paint.BUTTON)
        place(turn + 1, canvas.width - 1 - END_WIDTH, " ► ", Paint.TEXT, Paint.BUTTON)

    def _paint_footer(self, canvas: Canvas) -> None:
        top, under_rack = canvas.height - button_rows(canvas.size), self._room.rack.region.bottom
        first = min(under_rack + 1, top - len(self._lines))  # the rack keeps its ledge if it can
        canvas.band(first, canvas.height - first, Paint.BAR)
        for y, line in enumerate(self._lines, start=first):
            canvas.put(1, y, line, self._lines_paint)
        watch, stop = PLAY.button().label, STOP()
        # Both words take the same room, so that no button moves.
        labels = {PLAY: (watch if self._next_turn_at is None else stop).center(max(len(watch), len(stop)))}
        actions, natural = self.actions(), self._natural_next()
        buttons = [
            each.button(labels.get(each, ""), lit=each is natural, dim=each not in actions)
            for each in (PLAY, NEXT_MISS, BETTER, BEST, TRY, commands.BACK)
        ]
        draw_buttons(canvas, top, buttons, button_rows(canvas.size))

    def _natural_next(self) -> Command:
        """Enter alone goes through the whole round, with every better move."""
        if move := self._turn.other_move:
            if move.shown < len(move.steps):
                return BEST if move.is_best else BETTER
        elif self._turn.miss:
            return BETTER
        return commands.BACK if self.replay.turn == self.replay.turns else PLAY
