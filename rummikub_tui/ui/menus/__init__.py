"""The home screen, and the menus that lead from it to a match or to practice."""
