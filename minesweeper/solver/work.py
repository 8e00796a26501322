"""Work is limited by counting it, never by the clock, so that a result is repeatable."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from minesweeper.solver.task import checkpoint

Item = TypeVar("Item")

# A step is about one turn of a simple Python loop: a third of a microsecond.
WORK_LIMIT = 5_000_000
_STEPS_PER_CHECKPOINT = 2_000


class WorkLimitReached(ValueError):
    """An exact answer would take more work than the limit allows."""


class Work:
    """A budget of steps. Spending it also lets a front end pause or drop the work."""

    def __init__(self, limit: int = WORK_LIMIT) -> None:
        self.limit = limit
        self.spent = 0
        self._next_stop = min(_STEPS_PER_CHECKPOINT, limit)

    def spend(self, steps: int = 1) -> None:
        """Count `steps`, and raise TooTangled once the limit is passed."""
        self.spent += steps
        if self.spent > self._next_stop:
            if self.spent > self.limit:
                raise WorkLimitReached(
                    "the position is too tangled to solve exactly "
                    f"within the work limit of {self.limit:,} steps"
                )
            self._next_stop = min(self.spent + _STEPS_PER_CHECKPOINT, self.limit)
            checkpoint()

    def paced(self, items: Collection[Item], steps_each: int) -> Iterable[Item]:
        """`items` to loop over: a short loop is paid for at once, a long one as it goes."""
        steps = len(items) * steps_each
        if steps > _STEPS_PER_CHECKPOINT:
            return self._one_by_one(items, steps_each)
        self.spent += steps
        if self.spent > self._next_stop:
            self.spend(0)
        return items

    def _one_by_one(self, items: Iterable[Item], steps_each: int) -> Iterator[Item]:
        for item in items:
            self.spend(steps_each)
            yield item
