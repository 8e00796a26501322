"""Run every effect from one timer, which is set only while something moves."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Collection, Iterable

FRAME = 1 / 60


class Effect:
    """An effect is an animation that can draw itself for any number of seconds since it began."""

    duration = 0.0
    cells: Collection[int] = ()  # The effect is ended early if one of these cells changes.

    def draw(self, elapsed: float) -> None:
        """Draw the frame for `elapsed` seconds after the start."""
        raise NotImplementedError

    def clear(self) -> None:
        """Remove every trace of the effect, however far it has got."""
        raise NotImplementedError

    def interval(self, elapsed: float) -> float:
        """Return the seconds until the effect needs another frame."""
        return FRAME


class Animator:
    """This class draws the running effects frame by frame, and clears each when its time is up."""

    def __init__(self, widget: tk.Misc, clock: Callable[[], float]) -> None:
        self._widget = widget
        self._clock = clock
        self._running: dict[Effect, float] = {}
        self._timer: str | None = None
        self._due = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, effects: Iterable[Effect]) -> None:
        now = self._clock()
        for effect in effects:
            self._running[effect] = now
            effect.draw(0.0)
        if not self._timer or self._due > now + FRAME:
            self._due = now
            self._schedule(now)

    def step(self) -> None:
        """Draw the frame for this moment."""
        now = self._clock()
        for effect, began in list(self._running.items()):
            if now - began < effect.duration:
                effect.draw(now - began)
            else:
                del self._running[effect]
                effect.clear()
        # Paint before scheduling the next frame. Otherwise a slow screen leaves no time for input.
        self._widget.update_idletasks()
        self._schedule(now)

    def finish(self, touching: Collection[int] | None = None) -> None:
        """End every effect at once, or only those that involve a cell in `touching`."""
        for effect in list(self._running):
            if touching is None or any(index in effect.cells for index in touching):
                del self._running[effect]
                effect.clear()
        if not self._running:
            self._cancel()

    def abandon(self) -> None:
        """Stop without drawing, because the widget is gone."""
        self._running.clear()
        self._cancel()

    def _schedule(self, now: float) -> None:
        self._cancel()
        if self._running:
            interval = min(effect.interval(now - began) for effect, began in self._running.items())
            # Deadlines keep the rate steady. At least 1 ms, so that other work gets its turn.
            self._due = min(max(self._due + interval, now), now + interval)
            wait = round(1000 * (self._due - self._clock()))
            self._timer = self._widget.after(max(1, wait), self._on_timer)

    def _on_timer(self) -> None:
        self._timer = None
        self.step()

    def _cancel(self) -> None:
        if self._timer:
            self._widget.after_cancel(self._timer)
            self._timer = None
