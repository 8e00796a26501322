"""Play a timeline back in real time, at a speed that the player chooses."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.core.record.timeline import START_MS, Timeline
from minesweeper.core.rules.field import Cell

_SPEEDS = {0.25: "1/4×", 0.5: "1/2×", 1.0: "1×", 2.0: "2×", 4.0: "4×", 8.0: "8×"}


class Playback:
    """Moves a timeline along with the clock `now`, which gives seconds."""

    def __init__(self, timeline: Timeline, now: Callable[[], float]) -> None:
        self.running = True
        self._timeline, self._now = timeline, now
        self._speed = 1.0
        self._anchor = now(), START_MS  # A time on the clock, and the game's time at that point.

    @property
    def speed(self) -> str:
        return _SPEEDS[self._speed]

    def advance(self) -> Cell | None:
        """Catch up with the clock. Return the cell of the last move that this made, if any."""
        then, ms = self._anchor
        cell = self._timeline.seek(ms + round((self._now() - then) * 1000 * self._speed))
        self.running = not self._timeline.is_at_end
        return cell

    def run(self) -> None:
        """Start playing. If the replay is at its end, start from the beginning."""
        self.running = True
        self.seek(START_MS if self._timeline.is_at_end else self._timeline.ms)

    def seek(self, ms: int) -> None:
        self._timeline.seek(ms)
        self._anchor = self._now(), self._timeline.ms

    def shift_speed(self, steps: int) -> None:
        """Go faster by some steps, or slower if `steps` is negative."""
        speeds = list(_SPEEDS)
        self._anchor = self._now(), self._timeline.ms
        self._speed = speeds[min(max(speeds.index(self._speed) + steps, 0), len(speeds) - 1)]

    def next_speed(self) -> None:
        """Go one step faster. After the fastest speed comes the slowest."""
        self.shift_speed(-len(_SPEEDS) if self._speed == max(_SPEEDS) else 1)
