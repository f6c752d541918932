"""The screens of practice: lessons, puzzles and their answers, the rush, and any position."""
