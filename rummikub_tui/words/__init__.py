"""Functions that put values into sentences, where more than one screen or command needs them."""
