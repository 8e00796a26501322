"""These tests play the daily board through the controller, with a real data folder."""

import sys
from datetime import date, timedelta

import pytest

from minesweeper.coach.daily import board_of
from minesweeper.controller.daily.calendar import DayStatus, weekday_names
from minesweeper.controller.input.commands import Command
from minesweeper.core.rules.mode import Mode
from minesweeper.store.history.daily import daily_results
from tests.daily import FRIDAY, fix_date
from tests.games import Clock, begin, caption_text, lose, run_if_available, start, win

DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def dates(monkeypatch):
    return fix_date(monkeypatch)


def calendar_of(controller):
    """Run the Calendar command, and return the calendar that it shows."""
    shown = []
    controller.show_calendar = shown.append
    assert run_if_available(controller, Command.CALENDAR)
    return shown[0]


def played_days(controller):
    """Return the status of each day in the calendar's month that has been started."""
    cells = (cell for week in calendar_of(controller).weeks for cell in week if cell)
    played = (DayStatus.WON, DayStatus.LOST, DayStatus.UNDER_WAY)
    return {cell.day: cell.status for cell in cells if cell.status in played}


def test_the_board_is_the_dates_and_begins_only_at_its_marked_start(tmp_path):
    controller = start(tmp_path)
    run_if_available(controller, Command.DAILY)
    game = controller.activity
    assert game.play.board == board_of(FRIDAY)
    assert list(game.scene().highlights) == [(8, 8)]
    game.open(max(game.play.board.mines))
    game.mark((0, 0), False)
    assert (game.play.moves, caption_text(controller)) == ([], "Start at the arrow.")


def test_the_first_try_is_the_result_and_nothing_else_counts(tmp_path):
    controller = start(tmp_path, daily=True)
    begin(controller)
    assert not run_if_available(controller, Command.RETRY)
    lose(controller)
    run_if_available(controller, Command.UNDO)
    win(controller)
    assert "Streak" not in caption_text(controller)
    assert run_if_available(controller, Command.RETRY)
    assert "Another try is not counted" in caption_text(controller)
    win(controller)
    assert played_days(controller) == {FRIDAY: DayStatus.LOST}
    assert controller.new_best is None
    assert not controller.store.scores()[Mode.NO_GUESS]["intermediate"].played


def test_wins_on_their_days_make_a_streak_that_can_be_shared(tmp_path, dates):
    clock, copied = Clock(), []
    for days in range(3):
        dates.today = FRIDAY + days * DAY
        controller = start(tmp_path, clock, daily=True)
        win(controller, clock, 61.5)
        controller.close()
    assert "Streak: 3 days." in caption_text(controller)
    controller.copy = copied.append
    run_if_available(controller, Command.COPY_RESULT)
    assert copied == [
        "Minesweeper daily board, 2026-12-27 (Expert)\n"
        "■■■■■■■■■■ Won in 61.50\xa0s. 3 days in a row."
    ]


def test_a_missed_day_is_played_from_the_calendar_without_mending_the_streak(tmp_path, dates):
    controller = start(tmp_path)
    for dates.today in (FRIDAY - 2 * DAY, FRIDAY):
        controller.daily()
        win(controller)
    calendar = calendar_of(controller)
    calendar.step(-1)
    calendar.play()
    assert controller.activity.play.board == board_of(FRIDAY - DAY)
    win(controller)
    assert "does not mend the streak" in caption_text(controller)
    calendar = calendar_of(controller)
    assert calendar.remark.endswith("Played late.")
    assert calendar.streaks == ("Streak: 1 day", "Longest: 1 day")


@pytest.mark.parametrize("command", [Command.BACK, Command.NEW, Command.DAILY, Command.EXPERT])
def test_a_first_try_waits_however_it_is_left(tmp_path, command):
    clock = Clock()
    controller = start(tmp_path, clock, daily=True)
    begin(controller)
    controller.activity.mark(max(controller.activity.play.board.mines), False)
    clock.seconds += 7
    tiles = controller.activity.scene().tiles
    run_if_available(controller, command)
    assert Command.REVIEW not in controller.actions()
    run_if_available(controller, Command.DAILY)
    assert (controller.activity.scene().tiles, controller.activity.game.ms) == (tiles, 7000)
    win(controller)
    assert daily_results(controller.store)[FRIDAY].won


def test_the_players_own_game_waits_under_the_daily_board(tmp_path):
    first = start(tmp_path, seed=1)
    begin(first)
    first.close()
    controller = start(tmp_path, daily=True)
    run_if_available(controller, Command.BACK)
    assert controller.activity.play.moves == first.activity.play.moves


@pytest.mark.parametrize("restarts", [False, True])
def test_midnight_in_mid_game_loses_nothing(tmp_path, dates, restarts):
    controller = start(tmp_path, daily=True)
    begin(controller)
    dates.today += DAY
    if restarts:
        controller.close()
        controller = start(tmp_path)
        assert controller.activity.scene().paused
        controller.activity.resume()
    win(controller)
    assert "Streak: 1 day." in caption_text(controller)
    run_if_available(controller, Command.DAILY)
    assert caption_text(controller).startswith(
        "26 December: Intermediate Hard. Start at the arrow."
    )


def test_an_old_try_is_not_resumed_at_the_start_and_waits_in_the_calendar(tmp_path, dates):
    first = start(tmp_path, daily=True)
    begin(first)
    first.close()
    dates.today += 2 * DAY
    controller = start(tmp_path)
    assert controller.depth == 0
    controller.daily()
    calendar = calendar_of(controller)
    calendar.choose(FRIDAY)
    assert calendar.play_label == "Resume"
    calendar.play()
    assert controller.activity.play.moves == first.activity.play.moves


def test_a_clock_set_back_keeps_the_results_and_the_streak(tmp_path, dates):
    controller = start(tmp_path, daily=True)
    win(controller)
    dates.today = date(2026, 11, 3)
    controller.daily()
    calendar = calendar_of(controller)
    assert calendar.streaks[0] == "Streak: 1 day"
    calendar.turn(1)
    assert (calendar.chosen, calendar.play_label) == (date(2026, 12, 3), "")
    calendar.choose(FRIDAY)
    assert calendar.remark.startswith("Won in")


def test_the_calendar_stops_at_today_and_keeps_to_real_dates(tmp_path):
    calendar = calendar_of(start(tmp_path, daily=True))
    calendar.step(1)
    calendar.turn(1)
    assert calendar.chosen == FRIDAY
    calendar.choose(date(2026, 3, 31))
    calendar.turn(-1)
    assert calendar.heading == "Saturday 28 February: Intermediate Hard"


def test_the_calendars_columns_run_from_monday_to_sunday(tmp_path):
    week = calendar_of(start(tmp_path, daily=True)).weeks[1]
    assert weekday_names() == ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
    assert week[weekday_names().index("Fri")].day == FRIDAY - 14 * DAY


def test_the_result_stands_in_a_python_without_sqlite(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sqlite3", None)
    first = start(tmp_path, daily=True)
    win(first)
    first.close()
    assert played_days(start(tmp_path, daily=True)) == {FRIDAY: DayStatus.WON}


def test_retry_after_an_undone_loss_starts_the_board_afresh(tmp_path):
    controller = start(tmp_path, daily=True)
    lose(controller)
    run_if_available(controller, Command.UNDO)
    run_if_available(controller, Command.RETRY)
    assert controller.activity.play.moves == []
    assert played_days(controller) == {FRIDAY: DayStatus.LOST}


def test_only_one_of_two_windows_has_the_first_try(tmp_path):
    first, second = start(tmp_path, daily=True), start(tmp_path, daily=True)
    begin(first)
    second.activity.open(second.activity.start)
    assert second.activity.play.status == "ready" and "another window" in caption_text(second)
    win(first)
    lose(second)
    assert daily_results(second.store)[FRIDAY].won and second.store.history.count() == 1
    for controller in (first, second):
        controller.close()


def test_a_first_try_cannot_be_saved_with_its_mines_before_it_begins(tmp_path):
    controller = start(tmp_path, daily=True)
    assert controller.activity.saver is None
    begin(controller)
    controller.activity.saver(str(tmp_path / "board.txt"))
    assert controller.activity.game.conditions.helped
    controller.close()
