"""Readers and writers for the replay files of other Minesweeper programs."""
