"""Draw a few cells as one picture, so that the player can preview a look."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence

from minesweeper.gui.playfield.art.painter import PLAIN, TilePainter, sprite_set_for
from minesweeper.gui.playfield.art.sprites import SpriteLoader
from minesweeper.gui.playfield.look import Look


def swatch(
    master: tk.Misc, looks: Sequence[Look], rows: Sequence[Sequence[int]], size: int, border: int
) -> tk.PhotoImage:
    """Return a photo of rows of tiles on the frame's colour. Columns take the looks in turn."""
    sprites, columns = SpriteLoader(master), len(rows[0])
    painters = [TilePainter(sprite_set_for(master, sprites, look), size) for look in looks]
    width, height = columns * size + 2 * border, len(rows) * size + 2 * border
    photo = tk.PhotoImage(master=master, width=width, height=height)
    for column in range(columns):
        painter, left = painters[column % len(painters)], border + column * size
        photo.put(
            painter.sprite_set.look.frame_colour, to=(left if column else 0, 0, width, height)
        )
        for row, tiles in enumerate(rows):
            cell = painter.picture(PLAIN[tiles[column]])
            photo.tk.call(photo, "copy", cell, "-to", left, border + row * size)
    return photo
