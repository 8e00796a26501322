"""The community's board and replay files. Every function on a path fails with FileError alone."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator

from minesweeper.core.record.record import Record
from minesweeper.core.rules.position import Position
from minesweeper.formats import registry, winmine_ini
from minesweeper.formats.boards import board_text, mbf, position_text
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
from minesweeper.formats.registry import Content
from minesweeper.formats.replays import evf, rawvf
from minesweeper.formats.replays.evfs import ReplaySet

__all__ = [
    "OPEN_TYPES",
    "SAVE_TYPES",
    "Content",
    "FileError",
    "encode",
    "load",
    "load_content",
    "load_games",
    "load_position",
    "load_winmine_ini",
    "may_be_replay",
    "read_pasted",
    "records_in",
]

# A .txt may be a replay too, but in a folder most are not.
_REPLAY_EXTENSIONS = (".avf", ".evf", ".evfs", ".mvf", ".rmv", ".rawvf", ".game", ".game.gz")
_REPLAYS = (*_REPLAY_EXTENSIONS[:-1], ".gz")  # Choosers know only the last part of a name.
_BOARDS = (".txt", ".mbf", ".abf", ".mine", ".board")
OPEN_TYPES = (
    ("Boards and replays", (*_BOARDS, *_REPLAYS)),
    ("Boards and positions", _BOARDS),
    ("Replays", (*_REPLAYS, ".txt")),
)
SAVE_TYPES = (
    ("EVF replay", (".evf",)),
    ("RAWVF replay", (".rawvf",)),
    ("Board text", (".txt",)),
    ("MBF board", (".mbf",)),
    ("Position", (".mine",)),
)
_WRITERS: dict[str, Callable[[Record], bytes]] = {
    ".txt": board_text.write,
    ".mbf": mbf.write,
    ".mine": position_text.write,
    ".evf": evf.write,
    ".rawvf": rawvf.write,
}


def load_content(path: str) -> Content:
    """Whatever board, position or replays the file holds. "-" is standard input."""
    with open_as(path, *GAMES) as data:
        return registry.read(path, data)


def read_pasted(text: str) -> Content:
    """The position, board or replay in the clipboard's text. Raises ValueError."""
    data = text.encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise ValueError(f"the text is larger than the limit of {MAX_MEGABYTES} MB")
    if not registry.is_game_text(data):
        raise ValueError("the clipboard holds no position or board")
    return registry.read_text(data)


def load(path: str) -> Record:
    """The game in a replay, the first if it has several, or a board as a record with no moves."""
    return next(records_in(path, load_content(path)))


def load_games(path: str) -> Iterator[Record]:
    """Every game in a replay. A run's FileError comes after all its games that can be read."""
    content = load_content(path)
    if kind_of(content) is not FileKind.REPLAY:
        raise FileError(path, kind_of(content).value)
    return (record for record in records_in(path, content) if record.moves)


def may_be_replay(path: str) -> bool:
    """Whether a file that is met in a folder is worth reading, and its fault worth telling."""
    if extension_of(path) != ".txt":
        return path.lower().endswith((*_REPLAY_EXTENSIONS, ".mvr"))
    try:
        require_file(os.stat(path))
        with open(path, "rb") as file:
            return registry.is_replay_text(file.read(4096))
    except ValueError:
        return False
    except OSError:
        return True


def records_in(path: str, content: Content) -> Iterator[Record]:
    """Each game or board in what was loaded from `path`. There is at least one."""
    with as_file_error(path):
        if isinstance(content, ReplaySet):
            yield from content
        elif isinstance(content, Record):
            yield content
        elif content.board is not None:
            yield Record(content.board)
        else:
            raise ValueError(
                "this position does not tell where its mines are, so it is not a board: "
                "Game > Open and the analyze command read it"
            )


def load_position(path: str, mines: int | None = None) -> Position:
    """The position in a text file, whatever its extension. `mines` is for one with no total."""
    with open_as(path, FileKind.POSITION) as data:
        view = registry.read_position(registry.text_of(data))
        if not isinstance(view, PartialBoard):
            raise ValueError(FileKind.BOARD.value)
        return view.position(mines)


def load_winmine_ini(path: str) -> dict[str, tuple[str, int]]:
    """For each level that has a record, its holder and its time in seconds."""
    with open_as(path, FileKind.BEST_TIMES) as data:
        return winmine_ini.read(registry.text_of(data))


def encode(path: str, game: Record | Position) -> bytes:
    """A game, or a position without its mines, in the format that the extension names."""
    with as_file_error(path):
        extension = extension_of(path)
        if extension not in _WRITERS:
            raise ValueError(f"cannot write this kind of file: choose {', '.join(_WRITERS)}")
        if isinstance(game, Position):
            if extension != ".mine":
                raise ValueError("a position without its mines can only be saved as .mine")
            return f"{game}\n".encode()
        data = _WRITERS[extension](game)
        if len(data) > MAX_BYTES:
            raise ValueError(f"the file would be larger than the limit of {MAX_MEGABYTES} MB")
        return data
