import pytest

from minesweeper import Board, formats
from minesweeper.core.field import Field
from minesweeper.core.mode import Mode
from minesweeper.core.play import Play
from minesweeper.store import Store
from tests.games import remember, start, tile, win

ttk = pytest.importorskip("tkinter.ttk")

DIALOGS = [
    ("Game", "Custom"),
    ("Game", "Best Times"),
    ("Game", "Statistics"),
    ("Help", "How to Play"),
    ("Help", "About"),
]


def click_outside(desk):
    for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
        desk.dialog.event_generate(event, x=-30, y=-30)


CLOSERS = {
    "escape": lambda desk: desk.key("Escape"),
    "ok": lambda desk: desk.press("OK"),
    "x": lambda desk: desk.root.tk.eval(desk.dialog.protocol("WM_DELETE_WINDOW")),
    "outside": click_outside,
}


def rows(tree):
    return [[str(value) for value in tree.set(row).values()] for row in tree.get_children()]


def type_in(entry, text):
    entry.delete(0, "end")
    entry.insert(0, text)


@pytest.fixture
def choose(monkeypatch):
    """Answers the system's file choosers."""

    def choose(path):
        for chooser in ("askopenfilename", "asksaveasfilename"):
            monkeypatch.setattr(f"tkinter.filedialog.{chooser}", lambda **_: str(path))

    return choose


@pytest.mark.parametrize("item", DIALOGS, ids=lambda item: item[1])
def test_a_dialog_is_centred_and_closes_in_every_way(desk, item):
    def middle(widget):
        return widget.winfo_rootx() + widget.winfo_width() // 2

    for close in CLOSERS.values():
        desk.settle()
        desk.pick(*item)
        desk.until(lambda: abs(middle(desk.dialog) - middle(desk.root)) < 12)
        close(desk)
        assert not desk.window.dialogs.open and desk.root.grab_current() is None


def test_a_lone_release_outside_leaves_a_dialog_open(desk):
    desk.pick("Help", "About")
    desk.dialog.event_generate("<ButtonRelease-1>", x=-30, y=-30)
    assert desk.window.dialogs.open


def test_custom_names_the_bad_field_keeps_the_typing_and_submits_on_enter(desk):
    desk.pick("Game", "Custom")
    height, width, mines = entries = desk.find(ttk.Entry)
    assert desk.dialog.focus_lastfor() is height
    assert (height.tk_focusNext(), width.tk_focusNext()) == (width, mines)
    assert mines.tk_focusNext().cget("text") == "OK"
    for entry, text in zip(entries, ("10", "12", "100"), strict=True):
        type_in(entry, text)
    desk.key("Return")
    assert "Mines must be a whole number from 10 to 99." in desk.dialog_says()
    assert [entry.get() for entry in entries] == ["10", "12", "100"]
    type_in(mines, "99")
    desk.key("Return")
    assert desk.shown.field == Field(12, 10, 99) and desk.is_checked("Game", "Custom")


def test_cancelling_custom_leaves_the_game_alone(desk):
    desk.click((4, 4))
    desk.pick("Game", "Custom")
    desk.press("Cancel")
    assert desk.controller.activity.game.is_under_way


@pytest.mark.parametrize("way", [*CLOSERS, "quitting"])
def test_a_best_time_keeps_its_name_however_the_dialog_closes(open_desk, way):
    remember(Store(), name="Last")
    desk = open_desk()
    desk.win()
    (entry,) = desk.find(ttk.Entry)
    assert entry.get() == "Last" and entry.selection_present()
    type_in(entry, "Zoë {扫雷} 100% \\")
    CLOSERS.get(way, lambda desk: desk.window.close())(desk)
    assert Store().scores()[Mode.CLASSIC]["beginner"].times[0].name == "Zoë {扫雷} 100% \\"


def test_f2_at_the_name_prompt_keeps_the_name_and_starts_a_game(desk):
    desk.win()
    type_in(*desk.find(ttk.Entry), "W" * 60)
    desk.key("F2")
    assert desk.controller.activity.play.status == "ready" and Store().settings.name == "W" * 60
    desk.pick("Game", "Best Times")
    assert rows(desk.dialog.top_ten)[0][3].endswith("W…")


def test_a_dialog_keeps_the_keyboard(desk):
    desk.pick("Game", "Custom")
    entry = desk.find(ttk.Entry)[0]
    desk.playfield.focus_force()
    desk.until(lambda: desk.root.focus_get() is entry)


def test_best_times_open_on_the_current_level_and_reset_asks_first(desk, home, clock):
    desk.pick("Game", "Intermediate")
    other = start(home, clock)
    win(other, clock, 41.5)
    other.name_best("a {b \\ $c")
    desk.pick("Game", "Best Times")
    dialog = desk.dialog
    assert desk.dialog_says()[:3] == ["Beginner:", "999 seconds", "Anonymous"]
    assert rows(dialog.top_ten)[0][:4] == ["1", "41.50", "", "a {b \\ $c"]
    desk.press("Reset...")
    desk.key("Return")
    assert desk.dialog is dialog and rows(dialog.top_ten)
    desk.press("Reset...")
    desk.press("Erase")
    assert not rows(dialog.top_ten)


def test_best_times_import_an_old_winmine_ini(desk, tmp_path, choose):
    (tmp_path / "winmine.ini").write_bytes(b"[Minesweeper]\r\nTime1=14\r\nName1=Zo\xeb\r\n")
    choose(tmp_path / "winmine.ini")
    desk.pick("Game", "Best Times")
    desk.press("Import...")
    assert desk.dialog_says()[:3] == ["Beginner:", "14.00 seconds", "Zoë"]


def test_too_dense_a_field_offers_a_classic_board(open_desk):
    desk = open_desk(field=Field(30, 24, 667), mode=Mode.NO_GUESS)
    desk.click((5, 5))
    if not desk.window.dialogs.open:
        desk.pick("Help", "About")  # The offer must not get lost behind another dialog.
        desk.settle()
        desk.key("Escape")
    desk.press("Play Classic")
    assert (
        tile(desk.controller, (5, 5)) == 0
        and desk.controller.activity.table.mode.value == "classic"
    )


def test_a_bad_file_gets_a_message_and_the_game_is_untouched(desk, tmp_path, choose):
    desk.click((4, 4))
    game = desk.controller.activity.game
    (tmp_path / "cut.AVF").write_bytes(b"4abc")
    choose(tmp_path / "cut.AVF")
    desk.pick("Game", "Open")
    assert "cut.AVF" in desk.dialog_says()[0]
    assert desk.controller.activity.game is game and game.is_under_way


def test_a_game_is_saved_and_opened_again(desk, tmp_path, choose):
    desk.lose()
    board = desk.controller.activity.play.board
    choose(tmp_path / "game 12.5")
    desk.pick("Game", "Save As")
    choose(tmp_path / "game 12.5.evf")
    record = formats.load(str(tmp_path / "game 12.5.evf"))
    assert (record.board, Play(record.board, record.moves).status) == (board, "lost")
    desk.pick("Game", "Open")
    assert desk.window.timeline
    choose(tmp_path / "board.txt")
    desk.pick("Game", "Save As")
    assert Board.parse((tmp_path / "board.txt").read_text(encoding="utf-8")) == board
    desk.pick("Game", "Open")
    assert (
        desk.controller.activity.game.conditions.origin.is_known
        and desk.controller.activity.play.status == "ready"
    )


def test_saving_the_mines_of_a_game_under_way_is_help(desk, tmp_path, choose):
    desk.click((4, 4))
    choose(tmp_path / "missing" / "board.txt")
    desk.pick("Game", "Save As")
    desk.press("OK")
    for name, helped in (("now.mine", False), ("board.txt", True)):
        choose(tmp_path / name)
        desk.pick("Game", "Save As")
        assert (
            tmp_path / name
        ).exists() and desk.controller.activity.game.conditions.helped is helped
