"""This module draws the things that a review's canvases are made of: text, boxes and badges."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Iterator
from tkinter.font import Font
from typing import Literal

from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.review.model import StopRow
from minesweeper.core.text.line_breaks import can_break, unbreakable_pieces
from minesweeper.core.text.rich_text import RichText, Span
from minesweeper.gui.desktop.fonts import named_font
from minesweeper.gui.panels.colour_words import with_symbols
from minesweeper.gui.panels.zoom import text_zoom, zoomed
from minesweeper.gui.playfield.art import png
from minesweeper.gui.playfield.art.sprites import from_png
from minesweeper.gui.theme.colour_maths import rgb
from minesweeper.gui.theme.palette import LIGHT, Palette
from minesweeper.gui.theme.time_colours import part_colour

Anchor = Literal["nw", "n", "ne", "w", "center", "e", "se"]
_JUSTIFY: dict[Anchor, str] = {"n": "center", "ne": "right", "se": "right"}
DRAWN = "drawn"  # `Pen.clear` deletes the canvas items that have this tag.

# Each kind has a palette colour and a sign, so that colour is never the only difference.
BADGES = {
    MomentKind.PAUSE: ("faint", "II"),
    MomentKind.TANGLED: ("faint", "~"),
    MomentKind.FORCED: ("blue", "%"),
    MomentKind.WRONG_FLAG: ("error", "⚑"),
    MomentKind.NEEDLESS: ("orange", "!"),
    MomentKind.CERTAIN_MINE: ("error", "×"),
}
_UNSPACED = r"\u2e80-\ud7ff\uff00-\uffef"  # The characters of Chinese and Japanese.
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")


class Pen:
    """A pen draws on one canvas, in a palette's colours and at the text's zoom."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self.canvas, self.palette = canvas, LIGHT
        self._discs: dict[tuple[int, str], tk.PhotoImage] = {}
        self._zoom = 0.0
        self._follow_zoom()
        canvas.bind("<Destroy>", lambda _event: self._release())

    def clear(self, palette: Palette) -> None:
        """Remove all that was drawn, and go on in this palette."""
        self.palette = palette
        self.canvas.delete(DRAWN)
        self.canvas.configure(background=palette.ground)
        self._follow_zoom()

    def px(self, length: float) -> int:
        return round(length * self._unit)

    def text(
        self,
        x: int,
        y: int,
        text: str,
        font: Font | None = None,
        colour: str = "",
        anchor: Anchor = "nw",
        width: int = 0,
        tag: str = "text",
    ) -> int:
        """Write text, wrapped at `width` if that is given. Return the y below it."""
        if not text:
            return y
        if width > 0 and _HAS_UNSPACED.search(text):
            # Tk would break at the last space, however long ago that was.
            runs = self._wrapped((Span(text),), width, font or self.plain)
            text = "\n".join(run.rstrip() for _x, _y, run, _colour in runs)
        item = self.canvas.create_text(x, y, text=text, anchor=anchor, tags=(DRAWN, tag))
        self.canvas.itemconfigure(
            item,
            font=font or self.plain,
            fill=colour or self.palette.text,
            width=max(width, 0),
            justify=_JUSTIFY.get(anchor, "left"),
        )
        return self.canvas.bbox(item)[3]

    def rich_text(self, x: int, y: int, words: RichText, width: int, tag: str) -> None:
        """Write wrapped text in which a word that names a colour has that colour."""
        for across, down, text, colour in self._wrapped(words, width, self.plain):
            font = self.bold if colour else self.plain
            self.text(x + across, y + down, text, font, colour, tag=tag)

    def rich_height(self, words: RichText, width: int) -> int:
        runs = self._wrapped(words, width, self.plain)
        return max((y + self.line for _x, y, _run, _colour in runs), default=0)

    def box(self, left: int, top: int, right: int, bottom: int, fill: str, edge: str = "") -> int:
        """Draw a box with rounded corners, and return its item."""
        r = min(self.px(4), (right - left) // 2, (bottom - top) // 2)
        s = r // 3
        corners = [
            *((left, top + r), (left + s, top + s), (left + r, top)),
            *((right - r, top), (right - s, top + s), (right, top + r)),
            *((right, bottom - r), (right - s, bottom - s), (right - r, bottom)),
            *((left + r, bottom), (left + s, bottom - s), (left, bottom - r)),
        ]
        return self.canvas.create_polygon(corners, fill=fill, outline=edge or fill, tags=DRAWN)

    def box_behind(self, left: int, top: int, right: int, bottom: int, fill: str, edge: str) -> int:
        """Draw a box behind all that is drawn already, once the size of its contents is known."""
        item = self.box(left, top, right, bottom, fill, edge)
        self.canvas.tag_lower(item)
        return item

    def disc(self, x: int, y: int, radius: int, colour: str) -> None:
        """Draw a filled circle. It is an image, because Tk's own has a ragged edge."""
        if (radius, colour) not in self._discs:

            def profile(distance: float) -> bytes:
                return rgb(colour) + bytes([round(255 * png.clamp(radius - distance))])

            self._discs[radius, colour] = from_png(self.canvas, png.radial(radius, profile))
        self.canvas.create_image(x, y, image=self._discs[radius, colour], tags=DRAWN)

    def badge(self, x: int, y: int, row: StopRow) -> None:
        """Draw the sign that stands for a row, both in the list and on the timeline."""
        name, sign = BADGES[row.kind] if row.kind else ("faint", str(row.number))
        self.disc(x, y, self.px(10), getattr(self.palette, name))
        self.text(x, y, sign, self.sign, self.palette.card, "center", tag="badge")

    def colour_of(self, part: TimePart) -> str:
        return part_colour(part, self.palette)

    def _release(self) -> None:
        """Free the images and fonts now. The garbage collector may run on another thread."""
        self._discs.clear()
        del self.plain, self.bold, self.small, self.sign, self.large, self.heading

    def _follow_zoom(self) -> None:
        if (zoom := text_zoom(self.canvas)) == self._zoom:
            return
        self._zoom, self._unit = zoom, zoomed(self.canvas, 1000) / 1000
        usual = named_font(self.canvas).actual()

        def font(scale: float, weight: Literal["normal", "bold"] = "normal") -> Font:
            size = round(usual["size"] * zoom * scale)
            return Font(self.canvas, family=usual["family"], size=size, weight=weight)

        self.plain, self.bold, self.small = font(1), font(1, "bold"), font(0.9)
        self.sign, self.large, self.heading = (
            font(0.8, "bold"),
            font(1.3, "bold"),
            font(1.6, "bold"),
        )
        self.line = self.plain.metrics("linespace")

    def _wrapped(
        self, words: RichText, width: int, plain: Font
    ) -> Iterator[tuple[int, int, str, str]]:
        """Yield each run of one colour on one line: its x, its y, its text and its colour."""
        x = y = 0
        last = " "  # The character before the next piece, which may be in another colour.
        for text, highlight in with_symbols(words):
            colour = getattr(self.palette, highlight.value) if highlight else ""
            font, run = self.bold if colour else plain, ""
            for word in unbreakable_pieces(text):
                may_break, last = last == " " or can_break(last, word[0]), word[-1]
                if may_break and (x or run) and x + font.measure((run + word).rstrip()) > width:
                    yield x, y, run, colour
                    x, y, run = 0, y + self.line, ""
                run += word
            yield x, y, run, colour
            x += font.measure(run)
