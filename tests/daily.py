"""A date that moves only when told."""

from datetime import date
from types import SimpleNamespace

from minesweeper.controller.daily import activity

FRIDAY = date(2026, 12, 25)


def fix_date(monkeypatch):
    """Today is FRIDAY, until the result's `today` is set."""
    dates = SimpleNamespace(today=FRIDAY)
    monkeypatch.setattr(activity, "today", lambda: dates.today)
    return dates
