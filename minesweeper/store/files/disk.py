"""Write and lock files so that a killed process leaves no half-written file or stale lock."""

from __future__ import annotations

import atexit
import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, TypeVar

from minesweeper.core.threads import BackgroundCall
from minesweeper.language import _

Result = TypeVar("Result")

_TEMP_SUFFIX = ".tmp"
_LONGEST_WRITE_SECONDS = 60

_syncing: list[BackgroundCall] = []

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _has_exited(process: int) -> bool:
        return False  # On Windows, os.kill(process, 0) would kill the process.

    def give_to_folder_owner(path: str) -> None:
        """Do nothing, because on Windows a new file inherits its folder's permissions."""

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _has_exited(process: int) -> bool:
        try:
            os.kill(process, 0)
        except (OSError, OverflowError) as error:
            return not isinstance(error, PermissionError)
        return False

    def give_to_folder_owner(path: str) -> None:
        """Give a file made by root to its folder's owner, who could not use it otherwise."""
        if os.geteuid() == 0:
            with suppress(OSError):
                folder = os.stat(os.path.dirname(path))
                if folder.st_uid != 0:
                    os.lchown(path, folder.st_uid, folder.st_gid)


def try_lock(path: str) -> int | None:
    """Lock `path` until the returned descriptor is closed. Return None if it is already locked."""
    make_folder(os.path.dirname(path))
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except PermissionError:  # It may belong to root. Read access is enough for a lock.
        if not os.access(path, os.R_OK):
            remove(path)
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT, 0o666)
    give_to_folder_owner(path)
    try:
        _lock(descriptor)
    except OSError as error:
        os.close(descriptor)
        if error.errno in (errno.EACCES, errno.EAGAIN, errno.EDEADLK, 0):  # Wine reports 0.
            return None
        raise
    return descriptor


@contextmanager
def locked(path: str, patience: float) -> Iterator[None]:
    """Hold a lock inside the block. Raise TimeoutError if it is not free in `patience` seconds."""
    deadline = time.monotonic() + patience
    while (descriptor := try_lock(path)) is None:
        if time.monotonic() >= deadline:
            raise TimeoutError(errno.ETIMEDOUT, _("Another program is holding the lock"))
        time.sleep(0.002)
    try:
        yield
    finally:
        os.close(descriptor)


def read(path: str) -> bytes:
    """Return the file's bytes. A missing file reads as empty."""

    def attempt() -> bytes:
        with open(path, "rb") as file:
            return file.read()

    try:
        return _with_retries(attempt)
    except (FileNotFoundError, NotADirectoryError):
        return b""


def replace(path: str, data: bytes, durable: bool = True, temp_folder: str = "") -> None:
    """Write the whole file or none of it. See `replacing`."""
    with replacing(path, durable, temp_folder) as file:
        file.write(data)


@contextmanager
def replacing(path: str, durable: bool = True, temp_folder: str = "") -> Iterator[IO[bytes]]:
    """Open a temporary file, which replaces `path` if the block ends without an error.

    It is beside `path`, or in `temp_folder`. A `durable` write also survives a power cut.
    """
    target = os.path.realpath(path)  # Follow a symbolic link instead of replacing it.
    folder, name = os.path.split(target)
    temp = os.path.join(temp_folder or folder, f"{name}.{os.getpid()}{_TEMP_SUFFIX}")
    try:
        with open(temp, "wb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        with suppress(OSError):  # Keep the old file's permissions, if it had any.
            os.chmod(temp, os.stat(target).st_mode & 0o777 | 0o200)
        give_to_folder_owner(temp)
        move(temp, target)
    except BaseException:
        remove(temp)
        raise


def move(path: str, target: str) -> None:
    """Rename a file, and replace any file that has the new name."""
    _with_retries(lambda: os.replace(path, target))


def make_folder(path: str) -> None:
    """Create a folder and any missing parents."""
    if not os.path.isdir(path):
        if (parent := os.path.dirname(path)) != path and not os.path.exists(parent):
            make_folder(parent)
        os.makedirs(path, exist_ok=True)
        give_to_folder_owner(path)


def remove_leftovers(folder: str, prefixes: str | tuple[str, ...] = "") -> None:
    """Delete the temporary files of killed processes, if their names start with `prefixes`."""
    for name in names(folder, _TEMP_SUFFIX):
        path, process = os.path.join(folder, name + _TEMP_SUFFIX), name.rpartition(".")[2]
        if name.startswith(prefixes) and process.isdecimal():
            with suppress(OSError):
                age = abs(time.time() - os.path.getmtime(path))
                if age > _LONGEST_WRITE_SECONDS or _has_exited(int(process)):
                    remove(path)


def append(path: str, data: bytes) -> None:
    """Append to a file. This is not atomic, so its readers must ignore an unfinished last line."""
    with open(path, "ab") as file:
        file.write(data)


def sync(path: str) -> None:
    """Wait until a file and its name have reached the disk, and ignore any error."""
    # Windows flushes only a file that is open for writing, and cannot open a folder.
    for target, mode in ((path, os.O_RDWR), (os.path.dirname(path), os.O_RDONLY)):
        with suppress(OSError):
            descriptor = os.open(target, mode)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def sync_later(path: str) -> None:
    """Flush a file to the disk on another thread. The program waits for that before it exits."""
    _syncing[:] = [call for call in _syncing if not call.wait(0)]
    _syncing.append(BackgroundCall(lambda: sync(path)))


@atexit.register
def wait_for_syncs() -> None:
    """Wait until the files given to `sync_later` have reached the disk."""
    while _syncing:
        _syncing.pop().wait()


def remove(path: str) -> None:
    """Delete a file, and ignore any error."""
    with suppress(OSError):
        _with_retries(lambda: os.remove(path))


def names(folder: str, suffix: str = "") -> list[str]:
    """Return the sorted names of the files that end in `suffix`, with the suffix removed."""
    try:
        found = os.listdir(folder)
    except OSError:
        return []
    return sorted(name.removesuffix(suffix) for name in found if name.endswith(suffix))


def _with_retries(action: Callable[[], Result]) -> Result:
    """Run `action`, and retry on Windows, where a file that another program has open is refused."""
    for _attempt in range(25 if sys.platform == "win32" else 0):
        try:
            return action()
        except PermissionError:
            time.sleep(0.01)
    return action()
