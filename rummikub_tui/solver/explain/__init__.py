"""Turns a move into steps and an idea, as data. The `words` package has their sentences."""
