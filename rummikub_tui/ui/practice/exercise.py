"""What lessons, puzzles and set-up positions share: the table of a match, with an aim in place of a turn."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import replace

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.rules import NO_CLOCK, STANDARD_RULES
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.status import Status, rack_label, status_of
from rummikub_tui.session.turn.workbench import Final, Workbench
from rummikub_tui.ui import keys
from rummikub_tui.ui.scenes.bench import BenchScene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_button
from rummikub_tui.ui.scenes.drawing.header import HELP, body_of, draw_clock, draw_edge, seconds_left
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.table_layout import TableLayout
from rummikub_tui.ui.scenes.rules import RulesScene
from rummikub_tui.ui.scenes.share import ShareScene

CHECK = keys.END_TURN._replace(help="check your table")
SKIP = keys.Command(("g",), "go_on", "Skip", "go on to the next one")
SHARE = keys.Command(("f",), "share", "Share", "show it as a command")
LEAVE = keys.Command(("m",), "back", "Menu", "go back")
QUIT = keys.QUIT._replace(help="quit")
# Both keys lie among those that name tiles, and a slip must not cost the work done.
ASK_TWICE = {SKIP: "Press g again to skip this one.", LEAVE: "Press m again to leave this one unsolved."}


class ExerciseScene(BenchScene):
    commands: tuple[keys.Command, ...] = (
        *keys.HANDLING,
        CHECK,
        SKIP,
        SHARE,
        LEAVE,
        keys.RULES,
        keys.HELP,
        QUIT,
    )
    draw_verb: str | None = None
    title = ""

    def __init__(self) -> None:
        super().__init__()
        self.exercise: Exercise | None = None
        self.done = False
        # An empty bench takes the clicks that come while the first exercise is being made.
        self.take_up(Workbench(Draft(Position((), ()), STANDARD_RULES)), None, TableLayout())

    def begin(self, exercise: Exercise) -> None:
        self.exercise, self.done = exercise, False
        self.take_up(exercise.bench, exercise.hints, TableLayout())
        exercise.clock.start()

    @abstractmethod
    def do_go_on(self) -> None:
        """Leave this exercise, solved or not."""

    @abstractmethod
    def praise(self, exercise: Exercise) -> Status: ...

    def completed(self, exercise: Exercise) -> None:
        """Called once, when the aim is reached."""

    def is_solved(self, exercise: Exercise) -> bool:
        return exercise.solved

    @property
    def stands_solved(self) -> bool:
        """Once done, the player may still take the solution apart and try it another way."""
        return self.done and self.exercise is not None and self.is_solved(self.exercise)

    def shown(self) -> None:
        if self.exercise and not self.done:
            self.exercise.clock.start()

    def hidden(self) -> None:
        if self.exercise:
            self.exercise.clock.stop()

    def tick(self) -> Hashable:
        exercise = self.exercise
        if exercise is None:
            return None
        had_time = exercise.clock.left != 0
        exercise.clock.look()
        if had_time and exercise.clock.left == 0:
            self.host.ring()
            self.bench.notice = "Time is up, so this counts as not solved. You can still finish it."
        if not self.done and self.is_solved(exercise):
            self.done = True
            exercise.clock.stop()
            self.completed(exercise)
        return self.done, seconds_left(exercise.clock)

    def key(self, key: str) -> None:
        command = self.command_for(key)
        question = ASK_TWICE.get(command) if command and not self.done else None
        if not self.exercise:
            if command in (LEAVE, QUIT):
                super().key(key)
        elif question and self.bench.notice != question:
            self.bench.calm()
            self.bench.notice = question
        else:
            super().key(key)

    def do_enter(self) -> None:
        if self.stands_solved and not self.bench.picks and not isinstance(self.cursor, Press):
            self.do_go_on()
        else:
            super().do_enter()

    def finish(self, action: Final) -> None:
        assert self.exercise
        draft, aim = self.bench.draft, len(self.exercise.puzzle.played)
        if self.stands_solved:
            self.do_go_on()
        elif draft.played and draft.refusal:
            self.bench.notice = str(draft.refusal)
        else:
            self.bench.notice = f"Not yet: {counted(aim - len(draft.played), 'more tile')} can go down."

    def do_share(self) -> None:
        self.host.open(ShareScene(self.bench.draft.position, self.bench.draft.rules))

    def do_rules(self) -> None:
        seconds = self.exercise.clock.limit if self.exercise else NO_CLOCK
        self.host.open(RulesScene(replace(self.bench.draft.rules, seconds=seconds)))

    def aim_text(self, exercise: Exercise) -> str:
        draft = exercise.bench.draft
        if len(exercise.puzzle.played) == len(draft.slots):
            return "Play all of these tiles."
        return f"Play the most: {len(exercise.puzzle.played)} of the {len(draft.slots)} can go down."

    def paint_task(self, canvas: Canvas, exercise: Exercise) -> int:
        """Say what is to be done, under the title. Returns the first free row."""
        canvas.band(1, 1, Paint.BAR)
        canvas.put(1, 1, fit(self.aim_text(exercise), canvas.width - 2))
        return 2

    def status(self, exercise: Exercise) -> Status:
        status = status_of(self.bench, self.board.preview, draw_verb=self.draw_verb)
        if self.stands_solved and not self.bench.picks:
            praise = self.praise(exercise)
            return Status(self.bench.notice, praise.now) if self.bench.notice else praise
        if self.bench.armed is Final.END_TURN and not self.draw_verb:
            return Status("Enter checks your table.", warning=True)
        return status

    def main_buttons(self) -> list[Button]:
        return [SKIP.button("Next" if self.done else "", lit=self.done), LEAVE.button()]

    def paint(self, canvas: Canvas) -> None:
        exercise = self.exercise
        canvas.band(0, 1, Paint.BAR)
        if exercise is None:
            canvas.centre(canvas.height // 2, "One moment…", Paint.FAINT)
            return
        end = draw_clock(canvas, exercise.clock) if exercise.clock.limit else canvas.width - 1
        draw_button(canvas, end - HELP.width, 0, HELP, stop=False)
        x = canvas.put(1, 0, fit(self.title, end - HELP.width - 13), Paint.GOLD, bold=True)
        if self.done:
            canvas.put(x + 1, 0, " ✓ Done ", Paint.BLACK, Paint.GOOD, bold=True)
        drawn = self.paint_board(canvas, body_of(canvas, self.paint_task(canvas, exercise)))
        draw_edge(canvas, drawn.edge, rack_label(self.bench.draft), None if self.done else exercise.clock)
        more = [
            command.button() for command in self.commands if command in (SHARE, keys.RULES, keys.HELP, QUIT)
        ]
        self.paint_footer(canvas, self.status(exercise), self.editing_buttons() + self.main_buttons(), more)
