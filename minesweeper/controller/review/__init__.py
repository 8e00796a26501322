"""This package runs the review of a game: its replay, its moments and its timeline."""
