"""This module shows the How to Play and About dialogs."""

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
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.gui.playfield import icon_paths
from minesweeper.language import N_, _, pgettext
from minesweeper.store.ini.settings import Settings

# In a drawing, `s` is a covered cell that is marked safe.
_SIGNS = {"H": COVERED, "s": COVERED, "F": FLAG, "X": EXPLODED, **{str(n): n for n in range(9)}}
_RULES = (
    (
        "HHH HXH",
        N_("Open every cell but the mines"),
        N_("Opening a mine ends the game. Your first click is always safe."),
    ),
    (
        "01H 011",
        N_("A number counts the mines around it"),
        N_(
            "It looks at the eight cells that touch it. These 1s touch one covered cell, so that "
            "is their mine."
        ),
    ),
    (
        "1Fs 11s",
        N_("Flag the mines, open the rest"),
        N_(
            "The 1 in the middle has its flag, so its other neighbours are safe. A chord on it "
            "opens them all at once."
        ),
    ),
)

TilePicture = Callable[[int, int, Highlight | None], tk.PhotoImage]


def _controls(keys: Keymap, settings: Settings) -> list[tuple[str, str, str]]:
    """Return the rows of the table of controls: what to do, with the mouse, with the keyboard."""

    def keys_of(command: Command) -> str:
        # Translators: This stands between keys that do the same thing, as in "F or Q".
        return pgettext("between keys", " or ").join(keys.names(command))

    # Translators: Name the Learn menu exactly as the menu bar does, without its &.
    learn = pgettext("menu name", "Learn")
    in_menu = _("{menu} menu").format(menu=learn)
    flag = _("Right click, or Ctrl+click")
    chord = _("Both buttons, or Shift+click")
    if settings.one_button:
        flag = _("Long press, or right click")
    if settings.one_button or settings.left_click_chords:
        chord = _("Click the number")
    return [
        (Command.OPEN.label, _("Left click"), keys_of(Command.OPEN)),
        (Command.MARK.label, flag, keys_of(Command.MARK)),
        (pgettext("verb", "Chord"), chord, keys_of(Command.OPEN)),
        (pgettext("verb", "Move"), pgettext("verb", "Point"), keys.cursor_name),
        (_("New game"), _("Click the face"), keys_of(Command.NEW)),
        (Command.HINT.label, in_menu, keys_of(Command.HINT)),
        (Command.UNDO.label, in_menu, keys_of(Command.UNDO)),
    ]


def show_how_to_play(
    stack: DialogStack,
    keys: Keymap,
    settings: Settings,
    picture: TilePicture,
    learn: Callable[[], None],
) -> None:
    dialog = _PictureDialog(stack, _("How to Play"))
    body, gap = dialog.body, dialog.gap
    for row, (drawing, heading, text) in enumerate(_RULES):
        dialog.draw(drawing, picture).grid(row=row, column=0, pady=(0, 2 * gap), sticky="n")
        words = ttk.Frame(body)
        words.grid(row=row, column=1, sticky="nw", padx=(2 * gap, 0), pady=(0, gap))
        ttk.Label(words, text=_(heading), style="Bold.TLabel").pack(anchor="w")
        WrappedLabel(words, text=_(text), wraplength=pixels(dialog, 390)).pack(anchor="w", pady=2)
    controls = ttk.Frame(body)
    controls.grid(row=len(_RULES), columnspan=2, sticky="ew")
    headings = "", _("Mouse"), _("Keyboard")
    for row, line in enumerate([headings, *_controls(keys, settings)]):
        for column, text in enumerate(line):
            style = "TLabel" if column else "Bold.TLabel"
            if row == 0:
                style = "Faint.TLabel"
            label = ttk.Label(controls, text=text, style=style)
            label.grid(
                row=row, column=column, sticky="w", padx=(2 * gap if column else 0, 0), pady=2
            )
    controls.columnconfigure(0, minsize=pixels(dialog, 96))
    if not settings.one_button:
        tip = _("On a touch screen, flag with a long press. Turn that on in Preferences.")
        note = WrappedLabel(body, text=tip, style="Faint.TLabel", wraplength=pixels(dialog, 500))
        note.grid(row=len(_RULES) + 1, columnspan=2, sticky="w", pady=(gap, 0))
    dialog.button(_("Start the Lessons"), lambda: dialog.finish(learn), default=True)
    dialog.button(_("OK"), dialog.close)
    dialog.show()


def show_about(stack: DialogStack, folder: str) -> None:
    dialog = _PictureDialog(stack, _("About Minesweeper"))
    icon = tk.PhotoImage(master=dialog, file=icon_paths()[2])
    dialog.pictures.append(icon)
    ttk.Label(dialog.body, image=icon).pack()
    heading = _("Minesweeper {version}").format(version=__version__)
    ttk.Label(dialog.body, text=heading, style="Heading.TLabel").pack(pady=dialog.gap)
    for text, style in (
        (_("The classic game, with boards that need no guess and hints that teach."), "TLabel"),
        (_("Your games and settings are kept in\n{folder}").format(folder=folder), "Faint.TLabel"),
    ):
        label = WrappedLabel(dialog.body, text=text, style=style, justify="center")
        label.configure(wraplength=pixels(dialog, 300))
        label.pack(pady=dialog.gap // 2)
    dialog.button(_("OK"), dialog.close, default=True)
    dialog.show()


class _PictureDialog(Dialog):
    """This dialog keeps its pictures alive for as long as it is open."""

    def __init__(self, stack: DialogStack, title: str) -> None:
        super().__init__(stack, title)
        self.pictures: list[tk.PhotoImage] = []  # Tk forgets a picture that Python lets go of.

    def draw(self, drawing: str, tile_picture: TilePicture) -> ttk.Frame:
        """Return a frame that shows a few cells. `drawing` is rows of `_SIGNS`, split by spaces."""
        frame, size = ttk.Frame(self.body), pixels(self, 32)
        for y, signs in enumerate(drawing.split()):
            for x, sign in enumerate(signs):
                highlight = Highlight.SAFE if sign == "s" else None
                picture = tile_picture(_SIGNS[sign], size, highlight)
                self.pictures.append(picture)
                tk.Label(frame, image=picture, borderwidth=0, padx=0, pady=0).grid(row=y, column=x)
        return frame
