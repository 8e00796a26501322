"""This package keeps the settings, best times and game counts in minesweeper.ini."""
