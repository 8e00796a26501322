"""Find what there is to import in files, folders and zips: replays, and whole data folders."""

from __future__ import annotations

import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from minesweeper import formats
from minesweeper.core.text.ini import Ini
from minesweeper.formats import FileError
from minesweeper.formats.errors import MAX_BYTES, MAX_MEGABYTES, as_file_error, require_file
from minesweeper.formats.replays.metadata import start_time
from minesweeper.language import Message, cause_of
from minesweeper.store.backup import layout
from minesweeper.store.backup.staging import DataFile
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.files.journal import FOLDER as JOURNALS

ZIP = ".zip"

_ZIP_SIGNATURES = b"PK\x03\x04", b"PK\x05\x06"
_DAMAGE = BadZipFile, zlib.error, EOFError, UnicodeDecodeError, NotImplementedError
_START_BYTES = 4096
# A data folder's own subfolders are merged, and not searched for replays.
_DATA_SUBFOLDERS = layout.HISTORY, JOURNALS, layout.SAVED
_SIGNS_OF_DATA = layout.LABEL, layout.DATABASE, *layout.OLD_LOGS


class ReplaySource(NamedTuple):
    """This is a replay file, on the disk or in a zip."""

    path: str  # For a member of a zip, this is only shown and never opened.
    # These return the file's bytes, or None if it is on the disk, and when it was last changed.
    read: Callable[[], bytes | None]
    date: Callable[[], float]


class DataFolder(NamedTuple):
    """This is a backup or another computer's data folder."""

    path: str
    files: list[DataFile]
    prefix: str = ""  # If `path` is only the `history/` of a data folder, this is "history/".


Source = ReplaySource | DataFolder | FileError


def sources_in(paths: Iterable[str]) -> Iterator[Source]:
    """Yield each thing to import, or a FileError. A zip's members must be read as they come."""
    seen: set[str] = set()
    for path in paths:
        if os.path.isdir(path):
            if os.path.realpath(path) not in seen:
                nothing = FileError(path, Message("this folder holds no replay"))
                yield from _or_else(_in_folder(path, seen), nothing)
        elif _is_zip(path):
            nothing = FileError(path, Message("this zip holds no replay and is not a backup"))
            yield from _or_else(_in_zip(path), nothing)
        else:
            yield _on_disk(path)


def _or_else(found: Iterator[Source], nothing: FileError) -> Iterator[Source]:
    """Yield what was found, or else the error which says that there was nothing."""
    yield next(found, None) or nothing
    yield from found


def _on_disk(path: str) -> ReplaySource:
    def date() -> float:
        with suppress(OSError):
            return start_time(os.path.getmtime(path)) or time.time()
        return time.time()

    return ReplaySource(path, lambda: None, date)


# Folders


def _in_folder(top: str, seen: set[str]) -> Iterator[Source]:
    """Yield what is under `top`, and skip hidden files and folders.

    A folder's files are never listed all at once, so a huge one takes little memory.
    """
    folders = [top]
    while folders:
        folder = folders.pop()
        if (real := os.path.realpath(folder)) in seen:  # Symbolic links can form a loop.
            continue
        seen.add(real)
        try:
            is_data_folder = _is_data_folder(folder)
            if is_data_folder:
                yield DataFolder(folder, _data_files(folder, ""))
            elif any(os.path.isfile(os.path.join(folder, n)) for n in ("games.db", "games.log")):
                prefix = f"{layout.HISTORY}/"
                yield DataFolder(folder, _data_files(folder, prefix), prefix)
                continue
            with os.scandir(folder) as entries:
                for entry in entries:
                    if entry.name.startswith("."):
                        continue
                    if os.path.isdir(entry):
                        if not (is_data_folder and _is_data_subfolder(entry.name)):
                            folders.append(entry.path)
                    elif entry.name.lower().endswith(ZIP):
                        yield from _in_zip(entry.path)
                    elif formats.may_be_replay(entry.path):
                        yield _on_disk(entry.path)
        except OSError as error:
            yield FileError(folder, cause_of(error))


def _is_data_subfolder(name: str) -> bool:
    return name in _DATA_SUBFOLDERS or name.startswith(layout.SCRATCH_PREFIX)


def _is_data_folder(folder: str) -> bool:
    if any(os.path.isfile(os.path.join(folder, name)) for name in _SIGNS_OF_DATA):
        return True
    for subfolder in JOURNALS, layout.SAVED:
        names = disk.names(os.path.join(folder, subfolder))
        if any(layout.shows_data_folder(f"{subfolder}/{name}") for name in names):
            return True
    if not os.path.isfile(ini := os.path.join(folder, INI_NAME)):
        return False
    with open(ini, "rb") as file:
        return _is_our_ini(file.read(MAX_BYTES)) or os.path.isdir(os.path.join(folder, JOURNALS))


def _is_our_ini(data: bytes) -> bool:
    """Return whether this is the game's own INI file. Other programs have one of that name."""
    return Ini(data).get("minesweeper", "version") is not None


def _data_files(folder: str, prefix: str) -> list[DataFile]:
    """List a data folder's files. If `folder` is only its `history/`, that is the `prefix`."""
    files = []
    subfolders = *_DATA_SUBFOLDERS, "history/waiting", "history/replays"
    for place in ("", *(f"{subfolder}/" for subfolder in subfolders)):
        path = os.path.join(folder, place.removeprefix(prefix))
        if place.startswith(prefix) and os.path.isdir(path):
            with os.scandir(path) as entries:
                for entry in entries:
                    if layout.belongs(name := place + entry.name) and entry.is_file():
                        opener = partial(_open_file, entry.path)
                        files.append(DataFile(name, entry.stat().st_size, opener))
    return files


def _open_file(path: str) -> IO[bytes]:
    return open(path, "rb")


# Zips


def _is_zip(path: str) -> bool:
    """Return whether a file is meant to be a zip, by its name or else by its first bytes."""
    with suppress(OSError, ValueError):
        require_file(os.stat(path))
        with open(path, "rb") as file:
            return path.lower().endswith(ZIP) or file.read(4) in _ZIP_SIGNATURES
    return False


def _in_zip(path: str) -> Iterator[Source]:
    try:
        with as_file_error(path), _reading_zip():
            require_file(os.stat(path))
            archive = ZipFile(path)
    except FileError as error:
        yield error
        return
    with archive:
        members = [(_name_of(member), member) for member in archive.infolist()]
        members = [(name, member) for name, member in members if not _is_hidden(name)]
        roots = _data_folders_in(archive, members)
        for root in roots:
            inside = [(name.removeprefix(root), m) for name, m in members if name.startswith(root)]
            files = [
                DataFile(name, member.file_size, partial(_open_member, archive, member))
                for name, member in inside
                if layout.belongs(name)
            ]
            yield DataFolder(f"{path}/{root}".rstrip("/"), files)
        merged = tuple(f"{root}{folder}/" for root in roots for folder in _DATA_SUBFOLDERS)
        for name, member in members:
            shown = f"{path}/{name}"
            if name.lower().endswith(ZIP):
                yield FileError(shown, Message("a zip inside a zip is not opened: unpack it first"))
            elif not name.startswith(merged) and _may_be_replay(archive, member):
                read = partial(_read_member, archive, member)
                yield ReplaySource(shown, read, partial(_date_of, member))


def _name_of(member: ZipInfo) -> str:
    return member.filename.replace("\\", "/")


def _is_hidden(name: str) -> bool:
    """Return whether a member is a folder, or is hidden, as the extras that macOS adds are."""
    parts = [part for part in name.split("/") if part not in (".", "..")]
    return name.endswith("/") or any(part.startswith((".", "__MACOSX")) for part in parts)


def _data_folders_in(archive: ZipFile, members: list[tuple[str, ZipInfo]]) -> list[str]:
    """Return the start of the names in each data folder. It is "" for a backup."""
    roots = set()
    for name, member in members:
        if layout.shows_data_folder(end := "/".join(name.split("/")[-2:])):
            roots.add(name.removesuffix(end))
        for sign in (*_SIGNS_OF_DATA, INI_NAME):
            if f"/{name}".endswith(f"/{sign}"):
                with suppress(OSError, ValueError):
                    if sign != INI_NAME or _is_our_ini(_read_member(archive, member)):
                        roots.add(name.removesuffix(sign))
    return sorted(roots)


def _may_be_replay(archive: ZipFile, member: ZipInfo) -> bool:
    start = b""
    if member.filename.lower().endswith(".txt"):
        try:
            with _open_member(archive, member) as file:
                start = file.read(_START_BYTES)
        except (OSError, ValueError):
            return True  # Reading it again will report why.
    return formats.may_be_replay(member.filename, start)


def _read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.file_size > MAX_BYTES:
        raise ValueError(
            Message("the file is larger than the limit of {limit} MB", limit=MAX_MEGABYTES)
        )
    with _open_member(archive, member) as file:
        return file.read(MAX_BYTES + 1)


@contextmanager
def _open_member(archive: ZipFile, member: ZipInfo) -> Iterator[IO[bytes]]:
    if member.flag_bits & 1:
        raise ValueError(Message("it has a password: unpack the zip first"))
    # With the other methods, `zipfile` puts no limit on what a single read unpacks.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError(Message("it is packed in an unusual way: unpack the zip first"))
    with _reading_zip(), archive.open(member) as file:
        yield file


@contextmanager
def _reading_zip() -> Iterator[None]:
    """Turn the many errors of `zipfile` into a ValueError with a message for the player."""
    try:
        yield
    except _DAMAGE:
        raise ValueError(Message("the zip is damaged or cut short")) from None


def _date_of(member: ZipInfo) -> float:
    with suppress(OverflowError, ValueError):
        return start_time(time.mktime((*member.date_time, 0, 0, -1))) or time.time()
    return time.time()
