"""Practice: lessons, the making, grading and tagging of puzzles, and the review of a round."""
