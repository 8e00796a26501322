"""Draw the small pictures for the timeline as images, because Tk's own shapes have ragged edges."""

from __future__ import annotations

import tkinter as tk
from math import hypot

from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.themes import mix

PAUSE = "|_|"


def playback_icon(widget: tk.Misc, shapes: str, ink: str) -> tk.PhotoImage:
    """Return an icon for a playback button.

    Each character of `shapes` is one shape: "|" a bar, "_" a gap, and "<" or ">" a triangle.
    """
    half = pixels(widget, 5)
    slope = [step * 2 // 3 for step in range(half * 3 // 2)]
    bar = pixels(widget, 3 if shapes == PAUSE else 2)
    # For each column of pixels, how much is left clear above and below.
    insets = {"|": [0] * bar, "_": [half] * bar, ">": slope, "<": slope[::-1]}
    columns = [inset for shape in shapes for inset in insets[shape]]
    image = tk.PhotoImage(master=widget, width=3 * half, height=2 * half)
    for x, inset in enumerate(columns, (3 * half - len(columns)) // 2):
        if inset < half:
            widget.tk.call(image, "put", ink, "-to", x, inset, x + 1, 2 * half - inset)
    return image


def disc(widget: tk.Misc, size: int, colour: str, ground: str) -> tk.PhotoImage:
    """Return a filled circle, whose edge is smoothed against the colour `ground`."""
    image, middle = tk.PhotoImage(master=widget, width=size, height=size), (size - 1) / 2
    shades = [mix(ground, colour, step / 8) for step in range(9)]
    for y in range(size):
        covers = (min(size / 2 + 0.5 - hypot(x - middle, y - middle), 1) for x in range(size))
        row = tuple(shades[round(cover * 8)] for cover in covers if cover > 0)
        widget.tk.call(image, "put", (row,), "-to", (size - len(row)) // 2, y)
    return image
