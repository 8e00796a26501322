"""Analyse the past games in the background, newest first, and store each result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.history import History
from minesweeper.store.history.query import GameQuery
from minesweeper.store.statistics.analyses import NewAnalysis

if TYPE_CHECKING:
    from minesweeper.solver.task import Task


class Analyser:
    """This does the work in slices. Call `work` while `has_work`, and `close` at the end."""

    def __init__(self, history: History) -> None:
        self.finished = 0  # How many analyses it has stored.
        self._history = history
        self._preferred: GameQuery | None = None
        self._task: Task[NewAnalysis] | None = None
        self._has_given_up = False

    def prefer(self, mode: Mode, field: Field, since: int = 0) -> None:
        """Analyse the games of this mode and field first, because the player is looking at them."""
        self._preferred = self._history.query(mode, field, since)

    @property
    def has_work(self) -> bool:
        return self._task is not None or self._next_game() is not None

    def work(self, seconds: float) -> None:
        """Go on with the current game, or start the next, for about this many seconds."""
        self._task = self._task or self._start()
        if self._task is None or not self._task.run_for(seconds):
            return
        task, self._task = self._task, None
        # If nothing can be stored, the same game would be analysed again and again.
        self._has_given_up = True
        if self._history.save_analyses([task.result()]):
            self._has_given_up = False
            self.finished += 1

    def close(self) -> None:
        """Drop the game that is being analysed."""
        if self._task is not None:
            self._task.drop()
        self._task = None

    def _next_game(self) -> str | None:
        if self._has_given_up:
            return None
        preferred = self._preferred.newest_unanalysed() if self._preferred else None
        return preferred or self._history.newest_unanalysed()

    def _start(self) -> Task[NewAnalysis] | None:
        game_id = self._next_game()
        if game_id is None:
            return None
        from minesweeper.solver.task import Task  # The solver loads only when there is work.

        def load_and_analyse() -> NewAnalysis:
            try:
                record = self._history.replay(game_id)
            except ValueError:
                return NewAnalysis(game_id)
            return _analysis_of(game_id, record)

        return Task(load_and_analyse)


def _analysis_of(game_id: str, record: Record) -> NewAnalysis:
    from minesweeper.coach.statistics.analysis import analyse, to_text
    from minesweeper.coach.timing.account import TimePart

    analysis = analyse(record)
    return NewAnalysis(game_id, to_text(analysis), [analysis.parts.get(part) for part in TimePart])
