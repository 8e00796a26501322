"""This module has the label for text that may take several lines."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from itertools import pairwise
from tkinter import ttk
from typing import Any

from minesweeper.core.text.line_breaks import can_break, unbreakable_pieces


class WrappedLabel(ttk.Label):
    """This label wraps at its `wraplength`, and follows the rules of Chinese and Japanese.

    Tk alone breaks text without spaces at any character, so a line could start with a full stop.
    """

    def __init__(self, master: tk.Misc, text: str = "", **options: Any) -> None:
        super().__init__(master, **options)
        self._whole_text = ""
        self.configure(text=text)

    def configure(self, cnf: Any = None, **options: Any) -> Any:
        self._whole_text = options.get("text", self._whole_text)
        result = super().configure(cnf, **options)
        if options.keys() & {"text", "wraplength", "style"}:
            super().configure(text=self._wrapped())
        return result

    def _wrapped(self) -> str:
        text, room = self._whole_text, self.winfo_pixels(str(self["wraplength"]) or 0)
        if not room or not any(can_break(*pair) for pair in pairwise(text)):
            return text
        font = ttk.Style(self).lookup(self["style"] or "TLabel", "font") or "TkDefaultFont"

        def fits(line: str) -> bool:
            return int(self.tk.call("font", "measure", font, line)) <= room

        return "\n".join(line for part in text.split("\n") for line in _lines(part, fits))


def _lines(paragraph: str, fits: Callable[[str], bool]) -> Iterator[str]:
    """Yield a paragraph's lines. A piece too long for any line is left for Tk to break."""
    line = ""
    for piece in unbreakable_pieces(paragraph):
        if line and not fits((line + piece).rstrip(" ")):
            yield line.rstrip(" ")
            line = ""
        line += piece
    yield line
