"""These tests cover Metasweeper's copied text, and games that were saved half played."""

import pytest

from minesweeper import Board, Position
from minesweeper.core.record.record import Record
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import QUESTION
from minesweeper.formats import FileError, load_content, load_position
from minesweeper.formats.boards.partial_board import played_up_to
from tests.formats.games import AS_EMOJI, COPIED, loaded, played, random_game
from tests.formats.test_boards import WAYS_TO_SAVE, written

BOARD = Board.parse("*...\n....\n...*")
SEEN = Position.parse("4x3x2\nF100\nH111\nHHHH")
LIST = "[[11, 1, 0, 0],\n [12, 1, 1, 1],\n [10, 10, 10, 10]]\n"
WITHOUT_LAYOUT = COPIED.replace("[real]\n*100\n1111\n001*\n", "")
WITHOUT_VIEW = COPIED.partition("[view]")[0]


@pytest.mark.parametrize("name", ["a.board", "a.txt"])
@pytest.mark.parametrize("text", [COPIED, AS_EMOJI, COPIED.lower()], ids=range(3))
def test_copied_text_gives_its_layout_and_its_view(tmp_path, name, text):
    assert loaded(tmp_path, name, text) == Record(BOARD)
    view = load_content(str(tmp_path / name))
    assert (view.position(), view.tiles[4]) == (SEEN, QUESTION)


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("text", [COPIED, WITHOUT_LAYOUT, LIST, "F100\nH111\nHHHH\n"], ids=range(4))
def test_a_position_as_people_save_it_reads_like_clean_text(tmp_path, way, text):
    assert load_position(written(tmp_path, way(text)), mines=2) == SEEN


def test_a_layout_alone_is_a_board(tmp_path):
    assert loaded(tmp_path, "a.board", WITHOUT_VIEW) == Record(BOARD)


@pytest.mark.parametrize("before", ["*100", "1111", "[view]", "F100", "UUUU"])
def test_a_comment_in_or_after_a_section_is_ignored(before):
    text = COPIED.replace(before, f"# mines: see below\n{before}") + "# The end\n"
    assert load_content("a.board", text.encode()).position() == SEEN


def test_a_row_of_signs_is_a_comment_in_the_layout_only(tmp_path):
    assert loaded(tmp_path, "a.board", WITHOUT_VIEW.replace("1111", "####\n1111")) == Record(BOARD)


def test_a_lost_view_reads_as_it_stood_before_the_last_click(tmp_path):
    before = Position.parse("4x3x2\nH100\nF111\nHHHH")
    text = COPIED.replace("F100\n?111\nUUUU", "X100\n#111\nUUU@")
    assert load_position(written(tmp_path, text.encode())) == before
    codes = b"[[15, 1, 0, 0], [14, 1, 1, 1], [10, 10, 10, 16]]"
    assert load_position(written(tmp_path, codes), mines=2) == before


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        (LIST, None, "does not say how many mines .* --mines"),
        (LIST, 7, "the covered cells number only 6"),
        (COPIED, 3, "states its own mine total, 2, not 3"),
        (WITHOUT_VIEW, None, "this is a board"),
        (COPIED.replace("mines: 2", "mines: 3"), None, r"says 3, but \[real\] has 2"),
        (COPIED.replace("rows: 3", "rows: many"), None, "line 4: rows must be a whole number"),
        (COPIED.replace("?111", "?121"), None, r"disagree about the cell at \(2, 1\)"),
        (COPIED.replace("?111", "?1Z1"), None, "line 16: 'Z' is not a cell"),
        (COPIED.replace("?111", "?11"), None, "line 16 has 3 cells"),
        (COPIED[:-5], None, r"height is 3 rows, but \[view\] has 2"),
        (COPIED[:40], None, "cut short"),
        (COPIED * 2, None, r"a second \[real\]"),
        (LIST[:-3], 2, "line 3: the list of rows is cut short"),
        ("[[1, 10], [10]]", 1, "row 2 is not a list of 2 cells"),
        ("[[1, 13]]", 1, "row 1: 13 is not the code of a cell"),
        ("[[true, 10]]", 1, "true is not the code"),
        ("[[]]", 0, "width must be from 1"),
        ("[" * 100_000, 1, "over the limit"),
    ],
    ids=range(18),
)
def test_a_fault_is_named(tmp_path, text, mines, cause):
    with pytest.raises(FileError, match=cause):
        load_position(written(tmp_path, text.encode()), mines)


def test_any_unfinished_game_can_be_set_up_again_from_its_tiles():
    unfinished = [p for p in map(played, map(random_game, range(60))) if not p.is_over]
    assert len(unfinished) > 15
    for play in unfinished:
        assert played(played_up_to(bytes(play.tiles), play.board)).tiles == play.tiles


def test_a_cell_that_a_flag_once_kept_covered_stays_covered():
    tiles = Position.parse("5x1x1\n0HH1H").tiles
    record = played_up_to(tiles, Board.parse("....*"))
    assert GameState(record.board, record.moves).tiles == tiles
