"""Finds the best move. docs/solver.md traces a small position through it."""
