"""This package holds the menu bar, and the commands that only the window has."""
