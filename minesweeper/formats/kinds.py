"""The kinds of file that the game takes, so that one in the wrong place can say where it goes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum

from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.errors import as_file_error, extension_of, read_bytes
from minesweeper.formats.registry import Content, read_anything
from minesweeper.formats.replays.evfs import ReplaySet


class FileKind(Enum):
    """The value says where it belongs."""

    REPLAY = "this is a replay: review it with Game > Open, or add it with Statistics > Import"
    BOARD = "this is a board, with no moves: play it with Game > Open"
    POSITION = "this is a position: it belongs in Game > Open, or in the analyze command"
    BEST_TIMES = "this is a winmine.ini: its times come in through Best Times > Import"
    SETTINGS = "this is the game's own file of settings and times: it belongs in the data folder"
    SKIN = "this is a Minesweeper X skin: choose it under Preferences > Look, or with --skin"
    PICTURE = "this is a picture: it can be your mine or flag, under Preferences > Look"
    MVR = "this is a Minesweeper X replay (MVR), whose format is not public and cannot be read"


GAMES = FileKind.REPLAY, FileKind.BOARD, FileKind.POSITION

_PICTURE_SIGNATURES = b"\x89PNG\r\n", b"GIF87a", b"GIF89a"
# A bitmap's header, up to a width of 144 pixels.
_SKIN = rb"(?s)BM.{16}\x90\0"


@contextmanager
def open_as(path: str, *wanted: FileKind) -> Iterator[bytes]:
    """A file's bytes, to be read within the block. Any failure comes out as a FileError.

    If the file is of another kind that the game knows, the cause is where that belongs.
    """
    with as_file_error(path):
        data = read_bytes(path)
        try:
            yield data
        except ValueError:
            kind = _kind_by_look(path, data)
            if kind is None and not set(GAMES) <= set(wanted):
                with suppress(ValueError):
                    kind = kind_of(read_anything(data))
            if kind is None or kind in wanted:
                raise
            raise ValueError(kind.value) from None


def kind_of(content: Content) -> FileKind:
    if isinstance(content, Record):
        return FileKind.REPLAY if content.moves else FileKind.BOARD
    return FileKind.REPLAY if isinstance(content, ReplaySet) else FileKind.POSITION


def _kind_by_look(path: str, data: bytes) -> FileKind | None:
    if data.startswith(_PICTURE_SIGNATURES):
        return FileKind.PICTURE
    if re.match(_SKIN, data):
        return FileKind.SKIN
    start = decode(data[:4096]).lower()
    if re.search(r"\[minesweeper\]\s*version\s*=", start):
        return FileKind.SETTINGS
    if "[minesweeper]" in start:
        return FileKind.BEST_TIMES
    return FileKind.MVR if extension_of(path) == ".mvr" else None
