"""The words under the board, and the buttons that offer the next step."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Sequence
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.controller.input.commands import Actions, Command
from minesweeper.controller.scene import Caption
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.desktop.system import pixels, scaled_font
from minesweeper.gui.theme.palette import BUTTON_FONT, LIGHT, Palette

if TYPE_CHECKING:
    from minesweeper.gui.panels.buttons import ButtonRow

_NAMED_COLOURS = (Highlight.BLUE, Highlight.ORANGE, Highlight.PURPLE)
# At 96 dpi: a line under a Beginner board, and the widths at which the layout changes.
_USUAL_LINE, _NARROW, _WIDE = 320, 260, 760
_SHRINKING = (1.0, 0.9, 0.8)


class CaptionSpace(NamedTuple):
    lines: int  # What is kept free, so that most messages move nothing. As under a Beginner board.
    most: int  # Pixels that the words may take before they get smaller.
    width: int = 0  # Of the field, which the words stay under in a much wider window.


class CaptionPanel(tk.Frame):
    """`before_resize` lets the window grow, instead of the board shrink, for a long explanation."""

    def __init__(
        self, master: tk.Misc, run: Callable[[Command], object], before_resize: Callable[[], None]
    ) -> None:
        super().__init__(master, width=1, height=1)
        self._run, self._before_resize = run, before_resize
        self._caption, self._room, self._palette = Caption(), CaptionSpace(0, 0), LIGHT
        self._buttons: ButtonRow | None = None
        self._button_states: Sequence[object] = []
        self._size = 0, -1
        self._scale, self._button_scale, self._has_bold = 1.0, 1.0, False
        self._font = self.tk.splitlist(self.tk.call("font", "actual", "TkDefaultFont"))
        self._line = int(self.tk.call("font", "metrics", "TkDefaultFont", "-linespace"))
        self.text = tk.Text(self, font="TkDefaultFont", wrap="word", cursor="", takefocus=False)
        self.text.configure(borderwidth=0, highlightthickness=0, padx=0, pady=0, state="disabled")
        # Without its class bindings it cannot take the focus, select or scroll.
        self.text.bindtags((str(self.text),))
        self.text.tag_configure("idle", justify="center")
        self.status = tk.Label(self, anchor="w", padx=0)
        self._widths: dict[tk.Misc, int] = {}
        for widget in (self, self.text):
            widget.bind("<Configure>", self._on_configure)

    def paint(self, palette: Palette) -> None:
        self._palette = palette
        self.configure(background=palette.ground)
        self.status.configure(background=palette.ground, foreground=palette.faint)
        self.text.configure(background=palette.ground, foreground=palette.text)
        self.text.tag_configure("aside", foreground=palette.faint)
        self.text.tag_configure("warning", foreground=palette.error)
        for colour in _NAMED_COLOURS:
            self.text.tag_configure(colour.value, foreground=getattr(palette, colour.value))
        if self._buttons is not None:
            self.prepare_buttons()

    def prepare_buttons(self) -> ButtonRow:
        """They need ttk, which the first paint does without."""
        from minesweeper.gui.panels.buttons import ButtonRow
        from minesweeper.gui.theme.style import apply_style

        apply_style(self, self._palette)
        self._buttons = self._buttons or ButtonRow(self, self._run)
        self._buttons.configure(background=self._palette.ground)
        return self._buttons

    def show(self, caption: Caption, actions: Actions, room: CaptionSpace) -> None:
        states = [actions[c][1:] if c in actions else () for c in caption.buttons]
        if (caption, states, room) == (self._caption, self._button_states, self._room):
            return
        if caption.buttons or self._caption.buttons:
            (self._buttons or self.prepare_buttons()).show(caption.buttons, actions)
        self._caption, self._button_states, self._room = caption, states, room
        self.status.configure(text=caption.status)
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        for words, tag in _runs(caption):
            self.text.insert("end", words, (tag, "idle" * caption.is_idle))
        self.text.configure(state="disabled")
        if not self._has_bold and (caption.headline or caption.words):
            self._has_bold = True  # Put off until now, as a second font is slow to load.
            self._set_fonts(self._scale)
        self._fit()

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        # Tk also sends this at once for a change of font, which fitting itself makes.
        if event.width != self._widths.get(event.widget):
            self._widths[event.widget] = event.width
            self._fit()

    def _fit(self) -> None:
        caption, room = self._caption, self._room
        width = self.winfo_width() if self.winfo_ismapped() else self.master.winfo_reqwidth()
        is_narrow, is_wide = width < pixels(self, _NARROW), width >= pixels(self, _WIDE)
        scale = 0.8 if is_narrow else 1.0
        margin, gap = pixels(self, 4 if is_narrow else 10), pixels(self, 3 if is_narrow else 6)
        usual = max(width - 2 * margin, 1) - pixels(self, 300) * is_wide
        if width > 1.2 * (enough := max(room.width, pixels(self, _WIDE))):
            margin = (width - enough) // 2
        inner, line = max(width - 2 * margin, 1), ceil(self._line * scale)
        row = line + pixels(self, 6 if is_narrow else 10)
        taken = self._place_buttons(scale, inner, row, margin, gap, is_wide)
        beside = taken + 2 * gap if is_wide and taken else 0
        under = row + gap if taken and not is_wide else 0

        lines = max(2, ceil(room.lines * pixels(self, _USUAL_LINE) * scale / usual))
        kept = (lines * line + (row + gap) * (not is_wide)) * bool(room.lines)
        needed = line * len(_runs(caption)[:1])  # Until it is on show, and can be measured.
        if self.text.winfo_width() == inner - beside and _runs(caption):
            # An ending must fit the room kept for it. Only what the player asks for takes more.
            most = kept - under if caption.buttons and not caption.status else room.most
            needed = self._shrunk_to(scale, max(most, kept - under))
        height = max(kept, needed + under)
        # Short words stand in the middle of their room, unless more of them may follow.
        top = (height - under - needed) // 2 if caption.is_idle or is_wide else 0
        self.text.place(x=margin, y=gap + top, width=inner - beside, height=height - under - top)
        self._ask_for(self._least_width(taken, pixels(self, 10)), height and height + 2 * gap)

    def _place_buttons(
        self, scale: float, inner: int, row: int, margin: int, gap: int, is_wide: bool
    ) -> int:
        """Returns their width."""
        self.status.place_forget()
        if self._buttons is None:
            return 0
        if scale != self._button_scale:  # Tk lays out every widget again for this.
            self._button_scale = scale
            self.tk.call("font", "configure", BUTTON_FONT, *scaled_font(self._font, scale))
        taken = self._buttons.lay_out(BUTTON_FONT, inner, row)
        if not taken:
            self._buttons.place_forget()
            return 0
        is_centred = not is_wide and not self._caption.status
        x = -margin - (inner - taken) // 2 * is_centred
        self._buttons.place(relx=1, x=x, rely=1, y=-gap, anchor="se", width=taken, height=row)
        if self._caption.status and not is_wide:
            self.status.place(x=margin, rely=1, y=-gap, anchor="sw", height=row)
        elif self._caption.status:
            self.status.place(relx=1, x=-margin, rely=1, y=-gap - row, anchor="se")
        return taken

    def _least_width(self, buttons: int, margin: int) -> int:
        """A caption with a status is the main thing on show, and may widen the window."""
        wanted = max(buttons + self.status.winfo_reqwidth() + 3 * margin, pixels(self, 380))
        return max(wanted, self._size[0]) if self._caption.status else 1

    def _shrunk_to(self, scale: float, most: int) -> int:
        """The height of the words, in the largest type that keeps them within `most`."""
        for share in _SHRINKING:
            if scale * share != self._scale:
                self._set_fonts(scale * share)
            needed = int(self.tk.call(self.text, "count", "-update", "-ypixels", "1.0", "end"))
            if needed <= most:
                break
        return needed

    def _set_fonts(self, scale: float) -> None:
        self._scale, font = scale, scaled_font(self._font, scale)
        self.tk.call(self.text, "configure", "-font", font)
        for tag in ("headline", *(colour.value for colour in _NAMED_COLOURS)) * self._has_bold:
            self.tk.call(self.text, "tag", "configure", tag, "-font", (*font, "-weight", "bold"))

    def _ask_for(self, width: int, height: int) -> None:
        if (width, height) != self._size:
            self._size = width, height
            self._before_resize()
            if height:
                self.configure(width=width, height=height)
                self.grid(row=2, column=0, sticky="ew")
            else:
                self.grid_remove()


def _runs(caption: Caption) -> list[tuple[str, str]]:
    """The caption as stretches of text, each with its tag."""
    runs = [(f"{caption.headline} ", "headline")] if caption.headline else []
    runs += [(text, highlight.value if highlight else "") for text, highlight in caption.words]
    runs += [(f"\n{line}", "") for line in caption.lines]
    for words, tag in ((caption.aside, "aside"), (caption.warning, "warning")):
        if words:
            runs.append(("\n" * bool(runs) + words, tag))
    return runs
