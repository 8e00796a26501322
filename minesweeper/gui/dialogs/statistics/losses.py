"""Show the page on why games were lost, which leads to examples and to puzzles."""

from __future__ import annotations

import tkinter as tk
from dataclasses import dataclass
from tkinter import ttk

from minesweeper.controller.statistics.losses import LossGroup, losses
from minesweeper.controller.statistics.selection import Selection
from minesweeper.controller.statistics.texts import FigureTile
from minesweeper.gui.dialogs.charts.bars import Bar, BarList
from minesweeper.gui.dialogs.framework.widgets import set_enabled
from minesweeper.gui.dialogs.statistics.cards import Card, Paragraph, TileRow
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.language import NP_, _, format_number, pgettext


@dataclass
class _Choice:
    """This is the chosen row: the number of its list, and its index there."""

    place: tuple[int, int] | None = None


class LossesPage(Page):
    """This page has three lists, of which one row in all is chosen."""

    title = NP_("statistics page", "Losses")

    def build(self) -> None:
        gap, content = self.gap, self.content_frame
        self._choice = self.host.kept_state(_Choice)
        self._groups: dict[BarList, list[LossGroup]] = {}
        self.headline = Paragraph(content, "Heading.TLabel")
        self.headline.grid(row=0, columnspan=2, sticky="ew", pady=(gap // 2, gap))
        self.tiles = TileRow(content)
        self.tiles.grid(row=1, columnspan=2, sticky="ew", pady=(0, gap))
        causes = Card(content, _("What ended the game"))
        techniques = Card(content, _("What would have saved it"))
        self._risks_card = Card(content, _("Needless risks in games that you won"))
        self.causes, self.techniques, self.risks = map(
            self._add_list, (causes, techniques, self._risks_card)
        )
        causes.grid(row=2, column=0, sticky="nsew", padx=(0, gap), pady=(0, gap))
        techniques.grid(row=2, column=1, sticky="nsew", pady=(0, gap))
        self._risks_card.grid(row=3, columnspan=2, sticky="nsew")
        self._about_losses = self.tiles, causes, techniques
        content.columnconfigure((0, 1), weight=1, uniform="cards")
        content.rowconfigure(3, weight=1, uniform="cards")

        bottom = ttk.Frame(content)
        bottom.grid(row=4, columnspan=2, sticky="ew", pady=(gap, 0))
        self._show_button = ttk.Button(bottom, text=_("Show Me"), command=self._show_examples)
        self._practise_button = ttk.Button(bottom, text=_("Practise"), command=self._practise)
        self._practise_button.pack(side="right")
        self._show_button.pack(side="right", padx=gap)
        self.note = Paragraph(bottom)
        self.note.pack(side="left", fill="x", expand=True)

    def _add_list(self, card: Card) -> BarList:
        bars = BarList(card, self.palette, self._show_examples, self._on_choice)
        bars.pack(fill="both", expand=True)
        self._groups[bars] = []
        return bars

    def fill(self, selection: Selection) -> bool:
        model, palette = losses(selection), self.palette
        self.is_waiting = model.waiting > 0
        self.headline.configure(text=model.headline)
        self.tiles.show(
            [
                FigureTile(pgettext("figure", "Lost to bad luck"), format_number(model.luck)),
                FigureTile(pgettext("figure", "Lost to a mistake"), format_number(model.mistakes)),
            ]
        )
        self._make_room_for_losses(model.judged > 0)
        self.note.configure(text=model.note)
        self._risks_card.show_note(model.risks_in_wins)
        for bars, groups, colour in (
            (self.causes, model.causes, palette.accent),
            (self.techniques, model.techniques, palette.accent),
            (self.risks, model.risks, palette.purple),
        ):
            self._groups[bars] = groups
            bars.show(
                [Bar(each.label, each.games, format_number(each.games), colour) for each in groups]
            )
        self._update_buttons()
        return not model.is_empty

    def _make_room_for_losses(self, has_losses: bool) -> None:
        """Show the figures about losses, or give their room to the risks in won games."""
        for widget in self._about_losses:
            if has_losses:
                widget.grid()
            else:
                widget.grid_remove()
        self.content_frame.rowconfigure(
            2, weight=int(has_losses), uniform="cards" if has_losses else ""
        )

    def resume(self) -> tk.Widget | None:
        if self._choice.place is None:
            return None
        number, index = self._choice.place
        bars = list(self._groups)[number]
        if index >= len(bars.bars):
            return None
        bars.choose(index)
        self._update_buttons()
        return bars

    def _chosen_group(self) -> LossGroup | None:
        """Return the chosen row, or else the technique that would have saved most games."""
        for bars, groups in self._groups.items():
            if bars.chosen is not None:
                return groups[bars.chosen]
        return next(iter(self._groups[self.techniques]), None)

    def _on_choice(self, chosen: BarList) -> None:
        for number, bars in enumerate(self._groups):
            if bars is not chosen:
                bars.choose(None)
            elif bars.chosen is not None:
                self._choice.place = number, bars.chosen
        self._update_buttons()

    def _update_buttons(self) -> None:
        group = self._chosen_group()
        set_enabled(self._show_button, group and group.examples)
        set_enabled(self._practise_button, group and group.technique)

    def _show_examples(self) -> None:
        if (group := self._chosen_group()) and group.examples:
            self.review_examples(group.examples)

    def _practise(self) -> None:
        if (group := self._chosen_group()) and group.technique:
            self.host.practise(group.technique)
