"""This package draws a review's controls: the pace graph, the buttons and the figures."""

from minesweeper.gui.panels.timeline.bar import TimelineBar

__all__ = ["TimelineBar"]
