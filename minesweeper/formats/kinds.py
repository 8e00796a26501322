"""This module tells kinds of file apart, so that a misplaced file can say where it belongs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.errors import as_file_error, checked_size, extension_of, read_bytes
from minesweeper.formats.registry import Content, read_anything
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.formats.replays.stored_game import UnfinishedGameError
from minesweeper.language import N_, Message


class FileKind(Enum):
    """A file kind says what a file holds, whatever its format."""

    REPLAY = auto()
    BOARD = auto()
    POSITION = auto()
    BEST_TIMES = auto()
    SETTINGS = auto()
    SKIN = auto()
    PICTURE = auto()
    MVR = auto()
    EXPORT = auto()
    ARBITER_TABLE = auto()
    DATABASE = auto()
    OLD_LOG = auto()
    ZIP = auto()

    @property
    def advice(self) -> Message:
        """Return the message that tells the player where a file of this kind belongs."""
        return Message(_ADVICE[self])


_ADVICE = {
    FileKind.REPLAY: N_(
        "this is a replay: review it with Game > Open, or add it with Statistics > Import"
    ),
    FileKind.BOARD: N_("this is a board, with no moves: play it with Game > Open"),
    FileKind.POSITION: N_(
        "this is a position: it belongs in Game > Open, or in the analyze command"
    ),
    FileKind.BEST_TIMES: N_("this is a winmine.ini: its times come in through Best Times > Import"),
    FileKind.SETTINGS: N_(
        "this is the game's own file of settings and times: import the folder that holds it"
    ),
    FileKind.SKIN: N_(
        "this is a Minesweeper X skin: choose it under Preferences > Look, or with --skin"
    ),
    FileKind.PICTURE: N_(
        "this is a picture: it can be your mine or flag, under Preferences > Look"
    ),
    FileKind.MVR: N_(
        "this is a Minesweeper X replay (MVR), whose format is not public and cannot be read"
    ),
    FileKind.EXPORT: N_(
        "this is the game's own export of figures, which holds no games to replay: import a "
        "backup or the data folder in its place"
    ),
    FileKind.ARBITER_TABLE: N_(
        "this is Arbiter's table of statistics, which holds no games to replay: import Arbiter's "
        "folder of replays in its place"
    ),
    FileKind.DATABASE: N_(
        "this is a database: if it is this game's list of past games, import the whole data folder"
    ),
    FileKind.OLD_LOG: N_(
        "this is release 1.0's list of past games: import the whole data folder in its place"
    ),
    FileKind.ZIP: N_(
        "this is a zip: if it is a backup or holds replays, add it with Statistics > Import"
    ),
}

GAMES = FileKind.REPLAY, FileKind.BOARD, FileKind.POSITION

_PICTURE_SIGNATURES = b"\x89PNG\r\n", b"GIF87a", b"GIF89a"
# This matches the header of a bitmap that is 144 pixels wide, as a skin is.
_SKIN_HEADER = rb"(?s)BM.{16}\x90\0"
# In release 1.0's games.log, a line has a game's mode, level, ending and id, and eight numbers.
_OLD_LOG_LINE = r"(?m)^(classic|no-guess)( \w+){3}( \d+){8} "
# A table is known by its headings, also after a spreadsheet has saved it in another way.
_EXPORT_HEADINGS = {"date", "mode", "imported", "width", "height", "mines", "bbbv"}
_ARBITER_HEADINGS = {"day", "month", "year", "hour", "min", "sec"}


@contextmanager
def open_as(path: str, *wanted: FileKind, data: bytes | None = None) -> Iterator[bytes]:
    """Give a file's bytes to a `with` block that reads them, and turn any failure into FileError.

    If the block fails and the file is of a known kind other than `wanted`, the error says where
    that kind of file belongs. If `data` is given, it is the file's bytes, and `path` only names it.
    """
    with as_file_error(path):
        data = read_bytes(path) if data is None else checked_size(data)
        try:
            yield data
        except ValueError:
            kind = _other_kind_of(path, data)
            if kind is None and not set(GAMES) <= set(wanted):
                kind = _kind_of_game(data)
            if kind is None or kind in wanted:
                raise
            raise ValueError(kind.advice) from None


def kind_of(content: Content) -> FileKind:
    """Return whether loaded content is a replay, a board or a position."""
    if isinstance(content, Record):
        return FileKind.REPLAY if content.moves else FileKind.BOARD
    return FileKind.REPLAY if isinstance(content, ReplaySet) else FileKind.POSITION


def _kind_of_game(data: bytes) -> FileKind | None:
    """Recognise a replay, a board or a position, or else return None.

    An unfinished game belongs nowhere, so its own error is raised, which says what to do.
    """
    try:
        return kind_of(read_anything(data))
    except UnfinishedGameError:
        raise
    except ValueError:
        return None


def _other_kind_of(path: str, data: bytes) -> FileKind | None:
    """Recognise a file that holds no board or replay that can be read, or else return None."""
    if data.startswith(_PICTURE_SIGNATURES):
        return FileKind.PICTURE
    if re.match(_SKIN_HEADER, data):
        return FileKind.SKIN
    if data.startswith(b"SQLite format 3\0"):
        return FileKind.DATABASE
    if data.startswith(b"PK\x03\x04"):
        return FileKind.ZIP
    start = decode(data[:4096]).lower()
    if re.search(r"\[minesweeper\]\s*version\s*=", start):
        return FileKind.SETTINGS
    if "[minesweeper]" in start:
        return FileKind.BEST_TIMES
    if re.search(_OLD_LOG_LINE, start):
        return FileKind.OLD_LOG
    words = set(re.findall(r"\w+", start))
    is_empty_export = extension_of(path) == ".json" and start.split() == ["[", "]"]
    if is_empty_export or words >= _EXPORT_HEADINGS:
        return FileKind.EXPORT
    if words >= _ARBITER_HEADINGS:
        return FileKind.ARBITER_TABLE
    return FileKind.MVR if extension_of(path) == ".mvr" else None
