"""These tests cover reading and writing RAWVF."""

import pytest

from minesweeper.core.record.record import Record, Verb
from minesweeper.formats import FileError
from tests.formats.games import BOARD, WON, loaded, played, saved
from tests.formats.replays import WINNING, clicks, rawvf

TEXT = rawvf(header="Player: Zoë\n").decode()


def test_the_written_file(tmp_path):
    lines = saved(tmp_path, "game.rawvf", WON._replace(started=1.7e9)).decode().split("\n")
    assert lines[:2] == ["RawVF_Version: Rev6", "Program: Minesweeper (Python)"]
    assert lines[3:] == [
        *("Player: Ann", "Timestamp: 2023-11-14T22:13:20+00:00", "Level: Custom"),
        *("Width: 3", "Height: 2", "Mines: 1", "Marks: Off", "Time: 0.500", "BBBV: 2"),
        *("Mode: Classic", "Board:", "00*", "000", "Events:"),
        *("0.000 lc 1 1 (8 8)", "0.000 lr 1 1 (8 8)"),
        *("0.500 lc 3 2 (40 24)", "0.500 lr 3 2 (40 24)", ""),
    ]


@pytest.mark.parametrize("name", ["game.rawvf", "game.TXT"])
@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r", 7),
        TEXT.replace("\n", " \t\n\n  "),
        TEXT.upper().replace("ZOË", "Zoë"),
        TEXT.replace(".", ","),
        TEXT.rstrip(),
        TEXT.replace("Events:\n", ""),
        TEXT.replace(" (", " 9 9 (").replace(")", ") (l)"),
        TEXT.replace("Events:\n", "0.000 start\nnumber3 4 2\nflag 28 3\n") + "won\n",
        TEXT.replace("0.000 lc", "-1.500 mv (-7 -9)\n-0.120 lc"),
        "Level: Expert\nTime: 99\nBBBV: 1\nSkin: Width\nTimestamp: soon\n" + TEXT,
    ],
    ids=lambda data: "",
)
def test_files_as_people_save_them_read_alike(tmp_path, name, data):
    record = loaded(tmp_path, name, data)
    assert (record.board, record.moves, record.player) == (BOARD, WON.moves, "Zoë")


def test_a_name_may_have_its_own_encoding(tmp_path):
    data = b"Program: \xa9 2006\nPlayer: " + "玩家".encode("gb18030") + b"\n" + rawvf()
    assert loaded(tmp_path, "game.rawvf", data).player == "玩家"


def test_the_square_size_scales_the_pixels(tmp_path):
    data = rawvf(clicks("lc 0 0, lr 0 0, lc 2 1, lr 2 1", size=48), "SquareSize: 48\n")
    assert played(loaded(tmp_path, "game.rawvf", data)).status == "won"


@pytest.mark.parametrize(
    ("header", "switch", "verb"),
    [
        ("", b"", Verb.CLEAR),
        ("Marks: On\n", b"", Verb.QUESTION),
        ("questionmarks: ON\n", b"", Verb.QUESTION),
        ("", b"0.000 mt\n", Verb.QUESTION),
        ("Marks: On\n", b"0.000 mt\n", Verb.CLEAR),
    ],
)
def test_question_marks_are_set_and_switched(tmp_path, header, switch, verb):
    data = rawvf(clicks("rc 2 0, rr 2 0, rc 2 0"), header).replace(b"Events:\n", switch)
    assert loaded(tmp_path, "game.rawvf", data).moves[-1].verb is verb


def test_a_file_without_clicks_is_a_board(tmp_path):
    assert loaded(tmp_path, "game.rawvf", rawvf([(0, "mv", 1, 1)])) == Record(BOARD)


def test_a_game_that_stops_within_a_line_is_refused(tmp_path):
    data = rawvf()
    for length in range(len(rawvf(WINNING[:-1])) + 1, len(data) - 1):
        with pytest.raises(FileError, match="cut short"):
            loaded(tmp_path, "game.rawvf", data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Mode: Cheat\n" + TEXT, "'mode: cheat' has other rules"),
        ("Level: Marathon\n" + TEXT, "'level: marathon' has other rules"),
        ("SuperClick: on\n" + TEXT, "'superclick: on' has other rules"),
        ("SquareSize: 0\n" + TEXT, "cell size"),
        ("Dear diary", "no 'Board:' line"),
        (TEXT.replace("Height", "Hight"), "no 'Height:' line"),
        (TEXT.replace("Width: 3", "Width: three"), "'Width:' must be a whole number, not 'three'"),
        (TEXT.replace("Width: 3", "Width: 999"), "width must be from 1 to 255"),
        (TEXT.replace("Mines: 1", "Mines: 2"), "says 2, but the board has 1"),
        (TEXT.replace("\n000\n", "\n"), "line 7 should be a row of the board"),
        (TEXT[: TEXT.index("000\n")], "ends within the board"),
        (TEXT.replace("lr (8 8)", "lr 1 1"), "line 10 is cut short or damaged"),
    ],
    ids=range(12),
)
def test_a_fault_is_named(tmp_path, data, cause):
    with pytest.raises(FileError, match=cause):
        loaded(tmp_path, "game.rawvf", data)
