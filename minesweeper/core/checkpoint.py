"""This module marks the places at which long work can pause. `solver.task` does the pausing."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

# Cheap steps, such as moves or lines of a file, get a checkpoint after this many.
STEPS_PER_CHECKPOINT = 1024

# On a task's thread, this has the attribute `pause`.
current = threading.local()


def checkpoint() -> None:
    """Pause here if the current task has used up its slice. Outside a task, do nothing.

    Every long loop must call this each millisecond or two.
    """
    pause = getattr(current, "pause", None)
    if pause is not None:
        pause()


def with_checkpoints(items: Iterable[Item]) -> Iterator[Item]:
    """Yield the items of a loop whose steps are cheap, with a checkpoint now and then."""
    for number, item in enumerate(items, 1):
        if number % STEPS_PER_CHECKPOINT == 0:
            checkpoint()
        yield item
