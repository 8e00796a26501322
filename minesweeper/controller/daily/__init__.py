"""This package plays the daily board, and keeps the calendar of its results."""
