"""This module keeps the garbage collector from running on any thread but the main one.

A collection could free a Tk image or variable. Tk does that on the main thread, so the other
thread would wait for it: for ever if the main thread is waiting too, or until an error if the
window has closed. So the collector is paused for as long as another thread runs.
"""

from __future__ import annotations

import _thread
import gc
from collections.abc import Callable


class _CollectorPause:
    """This context manager turns the collector off, until the last block that uses it ends."""

    def __init__(self) -> None:
        self._lock = _thread.allocate_lock()
        self._blocks = 0
        self._was_on = False

    def __enter__(self) -> None:
        with self._lock:
            if not self._blocks:
                self._was_on = gc.isenabled()
            self._blocks += 1
            gc.disable()

    def __exit__(self, *_error: object) -> None:
        self._lock.acquire()  # Leaving a `with` block could make an object, and start a collection.
        self._blocks -= 1
        if self._was_on and not self._blocks:
            gc.enable()
        self._lock.release()


collector_paused = _CollectorPause()


class BackgroundCall:
    """This calls a function on a thread of its own, with the collector paused meanwhile."""

    def __init__(self, call: Callable[[], object]) -> None:
        self._running = _thread.allocate_lock()
        self._running.acquire()
        collector_paused.__enter__()
        # A `threading.Thread` makes objects as it ends, which would start the overdue collection.
        _thread.start_new_thread(self._run, (call,))

    def wait(self, seconds: float = -1) -> bool:
        """Wait until the call has ended, or for at most so long. Return whether it has ended."""
        if has_ended := self._running.acquire(timeout=seconds):
            self._running.release()
        return has_ended

    def _run(self, call: Callable[[], object]) -> None:
        try:
            call()
        finally:
            collector_paused.__exit__()
            self._running.release()
