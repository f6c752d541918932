"""The rush: puzzle after puzzle against one clock."""

from collections.abc import Hashable

from rummikub_tui.puzzles.puzzle import Puzzle
from rummikub_tui.session.dealing import fresh_seed
from rummikub_tui.session.practice.exercise import Exercise, today
from rummikub_tui.session.practice.rush import Rush
from rummikub_tui.session.turn.status import Status
from rummikub_tui.storage.progress_file import ProgressFile
from rummikub_tui.ui.practice.exercise import ExerciseScene


class RushScene(ExerciseScene):
    def __init__(self, file: ProgressFile) -> None:
        super().__init__()
        self._file = file

    def first_shown(self) -> None:
        self._rush = Rush(self.host.time, fresh_seed())
        self._set_up()

    def tick(self) -> Hashable:
        look = super().tick()
        if self._rush.is_over:
            self._file.add_rush(self._rush.solved, today(self.host.time))
            self.host.back()
        return look

    def completed(self, exercise: Exercise) -> None:
        self.do_go_on()

    def do_go_on(self) -> None:
        self._rush.go_on(solved=self.done)
        self._set_up()

    def praise(self, exercise: Exercise) -> Status:
        return Status("")

    def _set_up(self) -> None:
        self.title = f"Rush: {self._rush.solved} solved"
        self.begin(Exercise(self._rush.puzzle, self._rush.clock))
        self._order_more()

    def _order_more(self) -> None:
        if order := self._rush.next_order():
            self.host.in_background(order, self._deliver)

    def _deliver(self, puzzle: Puzzle) -> None:
        self._rush.deliver(puzzle)
        self._order_more()
