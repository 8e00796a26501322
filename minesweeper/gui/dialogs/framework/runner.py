"""Run a dialog's long work between the window's events."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator
from time import perf_counter

SLICE_SECONDS = 0.02


class SlicedRunner:
    """This runs long work in short slices, so that the window keeps responding."""

    def __init__(self, widget: tk.Misc) -> None:
        self._widget = widget
        self._timer: str | None = None

    def run(self, steps: Iterator[None], after_slice: Callable[[bool], None]) -> None:
        """Run the first slice now. After each one, tell `after_slice` whether the work is done."""
        self.stop()
        deadline = perf_counter() + SLICE_SECONDS
        has_ended = not any(perf_counter() >= deadline for _ in steps)
        if not has_ended:
            self._timer = self._widget.after(2, self.run, steps, after_slice)
        after_slice(has_ended)
        if not has_ended:
            # Tk lays out and draws only when no timer is due, which during long work may be never.
            self._widget.update_idletasks()

    def later(self, action: Callable[[], None]) -> None:
        """Call `action` once the event in hand is over, unless the runner is stopped first."""
        self.stop()
        self._timer = self._widget.after(1, action)

    def stop(self) -> None:
        if self._timer is not None:
            self._widget.after_cancel(self._timer)
        self._timer = None
