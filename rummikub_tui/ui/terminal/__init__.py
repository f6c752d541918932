"""Between the terminal and Textual: starting and ending, reading keys, and consoles with few characters."""
