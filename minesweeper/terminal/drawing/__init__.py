"""This package draws the board, panels and styled text on a grid of characters."""
