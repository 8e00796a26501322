"""Test the daily board: which board a date has, the streak, and the text to share."""

from datetime import date, timedelta
from zlib import crc32

import pytest

from minesweeper.coach.daily import board_of, kind_of, shared_text, streak
from minesweeper.core.metrics.past_game import DailyResult
from minesweeper.core.rules.field import LEVELS
from minesweeper.solver.deal import dealer
from tests.solver.test_hard import hard_steps

MONDAY = date(2027, 1, 4)
PINNED = {
    date(2026, 12, 25): 2164889265,
    date(2026, 12, 26): 2040402432,
    date(2026, 12, 27): 3958308449,
    date(2028, 2, 29): 2336710602,
    date(2040, 6, 2): 3657412246,
    date(1, 1, 1): 440140034,
    date(9999, 12, 31): 815125773,
}


def results_from(signs):
    """Return a result for each day from MONDAY on: W won, L lost, w won late, - not played."""
    days = {MONDAY + timedelta(place): sign for place, sign in enumerate(signs) if sign != "-"}
    return {
        day: DailyResult(day, sign != "L", 83_210, 0.62 if sign == "L" else 1, late=sign == "w")
        for day, sign in days.items()
    }


def test_the_week_is_intermediate_then_hard_on_saturday_and_expert_on_sunday():
    week = [MONDAY + timedelta(place) for place in range(7)]
    boards = list(map(board_of, week))
    assert [board.field for board in boards] == [LEVELS["intermediate"]] * 6 + [LEVELS["expert"]]
    assert [kind_of(day).name for day in week[4:]] == [
        "Intermediate",
        "Intermediate Hard",
        "Expert",
    ]
    assert len(set(boards)) == 7
    steps = [hard_steps(board, board.field.centre) for board in boards]
    assert None not in steps
    assert steps[5] >= 1


def test_a_dates_board_never_changes_whatever_the_limits(monkeypatch):
    for limit in ("DEALING_LIMIT", "REPAIR_LIMIT", "HARD_LIMIT", "_TRIAL_LIMIT"):
        monkeypatch.setattr(dealer, limit, 0)
    assert {day: crc32(str(board_of(day)).encode()) for day in PINNED} == PINNED


@pytest.mark.parametrize(
    ("signs", "today", "current", "best"),
    [
        ("", 0, 0, 0),
        ("WWW", 2, 3, 3),
        ("WWW", 3, 3, 3),  # Today is still to be played.
        ("WWW", 4, 0, 3),
        ("WWL", 2, 0, 2),
        ("WWL", 3, 0, 2),
        ("WWLW", 3, 1, 2),
        ("WW-W", 3, 1, 2),
        ("WWwW", 3, 1, 2),  # A missed day, played later, does not restore the streak.
        ("WWw", 3, 0, 2),
        ("WWWW", 1, 4, 4),  # The clock was set back.
        ("WWWW", -400, 4, 4),
        ("WW--------W", 2, 2, 2),  # The clock was once set forward.
    ],
)
def test_the_streak_is_the_run_of_days_won_on_their_day(signs, today, current, best):
    assert streak(results_from(signs), MONDAY + timedelta(today)) == (current, best)


@pytest.mark.parametrize(
    ("signs", "line"),
    [
        ("W", "■■■■■■■■■■ Won in 83.21\xa0s."),
        ("WWW", "■■■■■■■■■■ Won in 83.21\xa0s. 3 days in a row."),
        ("WWL", "■■■■■■···· Lost with 62% cleared."),
        ("WWw", "■■■■■■■■■■ Won in 83.21\xa0s. Played late."),
    ],
)
def test_the_shared_text_gives_the_day_and_the_result(signs, line):
    results = results_from(signs + "WW")
    day = MONDAY + timedelta(len(signs) - 1)
    assert shared_text(day, results) == f"Minesweeper daily board, {day} (Intermediate)\n{line}"


def test_the_shared_text_mentions_help():
    results = {MONDAY: DailyResult(MONDAY, True, 5000, 1, helped=True)}
    assert shared_text(MONDAY, results).endswith("Won in 5.00\xa0s, with help.")
