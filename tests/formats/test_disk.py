"""These tests cover files that are missing, strange or huge, and writes that fail."""

import errno
import io
import os
import sys
import tracemalloc

import pytest

from minesweeper.controller.files.saving import save
from minesweeper.core.record.record import Record
from minesweeper.formats import (
    OPEN_TYPES,
    SAVE_TYPES,
    FileError,
    load_position,
    load_winmine_ini,
)
from tests.formats.games import BOARD, WON, load, loaded, round_trip, saved

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
every_loader = pytest.mark.parametrize("loader", [load, load_position, load_winmine_ini])


def refusal(action, path, *arguments):
    with pytest.raises(FileError) as caught:
        action(str(path), *arguments)
    return str(caught.value).removeprefix(f"{path}: ")


def pipe_in(monkeypatch, data):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


@every_loader
def test_what_cannot_be_read_is_named_with_its_cause(tmp_path, loader):
    (tmp_path / "empty.txt").touch()
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(16 * 2**20 + 1)
    assert refusal(loader, tmp_path / "missing.txt") == "no such file"
    assert refusal(loader, tmp_path) == "this is a folder, not a file"
    assert refusal(loader, tmp_path / "empty.txt") == "the file is empty"
    assert refusal(loader, tmp_path / "huge.txt") == "the file is larger than the limit of 16 MB"
    assert refusal(loader, "two\nlines\0\x1b.txt").isprintable()


@posix_only
def test_a_pipe_is_neither_waited_for_nor_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe.txt")
    assert "pipe or a device" in refusal(load, tmp_path / "pipe.txt")
    assert "pipe or a device" in refusal(save, tmp_path / "pipe.txt", WON)


def test_an_unknown_extension_is_answered_with_the_known_ones(tmp_path):
    (tmp_path / "board.doc").write_bytes(b"..*")
    assert ".rawvf" in refusal(load, tmp_path / "board.doc")
    assert ".rawvf" in refusal(save, tmp_path / "game.avf", WON)


def test_every_type_in_the_dialogs_is_written_and_read(tmp_path):
    readable = {extension for _, extensions in OPEN_TYPES for extension in extensions}
    for _, (extension,) in SAVE_TYPES:
        assert extension in readable
        assert round_trip(tmp_path, f"game{extension.upper()}", WON).board == BOARD
    for extension in readable:
        (tmp_path / f"junk{extension}").write_bytes(b"junk")
        assert "unknown kind" not in refusal(load, tmp_path / f"junk{extension}")


@pytest.mark.parametrize("name", ["a.txt", "a.mbf", "a.mine", "a.evf", "a.rawvf"])
def test_standard_input_is_known_by_its_content(tmp_path, monkeypatch, name):
    pipe_in(monkeypatch, saved(tmp_path, name, WON))
    assert load("-") == load(str(tmp_path / name))


def test_bad_standard_input_is_named(monkeypatch):
    pipe_in(monkeypatch, b"\x7fELF\2\1\1\0\0\0")
    assert refusal(load, "-").startswith("standard input: not a board or a replay")
    monkeypatch.setattr(sys, "stdin", None)
    assert refusal(load, "-") == "standard input: it is closed"


@pytest.mark.parametrize("filling", [b"\n", b"**\n", b"** "])
def test_a_huge_text_takes_little_more_memory_than_its_size(tmp_path, filling):
    data = filling * (3_000_000 // len(filling))
    tracemalloc.start()
    try:
        with pytest.raises(FileError):
            loaded(tmp_path, "huge.txt", data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 8 * len(data)


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_keeps_the_old_file_and_leaves_no_other(tmp_path, monkeypatch, step):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    old = saved(tmp_path, "game.evf", WON)
    monkeypatch.setattr(os, step, fail)
    assert (
        refusal(save, tmp_path / "game.evf", WON._replace(player="")) == "No space left on device"
    )
    assert "no moves" in refusal(save, tmp_path / "game.evf", Record(BOARD))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [old]


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "folder.txt").mkdir()
    assert refusal(save, tmp_path / "folder.txt", WON) == "this is a folder, not a file"
    assert refusal(save, tmp_path / "missing" / "a.txt", WON) == "its folder does not exist"


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    saved(tmp_path, "a.txt", WON)
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root may write anything.
    assert refusal(save, tmp_path / "a.txt", WON) == "the file is read-only"


@posix_only
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.touch(mode=0o600)
    link.symlink_to(real)
    save(str(link), WON)
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"..*\n...\n", 0o600)
