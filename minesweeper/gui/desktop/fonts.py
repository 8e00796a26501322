"""Measure text, and describe fonts, through `tkinter.font`."""

from __future__ import annotations

import tkinter as tk
from tkinter.font import Font

DEFAULT_FONT = "TkDefaultFont"
# `apply_style` creates the next three named fonts. They grow with the board's zoom.
PANEL_FONT = "MinesweeperPanel"
# A button's label and its key have these. These two also shrink in a narrow window.
BUTTON_FONT, KEY_FONT = "MinesweeperButton", "MinesweeperKey"
KEY_SCALE = 0.8  # The size of a button's key, next to the size of its label.


def named_font(widget: tk.Misc, name: str = DEFAULT_FONT) -> Font:
    """Return one of Tk's named fonts, which must exist already."""
    return Font(root=widget, name=name, exists=True)


def resize_font(widget: tk.Misc, name: str, scale: float) -> None:
    """Make a named font `scale` times as large as the default font."""
    named_font(widget, name).configure(size=round(named_font(widget).actual("size") * scale))


def text_width(widget: tk.Misc, text: str, font: str = DEFAULT_FONT) -> int:
    """Return the width of one line of text, in pixels."""
    return named_font(widget, font).measure(text)


def line_height(widget: tk.Misc, font: str = DEFAULT_FONT) -> int:
    """Return the distance from one line of text to the next, in pixels."""
    return named_font(widget, font).metrics("linespace")


def scaled_font(
    widget: tk.Misc, scale: float, font: str = DEFAULT_FONT, bold: bool = False
) -> tuple[str, int, str]:
    """Describe a named font at another size, for a widget's `font` option.

    This is cheaper than resizing a named font, which makes Tk lay out every widget again.
    """
    actual = named_font(widget, font).actual()
    return actual["family"], round(actual["size"] * scale), "bold" if bold else actual["weight"]
