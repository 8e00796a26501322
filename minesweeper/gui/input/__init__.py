"""Turns Tk's pointer and key events into moves and commands."""
