"""This module defines the result that is kept for a daily board."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple


class DailyResult(NamedTuple):
    """A daily result says how the first try at a day's board ended."""

    day: date
    won: bool
    ms: int
    cleared: float  # The share of the board's 3BV.
    helped: bool = False
    late: bool = False  # The board was begun after its day.
