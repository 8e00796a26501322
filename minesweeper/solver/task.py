"""This module runs long solver work in short slices, so that a front end stays responsive.

A front end makes a `Task` and calls `run_for` from its event loop until the work is done. The work
calls `checkpoint` often, and pauses there once its slice of time is used up.

The work has its own thread only so that it can pause in the middle of a call. It never runs at the
same time as its caller: one of the two always waits for the other. So nothing needs a lock, and Tk
never has to win the interpreter back from a busy thread, which costs 5 ms a call.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from minesweeper.core.checkpoint import current
from minesweeper.core.threads import collector_paused

Result = TypeVar("Result")


class _Dropped(BaseException):
    """This is raised inside the work of a dropped task, to make it stop."""


def outside_task(call: Callable[[], object]) -> None:
    """Make a call on the thread that runs the current task, if there is one.

    Tk may only be used there. An exception from the call is raised here.
    """
    ask_caller = getattr(current, "ask_caller", None)
    if ask_caller is None:
        call()
    else:
        ask_caller(call)


class Task(Generic[Result]):
    """A task runs one function a slice at a time, and can be dropped before it finishes."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self.done = False
        self._work = work
        self._result: Result
        self._error: Exception | None = None
        self._deadline = 0.0
        self._dropped = False
        self._request: Callable[[], None] | None = None  # A call that the work waits for.
        self._workers_turn = threading.Semaphore(0)
        self._callers_turn = threading.Semaphore(0)
        self._thread = threading.Thread(target=self._run, daemon=True)

    def run_for(self, seconds: float) -> bool:
        """Let the work run for about that many seconds. Return whether it has finished."""
        if self.done:
            return True
        with collector_paused:
            if self._thread.ident is None:
                self._thread.start()
            self._deadline = time.perf_counter() + seconds
            self._workers_turn.release()
            self._callers_turn.acquire()
            while self._request is not None:
                request, self._request = self._request, None
                request()
                self._workers_turn.release()
                self._callers_turn.acquire()
            if self.done:
                self._thread.join()
        return self.done

    def result(self) -> Result:
        """Return what the finished work returned, or raise the exception that it raised."""
        if self._error is not None:
            raise self._error
        return self._result

    def drop(self) -> None:
        """Stop the work at the checkpoint where it is paused, and end its thread."""
        self._dropped = True
        self.run_for(0)

    def _run(self) -> None:
        current.pause, current.ask_caller = self._pause, self._ask_caller
        try:
            self._await_turn()
            self._result = self._work()
        except _Dropped:
            pass
        except Exception as error:
            self._error = error
        finally:
            self.done = True
            self._callers_turn.release()

    def _pause(self) -> None:
        if time.perf_counter() >= self._deadline:
            self._callers_turn.release()
            self._await_turn()

    def _ask_caller(self, call: Callable[[], object]) -> None:
        errors: list[Exception] = []

        def request() -> None:
            try:
                outside_task(call)  # The caller may be a task itself.
            except Exception as error:
                errors.append(error)

        self._request = request
        self._callers_turn.release()
        self._await_turn()
        if errors:
            raise errors[0]

    def _await_turn(self) -> None:
        self._workers_turn.acquire()
        if self._dropped:
            raise _Dropped
