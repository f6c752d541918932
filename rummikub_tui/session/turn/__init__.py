"""The unfinished turn: the draft, what is picked, where it can go, and hints."""
