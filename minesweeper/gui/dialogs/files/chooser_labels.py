"""This module translates Tk's own file chooser, which is used on X11.

Tk has no Japanese, and its French, Spanish and Russian leave some labels in English.
"""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress

from minesweeper.language import NP_, pgettext

# Each is spelt exactly as in Tk, which looks it up by its text. Tk writes {name} as %1$s.
_LABELS = (
    NP_("file chooser", "&Directory:"),
    NP_("file chooser", "File &name:"),
    NP_("file chooser", "File &names:"),
    NP_("file chooser", "Files of &type:"),
    # Translators: This labels the name of the folder that is chosen.
    NP_("file chooser", "&Selection:"),
    NP_("file chooser", "Show &Hidden Files and Directories"),
    NP_("file chooser", "Show &Hidden Directories"),
    NP_("file chooser", "&Open"),
    NP_("file chooser", "&Save"),
    NP_("file chooser", "&OK"),
    NP_("file chooser", "&Cancel"),
    NP_("file chooser", "&Yes"),
    NP_("file chooser", "&No"),
    NP_("file chooser", 'File "{name}" already exists.\nDo you want to overwrite it?'),
    NP_("file chooser", 'File "{name}"  does not exist.'),
    NP_("file chooser", 'Directory "{name}" does not exist.'),
    NP_("file chooser", 'Cannot change to the directory "{name}".\nPermission denied.'),
    NP_("file chooser", 'Invalid file name "{name}".'),
)


def translate_chooser(root: tk.Misc) -> None:
    """Give Tk the chooser's labels in the game's language. It keeps its own for any missing one."""
    with suppress(tk.TclError):  # Tk also runs without msgcat, and the chooser stays English.
        locale = root.tk.call("msgcat::mclocale")
        for label in _LABELS:
            if (translated := pgettext("file chooser", label)) != label:
                texts = label.format(name="%1$s"), translated.format(name="%1$s")
                root.tk.call("namespace", "eval", "::tk", ("::msgcat::mcset", locale, *texts))
