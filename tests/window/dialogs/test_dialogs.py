"""Test the small dialogs, such as Custom Field and Best Times, through real events."""

import pytest

from minesweeper import Board, formats
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.mode import Mode
from minesweeper.store import Store
from tests.games import start, store_settings, tile, win

ttk = pytest.importorskip("tkinter.ttk")

DIALOGS = [
    ("Game", "Custom"),
    ("Game", "Best Times"),
    ("Game", "Statistics"),
    ("Help", "How to Play"),
    ("Help", "About"),
]


def click_outside(driver):
    for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
        driver.dialog.event_generate(event, x=-30, y=-30)


CLOSERS = {
    "escape": lambda driver: driver.key("Escape"),
    "ok": lambda driver: driver.press("OK"),
    "x": lambda driver: driver.root.tk.eval(driver.dialog.protocol("WM_DELETE_WINDOW")),
    "outside": click_outside,
}


def rows(tree):
    return [[str(value) for value in tree.set(row).values()] for row in tree.get_children()]


def type_in(entry, text):
    entry.delete(0, "end")
    entry.insert(0, text)


@pytest.fixture
def choose(monkeypatch):
    """Answer the system's file choosers without showing them."""

    def choose(path):
        for chooser in ("askopenfilename", "asksaveasfilename"):
            monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: str(path))

    return choose


@pytest.mark.parametrize("item", DIALOGS, ids=lambda item: item[1])
def test_a_dialog_is_centred_and_closes_in_every_way(driver, item):
    def middle(widget):
        return widget.winfo_rootx() + widget.winfo_width() // 2

    for close in CLOSERS.values():
        driver.settle()
        driver.pick(*item)
        driver.until(lambda: abs(middle(driver.dialog) - middle(driver.root)) < 12)
        close(driver)
        assert not driver.window.dialogs.open and driver.root.grab_current() is None


def test_a_lone_release_outside_leaves_a_dialog_open(driver):
    driver.pick("Help", "About")
    driver.dialog.event_generate("<ButtonRelease-1>", x=-30, y=-30)
    assert driver.window.dialogs.open


def test_custom_names_the_bad_field_keeps_the_typing_and_submits_on_enter(driver):
    driver.pick("Game", "Custom")
    height, width, mines = entries = driver.find(ttk.Entry)
    assert driver.dialog.focus_lastfor() is height
    assert (height.tk_focusNext(), width.tk_focusNext()) == (width, mines)
    assert mines.tk_focusNext().cget("text") == "OK"
    for entry, text in zip(entries, ("10", "12", "100"), strict=True):
        type_in(entry, text)
    driver.key("Return")
    assert "Mines must be a whole number from 10 to 99." in driver.dialog_says()
    assert [entry.get() for entry in entries] == ["10", "12", "100"]
    type_in(mines, "99")
    driver.key("Return")
    assert driver.shown.field == Field(12, 10, 99) and driver.is_checked("Game", "Custom")


def test_cancelling_custom_leaves_the_game_alone(driver):
    driver.click((4, 4))
    driver.pick("Game", "Custom")
    driver.press("Cancel")
    assert driver.controller.activity.game.is_under_way


@pytest.mark.parametrize("way", [*CLOSERS, "quitting"])
def test_a_best_time_keeps_its_name_however_the_dialog_closes(open_driver, way):
    store_settings(Store(), name="Last")
    driver = open_driver()
    driver.win()
    (entry,) = driver.find(ttk.Entry)
    assert entry.get() == "Last" and entry.selection_present()
    type_in(entry, "Zoë {扫雷} 100% \\")
    CLOSERS.get(way, lambda driver: driver.window.close())(driver)
    assert Store().scores()[Mode.CLASSIC]["beginner"].times[0].name == "Zoë {扫雷} 100% \\"


def test_f2_at_the_name_prompt_keeps_the_name_and_starts_a_game(driver):
    driver.win()
    type_in(*driver.find(ttk.Entry), "W" * 60)
    driver.key("F2")
    assert driver.controller.activity.play.status == "ready" and Store().settings.name == "W" * 60
    driver.pick("Game", "Best Times")
    assert rows(driver.dialog.top_ten)[0][3].endswith("W…")


def test_a_dialog_keeps_the_keyboard(driver):
    driver.pick("Game", "Custom")
    entry = driver.find(ttk.Entry)[0]
    driver.playfield.focus_force()
    driver.until(lambda: driver.root.focus_get() is entry)


def test_best_times_open_on_the_current_level_and_reset_asks_first(driver, home, clock):
    driver.pick("Game", "Intermediate")
    other = start(home, clock)
    win(other, clock, 41.5)
    other.name_best_time("a {b \\ $c")
    driver.pick("Game", "Best Times")
    dialog = driver.dialog
    assert driver.dialog_says()[:3] == ["999 seconds", "Anonymous", ""]
    assert rows(dialog.top_ten)[0][:4] == ["1", "41.50", "", "a {b \\ $c"]
    driver.press("Reset...")
    driver.key("Return")
    assert driver.dialog is dialog and rows(dialog.top_ten)
    driver.press("Reset...")
    driver.press("Erase")
    assert not rows(dialog.top_ten)


def test_best_times_import_an_old_winmine_ini(driver, tmp_path, choose):
    (tmp_path / "winmine.ini").write_bytes(b"[Minesweeper]\r\nTime1=14\r\nName1=Zo\xeb\r\n")
    choose(tmp_path / "winmine.ini")
    driver.pick("Game", "Best Times")
    driver.press("Import...")
    assert driver.dialog_says()[:3] == ["14.00 seconds", "Zoë", ""]


def test_too_dense_a_field_offers_a_classic_board(open_driver):
    driver = open_driver(field=Field(30, 24, 667), mode=Mode.NO_GUESS)
    driver.click((5, 5))
    if not driver.window.dialogs.open:
        driver.pick("Help", "About")  # The offer must not get lost behind another dialog.
        driver.settle()
        driver.key("Escape")
    driver.press("Play Classic")
    assert (
        tile(driver.controller, (5, 5)) == 0
        and driver.controller.activity.category.mode.value == "classic"
    )


def test_a_bad_file_gets_a_message_and_the_game_is_untouched(driver, tmp_path, choose):
    driver.click((4, 4))
    game = driver.controller.activity.game
    (tmp_path / "cut.AVF").write_bytes(b"4abc")
    choose(tmp_path / "cut.AVF")
    driver.pick("Game", "Open")
    assert "cut.AVF" in driver.dialog_says()[0]
    assert driver.controller.activity.game is game and game.is_under_way


def test_a_game_is_saved_and_opened_again(driver, tmp_path, choose):
    driver.lose()
    board = driver.controller.activity.play.board
    choose(tmp_path / "game 12.5")
    driver.pick("Game", "Save As")
    choose(tmp_path / "game 12.5.evf")
    record = next(formats.load_games(str(tmp_path / "game 12.5.evf")))
    assert (record.board, GameState(record.board, record.moves).status) == (board, "lost")
    driver.pick("Game", "Open")
    assert driver.window.review
    choose(tmp_path / "board.txt")
    driver.pick("Game", "Save As")
    assert Board.parse((tmp_path / "board.txt").read_text(encoding="utf-8")) == board
    driver.pick("Game", "Open")
    assert (
        driver.controller.activity.game.conditions.origin.mines_were_seen
        and driver.controller.activity.play.status == "ready"
    )


def test_saving_a_game_under_way_is_help(driver, tmp_path, choose):
    driver.click((4, 4))
    choose(tmp_path / "missing" / "board.txt")
    driver.pick("Game", "Save As")
    driver.press("OK")
    game = driver.controller.activity.game
    assert not game.conditions.helped  # Nothing was written.
    choose(tmp_path / "now.mine")
    driver.pick("Game", "Save As")
    assert (tmp_path / "now.mine").exists() and game.conditions.helped
