"""The community's board and replay files. Every function here fails with FileError alone."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress

from minesweeper.core.position import Position
from minesweeper.core.record import Record
from minesweeper.core.text import decode
from minesweeper.formats import avf, board_text, evf, mbf, mine, rawvf, rmv, winmine_ini
from minesweeper.formats.reading import (
    MAX_BYTES,
    MAX_MEGABYTES,
    STANDARD_INPUT,
    FileError,
    blaming,
    read_bytes,
)

__all__ = [
    "OPEN_TYPES",
    "SAVE_TYPES",
    "FileError",
    "encode",
    "load",
    "load_position",
    "load_winmine_ini",
]

OPEN_TYPES = (
    ("Boards and replays", (".txt", ".mbf", ".abf", ".avf", ".evf", ".rmv", ".rawvf")),
    ("Boards", (".txt", ".mbf", ".abf")),
    ("Replays", (".avf", ".evf", ".rmv", ".rawvf", ".txt")),
)
SAVE_TYPES = (
    ("EVF replay", (".evf",)),
    ("RAWVF replay", (".rawvf",)),
    ("Board text", (".txt",)),
    ("MBF board", (".mbf",)),
    ("Position", (".mine",)),
)


def load(path: str) -> Record:
    """The game in a replay, or a board as a record with no moves. "-" is standard input."""
    with blaming(path):
        data = read_bytes(path)
        if path == STANDARD_INPUT:
            return _read_anything(data)
        if _extension(path) not in _READERS:
            raise ValueError(f"unknown kind of file: its name must end in {', '.join(_READERS)}")
        return _READERS[_extension(path)](data)


def load_position(path: str) -> Position:
    """The position in a file of position text, whatever its extension."""
    with blaming(path):
        return Position.parse(_text(read_bytes(path)))


def load_winmine_ini(path: str) -> dict[str, tuple[str, int]]:
    """For each level that has a record, its holder and its time in seconds."""
    with blaming(path):
        return winmine_ini.read(_text(read_bytes(path)))


def encode(path: str, record: Record) -> bytes:
    """The record in the format that the extension names."""
    with blaming(path):
        if _extension(path) not in _WRITERS:
            raise ValueError(f"cannot write this kind of file: choose {', '.join(_WRITERS)}")
        data = _WRITERS[_extension(path)](record)
        if len(data) > MAX_BYTES:
            raise ValueError(f"the file would be larger than the limit of {MAX_MEGABYTES} MB")
        return data


def _extension(path: str) -> str:
    # Not os.path.splitext, for which a file called ".txt" has no extension.
    _, dot, extension = os.path.basename(path).rpartition(".")
    return dot + extension.lower()


def _is_binary(text: str) -> bool:
    return any(chr(code) in text for code in range(9))


def _text(data: bytes) -> str:
    text = decode(data)
    if _is_binary(text):
        raise ValueError("expected text, but it holds binary data")
    return text


def _read_text(data: bytes) -> Record:
    if rawvf.recognises(data):
        return rawvf.read(data)
    text = _text(data)
    return mine.read(text) if mine.recognises(text) else board_text.read(text)


def _read_anything(data: bytes) -> Record:
    if data.startswith(rmv.SIGNATURE):
        return rmv.read(data)
    if rawvf.recognises(data) or not _is_binary(decode(data)):
        with suppress(ValueError):
            return mbf.read(data)  # A small one can pass for UTF-16 text.
        return _read_text(data)
    # These have no signature, so only reading them tells which it is.
    for read in (mbf.read, evf.read, avf.read):
        with suppress(ValueError):
            return read(data)
    raise ValueError("not a board or a replay in a known format, or a damaged one")


_READERS: dict[str, Callable[[bytes], Record]] = {
    ".txt": _read_text,
    ".mbf": mbf.read,
    ".abf": mbf.read,
    ".mine": lambda data: mine.read(_text(data)),
    ".avf": avf.read,
    ".evf": evf.read,
    ".rmv": rmv.read,
    ".rawvf": rawvf.read,
}
_WRITERS: dict[str, Callable[[Record], bytes]] = {
    ".txt": board_text.write,
    ".mbf": mbf.write,
    ".mine": mine.write,
    ".evf": evf.write,
    ".rawvf": rawvf.write,
}
