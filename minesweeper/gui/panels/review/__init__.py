"""This package draws a review around the board: a timeline under it, and a column beside it."""

from minesweeper.gui.panels.review.view import ReviewView

__all__ = ["ReviewView"]
