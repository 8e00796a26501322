"""Styled text on a grid of characters, and the board and panels made of it."""
