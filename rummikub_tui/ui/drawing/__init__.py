"""Where things lie on the felt, and how they are painted. Nothing here knows of keys or of the time."""
