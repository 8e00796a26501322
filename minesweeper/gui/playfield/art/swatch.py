"""A few cells as one picture, to choose a look by."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence

from minesweeper.gui.playfield.art.painter import PLAIN, TilePainter, kit_for
from minesweeper.gui.playfield.art.sprites import Sprites
from minesweeper.gui.playfield.look import Look


def swatch(
    master: tk.Misc, looks: Sequence[Look], rows: Sequence[Sequence[int]], size: int, border: int
) -> tk.PhotoImage:
    """Rows of `core.tiles` on the frame's colour. With several looks, each column has its own."""
    sprites, columns = Sprites(master), len(rows[0])
    painters = [TilePainter(kit_for(master, sprites, look), size) for look in looks]
    width, height = columns * size + 2 * border, len(rows) * size + 2 * border
    photo = tk.PhotoImage(master=master, width=width, height=height)
    for column in range(columns):
        painter, left = painters[column % len(painters)], border + column * size
        photo.put(painter.kit.look.frame_colour, to=(left if column else 0, 0, width, height))
        for row, tiles in enumerate(rows):
            cell = painter.picture(PLAIN[tiles[column]])
            photo.tk.call(photo, "copy", cell, "-to", left, border + row * size)
    return photo
