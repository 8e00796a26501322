"""This package is the Statistics dialog, with its pages and its import and export dialogs."""

from minesweeper.gui.dialogs.statistics.dialog import Statistics, StatisticsFilter

__all__ = ["Statistics", "StatisticsFilter"]
