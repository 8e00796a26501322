"""Writes that a kill cannot tear, and locks that a kill cannot leave behind."""

from __future__ import annotations

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

Result = TypeVar("Result")

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def try_lock(path: str) -> int | None:
    """Lock `path` until the returned descriptor is closed. None if someone else holds it."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        _lock(descriptor)
    except OSError as error:
        os.close(descriptor)
        if error.errno in (errno.EACCES, errno.EAGAIN, errno.EDEADLK, 0):  # Wine sets no number.
            return None
        raise
    return descriptor


@contextmanager
def locked(path: str, patience: float) -> Iterator[None]:
    """Hold the lock, after waiting up to `patience` seconds for it."""
    deadline = time.monotonic() + patience
    while (descriptor := try_lock(path)) is None:
        if time.monotonic() >= deadline:
            raise TimeoutError(errno.ETIMEDOUT, "Another program is holding the lock")
        time.sleep(0.002)
    try:
        yield
    finally:
        os.close(descriptor)


def read(path: str) -> bytes:
    """The file's bytes, or none if there is no such file."""

    def attempt() -> bytes:
        with open(path, "rb") as file:
            return file.read()

    try:
        return _patiently(attempt)
    except (FileNotFoundError, NotADirectoryError):
        return b""


def replace(path: str, data: bytes, durable: bool = True) -> None:
    """Write the whole file or none of it. A `durable` one also outlasts a power cut."""
    target = os.path.realpath(path)  # A link to a synced copy stays a link.
    draft = f"{target}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):  # Permissions stay, if there was a file and the disk has them.
            os.chmod(draft, os.stat(target).st_mode & 0o777 | 0o200)
        _patiently(lambda: os.replace(draft, target))
    except OSError:
        remove(draft)
        raise


def append(path: str, data: bytes) -> None:
    """Add to a file whose readers ignore an unfinished last line."""
    with open(path, "ab") as file:
        file.write(data)


def remove(path: str) -> None:
    with suppress(OSError):
        _patiently(lambda: os.remove(path))


def names(folder: str, suffix: str) -> list[str]:
    """The files of `folder` that end in `suffix`, sorted, without it."""
    try:
        found = os.listdir(folder)
    except OSError:
        return []
    return sorted(name.removesuffix(suffix) for name in found if name.endswith(suffix))


def _patiently(action: Callable[[], Result]) -> Result:
    """Windows refuses a file for as long as another window or a virus scanner has it open."""
    for _ in range(25 if sys.platform == "win32" else 0):
        try:
            return action()
        except PermissionError:
            time.sleep(0.01)
    return action()
