"""This module holds the table of file formats, and chooses the reader for a file.

To add a format, write its module and add one row to FORMATS. The file choosers, the import of a
folder, standard input, pasting and saving all follow that table.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from minesweeper.core.record import game_file
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.binary import is_binary
from minesweeper.formats.boards import (
    board_text,
    copied_board,
    copied_list,
    mbf,
    mgb,
    position_text,
)
from minesweeper.formats.boards.partial_board import PartialBoard
from minesweeper.formats.errors import STANDARD_INPUT, extension_of
from minesweeper.formats.replays import avf, evf, evfs, mvf, rawvf, rmv, stored_game
from minesweeper.formats.replays.evfs import ReplaySet
from minesweeper.language import N_, Message

# A file holds a board or a replay (Record), a position (PartialBoard), or several replays.
Content = Record | PartialBoard | ReplaySet

# A file with this extension can be in any of the text formats, so its content decides.
ANY_TEXT = ".txt"


class FileFormat(NamedTuple):
    """A file format says what its files are called, and how to read and write them."""

    extensions: tuple[str, ...]  # In lower case. Save As offers the first.
    read: Callable[[bytes], Content]  # It raises ValueError for a file that it cannot read.
    is_replay: bool = False
    is_text: bool = False  # It can also be pasted, or be in a .txt file.
    # This tells from the first bytes whether data is meant to be in the format, even if it is
    # damaged. A text format needs it. A binary format without it is recognised by reading it.
    recognises: Callable[[bytes], bool] | None = None
    write: Callable[[Record], bytes] | None = None
    save_label: str = ""  # Its name in Save As, if it can be written.


def read_position(data: bytes) -> Record | PartialBoard:
    """Read a position in any of its formats. Copied text with only a layout gives a Record."""
    if copied_board.recognises(data):
        return copied_board.read(data)
    return copied_list.read(data) if copied_list.recognises(data) else position_text.read(data)


# The order matters twice. Save As lists the formats in this order, and when the content decides,
# the first row that fits wins. Copied text comes before RAWVF because both have a line "mines:".
FORMATS = (
    FileFormat((".evf",), evf.read, is_replay=True, write=evf.write, save_label=N_("EVF replay")),
    FileFormat((".avf",), avf.read, is_replay=True),
    FileFormat((".mvf",), mvf.read, is_replay=True),
    FileFormat((".rmv",), rmv.read, is_replay=True, recognises=rmv.recognises),
    FileFormat((".evfs",), evfs.read, is_replay=True),
    FileFormat((".board",), copied_board.read, is_text=True, recognises=copied_board.recognises),
    FileFormat((), copied_list.read, is_text=True, recognises=copied_list.recognises),
    FileFormat((".mgb",), mgb.read, is_text=True, recognises=mgb.recognises),
    FileFormat(
        (".rawvf",),
        rawvf.read,
        is_replay=True,
        is_text=True,
        recognises=rawvf.recognises,
        write=rawvf.write,
        save_label=N_("RAWVF replay"),
    ),
    FileFormat(
        (".game", ".game.gz"),
        stored_game.read,
        is_replay=True,
        is_text=True,
        recognises=game_file.recognises,
    ),
    FileFormat(
        (ANY_TEXT,),
        board_text.read,
        is_text=True,
        recognises=board_text.recognises,
        write=board_text.write,
        save_label=N_("Board text"),
    ),
    FileFormat((".mbf", ".abf"), mbf.read, write=mbf.write, save_label=N_("MBF board")),
    FileFormat(
        (".mine",),
        read_position,
        is_text=True,
        recognises=position_text.recognises,
        write=position_text.write,
        save_label=N_("Position"),
    ),
)


def extensions_of(formats: Iterable[FileFormat]) -> tuple[str, ...]:
    """Return the formats' extensions, sorted. Only the last part counts, so .game.gz gives .gz."""
    return tuple(sorted(extension_of(name) for each in formats for name in each.extensions))


def read(path: str, data: bytes) -> Content:
    """Read a file's data in the format that its extension names."""
    if path == STANDARD_INPUT:
        return read_anything(data)
    extension = extension_of(path)
    if extension == ANY_TEXT:
        return read_text(data)
    for file_format in FORMATS:
        if extension in extensions_of([file_format]):
            return file_format.read(data)
    raise ValueError(
        Message(
            "unknown kind of file: its name must end in {extensions}",
            extensions=", ".join(extensions_of(FORMATS)),
        )
    )


def read_anything(data: bytes) -> Content:
    """Read data that has no file name, in whichever format it turns out to be."""
    # MBF has no signature, and a small one can pass for UTF-16 text. Its length gives it away.
    with suppress(ValueError):
        return mbf.read(data)
    binary_formats = [each for each in FORMATS if not each.is_text]
    if recognised := _first_to_recognise(data, binary_formats):
        return recognised.read(data)
    if not is_binary(decode(data)):
        return read_text(data)
    for file_format in binary_formats:
        with suppress(ValueError):
            return file_format.read(data)
    # A gzipped game, or a RAWVF with odd bytes in a name, looks binary too.
    if recognised := text_format_of(data):
        return recognised.read(data)
    raise ValueError(Message("not a board or a replay in a known format, or a damaged one"))


def read_text(data: bytes) -> Content:
    """Read any of the text formats. Unknown text is read as a board, which names its fault."""
    file_format = text_format_of(data)
    return file_format.read(data) if file_format else board_text.read(data)


def text_format_of(data: bytes) -> FileFormat | None:
    """Return the text format that the data is meant to be in, or None if it looks like none."""
    return _first_to_recognise(data, [each for each in FORMATS if each.is_text])


def _first_to_recognise(data: bytes, formats: list[FileFormat]) -> FileFormat | None:
    return next((each for each in formats if each.recognises and each.recognises(data)), None)


def writer_for(path: str) -> Callable[[Record], bytes]:
    """Return the function that writes the format that a path's extension names."""
    writers = {each.extensions[0]: each.write for each in FORMATS if each.write}
    if extension_of(path) not in writers:
        raise ValueError(
            Message(
                "cannot write this kind of file: choose {extensions}", extensions=", ".join(writers)
            )
        )
    return writers[extension_of(path)]
