"""Exact counting of the layouts that fit a position, and the best guess that follows from it."""
