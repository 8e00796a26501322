"""Analyse a game for its review, in short slices of work so that the screen never freezes."""

from __future__ import annotations

from minesweeper.coach.review.advice import Advice, PlayerProfile
from minesweeper.coach.review.groups import groups_of
from minesweeper.coach.review.moments import MomentKind, moments_of
from minesweeper.coach.review.summary import luck_of, outcome, summarise
from minesweeper.coach.timing.account import TimeAccount, TimePart, time_account
from minesweeper.coach.timing.pace import PaceGap
from minesweeper.controller.review.figures import all_figures, key_figures, time_table
from minesweeper.controller.review.model import FigureRow, ReviewOverview, TimeTable
from minesweeper.controller.review.player import profile_for
from minesweeper.controller.review.stops import Stop, moment_stop
from minesweeper.controller.review.traces import PartView, part_view, whole_path
from minesweeper.controller.scene import Traces
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.metrics.over_time import MetricsOverTime
from minesweeper.core.record.record import Record
from minesweeper.core.record.timeline import Timeline
from minesweeper.language import join_sentences
from minesweeper.solver.task import Task
from minesweeper.store import Store

_MOST_GAP_POINTS = 1000


class Analysis:
    """This holds what is known about a game so far.

    Each attribute is filled in as soon as it is found. Call `work` until `is_done`.
    """

    def __init__(self, timeline: Timeline, store: Store) -> None:
        self.overview = ReviewOverview(outcome(timeline.final.status, timeline.end_ms))
        self.advice: Advice | None = None
        self.moments: tuple[Stop, ...] | None = None
        self.time = TimeTable()
        self.parts: dict[TimePart, PartView] = {}
        self.path = Traces()
        self.pace: PaceGap | None = None
        self.gaps: tuple[tuple[int, int], ...] = ()
        self.is_best = self.is_done = False
        self._record, self._store = timeline.record, store
        self._metrics: MetricsOverTime | None = None
        self._account: TimeAccount | None = None
        self._player: PlayerProfile | None = None  # It stays None for somebody else's game.
        self._task: Task[None] | None = None

    @property
    def has_started(self) -> bool:
        return self._task is not None

    def work(self, seconds: float) -> None:
        if self._task is None:
            # The store may only be used from this thread.
            best = self._store.best_game(self._record.board.field, self._record.mode)
            self._player = profile_for(self._record, self._store)
            self._task = Task(lambda: self._analyse(best))
        elif self._task.run_for(seconds):
            self.is_done = True
            self._task.result()

    def drop(self) -> None:
        """Stop the analysis for good."""
        if self._task is not None:
            self._task.drop()

    def compare_again(self) -> None:
        """Look up the player's usual again, because more of their games have been analysed."""
        if self._player and self._player.unanalysed_wins:
            self._player = profile_for(self._record, self._store)
            self._compare()

    def figures(self, moves: int, ms: int) -> tuple[FigureRow, ...]:
        """Return the table of figures as it stood after `moves` moves, at the time `ms`."""
        if self._metrics is None:
            return ()
        return all_figures(self._metrics.after(moves, ms), self._metrics.final)

    def _compare(self) -> None:
        if self._account is not None and self._metrics is not None:
            cleared = self._metrics.final.counts.cleared
            usual = self._player.usual_parts if self._player else None
            self.time = time_table(self._account, usual, cleared)

    def _analyse(self, best: Record | None) -> None:
        record = self._record
        self._metrics = metrics = MetricsOverTime(record)
        if best is not None:
            self._pace_against(metrics, MetricsOverTime(best))
        moments = list(moments_of(record))
        stops = []
        for group in groups_of(record, moments):
            checkpoint()
            stops.append(moment_stop(group))
        self.moments = tuple(stops)
        self._account = account = time_account(record, moments)
        summary = summarise(metrics, moments, account, self._player)
        is_won = metrics.play.status == "won"
        is_luck_known = all(moment.kind is not MomentKind.TANGLED for moment in moments)
        luck = luck_of(moments) if is_luck_known else None
        self.advice = summary.advice
        self.overview = self.overview._replace(
            details=join_sentences(summary.details, summary.luck),
            advice=summary.advice.text,
            figures=key_figures(metrics.final, luck) if is_won else (),
        )
        self._compare()
        for part in TimePart:
            self.parts[part] = part_view(record, account, part)
        self.path = whole_path(record, account)

    def _pace_against(self, metrics: MetricsOverTime, best: MetricsOverTime) -> None:
        self.is_best = best.record.board == metrics.record.board and best.pace == metrics.pace
        if not self.is_best:
            pace = PaceGap(metrics, best)
            every = len(pace.points) // _MOST_GAP_POINTS + 1
            self.pace, self.gaps = pace, (*pace.points[:-1:every], *pace.points[-1:])
