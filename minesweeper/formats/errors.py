"""Reading whole files, and the one error that comes of it."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.core.text.plain_text import sanitise

STANDARD_INPUT = "-"
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20


class FileError(ValueError):
    """A file cannot be read or written. The message is one line: its name, then the cause."""

    def __init__(self, path: str, cause: object) -> None:
        name = "standard input" if path == STANDARD_INPUT else path or '""'
        super().__init__(sanitise(f"{name}: {cause}"))
        self.path, self.cause = path, sanitise(str(cause))


@contextmanager
def as_file_error(path: str) -> Iterator[None]:
    """Turn a format's ValueError, or the system's OSError, into a FileError about `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileError(path, getattr(error, "strerror", None) or error) from error


def read_bytes(path: str) -> bytes:
    if path != STANDARD_INPUT:
        try:
            require_file(os.stat(path))
        except FileNotFoundError:
            raise ValueError("no such file") from None
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    elif sys.stdin is None:
        raise ValueError("it is closed")
    else:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if not data:
        raise ValueError("the file is empty")
    if len(data) > MAX_BYTES:
        raise ValueError(f"the file is larger than the limit of {MAX_MEGABYTES} MB")
    return data


def extension_of(path: str) -> str:
    # Not os.path.splitext, for which a file called ".txt" has no extension.
    _, dot, extension = os.path.basename(path).rpartition(".")
    return dot + extension.lower()


def require_file(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise ValueError("this is a folder, not a file")
    # Opening a pipe or a device can wait for ever.
    if not stat.S_ISREG(status.st_mode):
        raise ValueError("this is a pipe or a device, not a file")
