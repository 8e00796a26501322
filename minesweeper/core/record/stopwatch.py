"""The game's clock. It reads no time itself: its owner says what the time is."""

from __future__ import annotations

from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float], ms: int = 0) -> None:
        self._now = now
        self._banked = ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def ms(self) -> int:
        lap = 0 if self._since is None else round((self._now() - self._since) * 1000)
        return self._banked + lap

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self, at_ms: int | None = None) -> None:
        self._banked = self.ms if at_ms is None else at_ms
        self._since = None


def led_seconds(ms: int) -> int:
    """What the timer of a started game shows: 1 from the first click, as in winmine."""
    return min(ms // 1000 + 1, 999)
