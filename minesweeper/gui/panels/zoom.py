"""This module makes the text and the spacing of the panels grow with the board's zoom."""

from __future__ import annotations

import tkinter as tk

from minesweeper.gui.desktop.fonts import PANEL_FONT, resize_font
from minesweeper.gui.desktop.system import pixels

_ZOOM = "::minesweeper_text_zoom"  # The Tcl variable that holds the factor.


def text_zoom(widget: tk.Misc) -> float:
    """Return how many times larger than usual the text around the board is."""
    is_set = widget.getboolean(widget.tk.call("info", "exists", _ZOOM))
    return float(widget.tk.call("set", _ZOOM)) if is_set else 1.0


def set_text_zoom(widget: tk.Misc, factor: float) -> None:
    """Resize `PANEL_FONT`, and scale `zoomed` from now on."""
    if factor != text_zoom(widget):
        widget.tk.call("set", _ZOOM, str(factor))
        resize_font(widget, PANEL_FONT, factor)


def zoomed(widget: tk.Misc, length: float) -> int:
    """Convert a length at 96 dpi and the usual zoom to pixels on this screen, at this zoom."""
    return pixels(widget, length * text_zoom(widget))
