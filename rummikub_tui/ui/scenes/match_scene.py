"""What the scenes of a match share: each shows one phase, and hands over when the phase changes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.view import View
from rummikub_tui.session.clock import Clock
from rummikub_tui.session.sitting import Sitting
from rummikub_tui.session.words import turn_report
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.header import draw_header
from rummikub_tui.ui.scenes.drawing.table_layout import TableLayout
from rummikub_tui.ui.scenes.ledger import LedgerScene
from rummikub_tui.ui.scenes.rules import RulesScene
from rummikub_tui.words.files import notice_sentence, parting_sentences, trouble_sentence


@dataclass
class MatchContext:
    sitting: Sitting
    current_scene: Callable[["MatchContext"], Scene]
    layout: TableLayout = field(init=False)

    def __post_init__(self) -> None:
        self.layout = TableLayout(self.sitting.desk.layout)


class MatchScene(Scene):
    shows_tiles = True

    def __init__(self, context: MatchContext) -> None:
        super().__init__()
        self.context = context
        self.sitting = context.sitting
        self.names = self.sitting.file.match.setup.names
        self._phase = self.sitting.phase

    @property
    def save_warning(self) -> str:
        trouble = self.sitting.file.trouble
        return trouble_sentence(trouble) if trouble else ""

    @property
    def file_notice(self) -> str:
        return " ".join(map(notice_sentence, self.sitting.file.notices))

    def moment(self) -> Hashable:
        """Whatever in the picture depends on time."""
        return None

    def tick(self) -> Hashable:
        was_deaf = self.sitting.guard.deaf
        self.sitting.desk.layout = self.context.layout.saved
        self.sitting.tick()
        if self.sitting.guard.deaf and not was_deaf:
            self.host.ring()
        if self.sitting.phase is not self._phase:
            self.host.replace(self.context.current_scene(self.context))
        return self.moment(), self.sitting.file.trouble

    def close(self) -> None:
        self.sitting.desk.layout = self.context.layout.saved
        self.sitting.close()
        if words := parting_sentences(self.sitting.file.parting()):
            self.host.parting_words["match"] = words
        else:
            self.host.parting_words.pop("match", None)

    def paint_header(
        self, canvas: Canvas, title: tuple[str, str], view: View, clock: Clock | None = None
    ) -> None:
        match = self.sitting.file.match
        draw_header(canvas, title, view, self.names, f"Round {len(match.rounds)}/{match.round_limit}", clock)

    def reports(self, view: View) -> list[str]:
        return [turn_report(self.names[turn.seat], turn) for turn in view.recent]

    def do_ledger(self) -> None:
        self.host.open(LedgerScene(ledger_of(self.sitting.file.match)))

    def do_rules(self) -> None:
        setup = replace(self.sitting.file.match.setup, rounds=self.sitting.file.match.round_limit)
        self.host.open(RulesScene(setup.rules, setup))
