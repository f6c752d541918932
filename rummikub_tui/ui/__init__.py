"""The Textual app: a canvas where tiles lie, and ordinary screens and widgets for everything else."""

import os

# Textual reads this as it loads. It draws only what has changed, but by default waits up to 17 ms to do so.
os.environ.setdefault("TEXTUAL_FPS", "2000")
