"""One file for each thing that the terminal can show."""
