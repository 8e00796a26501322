"""Which reader a file gets: by its extension, or by its content where that says too little."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from minesweeper.core.record import game_file
from minesweeper.core.record.record import Record
from minesweeper.core.text.plain_text import decode
from minesweeper.formats.boards import board_text, copied_board, copied_list, mbf, position_text
from minesweeper.formats.boards.partial_board import PartialBoard
from minesweeper.formats.errors import STANDARD_INPUT, extension_of
from minesweeper.formats.replays import avf, evf, evfs, mvf, rawvf, rmv
from minesweeper.formats.replays.evfs import ReplaySet

# A board or a replay, a position, or several replays.
Content = Record | PartialBoard | ReplaySet


def read(path: str, data: bytes) -> Content:
    if path == STANDARD_INPUT:
        return read_anything(data)
    if extension_of(path) not in _READERS:
        raise ValueError(f"unknown kind of file: its name must end in {', '.join(_READERS)}")
    return _READERS[extension_of(path)](data)


def read_anything(data: bytes) -> Content:
    if data.startswith(rmv.SIGNATURE):
        return rmv.read(data)
    if rawvf.recognises(data) or not _is_binary(decode(data)):
        with suppress(ValueError):
            return mbf.read(data)  # A small one can pass for UTF-16 text.
        return read_text(data)
    if game_file.recognises(data):
        return _read_ours(data)
    # Not all of these have a signature, so only reading them tells which it is.
    for reader in (mbf.read, evf.read, avf.read, mvf.read, evfs.read):
        with suppress(ValueError):
            return reader(data)
    raise ValueError("not a board or a replay in a known format, or a damaged one")


def read_text(data: bytes) -> Record | PartialBoard:
    if _is_rawvf(data):
        return rawvf.read(data)
    text = text_of(data)
    if any(each.recognises(text) for each in (copied_board, copied_list, position_text)):
        return read_position(text)
    return _read_ours(data) if game_file.recognises(data) else board_text.read(text)


def is_game_text(data: bytes) -> bool:
    """Whether text is at least meant for `read_text`, so that its faults are worth naming."""
    start = decode(data[:4096])
    readers = copied_board, copied_list, position_text, board_text
    return is_replay_text(data) or any(each.recognises(start) for each in readers)


def is_replay_text(data: bytes) -> bool:
    return _is_rawvf(data) or game_file.recognises(data)


def _is_rawvf(data: bytes) -> bool:
    # Both have a line "mines:", but a RAWVF may hold a name that is not text.
    return rawvf.recognises(data) and not copied_board.recognises(decode(data))


def read_position(text: str) -> Record | PartialBoard:
    """Copied text that has only a layout gives a Record."""
    if copied_board.recognises(text):
        return copied_board.read(text)
    return copied_list.read(text) if copied_list.recognises(text) else position_text.read(text)


def text_of(data: bytes) -> str:
    text = decode(data)
    if _is_binary(text):
        raise ValueError("expected text, but it holds binary data")
    return text


def _is_binary(text: str) -> bool:
    return any(chr(code) in text for code in range(9))


def _read_ours(data: bytes) -> Record:
    game = game_file.unpack(data)
    if game.undealt is not None:
        raise ValueError("this game was saved before its first click, so it has no mines yet")
    return game.record


_READERS: dict[str, Callable[[bytes], Content]] = {
    ".txt": read_text,
    ".mbf": mbf.read,
    ".abf": mbf.read,
    ".mine": lambda data: read_position(text_of(data)),
    ".board": lambda data: copied_board.read(text_of(data)),
    ".avf": avf.read,
    ".evf": evf.read,
    ".evfs": evfs.read,
    ".mvf": mvf.read,
    ".rmv": rmv.read,
    ".rawvf": rawvf.read,
    ".game": _read_ours,
    ".gz": _read_ours,
}
