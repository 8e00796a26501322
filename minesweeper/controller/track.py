"""A replay's timeline, as a front end draws it and lets the player seek in it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple


class Track(NamedTuple):
    start_ms: int
    end_ms: int
    ms: int
    running: bool
    speed: str
    guesses: tuple[tuple[int, bool], ...]  # When each was made, and whether it was forced.
    seek: Callable[[int], None]

    def share(self, ms: int) -> float:
        return (ms - self.start_ms) / (self.end_ms - self.start_ms)

    def seek_share(self, share: float) -> None:
        self.seek(round(self.start_ms + share * (self.end_ms - self.start_ms)))
