"""One motion being played: when it began, and how far it has come."""

from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.motion import Motion, draw_motion


class Glide:
    """It is true for as long as there is motion to show."""

    def __init__(self) -> None:
        self._motion: Motion | None = None
        self._began = self._seconds = 0.0

    def __bool__(self) -> bool:
        return self._motion is not None

    def start(self, motion: Motion, now: float) -> None:
        self._motion, self._began = motion, now
        self.tick(now)

    def stop(self) -> None:
        self._motion = None

    def tick(self, now: float) -> float | None:
        """Seconds into the motion, or None when all lies still."""
        self._seconds = now - self._began
        if self._motion and self._seconds >= self._motion.seconds:
            self._motion = None
        return self._seconds if self._motion else None

    def paint(self, canvas: Canvas) -> None:
        if self._motion:
            draw_motion(canvas, self._motion, self._seconds)
