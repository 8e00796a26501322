from minesweeper.core.ini import Ini

__all__ = ["Ini"]
