"""The Tk window. The only package that imports tkinter."""


class NoWindow(Exception):
    """There is no tkinter or no display. The message says what to do about it."""
