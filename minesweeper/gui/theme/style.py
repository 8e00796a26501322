"""Define the ttk styles that give the dialogs and panels their flat look."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from minesweeper.gui.desktop.fonts import (
    BUTTON_FONT,
    KEY_FONT,
    KEY_SCALE,
    PANEL_FONT,
    line_height,
)
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.palette import Palette

BOLD, HEADING = "MinesweeperBold", "MinesweeperHeading"
_TICKED, _UNTICKED = "minesweeper_ticked", "minesweeper_unticked"


def apply_style(root: tk.Misc, palette: Palette) -> None:
    """Set every ttk style to the palette's colours, unless they are already in use."""
    _make_fonts(root)
    style = ttk.Style(root)
    if style.theme_use() != "clam":
        style.theme_use("clam")
    elif style.lookup(".", "background") == palette.ground:
        return

    def px(*lengths: float) -> tuple[int, ...]:
        return tuple(pixels(root, length) for length in lengths)

    def flat(name: str, rest: str, states: list[tuple[str, str]]) -> None:
        """Set a style's background. The clam theme draws a bevel unless the edges match it."""
        style.configure(name, background=rest, lightcolor=rest, darkcolor=rest)
        style.map(name, background=states, lightcolor=states, darkcolor=states)

    flat(".", palette.ground, [])
    style.configure(
        ".",
        foreground=palette.text,
        bordercolor=palette.line,
        focuscolor=palette.faint,
        troughcolor=palette.card,
        fieldbackground=palette.card,
        insertcolor=palette.text,
        selectbackground=palette.accent,
        selectforeground=palette.on_accent,
    )
    style.map(
        ".", foreground=[("disabled", palette.disabled)], selectbackground=[], selectforeground=[]
    )
    style.configure("Faint.TLabel", foreground=palette.faint)
    style.configure("Error.TLabel", foreground=palette.error)
    style.configure("Bold.TLabel", font=BOLD)
    style.configure("Heading.TLabel", font=HEADING)

    button = [
        ("disabled", palette.ground),
        ("pressed", palette.selection),
        ("active", palette.hover),
    ]
    flat("TButton", palette.card, button)
    style.configure("TButton", padding=px(10, 4), width=-8)
    style.map("TButton", bordercolor=[("focus", palette.accent)])
    flat("Accent.TButton", palette.accent, [("disabled", palette.ground)])
    style.configure("Accent.TButton", foreground=palette.on_accent, focuscolor=palette.on_accent)
    style.map("Accent.TButton", bordercolor=[("!disabled", palette.accent)])
    style.configure("Dropdown.TButton", padding=px(8, 4), width=0)
    style.configure("Small.TButton", padding=px(6, 2), width=0)
    toggle = [*button[:2], ("selected", palette.selection), button[2]]
    flat("Caption.TButton", palette.card, toggle)
    style.configure("Caption.TButton", padding=0, width=0, font=BUTTON_FONT, focusthickness=0)
    # With the border, these edges make a focus ring that is two pixels wide.
    edges = [("focus", palette.accent), *toggle]
    style.map("Caption.TButton", lightcolor=edges, darkcolor=edges)
    style.configure("Key.TLabel", font=KEY_FONT, foreground=palette.faint)
    style.configure("Tip.TLabel", font=BUTTON_FONT, padding=px(5, 2))
    style.configure("Tip.TLabel", background=palette.text, foreground=palette.ground)

    # A row of these radio buttons looks like one switch with several settings.
    flat("Toolbutton", palette.card, [("selected", palette.selection), ("active", palette.hover)])
    style.configure("Toolbutton", padding=px(10, 4), relief="raised", anchor="center")
    style.map("Toolbutton", relief=[], bordercolor=[("focus", palette.accent)])
    style.configure("Small.Toolbutton", padding=px(7, 3))

    _style_ticks(root, style, palette)

    style.configure("TNotebook", bordercolor=palette.ground, tabmargins=0)
    flat(
        "TNotebook.Tab", palette.card, [("selected", palette.selection), ("active", palette.hover)]
    )
    style.configure("TNotebook.Tab", padding=px(18, 5), bordercolor=palette.line)
    style.map("TNotebook.Tab", padding=[], expand=[])

    style.configure("TEntry", padding=px(5, 4), lightcolor=palette.card)
    ring = [("invalid", palette.error), ("focus", palette.accent)]
    style.map("TEntry", bordercolor=ring, lightcolor=ring)

    fit_table_rows(root)
    style.configure("Treeview", background=palette.card)
    style.configure("Treeview", lightcolor=palette.card)
    style.map(
        "Treeview",
        background=[("selected", palette.selection)],
        foreground=[("selected", palette.text)],
        bordercolor=[("focus", palette.accent)],
    )
    flat("Heading", palette.card, [])
    style.configure("Heading", font="TkDefaultFont", foreground=palette.faint, relief="flat")

    thumb = [("Vertical.Scrollbar.thumb", {"expand": 1, "sticky": "nswe"})]
    trough = [("Vertical.Scrollbar.trough", {"sticky": "ns", "children": thumb})]
    style.layout("Slim.Vertical.TScrollbar", trough)  # type: ignore[arg-type]
    flat("Slim.Vertical.TScrollbar", palette.line, [("disabled", palette.card)])
    style.configure(
        "Slim.Vertical.TScrollbar",
        gripcount=0,
        gripsize=0,  # Its name in Tk 9.
        arrowsize=pixels(root, 10),
        bordercolor=palette.card,
    )


def fit_table_rows(root: tk.Misc) -> None:
    """Make the rows of tables as tall as the font needs. Call this again if the font changes."""
    ttk.Style(root).configure("Treeview", rowheight=line_height(root) + pixels(root, 6))


def _style_ticks(root: tk.Misc, style: ttk.Style, palette: Palette) -> None:
    """Give check buttons a tick. The clam theme's own mark is a cross, which suggests "no"."""
    side, thick = pixels(root, 16), pixels(root, 2)
    for name, ground, edge in (
        (_UNTICKED, palette.card, palette.faint),
        (_TICKED, palette.accent, palette.accent),
    ):
        root.tk.call("image", "create", "photo", name, "-width", side * 3 // 2, "-height", side)
        root.tk.call(name, "put", edge, "-to", 0, 0, side, side)
        root.tk.call(name, "put", ground, "-to", 1, 1, side - 1, side - 1)
    corner = side * 2 // 5
    for x in range(side // 5, side * 4 // 5):
        y = side * 2 // 3 - abs(x - corner)
        root.tk.call(_TICKED, "put", palette.on_accent, "-to", x, y - thick // 2, x + 1, y + thick)
    if "tick" not in style.element_names():
        # Without `sticky`, ttk repeats the picture to fill the row, and the box grows legs.
        style.element_create("tick", "image", _UNTICKED, ("selected", _TICKED), sticky="")
        layout = "tick -side left Checkbutton.focus -side left -children Checkbutton.label"
        root.tk.call("ttk::style", "layout", "TCheckbutton", layout)


def _make_fonts(root: tk.Misc) -> None:
    """Create the named fonts, once.

    This calls Tcl directly, because a `tkinter.font.Font` deletes its font when it is collected.
    """
    if BOLD not in root.tk.splitlist(root.tk.call("font", "names")):
        usual = root.tk.splitlist(root.tk.call("font", "actual", "TkDefaultFont"))
        size = int(root.tk.call("font", "actual", "TkDefaultFont", "-size"))
        root.tk.call("font", "create", BOLD, *usual, "-weight", "bold")
        for name in (BUTTON_FONT, PANEL_FONT):
            root.tk.call("font", "create", name, *usual)
        root.tk.call("font", "create", KEY_FONT, *usual, "-size", round(size * KEY_SCALE))
        larger = round(size * 1.3)
        root.tk.call("font", "create", HEADING, *usual, "-weight", "bold", "-size", larger)
