"""These tests cover what a misplaced file says, and reading replays from standard input."""

import gzip
import struct

import pytest

from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.formats import FileError, load_games, load_position, load_winmine_ini
from tests.formats import replays
from tests.formats.games import COPIED, WON, load, loaded
from tests.formats.test_disk import pipe_in
from tests.shared import ROOT

OLD_LOG = ROOT / "tests" / "samples" / "version-1" / "history" / "games.log"
OURS = dump(SavedGame(WON, "custom", 500))
REPLAYS = {
    "a.avf": replays.avf(),
    "a.mvf": replays.mvf(5),
    "b.mvf": replays.mvf(None),
    "a.evfs": replays.evfs(replays.old_evf(3)),
    "a.rawvf": replays.rawvf(header="Program: a Minesweeper game\n"),
    "a.game": OURS,
    "a.game.gz": gzip.compress(OURS, mtime=0),
}
# For each file, the advice that it gets, and the loaders that take it.
FILES = {
    **{
        name: (data, "this is a replay: .*Game > Open", {load, load_games})
        for name, data in REPLAYS.items()
    },
    "a.txt": (b"..*\n...", "this is a board.*Game > Open", {load}),
    "a.board": (COPIED.encode(), "this is a position: .*analyze", {load, load_position}),
    "WINMINE.INI": (b"[Minesweeper]\nTime1=9", "Best Times > Import", {load_winmine_ini}),
    "minesweeper.ini": (b"[minesweeper]\nversion = 1\n", "the game's own file", set()),
    "a.bmp": (b"BM" + bytes(16) + struct.pack("<ii", 144, 122), "skin: .*--skin", set()),
    "a.png": (b"\x89PNG\r\n\x1a\n\0\0", "a picture: .*Preferences", set()),
    "stats_csv.csv": (b"Day,Month,Year,Hour,Min,Sec,mode\n", "Arbiter's folder of replays", set()),
    "games.db": (b"SQLite format 3\0\x10", "a database: .*the whole data folder", set()),
    "games.log": (OLD_LOG.read_bytes(), "release 1.0's list .*the whole data folder", set()),
    "backup.zip": (b"PK\3\4\x14\0", "a zip: .*Statistics > Import", set()),
    "a.mvr": (b"\0\1\2", "MVR.*cannot be read", set()),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_in_the_wrong_place_says_where_it_belongs(tmp_path, name):
    data, advice, accepted_by = FILES[name]
    (tmp_path / name).write_bytes(data)
    for loader in load, load_games, load_position, load_winmine_ini:
        if loader in accepted_by:
            assert loader(str(tmp_path / name))
        else:
            with pytest.raises(FileError, match=advice):
                loader(str(tmp_path / name))


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_is_read_from_a_file_and_from_standard_input(tmp_path, monkeypatch, name):
    pipe_in(monkeypatch, REPLAYS[name])
    assert load("-").moves == loaded(tmp_path, name, REPLAYS[name]).moves == WON.moves
