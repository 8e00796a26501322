"""This module gives Tk the fonts for the game's language, and translates Tk's own dialogs."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress

from minesweeper.gui.desktop.fonts import DEFAULT_FONT
from minesweeper.language.choice import current_language

# Chinese and Japanese share characters but draw them differently, and Tk would pick either kind.
# The first family that is installed is used: those of Windows, then macOS, then Linux.
_FAMILIES = {
    "zh": (
        "Microsoft YaHei UI",
        "PingFang SC",
        "Noto Sans CJK SC",
        "Source Han Sans SC",
        "Source Han Sans CN",
        "Noto Sans SC",
        "WenQuanYi Micro Hei",
        "WenQuanYi Zen Hei",
    ),
    "ja": (
        "Yu Gothic UI",
        "Meiryo UI",
        "Hiragino Sans",
        "Noto Sans CJK JP",
        "Source Han Sans JP",
        "Noto Sans JP",
        "IPAPGothic",
        "VL PGothic",
    ),
}
_TK_LOCALES = {"zh": "zh_cn"}  # Tk knows every other language by the same code.


class TkLanguage:
    """This keeps Tk in step with the game's language."""

    def __init__(self, root: tk.Tk) -> None:
        self._tcl = root.tk
        self._code = ""
        self._usual_families: dict[str, str] = {}  # By font, while another family is in use.
        self.update()

    def update(self) -> bool:
        """Apply the game's language, and return whether it has changed."""
        if self._code == current_language():
            return False
        self._code = current_language()
        with suppress(tk.TclError):  # Tk also runs without msgcat, and its dialogs stay English.
            self._tcl.call("msgcat::mclocale", _TK_LOCALES.get(self._code, self._code))
        family = self._installed_family()
        if family or self._usual_families:
            self._set_family(family)
        return True

    def _installed_family(self) -> str | None:
        if self._code not in _FAMILIES:
            return None
        installed = self._tcl.splitlist(self._tcl.call("font", "families"))
        return next((name for name in _FAMILIES[self._code] if name in installed), None)

    def _set_family(self, family: str | None) -> None:
        """Give every named font this family, or its usual one again for None."""
        fonts = [str(font) for font in self._tcl.splitlist(self._tcl.call("font", "names"))]
        fonts = [font for font in fonts if font.startswith(("Tk", "Minesweeper"))]
        usual = self._usual_families or {
            font: str(self._tcl.call("font", "configure", font, "-family")) for font in fonts
        }
        for font in fonts:
            # A font that was made later is a copy of the default one.
            own = usual.get(font, usual[DEFAULT_FONT])
            self._tcl.call("font", "configure", font, "-family", family or own)
        self._usual_families = usual if family else {}
