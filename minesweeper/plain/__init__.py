"""This package plays the game line by line, for a screen reader or a braille display."""
