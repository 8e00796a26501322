"""This package helps the player improve, with reviews, lessons, puzzles and progress figures.

Nothing in it draws on the screen or touches a file.
"""
