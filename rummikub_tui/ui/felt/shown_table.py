"""A table that is watched and not handled: on a cover, in a computer's turn, or in looking back."""

from collections.abc import Hashable
from functools import partial

from textual.geometry import Region, Size

from rummikub_tui.engine.sets import same_table
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.engine.tracing import RACK, tile_sources
from rummikub_tui.session.turn.pieces import Piece, Sets, pieces_of, table_of
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.arrangement import Arrangement
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.motion import Glide, motion_between, slide_between
from rummikub_tui.ui.drawing.room import Room
from rummikub_tui.ui.drawing.rows import Cell
from rummikub_tui.ui.drawing.sets import Looks, draw_empty_rack, draw_sets
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tiles import PLAIN, Look, Mark, draw_tile


def newly_laid(before: Table, sets: Sets) -> frozenset[Piece]:
    """Return the pieces that have come from a rack since an earlier table, and not those that only moved."""
    sources = zip(sets, tile_sources(before, table_of(sets)), strict=True)
    return frozenset(
        p for pieces, own in sources for p, source in zip(pieces, own, strict=True) if source == RACK
    )


class ShownTable:
    """Shows a table with the layout that the board uses, so that nothing moves when a cover is lifted."""

    def __init__(self, layout: TableLayout, table: Table = (), since: Table | None = None) -> None:
        self._layout, self._glide = layout, Glide()
        self._arrangement: Arrangement | None = None
        self._now: float | None = None  # of the last tick, unless motion is off
        self.show(table, since)

    def show(self, table: Table, since: Table | None = None) -> None:
        """Show a table at once, and mark the tiles that have been laid since another."""
        sets = pieces_of(table)
        fresh = frozenset() if since is None else newly_laid(since, sets)
        self._table = table
        self._looks: Looks = tuple(tuple(Look(Mark.FRESH) if p in fresh else PLAIN for p in s) for s in sets)
        self._laid_out_for: Hashable = None
        self._to_play: tuple[Table, float] | None = None
        self._glide.stop()

    def play(self, game: BaseApp, before: Table, after: Table, since: Table | None = None) -> None:
        """Glide from one table to the other, unless motion is off. Marks count from `before` by default."""
        self.show(after, before if since is None else since)
        self._to_play = (before, game.time.steady()) if game.motion else None

    @property
    def moving(self) -> bool:
        return bool(self._glide or self._to_play)

    def tick(self, game: BaseApp) -> Hashable:
        self._now = game.time.steady() if game.motion else None
        return self._glide.tick(game.time.steady())

    def lay_out(
        self,
        window: Size,
        rack_room: int,
        *,
        rack_tiles: int = 0,
        body: Region | None = None,
        between_turns: bool = True,
    ) -> Room:
        """Lay out the table. The rows from `room.edge` down are the scene's.

        `rack_room` is the largest rack at the table. Between turns, sets slide to make room for the next.
        """
        arranged = partial(
            self._layout.arrange, window=window, rack_room=rack_room, rack_tiles=rack_tiles, body=body
        )
        wanted = (window, rack_room, rack_tiles, body, between_turns)
        if self._arrangement is None or self._laid_out_for != wanted:
            self._glide.stop()
            before = arranged(self._to_play[0]) if self._to_play else self._layout.current
            self._arrangement = after = arranged(self._table, between_turns=between_turns)
            if before and self._to_play:
                self._glide.start(motion_between(before, after, self._looks), self._to_play[1])
            elif before and self._now is not None and same_table(before.table, after.table):
                self._glide.start(slide_between(before, after, self._looks), self._now)
            self._laid_out_for, self._to_play = wanted, None
        return self._arrangement.room

    def paint_rack(self, canvas: Canvas, tiles: Tiles, marked: Tiles = (), mark: Mark = Mark.FRESH) -> None:
        """Paint the rack that `lay_out` was told of. Call it before `paint`, so tiles glide over it."""
        assert self._arrangement
        rack, to_mark = self._arrangement.room.rack, list(marked)
        draw_empty_rack(canvas, rack.region)
        for index, tile in enumerate(tiles):
            look = Look(mark) if tile in to_mark else PLAIN
            if tile in to_mark:
                to_mark.remove(tile)
            draw_tile(canvas, *rack.faces(Cell(*divmod(index, rack.columns))).offset, tile, rack.size, look)

    def paint(self, canvas: Canvas) -> None:
        assert self._arrangement
        if self._glide:
            self._glide.paint(canvas)
        else:
            draw_sets(canvas, self._arrangement, self._looks)
