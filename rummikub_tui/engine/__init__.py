"""The rules of the game: frozen values and pure functions, with no clock, file or screen."""
