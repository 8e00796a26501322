"""A review's controls: the pace graph with its moments, the buttons, and the figures."""

from minesweeper.gui.panels.timeline.bar import TimelineBar

__all__ = ["TimelineBar"]
