"""Define the ttk styles of Statistics: cards with round corners, and the list of pages."""

from __future__ import annotations

import math
import tkinter as tk
from itertools import product
from tkinter import ttk
from typing import Any

from minesweeper.gui.desktop.fonts import scaled_font
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.colour_maths import mix, readable
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import BOLD

_GOOD = "#1f9d55"  # The colour of text that tells of an improvement.
_RADIUS = 6
# ttk tiles the middle of a picture to fill a widget, and a few large tiles are quickest.
_PICTURE_SIZE = 240, 120


def apply_statistics_style(widget: tk.Misc, palette: Palette) -> None:
    """Set the styles to the palette's colours."""
    style, side = ttk.Style(widget), mix(palette.ground, palette.hover, 0.6)
    style.configure("OnCard.TFrame", background=palette.card)
    style.configure("OnCard.TLabel", background=palette.card)
    style.configure("Faint.OnCard.TLabel", foreground=palette.faint)
    style.configure("Good.OnCard.TLabel", foreground=readable(_GOOD, 7, palette.card))
    style.configure("Bold.OnCard.TLabel", font=BOLD)
    style.configure("Figure.OnCard.TLabel", font=scaled_font(widget, 1.7, bold=True))
    style.configure("Side.TFrame", background=side)
    style.configure("Page.Toolbutton", anchor="w", padding=(pixels(widget, 12), pixels(widget, 7)))
    style.map("Page.Toolbutton", foreground=[("selected", palette.on_accent)])

    def picture(name: str, fill: str, edge: str, around: str) -> str:
        return _paint_round_box(widget, f"minesweeper_{name}", fill, edge, around)

    card = picture("card", palette.card, palette.line, palette.ground)
    focused_card = picture("focused_card", palette.card, palette.accent, palette.ground)
    page = picture("page", side, side, side)
    page_states = (
        ("selected", "focus", picture("focused_page", palette.accent, palette.text, side)),
        ("selected", picture("chosen_page", palette.accent, palette.accent, side)),
        ("active", picture("active_page", palette.card, palette.card, side)),
    )
    if "card" not in style.element_names():
        options: dict[str, Any] = {
            "border": pixels(widget, _RADIUS),
            "padding": 0,
            "width": 1,
            "height": 1,
        }
        style.element_create("card", "image", card, ("focus", focused_card), **options)
        style.element_create("page", "image", page, *page_states, **options)
        widget.tk.call("ttk::style", "layout", "Card.TFrame", "card -sticky nswe")
        layout = "page -sticky nswe -children {Toolbutton.padding -children Toolbutton.label}"
        widget.tk.call("ttk::style", "layout", "Page.Toolbutton", layout)


def _paint_round_box(widget: tk.Misc, name: str, fill: str, edge: str, around: str) -> str:
    """Paint a box with smooth round corners into the picture of this name, and return the name."""
    radius, (width, height) = pixels(widget, _RADIUS), _PICTURE_SIZE
    call = widget.tk.call
    call("image", "create", "photo", name, "-width", width, "-height", height)
    call(name, "put", edge, "-to", 0, 0, width, height)
    call(name, "put", fill, "-to", 1, 1, width - 1, height - 1)

    def colour(x: int, y: int) -> str:
        depth = radius - math.hypot(radius - x - 0.5, radius - y - 0.5) + 0.5
        if depth < 1:
            return mix(around, edge, max(depth, 0))
        return mix(edge, fill, min(depth - 1, 1))

    corner = [[colour(x, y) for x in range(radius)] for y in range(radius)]
    for is_right, is_bottom in product((False, True), repeat=2):
        rows = [row[::-1] if is_right else row for row in (corner[::-1] if is_bottom else corner)]
        place = width - radius if is_right else 0, height - radius if is_bottom else 0
        call(name, "put", rows, "-to", *place)
    return name
