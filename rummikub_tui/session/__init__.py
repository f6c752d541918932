"""What is happening at this terminal: the unfinished turn, the clock, the match. It draws nothing."""
