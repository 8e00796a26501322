"""Everything that is kept between starts, in one folder. docs/storage.md describes the files."""

from minesweeper.store.store import Store

__all__ = ["Store"]
