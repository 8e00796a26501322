"""Test the daily board's calendar in the window."""

from tkinter import ttk

import pytest

from tests.daily import fix_date


@pytest.fixture
def driver(open_driver, monkeypatch):
    fix_date(monkeypatch)
    driver = open_driver()
    driver.pick("Game", "Daily Board")
    return driver


def day_texts(driver, day):
    """Return the texts that the calendar shows on a day of December."""
    days = driver.dialog.days
    items = days.find_withtag(f"2026-12-{day:02}")
    return [days.itemcget(item, "text") for item in items if days.type(item) == "text"]


def test_a_win_can_be_copied_and_shows_in_the_calendar(driver, clock):
    assert driver.caption.startswith("25 December: Intermediate. Start at the arrow.")
    driver.click((8, 8))
    clock.seconds += 75
    driver.win()
    assert driver.caption == "You won in 75.00 s! Streak: 1 day."
    driver.press("Copy Result", driver.window.caption)
    assert driver.root.clipboard_get().endswith("Won in 75.00\xa0s.")
    driver.press("Calendar", driver.window.caption)
    assert (day_texts(driver, 24), day_texts(driver, 25)) == (["24", ""], ["25", "75\xa0s"])
    assert "Streak: 1 day" in driver.dialog_says()


def test_a_missed_day_is_chosen_by_the_keys_or_the_pointer(driver):
    driver.press("Calendar", driver.window.caption)
    driver.key("Prior", "Up", "Right")
    assert "Thursday 19 November: Intermediate" in driver.dialog_says()
    driver.key("Next")
    days = driver.dialog.days
    for day in (26, 20):  # The first has not come yet.
        x, y, _, _ = days.bbox(f"2026-12-{day}")
        days.event_generate("<Button-1>", x=x + 5, y=y + 5)
        days.event_generate("<ButtonRelease-1>", x=x + 5, y=y + 5)
        assert ("Sunday 20 December: Expert" in driver.dialog_says()) == (day == 20)
        assert "26 December" not in driver.dialog_says()
    driver.key("Return")
    assert driver.caption.startswith("20 December: Expert.")
    assert "does not mend the streak" in driver.caption


def test_a_played_day_opens_its_review_by_keys_and_the_calendar_comes_back(driver):
    driver.win()
    board = driver.controller.activity.play.board
    driver.press("Calendar", driver.window.caption)
    (review,) = (each for each in driver.find(ttk.Button) if each["text"] == "Review")
    driver.key("Left")
    assert review.instate(["disabled"])
    driver.key("Right")
    while driver.dialog.focus_lastfor() is not review:
        driver.key("Tab")
    driver.key("Return")
    assert driver.controller.activity.timeline.record.board == board
    driver.key("Escape")
    assert "Friday 25 December: Intermediate" in driver.dialog_says()
