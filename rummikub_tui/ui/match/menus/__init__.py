"""The menu of a match, and its forms."""
