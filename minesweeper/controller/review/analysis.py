"""Analyse a game for its review, in short slices of work so that the screen never freezes."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.coach.review.moments import Moment, moments_of
from minesweeper.coach.review.pace import Pace, ms_behind, pace_of
from minesweeper.coach.review.remarks import headline
from minesweeper.coach.review.summary import Summary, summarise
from minesweeper.controller.review.timeline_model import FigureRow, Mark
from minesweeper.core.metrics.catalogue import METRICS, defined_metrics
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.language import N_, NO_VALUE, _, format_time
from minesweeper.solver.task import Task, checkpoint

_RATES = {
    "bbbv_per_second": N_("{value} 3BV/s"),
    # Translators: {value} is a percentage.
    "efficiency": N_("{value} efficiency"),
}
_LEVEL_MS = 50  # A smaller gap to the best game would be shown as 0.0 s.


class Analysis:
    """What is known about a game so far.

    Each attribute is filled in as soon as it is found. Call `work` until `is_done`. `find_best`
    returns the player's best game to compare with.
    """

    def __init__(self, record: Record, find_best: Callable[[], Record | None]) -> None:
        self.moments: list[Moment] = []
        self.marks: tuple[Mark, ...] = ()
        self.has_all_moments = False
        self.summary: Summary | None = None
        self.pace: Pace = ()
        self.best_pace: Pace = ()
        self._record, self._find_best = record, find_best
        self._metrics: MetricsOverTime | None = None
        self._is_best = False
        self._task: Task[None] | None = None
        self.is_done = False

    def work(self, seconds: float) -> None:
        if self._task is None:
            best = self._find_best()  # The store may only be used from this thread.
            self._task = Task(lambda: self._analyse(best))
        elif self._task.run_for(seconds):
            self.is_done = True
            self._task.result()

    def drop(self) -> None:
        """Stop the analysis for good."""
        if self._task is not None:
            self._task.drop()

    def progress(self, moves: int, ms: int) -> tuple[tuple[str, ...], str]:
        """Return texts for the 3BV cleared and the rates, and one for the gap to the best game."""
        if self._metrics is None:
            return (), ""
        now = self._metrics.after(moves, ms)
        counts = now.counts
        texts = [_("3BV {solved}/{total}").format(solved=counts.solved_bbbv, total=counts.bbbv)]
        for name, template in _RATES.items():
            if (value := METRICS[name].text(now)) != NO_VALUE:
                texts.append(_(template).format(value=value))
        return tuple(texts), self._gap_text(ms, counts.solved_bbbv, counts.bbbv)

    def _gap_text(self, ms: int, solved: int, bbbv: int) -> str:
        if not (self.best_pace and solved):
            return _("Your best game") if self._is_best else ""
        behind = ms_behind(self.best_pace, ms, solved / bbbv)
        if abs(behind) < _LEVEL_MS:
            return _("Level with your best")
        template = _("{time} behind your best") if behind > 0 else _("{time} ahead of your best")
        return template.format(time=format_time(abs(behind), 1))

    def figures(self, moves: int, ms: int) -> tuple[FigureRow, ...]:
        """Return the table of figures as it stood after `moves` moves, at the time `ms`."""
        if self._metrics is None:
            return ()
        now, rows = self._metrics.after(moves, ms), defined_metrics(self._metrics.final)
        return tuple(FigureRow(row.label, row.text(now), row.meaning) for row in rows)

    def _analyse(self, best: Record | None) -> None:
        record = self._record
        self._metrics = metrics = MetricsOverTime(record)
        self.pace = pace_of(metrics)
        checkpoint()
        if best is not None:
            best_pace = pace_of(MetricsOverTime(best))
            self._is_best = best_pace == self.pace and best.board == record.board
            self.best_pace = () if self._is_best else best_pace
        for moment in moments_of(record):
            self.moments.append(moment)
            self.marks += (Mark(moment.ms, moment.kind, headline(moment)),)
        self.has_all_moments = True
        self.summary = summarise(metrics, self.moments)
