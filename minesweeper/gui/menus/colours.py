"""Colour Tk's menus to match the theme."""

from __future__ import annotations

import tkinter as tk

from minesweeper.gui.desktop.system import is_x11, pixels
from minesweeper.gui.theme.palette import Palette


def paint_menu(menu: tk.Menu, palette: Palette, is_bar: bool = False) -> None:
    """Colour a menu, or the menu bar. Only X11 needs this: other systems draw their own menus."""
    if is_x11(menu):
        options = menu_options(menu, palette, is_bar)
        menu.configure({name.lower(): value for name, value in options.items()})


def menu_options(widget: tk.Misc, palette: Palette, is_bar: bool = False) -> dict[str, str | int]:
    """Return the options that colour a menu.

    They are spelt as in Tk's option database, so they also serve for menus that Tk makes itself.
    """
    return {
        "background": palette.ground if is_bar else palette.card,
        "foreground": palette.text,
        "activeBackground": palette.selection,
        "activeForeground": palette.text,
        "disabledForeground": palette.disabled,
        "selectColor": palette.text,
        "relief": "flat" if is_bar else "raised",
        "borderWidth": 0 if is_bar else 1,
        "activeBorderWidth": pixels(widget, 5) - 5 if is_bar else pixels(widget, 2),
    }
