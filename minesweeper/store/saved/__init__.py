"""This package saves unfinished games after each move, so that they can be resumed."""
