"""Keep a few positions ready for the Sprint, made in short slices of work."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from itertools import islice
from random import Random

from minesweeper.coach.sprint.positions import SprintPosition, deal_position, slowest_positions
from minesweeper.solver.task import Task
from minesweeper.store.history.history import History

_MADE_AHEAD = 4
_LATEST_GAMES = 100
# After this many games in a row without a slow position, a random one is dealt.
_GAMES_PER_TRY = 3


class PositionQueue:
    """The player's own slowest positions while they last, and then random ones."""

    def __init__(self, history: History, random: Random) -> None:
        self._history, self._random = history, random
        self._games = [game.id for game in islice(history.with_replays(), _LATEST_GAMES)]
        random.shuffle(self._games)  # Otherwise every Sprint would have the same positions.
        self._ready: deque[SprintPosition] = deque()
        self._task: Task[list[SprintPosition]] | None = None

    def take(self) -> SprintPosition | None:
        """Return the next position, or None if it is not ready. Then call `work` and ask again."""
        return self._ready.popleft() if self._ready else None

    @property
    def has_work(self) -> bool:
        return len(self._ready) < _MADE_AHEAD

    def work(self, seconds: float) -> None:
        """Make positions for about `seconds`."""
        if self._task is None and self.has_work:
            self._task = Task(self._make)
        if self._task is not None and self._task.run_for(seconds):
            finished, self._task = self._task, None
            self._ready += finished.result()

    def close(self) -> None:
        if self._task is not None:
            self._task.drop()
            self._task = None

    def _make(self) -> list[SprintPosition]:
        for _try in range(min(_GAMES_PER_TRY, len(self._games))):
            with suppress(ValueError):  # The replay cannot be read.
                if own := slowest_positions(self._history.replay(self._games.pop())):
                    return own
        return [deal_position(self._random)]
