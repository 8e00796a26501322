"""Show the page on puzzles: the rating over time, and the results of each technique."""

from __future__ import annotations

from functools import partial
from tkinter import ttk

from minesweeper.coach.puzzles.kinds import Kind
from minesweeper.coach.puzzles.topics import Mix, Topic
from minesweeper.coach.rating.skill import LATEST
from minesweeper.controller.practice.page import point_text, puzzle_statistics, skill_text
from minesweeper.controller.statistics.selection import Selection
from minesweeper.gui.dialogs.charts.axes import Unit
from minesweeper.gui.dialogs.charts.bars import Bar, BarList
from minesweeper.gui.dialogs.charts.points import Plot, PlottedPoint, PointChart
from minesweeper.gui.dialogs.statistics.cards import Card, Paragraph, TileRow
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.language import NP_, _, ngettext

_LEAST_RANGE = 300  # The rating moves by tens of points through chance alone.


class PuzzlesPage(Page):
    """This page covers every answer, so no filter applies to it."""

    title = NP_("statistics page", "Puzzles")
    uses_field = False
    uses_period = False

    def build(self) -> None:
        gap, content = self.gap, self.content_frame
        self._kinds: list[Kind] = []
        self.tiles = TileRow(content)
        self.tiles.grid(row=0, columnspan=2, sticky="ew", pady=(0, gap))
        self._rating_card = rating = Card(content, _("Your rating"))
        rating.grid(row=1, column=0, sticky="nsew", padx=(0, gap))
        self.chart = PointChart(rating, self.palette)
        self.chart.pack(fill="both", expand=True)
        results = Card(content, _("Share solved, and typical time"))
        results.grid(row=1, column=1, sticky="nsew")
        self.techniques = BarList(results, self.palette, self._practise)
        self.techniques.pack(fill="both", expand=True)
        basis = ngettext(
            "Each row covers your latest {count} answer.",
            "Each row covers your latest {count} answers.",
            LATEST,
        )
        results.show_note(basis.format(count=LATEST))
        content.rowconfigure(1, weight=1)
        content.columnconfigure((0, 1), weight=1, uniform="cards")

        button = ttk.Button(self.footer, text=_("Practise"), command=self._practise)
        button.pack(side="right", padx=(gap, 0), pady=(gap, 0))
        self.note = Paragraph(self.footer)
        self.note.pack(side="left", fill="x", expand=True, pady=(gap, 0))

    def fill(self, selection: Selection) -> bool:
        model = puzzle_statistics(selection.store.practice)
        self.tiles.show(model.tiles)
        by_day = model.is_by_day
        points = [
            PlottedPoint(each.date if by_day else number, each.points, partial(point_text, each))
            for number, each in enumerate(model.ratings, 1)
        ]
        line = [(point.x, point.value) for point in points]
        plot = Plot(Unit.NUMBER, points, line, is_by_date=by_day, least_range=_LEAST_RANGE)
        self._rating_card.show_note(_("Each dot is a puzzle.") if points and not by_day else "")
        self.chart.plot(plot, _("Your next puzzle starts your rating."))
        self._kinds = list(model.skills)
        self.techniques.show(
            [
                Bar(kind.label, skill.solved / skill.tried, skill_text(skill), self.palette.accent)
                for kind, skill in model.skills.items()
            ],
            _("You have not answered a puzzle yet."),
            whole=1,
        )
        # Translators: {kind} is a kind of puzzle, such as "1-2-1" or "Counting the mines".
        weakest = _("The suggested set works on “{kind}” next.").format(kind=model.weakest.label)
        self.note.configure(text=weakest)
        return not model.is_empty

    def empty_text(self) -> str:
        return _("You have not answered a puzzle yet.")

    def _practise(self) -> None:
        """Start puzzles on the chosen row, or else the suggested set."""
        chosen = self.techniques.chosen
        topic: Topic = Mix.SUGGESTED if chosen is None else self._kinds[chosen]
        self.host.practise(topic)
