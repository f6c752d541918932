"""The lessons, one after another."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.binding import BindingType
from textual.geometry import Size

from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import JOKER, without
from rummikub_tui.i18n.language import Phrase, say, say_in, translate
from rummikub_tui.i18n.tiles import in_own_letters, tile_name
from rummikub_tui.puzzles.lessons import LESSONS, Lesson, LessonEnd
from rummikub_tui.session.clock import Clock, Time
from rummikub_tui.session.practice.exercise import Exercise
from rummikub_tui.session.turn.pieces import take, tiles_of
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import HEADER_ROWS
from rummikub_tui.ui.drawing.text import fit, wrap
from rummikub_tui.ui.practice.exercise import ExerciseScene
from rummikub_tui.ui.turn.board_scene import DRAW_KEY, THEN_ENTER
from rummikub_tui.ui.turn.status import Status, at_rest, before_drawing, before_ending, how_to_undo
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.practice import progress_warning

WIDEST_TEXT = 100
POOL = 1  # a lesson only needs there to be something to draw
LAST_KEYS = {LessonEnd.PLACING: (), LessonEnd.END_TURN: keys.END, LessonEnd.DRAW: keys.DRAW}
WON = Phrase(
    "Rummikub! You win the round, and score all the points that the others have left on their racks."
)


class LessonScene(ExerciseScene):
    """One turn of a lesson, with its teaching above the table and the next move spelled out."""

    BINDINGS: ClassVar[list[BindingType]] = [DRAW_KEY]

    def __init__(
        self, file: ProgressFile, index: int, start_match: Callable[[], None], turn: Lesson | None = None
    ) -> None:
        """Open a lesson, or its second `turn`. `start_match` is called after the last lesson."""
        self.lesson = turn or LESSONS[index]
        super().__init__(Exercise(self.lesson.puzzle, Clock(Time(), NO_CLOCK)))
        self._file, self._index, self._start_match = file, index, start_match
        self._is_last = index == len(LESSONS) - 1
        self._turn_ended = False

    def heading(self) -> str:
        return say(
            "Lesson {number} of {lessons}: {title}",
            number=self._index + 1,
            lessons=len(LESSONS),
            title=translate(self.lesson.title),
        )

    def is_solved(self) -> bool:
        if self.lesson.ending is LessonEnd.PLACING:
            return self.exercise.solved and self.lesson.uses_technique(self.editor.draft.table)
        return self._turn_ended

    def completed(self) -> None:
        self._file.add_lesson(self.lesson.name)

    def go_on(self) -> None:
        if self._is_last:
            self.leave()
            self._start_match()
        else:
            self.replace(LessonScene(self._file, self._index + 1, self._start_match))

    def right_buttons(self) -> Sequence[Button]:
        return [Button(say_in("take a tile", "Draw"), action="screen.draw", id="draw")]

    def end_label(self) -> str:
        if not self.stands_solved:
            return say("End turn")
        return say("Play a round") if self._is_last else super().end_label()

    def update_widgets(self) -> None:
        super().update_widgets()
        self.query_one("#draw", Button).light(self.lesson.ending is LessonEnd.DRAW)
        for button in self.query(Button).exclude("#menu, #end-turn"):
            button.visible = not (self._is_last and self.done)

    def can_end(self) -> bool:
        return self.stands_solved or (self.lesson.ending is LessonEnd.END_TURN and self.exercise.solved)

    def before_checking(self) -> Status:
        ends_turn = self.lesson.ending is LessonEnd.END_TURN
        return before_ending(self.editor) if ends_turn else super().before_checking()

    def check(self) -> None:
        draft = self.editor.draft
        if self.stands_solved or (draft.changed and draft.refusal):
            super().check()
        elif self.lesson.ending is LessonEnd.END_TURN and self.exercise.solved:
            self._turn_ended = True
        else:
            self.board.remark(translate(self.lesson.tip))

    def enter_goes_on(self) -> bool:
        if self._is_last and self.editor.can_go_out and not self.done:
            self.check()  # as in a match, Enter goes out
            return True
        return super().enter_goes_on()

    def action_draw_after_enter(self) -> None:
        if self.lesson.ending is LessonEnd.DRAW:
            self.board.await_enter(before_drawing(self.editor.draft, POOL), self.action_draw)
        else:
            self.action_draw()

    def action_draw(self) -> None:
        if next_turn := self.lesson.next_turn:
            self.replace(LessonScene(self._file, self._index, self._start_match, next_turn))
        else:
            self.board.remark(say("There is no need to draw: you have tiles that fit."))

    # What it says

    def praise(self) -> Status:
        warning = progress_warning(self._file.notice)
        if self._is_last:
            about = say("You will play against the easy computer, with hints and no clock.")
            return Status(say("You are ready!"), warning or about)
        return Status(say("Well done!"), warning)

    def advice(self) -> Status:
        lesson, draft, by_mouse = self.lesson, self.editor.draft, self.game.by_mouse
        tip = translate(lesson.tip)
        if self.exercise.solved and lesson.ending is LessonEnd.PLACING:
            return Status(say("That is legal, but this lesson is about another way."), tip)
        if not draft.changed and lesson.about_keys and not by_mouse:
            letters = lesson.about_keys.filled(
                undo=keys.letter(keys.UNDO),
                reset=keys.letter(keys.RESET),
                joker=tile_name(JOKER),
            )
            return Status(translate(letters))
        usual = at_rest(self.editor, by_mouse, None if lesson.ending is LessonEnd.PLACING else POOL).now
        if self.exercise.solved or not draft.changed:
            return Status(usual)
        if not lesson.is_on_the_way(draft.table):
            return Status(usual, f"{tip} {how_to_undo(by_mouse)}")
        if 0 < lesson.moves_made(draft.table) < len(lesson.moves):
            later = say("A set may be broken for now, if it is whole in the end.") if draft.broken else ""
            return Status(say("Good. Now for the next step."), later)
        return Status(usual, tip)

    def instruction(self) -> str:
        return ""

    def teaching_rows(self, width: int) -> int:
        """Return as many rows for the mouse as for keys, so that a click does not move the tiles."""
        return len(wrap(translate(self.lesson.teaching), _text_width(width))) + 1

    def lay_out(self, window: Size) -> None:
        draft = self.editor.draft
        pieces = [*draft.rack, *(piece for pieces in draft.sets for piece in pieces)]
        spoken_of = () if self.done else take(self.lesson.next_tiles(draft.table), pieces)
        self.board.spoken_of = frozenset(spoken_of).difference(draft.played)
        super().lay_out(window)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.band(HEADER_ROWS, self.teaching_rows(canvas.width), Paint.BAR)
        width, has_won = _text_width(canvas.width), self._is_last and self.done
        lines = wrap(WON() if has_won else translate(self.lesson.teaching), width)
        for row, line in enumerate(lines, start=HEADER_ROWS):
            canvas.put(1, row, line, Paint.GOLD if has_won else Paint.TEXT, bold=has_won)
        y = HEADER_ROWS + len(lines)
        if not (self.game.by_mouse or has_won):
            self._paint_keys(canvas, y, self.lesson.moves_made(self.editor.draft.table))
        elif not self.done:
            canvas.put(1, y, fit(self._next_clicks(), canvas.width - 2), Paint.GOLD, bold=True)

    def _paint_keys(self, canvas: Canvas, y: int, made: int) -> None:
        moves = [f"{in_own_letters(move)} {keys.name(keys.ENTER[0])}" for move in self.lesson.moves]
        moves += [THEN_ENTER(key=key) for key in keys.in_language(LAST_KEYS[self.lesson.ending])]
        x = canvas.put(1, y, say("Keys:"), Paint.FAINT)
        for index, move in enumerate(moves):
            to_come = index >= made and not self.done
            x = canvas.put(x + 1, y, move, Paint.GOLD if to_come else Paint.FAINT, bold=to_come)

    def _next_clicks(self) -> str:
        """Return what to do next with the mouse."""
        lesson, draft = self.lesson, self.editor.draft
        if lesson.ending is LessonEnd.DRAW:
            return say("Click {button}.", button=say_in("take a tile", "Draw"))
        if lesson.ending is LessonEnd.END_TURN and self.exercise.solved:
            return say("Click {button}.", button=say("End turn"))
        tiles, rack = lesson.next_tiles(draft.table), tiles_of(draft.rack)
        if not is_valid(tiles):
            to_add = next((tile for tile in tiles if tile in rack), None)
            if to_add:
                return say("Double-click {tile}, and it goes where it fits. Or drag it there.", tile=to_add)
        elif not set(tiles) & set(tiles_of(draft.played)):
            if lesson.by_double_click and not without(tiles, rack):
                return say("Double-click {tile} to pick the whole run, then click the table.", tile=tiles[0])
            return say("Click {tiles}, then a free place on the table.", tiles=tiles)
        return translate(lesson.tip)  # the tiles have been laid in another way


def _text_width(window: int) -> int:
    return min(window - 2, WIDEST_TEXT)
