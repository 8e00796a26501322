"""The strip of words under the board: hints, verdicts and figures."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable

from minesweeper.controller.activity import Caption
from minesweeper.core.text import COLOUR_WORDS, colour_runs
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.theme.palette import Palette

# The space between a figure and its unit, where a line must not break.
_UNIT = r"(?<=[\d%]) (?=s\b|3BV/s|clicks?|efficiency)"


class Strip(tk.Frame):
    """It grows to hold its words. `before_resize` lets the window grow instead of the board shrink.

    It keeps room for `reserved` lines, so that most messages move nothing.
    """

    def __init__(self, master: tk.Misc, before_resize: Callable[[], None]) -> None:
        super().__init__(master, width=1, height=1)
        self._before_resize = before_resize
        self._shown: tuple[Caption, int] | None = None
        self._height = -1
        self._margin = pixels(self, 6)
        self._line = int(self.tk.call("font", "metrics", "TkDefaultFont", "-linespace")) + 2
        self.text = tk.Text(
            self,
            font="TkDefaultFont",
            wrap="word",
            borderwidth=0,
            highlightthickness=0,
            padx=pixels(self, 10),
            pady=0,
            spacing1=2,
            spacing2=2,
            cursor="",
            takefocus=False,
            state="disabled",
        )
        # Without its class bindings it cannot take the focus, select or scroll.
        self.text.bindtags((str(self.text),))
        self.text.place(y=self._margin - 1, relwidth=1, relheight=1)
        self.text.bind("<Configure>", lambda _: self._fit())
        self._has_bold = False

    def paint(self, palette: Palette) -> None:
        self.configure(background=palette.ground)
        self.text.configure(background=palette.ground, foreground=palette.text)
        self.text.tag_configure("aside", foreground=palette.faint)
        self.text.tag_configure("warning", foreground=palette.error)
        for colour in COLOUR_WORDS:
            self.text.tag_configure(colour, foreground=getattr(palette, colour))

    def show(self, caption: Caption, reserved: int) -> None:
        if caption.is_idle and not reserved:
            caption = Caption()
        if (caption, reserved) == self._shown:
            return
        self._shown = caption, reserved
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        for words, tag in _runs(caption):
            if tag == "headline" or tag in COLOUR_WORDS:
                self._load_bold()
            self.text.insert("end", re.sub(_UNIT, "\xa0", words), tag)
        self.text.configure(state="disabled")
        self._fit()

    def _load_bold(self) -> None:
        """Put off until it is needed, as a second font is slow to load at start-up."""
        if not self._has_bold:
            self._has_bold = True
            font = self.tk.splitlist(self.tk.call("font", "actual", "TkDefaultFont"))
            for tag in ("headline", *COLOUR_WORDS):
                self.tk.call(
                    self.text, "tag", "configure", tag, "-font", (*font, "-weight", "bold")
                )

    def _fit(self) -> None:
        if self._shown is None:
            return
        caption, reserved = self._shown
        height = reserved * self._line
        if caption != Caption() and self.text.winfo_width() > 1:
            needed = self.tk.call(self.text, "count", "-update", "-ypixels", "1.0", "end")
            height = max(height, int(needed))
        elif caption != Caption():
            height = max(height, self._line)  # It cannot be measured until it is on show.
        if height != self._height:
            self._height = height
            self._before_resize()
            if height:
                self.configure(height=height + 2 * self._margin)
                self.grid(row=2, column=0, sticky="ew")
            else:
                self.grid_remove()


def _runs(caption: Caption) -> list[tuple[str, str]]:
    """The caption as stretches of text, each with its tag."""
    runs = [(f"{caption.headline} ", "headline")] if caption.headline else []
    if caption.text:
        runs += colour_runs(caption.text)
    for words, tag in ((caption.aside, "aside"), (caption.warning, "warning")):
        if words:
            runs.append(("\n" * bool(runs) + words, tag))
    return runs
