"""A value that is worked out when first asked for, and is safe to use inside a task."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class lazy(Generic[Value]):
    """`functools.cached_property` without its lock.

    Before Python 3.12 that lock is shared by all instances, so a task that paused while holding
    it would hang the next one for good.
    """

    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        self._work_out = work_out

    def __get__(self, instance: object, _owner: type) -> Value:
        value = vars(instance)[self._work_out.__name__] = self._work_out(instance)
        return value
