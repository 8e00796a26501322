"""Draw the playback buttons' icons as images, because Tk's own shapes have ragged edges."""

from __future__ import annotations

import tkinter as tk

from minesweeper.gui.panels.zoom import zoomed

PAUSE = "|_|"


def playback_icon(widget: tk.Misc, shapes: str, colour: str) -> tk.PhotoImage:
    """Return an icon for a playback button.

    Each character of `shapes` is one shape: "|" a bar, "_" a gap, and "<" or ">" a triangle.
    """
    half = zoomed(widget, 5)
    slope = [step * 2 // 3 for step in range(half * 3 // 2)]
    bar = zoomed(widget, 3 if shapes == PAUSE else 2)
    # For each column of pixels, how much is left clear above and below.
    insets = {"|": [0] * bar, "_": [half] * bar, ">": slope, "<": slope[::-1]}
    columns = [inset for shape in shapes for inset in insets[shape]]
    image = tk.PhotoImage(master=widget, width=3 * half, height=2 * half)
    for x, inset in enumerate(columns, (3 * half - len(columns)) // 2):
        if inset < half:
            widget.tk.call(image, "put", colour, "-to", x, inset, x + 1, 2 * half - inset)
    return image
