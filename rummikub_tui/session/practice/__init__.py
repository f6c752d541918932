"""Practice at this terminal: the exercise in hand, the puzzles that follow it, and the rush."""
