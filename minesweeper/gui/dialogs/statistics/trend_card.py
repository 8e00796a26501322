"""Chart one measure of the player's wins on a card, where each dot opens its game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from minesweeper.coach.statistics.trend import ChartPoint, Measure, Trend
from minesweeper.controller.statistics.games import date_text
from minesweeper.gui.dialogs.charts.axes import Unit
from minesweeper.gui.dialogs.charts.points import Plot, PlottedPoint, PointChart
from minesweeper.gui.dialogs.statistics.cards import Card
from minesweeper.gui.dialogs.statistics.page import Page
from minesweeper.language import _

_UNITS = {
    Measure.TIME: Unit.SECONDS,
    Measure.ADJUSTED_TIME: Unit.SECONDS,
    Measure.SPEED: Unit.NUMBER,
    Measure.EFFICIENCY: Unit.PERCENT,
}


@dataclass
class _LastReviewed:
    """This names the chart from which a review was opened, and the dot to return to."""

    card: tuple[type[Page], int] | None = None
    index: int = 0


class GameChartCard(Card):
    """This card has a chart whose dots are games, through which a review can step."""

    def __init__(self, page: Page, title: str) -> None:
        super().__init__(page.content_frame, title)
        self._page = page
        # A page always builds its cards in the same order, so this id outlasts the dialog.
        self._card_id = type(page), len(page.content_frame.winfo_children())
        self._game_ids: Sequence[str] = ()
        self.chart = PointChart(self, page.palette, self._review)
        self.chart.pack(fill="both", expand=True)

    def plot(self, plot: Plot, game_ids: Sequence[str]) -> None:
        """Show a plot, with the id of each point's game."""
        self._game_ids = game_ids
        self.chart.plot(plot, _("There are no wins without help among these games."))

    def resume(self) -> PointChart | None:
        """Choose the dot that was reviewed last and return the chart, if it was on this card."""
        last = self._page.host.kept_state(_LastReviewed)
        if last.card != self._card_id or last.index >= len(self._game_ids):
            return None
        last.card = None
        self.chart.choose(last.index)
        return self.chart

    def _review(self, index: int) -> None:
        last = self._page.host.kept_state(_LastReviewed)

        def note_place(index: int) -> None:
            last.card, last.index = self._card_id, index

        self._page.review_games(self._game_ids, index, note_place)


class TrendCard(GameChartCard):
    """This card charts a measure by date."""

    def show(self, trend: Trend) -> None:
        """Show wins as dots, and the player's usual as a line."""
        self._plot_by_date(trend.measure, trend.dots, trend.line, is_stepped=False)
        self.show_note(trend.note)

    def show_records(self, measure: Measure, records: Sequence[ChartPoint], until: int) -> None:
        """Show each record as a step. The last one goes on to the date `until`."""
        line = list(records)
        if line and until > line[-1].date:
            line.append(ChartPoint(until, line[-1].value))
        self._plot_by_date(measure, records, line, is_stepped=True)

    def _plot_by_date(
        self,
        measure: Measure,
        dots: Sequence[ChartPoint],
        line: Sequence[ChartPoint],
        is_stepped: bool,
    ) -> None:
        def text(dot: ChartPoint) -> str:
            return f"{measure.text(dot.value)}\n{date_text(dot.date)}"

        points = [PlottedPoint(dot.date, dot.value, partial(text, dot)) for dot in dots]
        plot = Plot(_UNITS[measure], points, [(each.date, each.value) for each in line], is_stepped)
        self.plot(plot, [dot.game for dot in dots])
