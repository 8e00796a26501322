"""These tests cover board text, MBF, position text and winmine.ini."""

import pytest

from minesweeper import Board, Position
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.formats import FileError, load_position, load_winmine_ini
from tests.formats.games import BOARD, WON, loaded, round_trip, saved

WAYS_TO_SAVE = [
    lambda text: text.encode("utf-8-sig"),
    lambda text: text.encode("utf-16"),
    lambda text: text.encode("cp1252") + b"\x1a",
    lambda text: text.replace("\n", "\r\n").encode(),
    lambda text: text.replace("\n", "\r").encode(),
    lambda text: ("\n" + text.replace("\n", " \n\n\t")).encode(),
]
INI = "[Minesweeper]\nTime1=12\nName1=Zoë 100%\nTime2=999\nName2=Anonym\nTime3=140\nName3=Bob\n"
MGB = '{"x_size": 3,\n"y_size": 2,\n"mine_coords": [[2, 0]],\n"per_cell": 1}\n'


def written(folder, data):
    (folder / "file").write_bytes(data)
    return str(folder / "file")


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_text_as_people_save_it_reads_like_clean_text(tmp_path, way):
    assert loaded(tmp_path, "board.txt", way("..*\n...\n")) == Record(BOARD)
    assert loaded(tmp_path, "board.mgb", way(MGB)) == Record(BOARD)
    position = "3x2x1\n01F\n01H\n"
    assert load_position(written(tmp_path, way(position.lower()))) == Position.parse(position)
    assert load_winmine_ini(written(tmp_path, way(INI))) == {
        "beginner": ("Zoë 100%", 12),
        "expert": ("Bob", 140),
    }


@pytest.mark.parametrize("name", ["board.txt", "board.MBF"])
@pytest.mark.parametrize("field", [(1, 1, 0), (1, 1, 1), (30, 16, 99), (255, 255, 20_000)])
def test_a_board_comes_back_as_it_was_saved(tmp_path, name, field):
    record = Record(Board.random(*field, seed=1))
    assert round_trip(tmp_path, name, record) == record


def test_mbf_lists_the_mines_row_by_row_and_reads_them_in_any_order(tmp_path):
    record = Record(Board.parse("..*\n*.."))
    assert saved(tmp_path, "a.mbf", record) == bytes.fromhex("03 02 00 02 02 00 00 01")
    assert loaded(tmp_path, "a.abf", bytes.fromhex("03 02 00 02 00 01 02 00")) == record


def test_the_saved_position_is_the_one_after_the_moves(tmp_path):
    marks = Move(1, Verb.FLAG, (2, 0)), Move(2, Verb.QUESTION, (2, 1))
    record = Record(BOARD, (*WON.moves, Move(1, Verb.UNDO), *marks))
    assert saved(tmp_path, "a.mine", record) == b"3x2x1\n01F\n01H\n"


@pytest.mark.parametrize("name", ["game.mine", "game.txt"])
@pytest.mark.parametrize("sign", "F?Mm")
def test_a_position_that_gives_away_its_mines_is_a_board(tmp_path, name, sign):
    assert loaded(tmp_path, name, f"3x2x1\n01{sign}\nHHH\n") == Record(BOARD)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.mbf", bytes.fromhex("03 02 00 02 02 00"), "asks for 8 bytes, but it has 6"),
        ("a.mbf", bytes.fromhex("03 02 00 00 02 00"), "asks for 4 bytes, but it has 6"),
        ("a.mbf", bytes.fromhex("00 02 00 00"), "width must be from 1"),
        ("a.mbf", bytes.fromhex("03 02 00 01 03 00"), r"\(3, 0\) is outside"),
        ("a.mbf", bytes.fromhex("03 02 00 02 01 00 01 00"), r"\(1, 0\) is listed twice"),
        ("a.txt", b"..*\r\n\r\n.x.", "line 3: 'x' is neither"),
        ("a.txt", b" \n", "the board is empty"),
        ("a.txt", b"\x7fELF\2\1\1\0\0\0", "binary data"),
        ("a.txt", b"\n".join([b"*..\n" * 9] * 2), "second board seems to start at line 11"),
        ("a.mine", b"3x2x1\n01H\n01H", "does not tell where its mines are"),
        ("a.mine", b"3x2x1\nF1H\n01H", "does not tell where its mines are"),
    ],
    ids=range(11),
)
def test_a_fault_is_named(tmp_path, name, data, cause):
    with pytest.raises(FileError, match=cause):
        loaded(tmp_path, name, data)


def test_winmine_ini_is_read_as_windows_reads_it(tmp_path):
    text = (
        "stray\n[Other]\nTime1=1\n[MINESWEEPER]\n;Time1=2\n  time1 = 30\nTIME1=4\nstray\n"
        'name1="A\x1b[2J"\nTime2=50\n[Next]\nTime3=5\nName2=Eve\n'
    )
    assert load_winmine_ini(written(tmp_path, text.encode())) == {
        "beginner": ("A [2J", 30),
        "intermediate": ("Anonymous", 50),
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[fonts]\nTime1=3", r"no \[Minesweeper\] section"),
        (b"[Minesweeper]\nTime2=fast", "Time2 must be a whole number of seconds, not 'fast'"),
    ],
)
def test_a_fault_in_winmine_ini_is_named(tmp_path, data, cause):
    with pytest.raises(FileError, match=cause):
        load_winmine_ini(written(tmp_path, data))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[2, 0]", "[2, 0], [2, 0]", r"\(2, 0\) holds more than one mine, which is another kind"),
        ("[2, 0]", "[3, 0]", r"\(3, 0\)"),
        ("[2, 0]", "[2, true]", r"\[2, true\] in mine_coords is not an x and a y"),
        ('"y_size"', '"rows"', "needs the numbers x_size and y_size"),
        (": 3", ": 300000000000", "255"),
        ("1}", "", "line 5: the Minegauler board is cut short"),
        (MGB, "[" * 5000, "not a Minegauler board|cut short"),
    ],
    ids=range(7),
)
def test_a_bad_minegauler_board_names_its_fault(tmp_path, old, new, cause):
    with pytest.raises(FileError, match=cause):
        loaded(tmp_path, "board.mgb", MGB.replace(old, new))
