"""The panels around the board: the caption, its buttons, and a review's controls."""
