from minesweeper.core.gamefile import SavedGame

__all__ = ["SavedGame"]
