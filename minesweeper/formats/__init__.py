"""This package reads and writes the board and replay files that Minesweeper players use.

Every function here that takes a path raises FileError, and no other error, when it fails. The table
of formats is in `registry`.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from minesweeper.core.record.record import Record
from minesweeper.core.rules.position import Position
from minesweeper.formats import registry, winmine_ini
from minesweeper.formats.binary import decode_text
from minesweeper.formats.boards.partial_board import PartialBoard
from minesweeper.formats.errors import (
    MAX_BYTES,
    MAX_MEGABYTES,
    FileError,
    as_file_error,
    extension_of,
    require_file,
)
from minesweeper.formats.kinds import GAMES, FileKind, kind_of, open_as
from minesweeper.formats.registry import ANY_TEXT, FORMATS, Content, extensions_of
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.language import N_, Message
from minesweeper.language.choice import windows_code_page

__all__ = [
    "OPEN_TYPES",
    "SAVE_TYPES",
    "Content",
    "FileError",
    "encode",
    "load_content",
    "load_games",
    "load_position",
    "load_winmine_ini",
    "may_be_replay",
    "read_pasted",
    "records_in",
]

_REPLAY_FORMATS = [each for each in FORMATS if each.is_replay]
_BOARD_FORMATS = [each for each in FORMATS if not each.is_replay]

# The file choosers offer these, as (label, extensions). Pass a label through `_` to show it.
OPEN_TYPES = (
    (N_("Boards and replays"), extensions_of(FORMATS)),
    (N_("Boards and positions"), extensions_of(_BOARD_FORMATS)),
    (N_("Replays"), (*extensions_of(_REPLAY_FORMATS), ANY_TEXT)),
)
SAVE_TYPES = tuple((each.save_label, each.extensions[:1]) for each in FORMATS if each.write)


def load_content(path: str, data: bytes | None = None) -> Content:
    """Read the board, position or replays in a file. The path "-" is standard input.

    For a file that is not on the disk, such as a member of a zip, pass its bytes as `data`.
    """
    with open_as(path, *GAMES, data=data) as found:
        return registry.read(path, found)


def read_pasted(text: str) -> Content:
    """Read the position, board or replay in the clipboard's text. Raises ValueError."""
    data = text.encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise ValueError(
            Message("the text is larger than the limit of {limit} MB", limit=MAX_MEGABYTES)
        )
    if registry.text_format_of(data) is None:
        raise ValueError(Message("the clipboard holds no position or board"))
    return registry.read_text(data)


def load_games(path: str, data: bytes | None = None) -> Iterator[Record]:
    """Return every game in a replay file. `data` is as for `load_content`.

    If some games of a file cannot be read, the FileError is raised after all the others have been
    yielded.
    """
    content = load_content(path, data)
    if kind_of(content) is not FileKind.REPLAY:
        raise FileError(path, kind_of(content).advice)
    return (record for record in records_in(path, content) if record.moves)


def may_be_replay(path: str, start: bytes | None = None) -> bool:
    """Return whether the import of a folder should try this file, and report it if it fails.

    Most .txt files in a folder are not replays, so those are judged by their first lines. For a
    file that is not on the disk, pass its first 4 KB as `start`.
    """
    if extension_of(path) == ".mvr":
        return True  # It cannot be read, but the player should be told so.
    if extension_of(path) != ANY_TEXT:
        return any(path.lower().endswith(each.extensions) for each in _REPLAY_FORMATS)
    if start is not None:
        return registry.text_format_of(start) in _REPLAY_FORMATS
    try:
        require_file(os.stat(path))
        with open(path, "rb") as file:
            return registry.text_format_of(file.read(4096)) in _REPLAY_FORMATS
    except ValueError:
        return False
    except OSError:
        return True


def records_in(path: str, content: Content) -> Iterator[Record]:
    """Yield each game or board in the content that came from `path`. There is at least one."""
    with as_file_error(path):
        if isinstance(content, ReplaySet):
            yield from content
        elif isinstance(content, Record):
            yield content
        elif content.board is not None:
            yield Record(content.board)
        else:
            raise ValueError(
                Message(
                    "this position does not tell where its mines are, so it is not a board: Game "
                    "> Open and the analyze command read it"
                )
            )


def load_position(path: str, mines: int | None = None) -> Position:
    """Read the position in a text file, whatever its extension.

    `mines` gives the total for a position that does not state one.
    """
    with open_as(path, FileKind.POSITION) as data:
        content = registry.read_position(data)
        if not isinstance(content, PartialBoard):
            raise ValueError(FileKind.BOARD.advice)
        return content.position(mines)


def load_winmine_ini(path: str) -> dict[str, tuple[str, int]]:
    """Read a winmine.ini. Return the holder and the seconds of each level's best time."""
    with open_as(path, FileKind.BEST_TIMES) as data:
        return winmine_ini.read(decode_text(data, windows_code_page()))


def encode(path: str, game: Record | Position) -> bytes:
    """Return the bytes of a game or a position, in the format that the path's extension names."""
    with as_file_error(path):
        write = registry.writer_for(path)
        if isinstance(game, Position):
            if extension_of(path) != ".mine":
                raise ValueError(Message("a position without its mines can only be saved as .mine"))
            return f"{game}\n".encode()
        data = write(game)
        if len(data) > MAX_BYTES:
            raise ValueError(
                Message(
                    "the file would be larger than the limit of {limit} MB", limit=MAX_MEGABYTES
                )
            )
        return data
