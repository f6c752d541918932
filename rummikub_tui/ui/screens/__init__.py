"""The kinds of screen that the others are built on, and the screens that can be opened from anywhere."""
