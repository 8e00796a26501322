"""The Statistics dialog: the counts, a page for each view of the history, import and export."""

from minesweeper.gui.dialogs.statistics.dialog import Statistics, StatisticsFilter

__all__ = ["Statistics", "StatisticsFilter"]
