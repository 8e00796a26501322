"""This package holds the panels around the board: the caption, its buttons and the review."""
