"""This package opens files and pasted text, and saves a game to a file."""
