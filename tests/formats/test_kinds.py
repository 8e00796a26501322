"""These tests cover the table of formats, misplaced files, and replays on standard input."""

import gzip
import struct

import pytest

from minesweeper.core.record.game_file import SavedGame, dump
from minesweeper.formats import (
    SAVE_TYPES,
    FileError,
    encode,
    load_content,
    load_games,
    load_position,
    load_winmine_ini,
    read_pasted,
    registry,
)
from minesweeper.formats.registry import FORMATS, FileFormat, extensions_of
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


def test_each_row_is_complete_and_has_its_own_extensions():
    extensions = extensions_of(FORMATS)
    assert len(set(extensions)) == len(extensions)
    for row in FORMATS:
        assert bool(row.write) == bool(row.save_label)
        assert row.recognises or not row.is_text


def test_save_as_offers_evf_first():
    assert [names[0] for _label, names in SAVE_TYPES] == [".evf", ".rawvf", ".txt", ".mbf", ".mine"]


@pytest.mark.parametrize("is_text", [False, True])
def test_a_new_row_is_read_and_written_everywhere(tmp_path, monkeypatch, is_text):
    row = FileFormat(
        (".new",),
        read=lambda data: WON,
        is_text=is_text,
        recognises=lambda data: data.startswith(b"NEW"),
        write=lambda record: b"NEW game",
    )
    monkeypatch.setattr(registry, "FORMATS", (*FORMATS, row))
    path = tmp_path / "game.NEW"
    path.write_bytes(encode(str(path), WON))
    pipe_in(monkeypatch, b"NEW game")
    assert load_content(str(path)) == load_content("-") == WON
    if is_text:
        assert read_pasted("NEW game") == WON
