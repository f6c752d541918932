"""The one screen on which tiles are played, what a scene on it is, and the pages that cover a rack."""
