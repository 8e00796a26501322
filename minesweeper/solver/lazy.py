"""This module provides a cached property that is safe to use inside a `Task`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class lazy(Generic[Value]):
    """Compute an attribute on first use and keep it, as `functools.cached_property` does.

    Before Python 3.12, `cached_property` takes a lock that all instances share. A task that paused
    while holding that lock would hang the next task for good. This version has no lock.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __get__(self, instance: object, _owner: type) -> Value:
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value
