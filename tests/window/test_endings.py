"""What is said when a game ends, and that the window holds still for it."""

import pytest

from minesweeper.core.field import LEVELS
from minesweeper.core.mode import Mode
from minesweeper.store import Store
from tests.games import remember

ttk = pytest.importorskip("tkinter.ttk")


def geometry(desk):
    desk.settle()
    desk.until(lambda: not desk.timers or desk.controller.home.game.is_under_way)
    return desk.root.geometry()


def buttons(desk):
    found = desk.find(ttk.Button, desk.window.caption)
    desk.until(lambda: all(button.winfo_ismapped() for button in found))
    return found


def says_it_all(desk):
    return desk.window.caption.text.yview() == (0, 1)


@pytest.mark.parametrize("figures", [False, True])
@pytest.mark.parametrize(("level", "zoom"), [("beginner", 100), ("beginner", 200), ("expert", 200)])
def test_an_ending_moves_nothing_and_offers_the_next_steps(open_desk, level, zoom, figures):
    remember(Store(), level=level, show_figures=figures)
    desk = open_desk(zoom=zoom)
    before = geometry(desk)
    desk.lose()
    assert geometry(desk) == before and says_it_all(desk)
    assert ("3BV" in desk.caption) is figures
    assert [button.cget("text") for button in buttons(desk)] == ["New", "Retry", "Undo", "Review"]
    for button in buttons(desk):
        words = desk.root.tk.call("font", "measure", "MinesweeperButton", button.cget("text"))
        right = button.winfo_rootx() + button.winfo_width() - desk.root.winfo_rootx()
        assert words < button.winfo_width() <= right <= desk.root.winfo_width()
    desk.press("Undo", desk.window.caption)
    assert "X" not in desk.board and "no best time" in desk.caption


def test_words_too_long_for_their_room_get_smaller_and_move_nothing(open_desk):
    desk = open_desk("*...* ..... *...*")
    before = geometry(desk)
    desk.click((1, 0))
    desk.click((0, 0))
    desk.until(lambda: "Fair Guesses" in desk.caption)
    assert geometry(desk) == before and says_it_all(desk)


def test_the_classic_window_stays_winmines_at_an_ending(open_desk):
    desk = open_desk(theme="classic", zoom=100)
    before = geometry(desk)
    desk.click((4, 4))
    desk.key("p")
    assert geometry(desk) == before
    desk.key("p")
    desk.lose()
    assert geometry(desk) == before and before.startswith("164x207")
    assert desk.root.title() == "Minesweeper - lost" and not desk.shown.highlights


def test_the_window_returns_to_its_place_after_a_review(open_desk, root):
    remember(Store(), window_x=50, window_y=root.winfo_screenheight() - 490)
    desk = open_desk()
    desk.lose()
    before = geometry(desk)
    desk.key("Control+r")
    desk.until(lambda: root.geometry().rpartition("+")[2] != before.rpartition("+")[2])
    desk.key("Escape")
    desk.until(lambda: root.geometry() == before)


def test_at_100_per_cent_no_hint_is_taller_than_the_field(open_desk):
    desk = open_desk(zoom=100, seed=7, field=LEVELS["beginner"]._replace(mines=18), custom=True)
    desk.click((4, 4))
    for _ in range(8):
        desk.key("h")
        desk.settle()
        desk.until(lambda: says_it_all(desk))
        assert desk.window.caption.text.winfo_height() <= 9 * 16


def test_the_name_prompt_waits_for_the_celebration(open_desk, clock):
    desk = open_desk()
    desk.pick("View", "Animations")
    desk.win()
    desk.root.update()
    assert "You won" in desk.caption and not desk.window.dialogs.open
    clock.seconds += 10
    desk.until(lambda: desk.window.dialogs.open)


def test_only_a_fastest_time_asks_for_a_name_and_the_replay_carries_it(desk, clock):
    desk.win()
    (entry,) = desk.find(ttk.Entry)
    entry.delete(0, "end")
    entry.insert(0, "Zoë")
    desk.press("OK")
    desk.key("F2")
    desk.click((4, 4))
    clock.seconds += 2.5
    desk.win()
    assert not desk.window.dialogs.open and "Number 2" in desk.caption
    store = Store()
    times = store.scores()[Mode.CLASSIC]["beginner"].times
    assert [(t.name, store.history.replay(t.game).player) for t in times] == [("Zoë", "Zoë")] * 2


def test_a_name_can_be_changed_in_best_times(desk):
    desk.win()
    desk.press("OK")
    desk.pick("Game", "Best Times")
    top_ten = desk.dialog.top_ten
    top_ten.selection_set(top_ten.get_children()[0])
    desk.root.update()
    desk.press("Rename...")
    (entry,) = desk.find(ttk.Entry)
    entry.insert("end", " II")
    desk.press("OK")
    assert desk.dialog_says()[2] == "Anonymous II" and Store().settings.name == "Anonymous"


def test_where_percentages_do_not_fit_the_caption_gives_the_one_under_the_pointer(open_desk):
    desk = open_desk("*...* ..... *...*", zoom=100)
    desk.click((1, 0))
    desk.key("o")
    desk.settle()
    desk.point((0, 0))
    assert "This cell: 20%." in desk.caption and "Far from any number: 33%." in desk.caption
