"""Copy another data folder's files to a scratch folder, where they can be migrated and mended.

The original is only read. No path from it is used as it stands: a file is copied only if its whole
name is one that a data folder has.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import IO, NamedTuple

from minesweeper.core.record.game_file import unpack
from minesweeper.core.text.ini import Ini
from minesweeper.language import Message, cause_of
from minesweeper.store.backup import layout
from minesweeper.store.files import disk, journal
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.history.replay_files import ReplayFiles
from minesweeper.store.ini.scores import CATEGORIES, check_last_line, read_stats

_LOCK = ".lock"
_BYTES_PER_STEP = 2**20
_MAX_MEGABYTES, _MAX_DATABASE_MEGABYTES, _MAX_REPLAY_MEGABYTES = 64, 1024, 16


class DataFile(NamedTuple):
    """This is one file of a backup or of another data folder."""

    name: str  # Relative to the data folder, with forward slashes.
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]  # It raises OSError or ValueError.


@contextmanager
def scratch_folder(parent: str) -> Iterator[str]:
    """Make a folder that is deleted after the block, or by `remove_leftovers` after a kill."""
    folder = os.path.join(parent, layout.SCRATCH_PREFIX + os.urandom(6).hex())
    try:
        with disk.locked(folder + _LOCK, 1):
            try:
                disk.make_folder(folder)
                yield folder
            finally:
                disk.wait_for_syncs()
                _delete(folder)
    finally:
        disk.remove(folder + _LOCK)


def remove_leftovers(parent: str) -> None:
    """Delete the scratch folders of imports that were killed."""
    for name in disk.names(parent, _LOCK):
        folder = os.path.join(parent, name)
        if name.startswith(layout.SCRATCH_PREFIX):
            with suppress(OSError):
                with disk.locked(folder + _LOCK, 0):
                    _delete(folder)
                disk.remove(folder + _LOCK)


def _delete(folder: str) -> None:
    import shutil  # It is slow to load, and this module is loaded after every start.

    shutil.rmtree(folder, ignore_errors=True)


def check_space(files: Iterable[DataFile], folder: str) -> None:
    """Raise ValueError if copying the files would fill the disk."""
    import shutil

    if sum(file.size for file in files) > shutil.disk_usage(folder).free:
        raise ValueError(Message("it needs more space than is free on the disk"))


def copy_file(file: DataFile, folder: str) -> Iterator[None]:
    """Copy a file into the scratch folder, in steps.

    Raise ValueError if it cannot be read or is damaged. Whatever is still of use stays there.
    """
    name, limit = file.name, _MAX_MEGABYTES
    if layout.is_newer_journal(name):
        raise ValueError(Message("it is from a newer version of Minesweeper"))
    if journal_name := layout.journal_of(name):
        name = f"{journal.FOLDER}/{journal_name[:64]}.{os.urandom(8).hex()}{journal.SUFFIX}"
    elif layout.replay_id(name):
        limit = _MAX_REPLAY_MEGABYTES
    elif name.startswith(layout.DATABASE):
        limit = _MAX_DATABASE_MEGABYTES
    if file.size > limit * 2**20:
        raise ValueError(Message("the file is larger than the limit of {limit} MB", limit=limit))
    path = os.path.join(folder, *name.split("/"))
    disk.make_folder(os.path.dirname(path))
    try:
        with open(path, "wb") as target:
            for data in _blocks_of(file):
                target.write(data)
                yield
    except ValueError:
        # Part of a database or a journal is still worth reading, but part of a replay is not.
        if layout.replay_id(name):
            disk.remove(path)
        raise
    _check_content(name, path, folder)


def _check_content(name: str, path: str, folder: str) -> None:
    """Raise ValueError if a copied file is damaged. The database is checked when it is opened."""
    is_damaged = False
    if game_id := layout.replay_id(name):
        if not ReplayFiles(os.path.join(folder, layout.HISTORY)).is_whole(game_id):
            unpack(disk.read(path))  # This is slower, but names the cause.
    elif layout.journal_of(name):
        _facts, damaged_lines = journal.parse(disk.read(path))
        is_damaged = damaged_lines > 0
    elif name == INI_NAME:
        ini = Ini(disk.read(path))
        check_last_line(ini)
        for category in CATEGORIES:
            read_stats(ini, category)
        is_damaged = ini.damaged
    if is_damaged:
        raise ValueError(Message("it is damaged"))


def _blocks_of(file: DataFile) -> Iterator[bytes]:
    """Yield a file's bytes. A failure is a ValueError, to tell it from a failed write."""
    try:
        with file.open() as source:
            while data := source.read(_BYTES_PER_STEP):
                yield data
    except OSError as error:
        raise ValueError(cause_of(error)) from None
