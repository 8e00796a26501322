"""This package turns Tk's mouse and key events into moves and commands."""
