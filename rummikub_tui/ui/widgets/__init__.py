"""Textual's widgets in the game's look, and the few that the game adds."""
