"""The settings, best times and counts, which are kept in minesweeper.ini."""
