"""This package plays one game: it deals the board, makes the moves and writes the caption."""
