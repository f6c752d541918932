"""A computer's turn, shown step by step. Any key cuts it short."""

from collections.abc import Hashable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region, Size

from rummikub_tui.engine.deal import RACK_SIZE
from rummikub_tui.engine.levels import Level
from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.session.phases import ComputerTurn, Playing
from rummikub_tui.session.turn.rack import RackShape
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_rack_edge
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import STATUS_ROWS, Room
from rummikub_tui.ui.drawing.text import fit_names
from rummikub_tui.ui.drawing.tiles import Mark
from rummikub_tui.ui.felt.shown_table import ShownTable
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.panel import TextLine, above_buttons, draw_largest, draw_lines, lines_of
from rummikub_tui.ui.match.players import largest_rack
from rummikub_tui.ui.match.scene import MatchContext, MatchScene, menu_button
from rummikub_tui.ui.turn.painting import draw_rack
from rummikub_tui.ui.widgets.bars import ButtonBar
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.steps import step_text
from rummikub_tui.words.turns import announcements, turn_report


class ComputerScene(MatchScene[ComputerTurn]):
    """Shows a computer think and move, above the rack of a person who plays alone."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.SPACE + keys.NEXT + keys.PREVIOUS, "skip", Phrase("go on at once"), Phrase("Any key")),
        bind(keys.HIDE_RACK, "hide_rack", Phrase("hide or show your rack")),
    ]
    AUTO_FOCUS = ""

    def __init__(self, context: MatchContext, turn: ComputerTurn) -> None:
        super().__init__(context, turn)
        view = turn.view
        self._table = ShownTable(
            context.layout, view.table, view.recent[-1].table_before if view.recent else None
        )
        self._shown = view.table
        self._room: Room | None = None

    def compose(self) -> ComposeResult:
        yield ButtonBar(left=[menu_button()], right=[Button(say("Go on"), "success", action="screen.skip")])

    def on_mount(self) -> None:
        self.in_background(self.phase.think, self.phase.make_move)

    def admits(self, event: events.Key | events.MouseDown | events.Paste) -> bool:
        return super().admits(event) and not self.phase.guard.deaf

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.phase.own_rack is not None if action == "hide_rack" else action not in ("arrow", "page")

    def action_skip(self) -> None:
        self.phase.skip()

    def action_hide_rack(self) -> None:
        if rack := self.phase.own_rack:
            rack.hide_rack(not rack.picks.rack_hidden)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.active_bindings:
            return
        event.stop()
        self.phase.skip()
        # One person alone may already be typing the first tile of their own turn.
        if len(event.key) == 1 and event.key.lower() in tile_letters():
            scene = self.context.let_time_pass(self)
            if isinstance(scene, MatchScene) and isinstance(scene.phase, Playing):
                scene.post_message(events.Key(event.key, event.character))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if not isinstance(self.get_widget_at(*event.screen_offset)[0], Button):
            self.phase.skip()

    def tick(self) -> Hashable:
        moment, table = super().tick(), self.phase.table
        if table != self._shown:
            self._table.play(self.game, self._shown, table, self.phase.view.table)
            self._shown = table
        return moment, self.phase.shown, self._table.tick(self.game)

    @property
    def moving(self) -> bool:
        return self._table.moving

    def lay_out(self, window: Size) -> None:
        view = self.phase.view
        self._room = self._table.lay_out(
            window,
            largest_rack(view, self.phase.overview.roster),
            rack_tiles=len(view.rack),
            between_turns=self.phase.shown in (0, len(self.phase.steps or ())),
        )
        if self.phase.own_rack:
            self.phase.own_rack.draft.shape = RackShape(self._room.rack.rows, self._room.rack.columns)

    def paint(self, canvas: Canvas) -> None:
        assert self._room, "lay_out comes first"
        turn, seat, edge = self.phase, self.phase.view.to_play, self._room.edge
        self.paint_header(canvas, self.title_about(lambda name: say("{name} is playing", name=name), seat))
        bottom = above_buttons(canvas)
        if turn.own_rack:
            drawn = turn.own_rack.draft.last_dealt(turn.view.newly_drawn)
            draw_rack(canvas, self._room.rack, turn.own_rack, dict.fromkeys(drawn, Mark.FRESH))
            is_told = drawn and not turn.own_rack.picks.rack_hidden
            label = say("You drew {tiles}.", tiles=turn.view.newly_drawn) if is_told else say("Your rack")
            draw_rack_edge(canvas, edge, label)
        else:
            stand = Region(0, edge, canvas.width, bottom - STATUS_ROWS - edge)
            canvas.fill(stand, Paint.BAR)
            draw_largest(canvas, stand, [self.names[seat]], self.paint_of(seat))
        self._table.paint(canvas)
        draw_lines(canvas, bottom, self._lines(canvas.width))

    @property
    def _looks_stuck(self) -> bool:
        """Whether an expert keeps drawing, which seems broken to someone who has not met it."""
        view = self.phase.view
        is_expert = self.phase.overview.roster.seats[view.to_play].computer is Level.EXPERT
        may_hoard = is_expert and not view.rules.must_play
        return may_hoard and view.tile_counts[view.to_play] > RACK_SIZE and not self.phase.steps

    def _doing(self, name: str) -> str:
        steps, shown = self.phase.steps, self.phase.shown
        if steps is None or (steps and not shown):
            return say("{name} thinks…", name=name)
        if not steps and self.phase.view.pool_size:
            return say("{name} draws a tile.", name=name)
        if not steps:
            return say("{name} passes.", name=name)
        slots = {"name": name, "number": shown, "steps": len(steps), "step": step_text(steps[shown - 1])}
        return say("{name}, step {number} of {steps}: {step}", **slots)

    def _lines(self, width: int) -> list[TextLine]:
        view = self.phase.view
        names = fit_names(self.names, width)
        lines = lines_of([self._doing(names[view.to_play])], width, bold=True)
        if warning := self.context.save_warning():
            return lines + lines_of([warning], width, Paint.BAD)
        new, standing = announcements(view, names, view.recent[-1] if view.recent else None)
        if announced := new + standing:
            aside = lines_of(announced, width, Paint.GOLD, bold=True)
        elif self._looks_stuck:
            aside = lines_of([say("An expert saves its tiles, to go out all at once.")], width, Paint.FAINT)
        else:
            just_now = [turn_report(names[seen.seat], seen) for seen in view.recent[-1:]]
            how_to_skip = say("A click skips.") if self.game.by_mouse else say("Any key skips.")
            aside = lines_of([*just_now, how_to_skip], width, Paint.FAINT)
        return lines + aside[: max(0, STATUS_ROWS - len(lines))]
