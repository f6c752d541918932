"""Every sentence that a player reads, made last from the values below this package."""
