"""The small pictures on the buttons and the graph. Tk's own shapes would have ragged edges."""

from __future__ import annotations

import tkinter as tk
from math import hypot

from minesweeper.gui.desktop.system import pixels

PAUSE = "|_|"


def blend(widget: tk.Misc, under: str, over: str, share: float) -> str:
    pairs = zip(widget.winfo_rgb(under), widget.winfo_rgb(over), strict=True)
    return "#" + "".join(f"{round(low + (high - low) * share) >> 8:02x}" for low, high in pairs)


def transport(widget: tk.Misc, shapes: str, ink: str) -> tk.PhotoImage:
    """A row of shapes: an upright bar, a gap, or a triangle that points left or right."""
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
    image, middle = tk.PhotoImage(master=widget, width=size, height=size), (size - 1) / 2
    shades = [blend(widget, ground, colour, step / 8) for step in range(9)]
    for y in range(size):
        covers = (min(size / 2 + 0.5 - hypot(x - middle, y - middle), 1) for x in range(size))
        row = tuple(shades[round(cover * 8)] for cover in covers if cover > 0)
        widget.tk.call(image, "put", (row,), "-to", (size - len(row)) // 2, y)
    return image
