"""This module draws the caption: the text under the board, and the buttons for the next step."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.scene import Caption
from minesweeper.core.text.line_breaks import can_break, unbreakable_pieces
from minesweeper.gui.desktop.fonts import (
    BUTTON_FONT,
    KEY_FONT,
    KEY_SCALE,
    PANEL_FONT,
    resize_font,
    scaled_font,
)
from minesweeper.gui.panels.buttons import ButtonRow, button_states
from minesweeper.gui.panels.colour_words import SYMBOLS, with_symbols
from minesweeper.gui.panels.zoom import text_zoom, zoomed
from minesweeper.gui.theme.palette import Palette
from minesweeper.gui.theme.style import apply_style
from minesweeper.language import sentence_gap

# These widths are in pixels at 96 dpi and the usual zoom.
_USUAL_LINE = 340  # A line of text under a Beginner board.
_NARROW = 260  # A narrower panel has smaller text and margins.
_WIDE = 760  # A wider panel has its buttons beside the text, instead of under it.
_BUTTONS_BESIDE = 300  # The room to expect the buttons to take there.
_LEAST_WITH_STATUS = 410
_FONT_SCALES = (1.0, 0.9, 0.8)  # Text that is too tall tries each of these in turn.
_LEAST_LINES = 2  # However wide the panel is, this many are reserved.


class CaptionSpace(NamedTuple):
    """This says how much room the caption may use."""

    lines: int  # Lines to reserve under a Beginner board, so that most messages resize nothing.
    max_height: int  # Text that is taller than this many pixels gets a smaller font.
    width: int = 0  # The field's width. In a much wider window, the text stays under the field.
    is_tight: bool = False  # Reserve `lines` at the smallest font, and shrink text to stay in them.
    buttons: tuple[Command, ...] = ()  # Reserve as many rows as these need, and at least one.


class _Spacing(NamedTuple):
    """This is a font's scale, and the room around things in pixels at 96 dpi."""

    font_scale: float
    margin: int
    gap: int
    button_padding: int


_USUAL_SPACING = _Spacing(font_scale=1.0, margin=10, gap=4, button_padding=8)
_NARROW_SPACING = _Spacing(font_scale=0.8, margin=4, gap=3, button_padding=6)


class _Sizes(NamedTuple):
    """These are the sizes for one width of the panel. Lengths are in the screen's pixels."""

    is_wide: bool
    scale: float  # Of the font, before any text is shrunk to fit.
    margin: int  # At the left and the right.
    gap: int  # At the top and the bottom, and between the text and the buttons.
    row_height: int  # Of one row of buttons.
    reserved_for_buttons: int  # The height of their rows under the text, each with its gap.
    inner_width: int  # Between the margins.
    expected_text_width: int  # This ignores the actual buttons, so the reserved height stays put.


class CaptionPanel(tk.Frame):
    """This panel shows a `Caption`, and grows when a long explanation needs more room.

    It calls `before_resize` first, so that the window can grow and the board need not shrink.
    """

    def __init__(
        self,
        master: tk.Misc,
        keys: Keymap,
        run: Callable[[Command], object],
        before_resize: Callable[[], None],
    ) -> None:
        super().__init__(master, width=1, height=1)
        self._keys, self._before_resize = keys, before_resize
        self._caption, self._space = Caption(), CaptionSpace(0, 0)
        self._buttons = ButtonRow(self, keys, run)
        self._button_states: object = None
        self._size = 0, -1
        self._scale, self._button_scale, self._has_bold = 1.0, 1.0, False
        self._zoom = 1.0
        self._line_heights: dict[tuple[str, int, str], int] = {}
        self.text = tk.Text(self, font="TkDefaultFont", wrap="word", cursor="", takefocus=False)
        self.text.configure(borderwidth=0, highlightthickness=0, padx=0, pady=0, state="disabled")
        # Without its class bindings it cannot take the focus, select or scroll.
        self.text.bindtags((str(self.text),))
        self.status = tk.Label(self, anchor="w", padx=0)
        self._widths: dict[tk.Misc, int] = {}
        for widget in (self, self.text):
            widget.bind("<Configure>", self._on_configure)

    def paint(self, palette: Palette) -> None:
        """Colour the panel and its buttons. Call this before the first `show`."""
        apply_style(self, palette)
        self._buttons.configure(background=palette.ground)
        self.configure(background=palette.ground)
        self.status.configure(font=PANEL_FONT)
        self.status.configure(background=palette.ground, foreground=palette.faint)
        self.text.configure(background=palette.ground, foreground=palette.text)
        self.text.tag_configure("aside", foreground=palette.faint)
        self.text.tag_configure("warning", foreground=palette.error)
        for colour in SYMBOLS:
            self.text.tag_configure(colour.value, foreground=getattr(palette, colour.value))

    def show(self, caption: Caption, actions: Actions, space: CaptionSpace) -> None:
        """Show a caption, unless it is already shown.

        `actions` decides which buttons are greyed.
        """
        states = button_states(caption.buttons, actions, self._keys)
        shown = self._caption, self._button_states, self._space, self._zoom
        if (caption, states, space, text_zoom(self)) == shown:
            return
        if self._zoom != text_zoom(self):
            self._zoom = text_zoom(self)
            self._size = 0, -1  # Forget the width that the text needed at the old zoom.
        if caption.buttons or self._caption.buttons:
            self._buttons.show(caption.buttons, actions)
        self._caption, self._button_states, self._space = caption, states, space
        self.status.configure(text=caption.status)
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self._write(_tagged_text(caption))
        self.text.configure(state="disabled")
        is_bold = caption.headline or any(span.highlight for span in caption.words)
        if is_bold and not self._has_bold:
            self._has_bold = True  # A second font is slow to load, so wait until it is needed.
            self._set_fonts(self._scale)
        self._fit()

    def retranslate(self) -> None:
        """Make the next `show` draw everything again, in the new language's font."""
        self._buttons.show((), {})
        self._button_states = None
        self._set_fonts(self._scale)

    def _write(self, runs: list[tuple[str, str]]) -> None:
        """Fill the text widget with pieces of text, each with its tag.

        Tk ends a line at a space, or else anywhere, even before a full stop. So a space too thin to
        see is put wherever a line of Chinese or Japanese may end.
        """
        last = " "
        for words, tag in filter(itemgetter(0), runs):
            for piece in [words] if words.isascii() else unbreakable_pieces(words):
                if can_break(last, piece[0]):
                    self.text.tag_configure("break", font=("", -1))
                    self.text.insert("end", " ", ("break",))
                self.text.insert("end", piece, (tag,))
                last = piece[-1]

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        # Tk also sends this event when `_fit` changes the font, so react only to a new width.
        if event.width != self._widths.get(event.widget):
            self._widths[event.widget] = event.width
            self._fit()

    def _fit(self) -> None:
        """Lay out the text and the buttons at the panel's width, and request their height."""
        caption, sizes = self._caption, self._sizes()

        # The buttons take room either beside the text or under it.
        is_beside = sizes.is_wide or (len(caption.buttons) == 1 and not caption.status)
        buttons_width, buttons_height = self._place_buttons(sizes, is_beside)
        text_width, height_under_text = sizes.inner_width, 0
        if buttons_width and is_beside:
            text_width -= buttons_width + 2 * sizes.gap
        elif buttons_width:
            height_under_text = buttons_height + sizes.gap

        # A row of buttons that was not reserved makes the panel taller, and leaves the text be.
        reserved = self._reserved_height(sizes)
        reserved_for_text = reserved - min(height_under_text, sizes.reserved_for_buttons)
        text_height = self._text_height(sizes.scale, text_width, reserved_for_text)
        text_room = max(reserved - height_under_text, text_height)

        # Short text is centred in its room, unless more text may follow it.
        top = (text_room - text_height) // 2 if caption.is_idle or is_beside else 0
        self.text.place(x=sizes.margin, y=sizes.gap + top, width=text_width, height=text_room - top)

        height = text_room + height_under_text
        least_width = self._least_width(buttons_width, zoomed(self, 10))
        self._request_size(least_width, height + 2 * sizes.gap if height else 0)

    def _sizes(self) -> _Sizes:
        """Return the sizes that suit the panel's present width."""
        # A window that has not been laid out yet still requests Tk's default width.
        least_width = self.winfo_toplevel().minsize()[0]
        requested = max(self.master.winfo_reqwidth(), self._space.width, least_width)
        width = self.winfo_width() if self.winfo_ismapped() else requested
        is_wide = width >= zoomed(self, _WIDE)
        spacing = _NARROW_SPACING if width < zoomed(self, _NARROW) else _USUAL_SPACING
        scale, margin = self._zoom * spacing.font_scale, zoomed(self, spacing.margin)
        expected_text_width = max(width - 2 * margin, 1)
        if is_wide:
            expected_text_width -= zoomed(self, _BUTTONS_BESIDE)
        # In a much wider window, the margins grow to keep the text under the field.
        widest = max(self._space.width, zoomed(self, _WIDE))
        if width > 1.2 * widest:
            margin = (width - widest) // 2
        gap = zoomed(self, spacing.gap)
        row_height = self._line_height(scale) + zoomed(self, spacing.button_padding)
        rows = self._buttons.count_rows(self._space.buttons, scaled_font(self, scale), width)
        return _Sizes(
            is_wide=is_wide,
            scale=scale,
            margin=margin,
            gap=gap,
            row_height=row_height,
            reserved_for_buttons=max(rows, 1) * (row_height + gap),
            inner_width=max(width - 2 * margin, 1),
            expected_text_width=expected_text_width,
        )

    def _reserved_height(self, sizes: _Sizes) -> int:
        """Return the height to keep for the text and the buttons, whatever the caption says."""
        space = self._space
        if not space.lines:
            return 0
        # `space.lines` counts lines under a Beginner board. A wider panel needs fewer.
        text_length = space.lines * zoomed(self, _USUAL_LINE) * sizes.scale / self._zoom
        lines = max(ceil(text_length / sizes.expected_text_width), _LEAST_LINES)
        line = self._line_height(sizes.scale)
        height = lines * line
        if space.is_tight:
            smallest_line = self._line_height(sizes.scale * _FONT_SCALES[-1])
            height = max(lines * smallest_line, _LEAST_LINES * line)
        return height if sizes.is_wide else height + sizes.reserved_for_buttons

    def _line_height(self, scale: float) -> int:
        # `fonts.line_height` needs a named font, and this one is only a description. Tk would load
        # it again for every question, so the answers are kept.
        font = scaled_font(self, scale)
        if font not in self._line_heights:
            self._line_heights[font] = int(self.tk.call("font", "metrics", font, "-linespace"))
        return self._line_heights[font]

    def _text_height(self, scale: float, width: int, reserved: int) -> int:
        """Return the height that the text needs, after making its font smaller if necessary."""
        caption = self._caption
        if not _tagged_text(caption):
            return 0
        if self.text.winfo_width() != width:
            # It cannot be measured until Tk has given it this width. Then `_fit` runs again.
            return self._line_height(scale)
        if self._space.is_tight and (needed := self._shrink_to(scale, reserved)) <= reserved:
            return needed
        return self._shrink_to(scale, max(self._space.max_height, reserved))

    def _place_buttons(self, sizes: _Sizes, is_beside: bool) -> tuple[int, int]:
        """Position the buttons and the status, and return the buttons' width and height."""
        inner, row_height = sizes.inner_width, sizes.row_height
        margin, gap = sizes.margin, sizes.gap
        self.status.place_forget()
        # A review's buttons have the same fonts, and must not shrink.
        scale = sizes.scale if self._caption.buttons else self._zoom
        if scale != self._button_scale:  # Resizing a named font makes Tk lay out every widget.
            self._button_scale = scale
            resize_font(self, BUTTON_FONT, scale)
            resize_font(self, KEY_FONT, scale * KEY_SCALE)
        # A caption with a status widens the window for its buttons, so they need no second row.
        limit = None if self._caption.status else inner + 2 * margin
        taken, height = self._buttons.lay_out(inner, row_height, limit)
        if not taken:
            self._buttons.place_forget()
            return 0, 0
        is_centred = not is_beside and not self._caption.status
        x = -margin - (inner - taken) // 2 if is_centred else -margin
        self._buttons.place(relx=1, x=x, rely=1, y=-gap, anchor="se", width=taken, height=height)
        if is_beside and not self._caption.status:
            self._buttons.place(rely=0.5, y=0, anchor="e")
        if self._caption.status and not is_beside:
            self.status.place(x=margin, rely=1, y=-gap, anchor="sw", height=row_height)
        elif self._caption.status:
            self.status.place(relx=1, x=-margin, rely=1, y=-gap - row_height, anchor="se")
        return taken, height

    def _least_width(self, buttons: int, margin: int) -> int:
        """Return the width to request.

        Only a caption with a status, as in a lesson, may widen the window.
        """
        wanted = max(
            buttons + self.status.winfo_reqwidth() + 3 * margin, zoomed(self, _LEAST_WITH_STATUS)
        )
        return max(wanted, self._size[0]) if self._caption.status else 1

    def _shrink_to(self, scale: float, max_height: int) -> int:
        """Use the largest font that keeps the text within `max_height`, and return its height."""
        for share in _FONT_SCALES:
            if scale * share != self._scale:
                self._set_fonts(scale * share)
            needed = int(self.tk.call(self.text, "count", "-update", "-ypixels", "1.0", "end"))
            if needed <= max_height:
                break
        return needed

    def _set_fonts(self, scale: float) -> None:
        self._scale = scale
        self.text.configure(font=scaled_font(self, scale))
        if self._has_bold:
            bold = scaled_font(self, scale, bold=True)
            self.text.tag_configure("headline", font=bold)
            for colour in SYMBOLS:
                self.text.tag_configure(colour.value, font=bold)

    def _request_size(self, width: int, height: int) -> None:
        """Ask the window for this size. A height of 0 hides the panel."""
        if (width, height) != self._size:
            self._size = width, height
            self._before_resize()
            if height:
                self.configure(width=width, height=height)
                self.grid(row=2, column=0, sticky="ew")
            else:
                self.grid_remove()
                self._widths.clear()  # It must be measured again when it is next shown.


def _tagged_text(caption: Caption) -> list[tuple[str, str]]:
    """Return the caption as pieces of text, each with the tag that styles it."""
    runs = [(caption.headline + sentence_gap(), "headline")] if caption.headline else []
    runs += [(text, colour.value if colour else "") for text, colour in with_symbols(caption.words)]
    for words, tag in ((caption.aside, "aside"), (caption.warning, "warning")):
        if words:
            runs.append((f"\n{words}" if runs else words, tag))
    return runs
