"""What a review learns of its game, a slice at a time. Each part shows once it is known."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.coach.review.moments import Moment, moments_of
from minesweeper.coach.review.pace import Pace, ms_behind, pace_of
from minesweeper.coach.review.remarks import headline
from minesweeper.coach.review.summary import Summary, summarise
from minesweeper.controller.review.timeline_model import FigureRow, Mark
from minesweeper.core.metrics.catalogue import FIGURES, UNDEFINED, figures_of
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.solver.task import Task, checkpoint

_RATES = {"bbbv_per_second": "3BV/s", "efficiency": "efficiency"}


class Analysis:
    def __init__(self, record: Record, find_best: Callable[[], Record | None]) -> None:
        self.moments: list[Moment] = []
        self.marks: tuple[Mark, ...] = ()
        self.has_all_moments = False
        self.summary: Summary | None = None
        self.pace: Pace = ()
        self.best_pace: Pace = ()
        self._record, self._find_best = record, find_best
        self._readings: MetricsOverTime | None = None
        self._is_best = False
        self._task: Task[None] | None = None
        self.is_done = False

    def work(self, seconds: float) -> None:
        if self._task is None:
            best = self._find_best()  # The store belongs to this thread.
            self._task = Task(lambda: self._learn(best))
        elif self._task.run_for(seconds):
            self.is_done = True
            self._task.result()

    def drop(self) -> None:
        if self._task is not None:
            self._task.drop()

    def progress(self, moves: int, ms: int) -> tuple[tuple[str, ...], str]:
        """The 3BV cleared, and the gap to the best game."""
        if self._readings is None:
            return (), ""
        reading = self._readings.after(moves, ms)
        counts = reading.counts
        rates = ((FIGURES[name].text(reading), unit) for name, unit in _RATES.items())
        text = (
            f"3BV {counts.solved_bbbv}/{counts.bbbv}",
            *(f"{value} {unit}" for value, unit in rates if value != UNDEFINED),
        )
        if not (self.best_pace and counts.solved_bbbv):
            return text, "Your best game" * self._is_best
        behind = ms_behind(self.best_pace, ms, counts.solved_bbbv / counts.bbbv) / 1000
        if abs(behind) < 0.05:
            return text, "Level with your best"
        if behind > 0:
            return text, f"{behind:.1f} s behind your best"
        return text, f"{-behind:.1f} s ahead of your best"

    def figures(self, moves: int, ms: int) -> tuple[FigureRow, ...]:
        if self._readings is None:
            return ()
        reading, rows = self._readings.after(moves, ms), figures_of(self._readings.final)
        return tuple(FigureRow(row.label, row.text(reading), row.meaning) for row in rows)

    def _learn(self, best: Record | None) -> None:
        record = self._record
        self._readings = readings = MetricsOverTime(record)
        self.pace = pace_of(readings)
        checkpoint()
        if best is not None:
            best_pace = pace_of(MetricsOverTime(best))
            self._is_best = best_pace == self.pace and best.board == record.board
            self.best_pace = () if self._is_best else best_pace
        for moment in moments_of(record):
            self.moments.append(moment)
            self.marks += (Mark(moment.ms, moment.kind, headline(moment)),)
        self.has_all_moments = True
        self.summary = summarise(readings, self.moments)
