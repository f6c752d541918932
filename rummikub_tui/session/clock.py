"""The turn clock and the guard on a cover. Both read real time and never count ticks."""

import time
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from rummikub_tui.engine.rules import NO_CLOCK

# A longer gap between two looks at the clock means that the machine slept. WSL makes shorter jumps awake.
SLEEP_SECONDS = 10.0
QUIET_SECONDS = 0.7
DEAF_SECONDS = 3.0


class Time(NamedTuple):
    """The source of time, which tests replace."""

    steady: Callable[[], float] = time.monotonic
    wall: Callable[[], float] = time.time


def today(time: Time) -> date:
    return date.fromtimestamp(time.wall())


class Clock:
    """The seconds that a turn or a puzzle has used, and those that are left of its limit."""

    def __init__(self, source: Time, limit: int, used: float = 0.0, given: float = 0.0) -> None:
        self.limit = limit
        self.used = used
        self.given = given  # beyond the limit
        self._source = source
        self._last_look: tuple[float, float] | None = None
        self._counts = True

    @classmethod
    def for_turn(cls, source: Time, limit: int, used: float = 0.0, given: float = 0.0) -> "Clock":
        """Return a turn's clock. Unlike a puzzle's, it counts no time while it has no limit."""
        clock = cls(source, limit, used, given)
        clock._counts = limit != NO_CLOCK
        return clock

    @property
    def left(self) -> float | None:
        return None if self.limit == NO_CLOCK else max(0.0, self.limit + self.given - self.used)

    @property
    def is_running(self) -> bool:
        return self._last_look is not None

    def start(self) -> None:
        self._last_look = self._last_look or self._now()

    def leave_at_least(self, seconds: float) -> None:
        """Give as much more time as it takes for so many seconds to be left."""
        if self.limit != NO_CLOCK:
            self.given = max(self.given, self.used + seconds - self.limit)

    def set_limit(self, limit: int, grace: float) -> None:
        """Change the limit in mid-turn. The time used stays used, so changing to and fro wins none.

        A limit that is already used up leaves `grace` seconds, or what was left if that is less.
        """
        if limit == self.limit:
            return
        had, self.limit, self._counts = self.left, limit, limit != NO_CLOCK
        if self._counts:
            if had is None:  # the clock was off, and goes on from where it stood
                had = self.left or grace
            self.given = 0.0
            if self.used >= limit:
                self.leave_at_least(min(grace, limit, had))

    def stop(self) -> None:
        self.look()
        self._last_look = None

    def look(self) -> bool:
        """Count the time since the last look. Return True, and count nothing, if the machine slept.

        The steady clock stands still during sleep on Linux and macOS, so the wall clock is read too.
        """
        if self._last_look is None:
            return False
        (steady_then, wall_then), self._last_look = self._last_look, self._now()
        elapsed = self._last_look[0] - steady_then
        slept = max(elapsed, self._last_look[1] - wall_then) > SLEEP_SECONDS
        if self._counts and not slept:
            self.used += elapsed
        return slept

    def _now(self) -> tuple[float, float]:
        return self._source.steady(), self._source.wall()


class InputGuard:
    """Keeps a held key, a double click or a player still typing from uncovering the next rack."""

    def __init__(self, source: Time) -> None:
        self._now = source.steady
        self._last_input = self._deaf_until = self._now()

    @property
    def deaf(self) -> bool:
        return self._now() < self._deaf_until

    @property
    def ready(self) -> bool:
        return not self.deaf and self._now() - self._last_input >= QUIET_SECONDS

    def touch(self) -> bool:
        """Note a key or click, and say whether the guard was ready for it."""
        ready, self._last_input = self.ready, self._now()
        return ready

    def deafen(self) -> None:
        self._deaf_until = self._now() + DEAF_SECONDS
