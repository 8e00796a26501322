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

_DRAFT = ".tmp"
_LONGEST_WRITE_SECONDS = 60

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _is_gone(process: int) -> bool:
        return False  # Asking would end it.

    def hand_over(path: str) -> None:
        """Here a new file takes its folder's permissions by itself."""

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _is_gone(process: int) -> bool:
        try:
            os.kill(process, 0)
        except (OSError, OverflowError) as error:
            return not isinstance(error, PermissionError)
        return False

    def hand_over(path: str) -> None:
        """What root makes in a player's folder becomes theirs, or they could not go on with it."""
        if os.geteuid() == 0:
            with suppress(OSError):
                folder = os.stat(os.path.dirname(path))
                if folder.st_uid != 0:
                    os.lchown(path, folder.st_uid, folder.st_gid)


def try_lock(path: str) -> int | None:
    """Lock `path` until the returned descriptor is closed. None if someone else holds it."""
    make_folder(os.path.dirname(path))
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except PermissionError:  # Root may have left it. To read it is enough for a lock.
        if not os.access(path, os.R_OK):
            remove(path)
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o666)
    hand_over(path)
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


def replace(path: str, data: bytes, durable: bool = True, drafts: str = "") -> None:
    """Write the whole file or none of it. A `durable` one also outlasts a power cut.

    It is drafted beside its place, or in the folder `drafts`.
    """
    target = os.path.realpath(path)  # A link to a synced copy stays a link.
    folder, name = os.path.split(target)
    draft = os.path.join(drafts or folder, f"{name}.{os.getpid()}{_DRAFT}")
    try:
        with open(draft, "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):  # Permissions stay, if there was a file and the disk has them.
            os.chmod(draft, os.stat(target).st_mode & 0o777 | 0o200)
        hand_over(draft)
        _patiently(lambda: os.replace(draft, target))
    except OSError:
        remove(draft)
        raise


def make_folder(path: str) -> None:
    if not os.path.isdir(path):
        if (parent := os.path.dirname(path)) != path and not os.path.exists(parent):
            make_folder(parent)
        os.makedirs(path, exist_ok=True)
        hand_over(path)


def sweep(folder: str, prefixes: str | tuple[str, ...] = "") -> None:
    """Remove the drafts whose writers were killed, of the files that begin with `prefixes`."""
    for name in names(folder, _DRAFT):
        path, process = os.path.join(folder, name + _DRAFT), name.rpartition(".")[2]
        if name.startswith(prefixes) and process.isdecimal():
            with suppress(OSError):
                age = abs(time.time() - os.path.getmtime(path))
                if age > _LONGEST_WRITE_SECONDS or _is_gone(int(process)):
                    remove(path)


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
