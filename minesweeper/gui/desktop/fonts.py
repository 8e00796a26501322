"""Measure text, and describe fonts, through `tkinter.font`."""

from __future__ import annotations

import tkinter as tk
from tkinter.font import Font

DEFAULT_FONT = "TkDefaultFont"


def named_font(widget: tk.Misc, name: str = DEFAULT_FONT) -> Font:
    """Return one of Tk's named fonts, which must exist already."""
    return Font(root=widget, name=name, exists=True)


def text_width(widget: tk.Misc, text: str, font: str = DEFAULT_FONT) -> int:
    """Return the width of one line of text, in pixels."""
    return named_font(widget, font).measure(text)


def line_height(widget: tk.Misc, font: str = DEFAULT_FONT) -> int:
    """Return the distance from one line of text to the next, in pixels."""
    return named_font(widget, font).metrics("linespace")
