"""This module limits the solver's work by counting steps.

A time limit would give different results on a fast and a slow machine. A count of steps gives the
same result everywhere. The costs that callers pass to `spend` and `paced` are rough estimates.
Changing one can change where a limit is reached, and so which board a seed gives on a dense field.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from minesweeper.core.checkpoint import checkpoint
from minesweeper.language import Message

Item = TypeVar("Item")

# A step is about one turn of a simple Python loop: a third of a microsecond.
WORK_LIMIT = 5_000_000
_STEPS_PER_CHECKPOINT = 2_000


class WorkLimitReached(ValueError):
    """An exact answer would take more work than the limit allows."""


class Work:
    """This is a budget of steps. Spending it also lets a front end pause or drop the work."""

    def __init__(self, limit: int = WORK_LIMIT) -> None:
        self.limit = limit
        self.spent = 0
        self._next_check = min(_STEPS_PER_CHECKPOINT, limit)

    def spend(self, steps: int = 1) -> None:
        """Count `steps`. Raise `WorkLimitReached` once the total is over the limit."""
        self.spent += steps
        if self.spent > self._next_check:
            if self.spent > self.limit:
                raise WorkLimitReached(
                    Message(
                        "the position is too tangled to solve exactly "
                        "within the work limit of {limit} steps",
                        limit=format(self.limit, ","),
                    )
                )
            self._next_check = min(self.spent + _STEPS_PER_CHECKPOINT, self.limit)
            checkpoint()

    def paced(self, items: Collection[Item], steps_each: int) -> Iterable[Item]:
        """Return `items` to loop over, and count `steps_each` for every item.

        A short loop is counted at once, which is faster. A long loop is counted as it goes, so that
        it can pause or stop part of the way through.
        """
        steps = len(items) * steps_each
        if steps > _STEPS_PER_CHECKPOINT:
            return self._one_by_one(items, steps_each)
        self.spent += steps
        if self.spent > self._next_check:
            self.spend(0)
        return items

    def _one_by_one(self, items: Iterable[Item], steps_each: int) -> Iterator[Item]:
        for item in items:
            self.spend(steps_each)
            yield item
