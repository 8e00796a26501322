"""This package runs the boards that do not count as games: lessons, puzzles and positions."""
