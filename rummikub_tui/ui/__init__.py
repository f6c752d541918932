"""The Textual app. Scenes paint onto a canvas, and one screen, the stage, shows it and feeds them input."""

import os

# Textual reads this as it loads. It draws only what has changed, but by default waits up to 17 ms to do so.
os.environ.setdefault("TEXTUAL_FPS", "500")
