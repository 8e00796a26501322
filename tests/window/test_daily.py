import pytest

from tests.daily import fix_date


@pytest.fixture
def desk(open_desk, monkeypatch):
    fix_date(monkeypatch)
    desk = open_desk()
    desk.pick("Game", "Daily Board")
    return desk


def square(desk, day):
    """What the calendar shows on a day of December."""
    days = desk.dialog.days
    items = days.find_withtag(f"2026-12-{day:02}")
    return [days.itemcget(item, "text") for item in items if days.type(item) == "text"]


def test_a_win_can_be_copied_and_shows_in_the_calendar(desk, clock):
    assert desk.caption.startswith("25 December: Intermediate. Start at the marked cell.")
    desk.click((8, 8))
    clock.seconds += 75
    desk.win()
    assert desk.caption == "You won in 75.00 s! Streak: 1 day."
    desk.press("Copy Result", desk.window.caption)
    assert desk.root.clipboard_get().endswith("Won in 75.00 s.")
    desk.press("Calendar", desk.window.caption)
    assert (square(desk, 24), square(desk, 25)) == (["24", ""], ["25", "75 s"])
    assert "Streak: 1 day" in desk.dialog_says()


def test_a_missed_day_is_chosen_by_the_keys_or_the_pointer(desk):
    desk.press("Calendar", desk.window.caption)
    desk.key("Prior", "Up", "Right")
    assert "Thursday 19 November: Intermediate" in desk.dialog_says()
    desk.key("Next")
    days = desk.dialog.days
    for day in (26, 20):  # The first has not come yet.
        x, y, _, _ = days.bbox(f"2026-12-{day}")
        days.event_generate("<Button-1>", x=x + 5, y=y + 5)
        days.event_generate("<ButtonRelease-1>", x=x + 5, y=y + 5)
        assert ("Sunday 20 December: Expert" in desk.dialog_says()) == (day == 20)
        assert "26 December" not in desk.dialog_says()
    desk.key("Return")
    assert desk.caption.startswith("20 December: Expert.")
    assert "does not mend the streak" in desk.caption
