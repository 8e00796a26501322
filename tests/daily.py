"""This module lets a test decide which day it is for the daily board."""

from datetime import date
from types import SimpleNamespace

from minesweeper.controller.daily import activity

FRIDAY = date(2026, 12, 25)


def fix_date(monkeypatch):
    """Make today FRIDAY. Set `today` on the returned object to change the day."""
    dates = SimpleNamespace(today=FRIDAY)
    monkeypatch.setattr(activity, "today", lambda: dates.today)
    return dates
