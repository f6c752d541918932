"""Looking back at a match: each round on the table, turn by turn, with people's missed chances as stops."""

from collections.abc import Callable, Hashable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region, Size

from rummikub_tui.engine.referee import tiles_played
from rummikub_tui.i18n.language import Phrase, say, translate
from rummikub_tui.puzzles.misses import Miss, best_of_turn
from rummikub_tui.session.clock import today
from rummikub_tui.session.replay import Replay, keep_for_practice, require_replayable
from rummikub_tui.solver import Step, steps_to
from rummikub_tui.storage.matches.match_format import SavedMatch
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import STATUS_ROWS, WIDE_WINDOW
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.felt.comment import Comment
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.past_layouts import PastLayouts
from rummikub_tui.ui.match.past_turn import OtherMove, PastTurn
from rummikub_tui.ui.practice.position import PositionScene
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.practice import progress_warning

TURN_SECONDS, DRAW_SECONDS = 1.6, 0.5
END_WIDTH = 3  # of the arrow at each end of the line of turns


class LookBackScene(Scene):
    """Moves along the turns of a saved match. `PastTurn` says what each of them shows."""

    # Translators: phrases in small letters say what a key does, in the help. At most 26 characters.
    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.LEFT, "sideways(-1)", Phrase("the turn before")),
        bind(keys.RIGHT, "sideways(1)", Phrase("the next turn")),
        bind(keys.PAGE_UP, "earlier_round", Phrase("the round before")),
        bind(keys.PAGE_DOWN, "later_round", Phrase("the next round")),
        bind(keys.FIRST, "to_turn(0)", Phrase("the deal")),
        bind(keys.LAST, "last_turn", Phrase("the last turn")),
        bind(keys.HINT, "show", Phrase("show a better move")),
        bind(keys.UP, "leave_buttons"),
        bind(keys.DOWN, "to_buttons(0)"),
        bind(keys.NEXT, "to_buttons(1)", Phrase("go to the next button")),
        bind(keys.PREVIOUS, "to_buttons(-1)"),
        bind(keys.ENTER + keys.SPACE, "press_lit", Phrase("press the button"), Phrase("Enter Space")),
        bind(keys.BACK, "back", Phrase("go back")),
    ]
    AUTO_FOCUS = ""  # the arrows go along the turns, until Down or Tab leads to the buttons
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
        self._tried: Miss | None = None  # the miss that the player has just had a try at

    def _open_round(self) -> None:
        self._past_layouts = PastLayouts(self._started, self.replay.round_index, self.replay.round)
        self._layout = TableLayout()
        self._table = ShownTable(self._layout)

    def on_mount(self) -> None:
        self._find_misses()

    def hidden(self) -> None:
        self._next_turn_at = None

    # Input

    def compose(self) -> ComposeResult:
        # Translators: five buttons that share a row of 80 characters.
        watch = Button(say("Watch"), action="screen.watch", id="watch")
        show = Button(say("Show me"), action="screen.show", id="show")
        # A button is as wide as the longer of its two labels, so that none moves.
        watch.styles.min_width = 2 + max(len(say("Watch")), len(say("Stop")))
        show.styles.min_width = 2 + max(len(say("Show me")), len(say("Best move")))
        yield ButtonBar(
            middle=[
                watch,
                Button(say("Next miss"), action="screen.next_miss", id="next_miss"),
                Button(say("Try it"), action="screen.try_it", id="try_it"),
                show,
                Button(say("Back"), action="screen.back", id="back"),
            ]
        )

    def update_widgets(self) -> None:
        self.query_one("#watch", Button).label = say("Watch") if self._next_turn_at is None else say("Stop")
        self.query_one("#show", Button).label = (
            say("Best move") if self._turn.best_is_next else say("Show me")
        )
        for button in self.query(Button):
            button.light(button.id == self._natural_next(), dim=not self.check_action(str(button.id), ()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "show":
            return self.replay.turn - 1 in self.replay.round.turns_of_people
        if action == "next_miss":
            return bool(self._turn.misses)
        return action != "try_it" or self._turn.miss is not None

    def action_to_turn(self, turn: int) -> None:
        self._go(self.replay.to_turn, turn)

    def action_last_turn(self) -> None:
        self.action_to_turn(self.replay.turns)

    def action_earlier_round(self) -> None:
        self._go(self.replay.to_round, self.replay.round_index - (self.replay.turn == 0))

    def action_later_round(self) -> None:
        self._go(self.replay.to_round, self.replay.round_index + 1)

    def action_press_lit(self) -> None:
        self.query_one(f"#{self._natural_next()}", Button).press()

    def action_to_buttons(self, step: int) -> None:
        self.set_focus(self.focused or self.query_one(f"#{self._natural_next()}"))
        if step:
            self.action_arrow(step, 0)

    def action_leave_buttons(self) -> None:
        self.set_focus(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.set_focus(None)
        if isinstance(turn := self.cursor.thing_at(event.screen_offset), int):
            self.action_to_turn(turn)

    def on_mouse_scroll_down(self) -> None:
        self.action_to_turn(self.replay.turn + 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_to_turn(self.replay.turn - 1)

    def action_sideways(self, step: int) -> None:
        """Move along the turns, or along the buttons if the focus has come down to them."""
        if self.focused:
            self.action_arrow(step, 0)
        else:
            self.action_to_turn(self.replay.turn + step)

    def action_watch(self) -> None:
        if self._next_turn_at is None:
            self._play_turn((self.replay.turn + 1) % (self.replay.turns + 1))
        else:
            self._next_turn_at = None

    def action_next_miss(self) -> None:
        turns = [miss.turn + 1 for miss in self._turn.misses]
        self.action_to_turn(next((turn for turn in turns if turn > self.replay.turn), turns[0]))

    def action_show(self) -> None:
        """Show a little more: a miss's idea, then its steps, then the best move. At the end, start over."""
        miss, move = self._turn.miss, self._turn.other_move
        self._next_turn_at = None
        if move and move.shown < len(move.steps):
            self._show_step(move)
        elif self._turn.best_is_next and not (move and move.is_best):
            self._find_best()
        elif miss and not move:
            self._turn.other_move = OtherMove(miss.steps, is_best=False)
        else:
            self.action_to_turn(self.replay.turn)

    def _find_best(self) -> None:
        moment, view = self.replay.moment, self.replay.before.view

        def search() -> tuple[Step, ...]:
            best = best_of_turn(view.position, moment.view.table, view.rules)
            plays_more = len(tiles_played(view.table, best)) > len(moment.view.recent[-1].played)
            return steps_to(view.table, best, rules=view.rules) if plays_more else ()

        def found(steps: tuple[Step, ...]) -> None:
            if moment is self.replay.moment:
                self._turn.other_move = move = OtherMove(steps, is_best=True)
                if steps:
                    self._show_step(move)

        self.in_background(search, found)

    def action_try_it(self) -> None:
        miss = self._turn.miss
        assert miss
        title = say("Turn {turn} of round {round}", turn=miss.turn + 1, round=self.replay.round_index + 1)
        layout = self._past_layouts.after(miss.turn, self.app.size)
        self._tried = miss
        self.app.push_screen(PositionScene(miss.puzzle, self.game.time, title, layout=layout))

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
            self._table.play(self.game, lying, self._turn.table, replay.before.view.table)
        else:
            self._table.show(self._turn.table, replay.before.view.table)

    def _play_turn(self, turn: int) -> None:
        """Go to this turn, and let the round play on by itself unless it is a miss or the end."""
        self.action_to_turn(turn)
        if not self._turn.miss and turn < self.replay.turns:
            has_played = self.replay.moment.view.table != self.replay.before.view.table
            self._next_turn_at = self.game.time.steady() + (TURN_SECONDS if has_played else DRAW_SECONDS)

    def _show_step(self, move: OtherMove) -> None:
        step, move.shown = move.steps[move.shown], move.shown + 1
        self._table.play(self.game, step.before, step.table, move.steps[0].before)

    def _find_misses(self) -> None:
        index, past, day = self.replay.round_index, self.replay.round, today(self.game.time)

        def search() -> tuple[list[Miss], str]:
            misses = past.find_misses()
            return misses, progress_warning(keep_for_practice(misses, past.roster.names, day))

        def found(result: tuple[list[Miss], str]) -> None:
            self._turn.found[index], warning = result
            if self._turn.miss and not self._turn.other_move:
                self.action_to_turn(self.replay.turn)
            self._notice = warning or self._notice

        if index not in self._turn.found:
            self._turn.found[index] = None
            self.in_background(search, found)

    def tick(self) -> Hashable:
        is_due = self._next_turn_at is not None and self.game.time.steady() >= self._next_turn_at
        if is_due and self._turn.found[self.replay.round_index] is not None:
            self._play_turn(self.replay.turn + 1)
        return self.replay.turn, self._table.tick(self.game)

    @property
    def moving(self) -> bool:
        return self._table.moving

    # The picture

    def lay_out(self, window: Size) -> None:
        text, paint = (self._notice, Paint.BAD) if self._notice else self._turn.comment()
        self._comment = Comment(text, paint, window)
        # A miss and a better move begin from the table before the turn, so that one is recalled last.
        turns = [self.replay.turn - 1, self.replay.turn]
        for turn in reversed(turns) if self._turn.miss or self._turn.other_move else turns:
            self._layout.recall(self._past_layouts.after(turn, window))
        tiles = len(self._turn.rack()[0])
        body = self._comment.body(rows_to_keep=STATUS_ROWS + (window.width < WIDE_WINDOW))
        self._room = self._table.lay_out(window, tiles, rack_tiles=tiles, body=body, between_turns=False)

    def paint(self, canvas: Canvas) -> None:
        rack, marked, mark = self._turn.rack()
        self._turn.paint_header(canvas)
        self._table.paint_rack(canvas, tuple(sorted(rack)), marked, mark)
        self._paint_turns(canvas)
        self._table.paint(canvas)
        self._comment.paint(canvas, self._room)

    def _paint_turns(self, canvas: Canvas) -> None:
        """Draw the round from end to end, as a line above the rack. Any place on it can be clicked."""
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

    def _natural_next(self) -> str:
        """Return the id of the lit button, which Enter presses. At a miss that is Try it."""
        if move := self._turn.other_move:
            if move.shown < len(move.steps):
                return "show"
        elif self._turn.miss and self._turn.miss is not self._tried:
            return "try_it"
        return "back" if self.replay.turn == self.replay.turns else "watch"
