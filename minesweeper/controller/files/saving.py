"""This module writes a game to a file that the player names."""

from __future__ import annotations

import os

from minesweeper.core.record.record import Record
from minesweeper.core.rules.position import Position
from minesweeper.formats import encode
from minesweeper.formats.errors import as_file_error, require_file
from minesweeper.language import Message
from minesweeper.store.files import disk


def save(path: str, game: Record | Position) -> None:
    """Write the game in the format that the extension names. A failure keeps any old file."""
    write(path, encode(path, game))


def shows_mines(path: str) -> bool:
    """Return whether a file of this name would show the mines. Only .mine hides them."""
    return not path.lower().endswith(".mine")


def write(path: str, data: bytes) -> None:
    """Replace the file at `path` with `data`. Raise FileError, with the cause, if that fails."""
    with as_file_error(path):
        check_target(path)
        disk.replace(path, data)


def check_target(path: str) -> None:
    """Raise ValueError, with the cause, if no file should be written at `path`."""
    if not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise ValueError(Message("its folder does not exist"))
    if os.path.exists(path):
        require_file(os.stat(path))
        if not os.access(path, os.W_OK):
            raise ValueError(Message("the file is read-only"))
