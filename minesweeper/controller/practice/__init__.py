"""Boards that count as no game: lessons, puzzles, and positions to study."""
