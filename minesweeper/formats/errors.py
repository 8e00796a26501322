"""This module reads whole files safely, and defines the error for a file that cannot be used."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import Message, cause_of

STANDARD_INPUT = "-"
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20


class FileError(ValueError):
    """A file cannot be read or written. The message is one line: its name, then the cause."""

    def __init__(self, path: str, cause: object) -> None:
        self.path = path
        self.cause = _safe_message(cause)
        if path == STANDARD_INPUT:
            super().__init__(Message("standard input: {cause}", cause=self.cause))
        else:
            name = sanitise(path) or '""'
            # Translators: {cause} says what is wrong with the file called {name}.
            super().__init__(Message("{name}: {cause}", name=name, cause=self.cause))


def _safe_message(cause: object) -> str:
    """Return a cause as text that is safe to show. A `Message` stays one, to be translated."""
    if isinstance(cause, Exception) and len(cause.args) == 1:
        cause = cause.args[0]
    text = sanitise(str(cause))
    return cause if isinstance(cause, Message) and cause == text else text


@contextmanager
def as_file_error(path: str) -> Iterator[None]:
    """Turn a format's ValueError, or the system's OSError, into a FileError about `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileError(path, cause_of(error)) from error


def read_bytes(path: str) -> bytes:
    """Return a file's bytes, or standard input's. Raises ValueError if it is empty or huge."""
    if path != STANDARD_INPUT:
        try:
            require_file(os.stat(path))
        except FileNotFoundError:
            raise ValueError(Message("no such file")) from None
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    elif sys.stdin is None:
        raise ValueError(Message("it is closed"))
    else:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    return checked_size(data)


def checked_size(data: bytes) -> bytes:
    """Return a file's bytes. Raises ValueError if there are none, or too many."""
    if not data:
        raise ValueError(Message("the file is empty"))
    if len(data) > MAX_BYTES:
        raise ValueError(
            Message("the file is larger than the limit of {limit} MB", limit=MAX_MEGABYTES)
        )
    return data


def extension_of(path: str) -> str:
    """Return the last extension of a file's name in lower case, with its dot."""
    # Not os.path.splitext, for which a file called ".txt" has no extension.
    _name, dot, extension = os.path.basename(path).rpartition(".")
    return dot + extension.lower()


def require_file(status: os.stat_result) -> None:
    """Raise ValueError unless `status` is that of an ordinary file."""
    if stat.S_ISDIR(status.st_mode):
        raise ValueError(Message("this is a folder, not a file"))
    # Opening a pipe or a device can wait for ever.
    if not stat.S_ISREG(status.st_mode):
        raise ValueError(Message("this is a pipe or a device, not a file"))
