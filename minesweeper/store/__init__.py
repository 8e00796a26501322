"""This package keeps the player's data between runs. docs/storage.md describes the files."""

from minesweeper.store.store import Store

__all__ = ["Store"]
