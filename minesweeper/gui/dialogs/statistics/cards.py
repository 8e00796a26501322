"""These are the parts that pages are made of: cards, tiles with one figure, and wrapping text."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from tkinter import ttk

from minesweeper.controller.statistics.texts import FigureTile
from minesweeper.gui.desktop.system import pixels
from minesweeper.gui.dialogs.framework.widgets import FlowRow, RadioRow
from minesweeper.gui.dialogs.framework.wrapped_label import WrappedLabel
from minesweeper.language import _


class Paragraph(WrappedLabel):
    """This label wraps at whatever width it is given, so pack it with `fill="x"`."""

    def __init__(self, master: tk.Misc, style: str = "Faint.TLabel", text: str = "") -> None:
        super().__init__(master, style=style, text=text, width=1, anchor="nw")
        self.bind("<Configure>", self._on_resize)

    def _on_resize(self, event: tk.Event[ttk.Label]) -> None:
        # The label's border would cut off the last letter of a line that took the full width.
        self.configure(wraplength=max(event.width - pixels(self, 4), 50))


class Card(ttk.Frame):
    """A card is a box with a title. Pack a chart or a list into it.

    Widgets on a card take the styles "OnCard.TFrame" and "OnCard.TLabel".
    """

    def __init__(self, master: tk.Misc, title: str) -> None:
        gap = pixels(master, 8)
        super().__init__(master, style="Card.TFrame", padding=(gap * 3 // 2, gap))
        self.header = ttk.Frame(self, style="OnCard.TFrame")
        self.header.pack(fill="x", pady=(0, gap // 2))
        self.title = Paragraph(self.header, "Bold.OnCard.TLabel", title)
        self.title.pack(side="left", fill="x", expand=True)
        self.note = Paragraph(self, "Faint.OnCard.TLabel")

    def show_note(self, text: str) -> None:
        """Show faint text at the bottom, or none."""
        self.note.configure(text=text)
        if text:
            self.note.pack(side="bottom", fill="x", pady=(pixels(self, 4), 0), after=self.header)
        else:
            self.note.pack_forget()

    def add_switch(
        self, names: Mapping[str, str], chosen: str, on_choice: Callable[[str], None]
    ) -> None:
        """Add a row of choices beside the title. `on_choice` gets the id of the chosen one."""
        switch: RadioRow = RadioRow(
            self.header, names, chosen, lambda: on_choice(switch.chosen), "Small.Toolbutton"
        )
        switch.columnconfigure(tuple(range(len(names))), uniform="")
        switch.pack(side="right", before=self.title)


class Notice(ttk.Frame):
    """A notice covers a page that has nothing to show, and may offer to go to the games."""

    def __init__(self, master: tk.Misc) -> None:
        super().__init__(master, style="Card.TFrame")
        middle = ttk.Frame(self, style="OnCard.TFrame")
        middle.place(relx=0.5, rely=0.45, anchor="center", relwidth=0.7)
        self.text = Paragraph(middle, "OnCard.TLabel")
        self.text.configure(anchor="center", justify="center")
        self.text.pack(fill="x")
        self.button = ttk.Button(middle, text=_("Show Them"), style="Accent.TButton")

    def show(self, over: tk.Misc, text: str, action: Callable[[], None] | None = None) -> None:
        self.text.configure(text=text)
        if action is None:
            self.button.pack_forget()
        else:
            self.button.configure(command=action)
            self.button.pack(pady=(pixels(self, 16), 0))
        self.place(in_=over, relwidth=1, relheight=1)
        self.lift()

    def hide(self) -> None:
        self.place_forget()


class Legend(FlowRow):
    """A legend on a card says what each colour of a chart stands for."""

    def __init__(self, master: tk.Misc) -> None:
        super().__init__(master, row_gap=0)
        self.configure(style="OnCard.TFrame")
        self._colours: Mapping[str, str] = {}

    def show(self, colours: Mapping[str, str]) -> None:
        """Show these labels, each after its colour."""
        if colours == self._colours:
            return
        self._colours = colours
        for old in self.winfo_children():
            old.destroy()
        entries, side = [], pixels(self, 10)
        for label, colour in colours.items():
            entry = ttk.Frame(self, style="OnCard.TFrame")
            tk.Frame(entry, background=colour, width=side, height=side).pack(side="left")
            text = ttk.Label(entry, text=label, style="Faint.OnCard.TLabel")
            text.pack(side="left", padx=side // 2)
            entries.append(entry)
        self.arrange(entries)


class TileRow(ttk.Frame):
    """This is a row of cards with one figure each.

    A tile that stands for one game passes its id to `on_open` on a click or Enter.
    """

    def __init__(self, master: tk.Misc, on_open: Callable[[str], None] | None = None) -> None:
        super().__init__(master)
        self._on_open = on_open
        self.cards: list[_TileCard] = []

    def show(self, tiles: Sequence[FigureTile]) -> None:
        """Show these tiles. A row always has the same number of them."""
        for column in range(len(self.cards), len(tiles)):
            card = _TileCard(self, self._on_open)
            card.grid(row=0, column=2 * column, sticky="nsew")
            self.columnconfigure(2 * column, weight=1, uniform="tiles")
            if column:
                self.columnconfigure(2 * column - 1, minsize=pixels(self, 8))
            self.cards.append(card)
        for card, tile in zip(self.cards, tiles, strict=True):
            card.show(tile)


class _TileCard(ttk.Frame):
    """This card shows one figure, with its label above it and any note under it."""

    def __init__(self, master: tk.Misc, on_open: Callable[[str], None] | None) -> None:
        super().__init__(
            master, style="Card.TFrame", padding=(pixels(master, 12), pixels(master, 7))
        )
        self._on_open, self._game_id = on_open, ""
        self.label, self.value, self.note = (
            Paragraph(self, f"{kind}.OnCard.TLabel") for kind in ("Faint", "Figure", "Faint")
        )
        for part in (self.label, self.value, self.note):
            part.pack(fill="x")
            part.bind("<ButtonRelease-1>", self._open)
        for sequence in ("<ButtonRelease-1>", "<Return>", "<KP_Enter>", "<space>"):
            self.bind(sequence, self._open)

    def show(self, tile: FigureTile) -> None:
        self._game_id = tile.game_id if self._on_open else ""
        self.label.configure(text=tile.label)
        self.value.configure(text=tile.value)
        note_style = "Good.OnCard.TLabel" if tile.is_good else "Faint.OnCard.TLabel"
        self.note.configure(text=tile.note, style=note_style)
        if tile.note:
            self.note.pack(fill="x")
        else:
            self.note.pack_forget()
        self.configure(takefocus=bool(self._game_id), cursor="hand2" if self._game_id else "")

    def _open(self, _event: object) -> str:
        if self._on_open is not None and self._game_id:
            self._on_open(self._game_id)
        return "break"
