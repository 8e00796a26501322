"""How to Play, and About."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from minesweeper import __version__
from minesweeper.controller.input.commands import Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, Highlight
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.base import Dialog
from minesweeper.gui.dialogs.framework.stack import DialogStack
from minesweeper.gui.playfield import icon_paths

# In a drawing, `s` is a covered cell that is marked safe.
_SIGNS = {"H": COVERED, "s": COVERED, "F": FLAG, "X": EXPLODED, **{str(n): n for n in range(9)}}
_RULES = (
    (
        "HHH HXH",
        "Open every cell but the mines",
        "Opening a mine ends the game. Your first click is always safe.",
    ),
    (
        "01H 011",
        "A number counts the mines around it",
        "It looks at the eight cells that touch it. These 1s touch one covered cell, so that is "
        "their mine.",
    ),
    (
        "1Fs 11s",
        "Flag the mines, open the rest",
        "The 1 in the middle has its flag, so its other neighbours are safe. A chord on it opens "
        "them all at once.",
    ),
)
_MOUSE = (
    ("Open", "Left click", Command.OPEN),
    ("Flag", "Right click", Command.MARK),
    ("Chord", "Both buttons, or Shift+click", Command.OPEN),
    ("New game", "Click the face", Command.NEW),
    ("Hint", "Learn menu", Command.HINT),
    ("Undo", "Learn menu", Command.UNDO),
)
TilePicture = Callable[[int, int, Highlight | None], tk.PhotoImage]


def show_how_to_play(
    stack: DialogStack, keys: Keymap, picture: TilePicture, learn: Callable[[], None]
) -> None:
    dialog = _Page(stack, "How to Play")
    body, gap = dialog.body, dialog.gap
    for row, (drawing, heading, text) in enumerate(_RULES):
        dialog.draw(drawing, picture).grid(row=row, column=0, pady=(0, 2 * gap), sticky="n")
        words = ttk.Frame(body)
        words.grid(row=row, column=1, sticky="nw", padx=(2 * gap, 0), pady=(0, gap))
        ttk.Label(words, text=heading, style="Bold.TLabel").pack(anchor="w")
        ttk.Label(words, text=text, wraplength=pixels(dialog, 390)).pack(anchor="w", pady=2)
    controls = ttk.Frame(body)
    controls.grid(row=len(_RULES), columnspan=2, sticky="ew")
    lines = [(what, mouse, " or ".join(keys.names(command))) for what, mouse, command in _MOUSE]
    lines.insert(3, ("Move", "Point", keys.cursor_name))
    for row, line in enumerate((("", "Mouse", "Keyboard"), *lines)):
        for column, text in enumerate(line):
            style = "Faint.TLabel" if not row else "TLabel" if column else "Bold.TLabel"
            label = ttk.Label(controls, text=text, style=style)
            label.grid(row=row, column=column, sticky="w", padx=(2 * gap * bool(column), 0), pady=2)
    controls.columnconfigure(0, minsize=pixels(dialog, 96))
    dialog.button("Start the Lessons", lambda: dialog.finish(learn), default=True)
    dialog.button("OK", dialog.close)
    dialog.show()


def show_about(stack: DialogStack, folder: str) -> None:
    dialog = _Page(stack, "About Minesweeper")
    icon = tk.PhotoImage(master=dialog, file=icon_paths()[2])
    dialog.pictures.append(icon)
    ttk.Label(dialog.body, image=icon).pack()
    heading = f"Minesweeper {__version__}"
    ttk.Label(dialog.body, text=heading, style="Heading.TLabel").pack(pady=dialog.gap)
    for text, style in (
        ("The classic game, with boards that need no guess and hints that teach.", "TLabel"),
        (f"Your games and settings are kept in\n{folder}", "Faint.TLabel"),
    ):
        label = ttk.Label(dialog.body, text=text, style=style, justify="center")
        label.configure(wraplength=pixels(dialog, 300))
        label.pack(pady=dialog.gap // 2)
    dialog.button("OK", dialog.close, default=True)
    dialog.show()


class _Page(Dialog):
    def __init__(self, stack: DialogStack, title: str) -> None:
        super().__init__(stack, title)
        self.pictures: list[tk.PhotoImage] = []  # Tk forgets a picture that Python lets go of.

    def draw(self, drawing: str, tile_picture: TilePicture) -> ttk.Frame:
        """A few cells in the game's own sprites, from rows of signs."""
        frame, size = ttk.Frame(self.body), pixels(self, 32)
        for y, signs in enumerate(drawing.split()):
            for x, sign in enumerate(signs):
                highlight = Highlight.SAFE if sign == "s" else None
                picture = tile_picture(_SIGNS[sign], size, highlight)
                self.pictures.append(picture)
                tk.Label(frame, image=picture, borderwidth=0, padx=0, pady=0).grid(row=y, column=x)
        return frame
