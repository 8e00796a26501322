"""This module holds the game's clock."""

from __future__ import annotations

from collections.abc import Callable


class Stopwatch:
    """A stopwatch adds up the time for which it runs. `now` gives it the time in seconds."""

    def __init__(self, now: Callable[[], float], ms: int = 0) -> None:
        self._now = now
        self._earlier_ms = ms
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def ms(self) -> int:
        running_ms = (
            0 if self._started_at is None else round((self._now() - self._started_at) * 1000)
        )
        return self._earlier_ms + running_ms

    def start(self) -> None:
        if self._started_at is None:
            self._started_at = self._now()

    def stop(self, at_ms: int | None = None) -> None:
        """Stop the clock. If `at_ms` is given, it then reads that time."""
        self._earlier_ms = self.ms if at_ms is None else at_ms
        self._started_at = None


def timer_seconds(ms: int) -> int:
    """Return what the timer of a started game shows. As in winmine, it runs from 1 to 999."""
    return min(ms // 1000 + 1, 999)
