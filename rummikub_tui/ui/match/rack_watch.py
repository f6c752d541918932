"""Keeps a rack that has left the screen from coming back by accident."""

from rummikub_tui.engine.rules import NO_CLOCK
from rummikub_tui.session.clock import Clock, Time
from rummikub_tui.session.phases import ComputerTurn, Drawn, Phase, PhoneTurn, Playing
from rummikub_tui.session.turn.editor import TurnEditor

# After longer than this, somebody else may be at the keys.
AWAY_SECONDS = 3.0


class RackWatch:
    """Measures how long the rack has been off the screen, whatever took it off.

    Time passes only for the scene that is in sight, and always before it is painted. So a menu, a page, a
    small window, a suspend and a sleep all look the same from here: a gap between two calls.
    """

    def __init__(self, time: Time) -> None:
        self._time = time
        self._rack: TurnEditor | None = None
        self._away = Clock(time, NO_CLOCK)

    def needs_cover(self, phase: Phase) -> bool:
        """Return whether the phase shows a rack that has been away too long, with others at the table."""
        self._follow(phase)
        if self._rack is None:
            return False
        slept = self._away.look()
        if self._rack.picks.rack_hidden and not slept:
            return False
        was_away, self._away.used = slept or self._away.used > AWAY_SECONDS, 0.0
        return was_away and sum(not seat.computer for seat in phase.overview.roster.seats) > 1

    def _follow(self, phase: Phase) -> None:
        """Note which rack the phase has out. One that was hidden stays so, until a cover is lifted."""
        before, self._rack = self._rack, _rack_in(phase)
        if before is None:
            self._away = Clock(self._time, NO_CLOCK)
            self._away.start()
        hidden = before is not None and before.picks.rack_hidden
        if self._rack and self._rack.picks.rack_hidden != hidden:
            self._rack.hide_rack(hidden)


def _rack_in(phase: Phase) -> TurnEditor | None:
    if isinstance(phase, Playing | Drawn) and not isinstance(phase, PhoneTurn):
        return phase.editor
    return phase.own_rack if isinstance(phase, ComputerTurn) else None
