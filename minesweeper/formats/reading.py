"""Reading and writing whole files, and the one error that comes of it."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from minesweeper.core.text import harmless

STANDARD_INPUT = "-"
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 2**20


class FileError(ValueError):
    """A file cannot be read or written. The message is one line: its name, then the cause."""


@contextmanager
def blaming(path: str) -> Iterator[None]:
    """Turn a format's ValueError, or the system's OSError, into a FileError about `path`."""
    try:
        yield
    except (OSError, ValueError) as error:
        name = "standard input" if path == STANDARD_INPUT else path or '""'
        cause = getattr(error, "strerror", None) or error
        raise FileError(harmless(f"{name}: {cause}")) from error


def read_bytes(path: str) -> bytes:
    if path != STANDARD_INPUT:
        try:
            _require_file(os.stat(path))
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


def write_bytes(path: str, data: bytes) -> None:
    """Replace the file in one step, keeping its permissions and any link to it."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"the file would be larger than the limit of {MAX_MEGABYTES} MB")
    target = os.path.realpath(path)
    folder = os.path.dirname(target)
    if not os.path.isdir(folder):
        raise ValueError("its folder does not exist")
    old = os.stat(target) if os.path.exists(target) else None
    if old:
        _require_file(old)
        if not os.access(target, os.W_OK):
            raise ValueError("the file is read-only")
    draft = os.path.join(folder, f".minesweeper-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            with suppress(OSError):  # FAT and some network drives have no permissions.
                os.chmod(draft, stat.S_IMODE(old.st_mode))
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)


def _require_file(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise ValueError("this is a folder, not a file")
    # Opening a pipe or a device can wait for ever.
    if not stat.S_ISREG(status.st_mode):
        raise ValueError("this is a pipe or a device, not a file")
