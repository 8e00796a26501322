"""Import replays into the history from files and whole folders, in short steps."""

from __future__ import annotations

import os
import time
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress

from minesweeper import formats
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import FileError
from minesweeper.formats.replays.metadata import start_time
from minesweeper.language import Message, format_number, ngettext
from minesweeper.store import Store
from minesweeper.store.history.importer import Importer, ImportRefused

_FILES_COUNTED_PER_STEP = 200


class Import:
    """This is one import. Run `steps` to its end, or close it to stop and keep what was added."""

    def __init__(self, store: Store, paths: Sequence[str]) -> None:
        self.total: int | None = None  # The number of files, once they have been counted.
        self.done = 0
        self.added: Counter[tuple[Mode, Field]] = Counter()
        self.known = 0  # The number of games that the history already had.
        self.failures: list[FileError] = []
        self.refusal = ""  # A Message that says why the history could not be written, if so.
        self._store, self._paths = store, paths

    @property
    def share(self) -> float:
        """How much of the work is done, from 0 to 1."""
        return min(1.0, self.done / self.total) if self.total else 0.0

    @property
    def summary(self) -> str:
        """The sentences that tell the player how the import went."""
        added, known, bad = self.added.total(), self.known, len(self.failures)
        text = ngettext("Added {count} game.", "Added {count} games.", added)
        sentences = [text.format(count=format_number(added))]
        if known:
            # Translators: This counts games, and follows "Added 3 games."
            text = ngettext(
                "{count} was in the history already.", "{count} were in the history already.", known
            )
            sentences.append(text.format(count=format_number(known)))
        if bad:
            text = ngettext("{count} file cannot be used.", "{count} files cannot be used.", bad)
            sentences.append(text.format(count=format_number(bad)))
        return " ".join(sentences)

    def steps(self) -> Generator[None, None, None]:
        importer = Importer(self._store.history)
        try:
            yield from self._store.recover()  # Duplicates are only found among recorded games.
            importer.flush()
            yield from self._count()
            for found in self._files():
                if isinstance(found, FileError):
                    self.failures.append(found)
                else:
                    yield from self._import_file(found, importer)
                self.done += 1
                yield
        except ImportRefused as refusal:
            self.refusal = refusal.args[0]
        finally:
            try:
                importer.flush()
            except ImportRefused as refusal:
                self.refusal = self.refusal or refusal.args[0]

    def _count(self) -> Iterator[None]:
        total = 0
        for total, _ in enumerate(self._files(), 1):
            if total % _FILES_COUNTED_PER_STEP == 0:
                yield
        self.total = total

    def _import_file(self, path: str, importer: Importer) -> Iterator[None]:
        try:
            for number, record in enumerate(formats.load_games(path)):
                if number:
                    yield
                if past := importer.add(
                    record._replace(started=record.started or _file_date(path))
                ):
                    self.added[past.mode, past.field] += 1
                else:
                    self.known += 1
        except FileError as error:
            # Keep a copy, because the original's traceback keeps the file's bytes in memory.
            self.failures.append(FileError(error.path, error.cause))

    def _files(self) -> Iterator[str | FileError]:
        """Yield each file to import, or a FileError for a folder that is unreadable or has none."""
        seen: set[str] = set()
        for path in self._paths:
            if not os.path.isdir(path):
                yield path
            elif os.path.realpath(path) not in seen:
                found = _replays_in(path, seen)
                yield next(found, None) or FileError(path, Message("this folder holds no replay"))
                yield from found


def _replays_in(top: str, seen: set[str]) -> Iterator[str | FileError]:
    """Yield the files under `top` that may be replays, and skip hidden files and folders.

    A folder's files are never listed all at once, so a huge one takes little memory.
    """
    folders = [top]
    while folders:
        folder = folders.pop()
        if (real := os.path.realpath(folder)) in seen:  # Symbolic links can form a loop.
            continue
        seen.add(real)
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if entry.name.startswith("."):
                        continue
                    if os.path.isdir(entry):
                        folders.append(entry.path)
                    elif formats.may_be_replay(entry.path):
                        yield entry.path
        except OSError as error:
            yield FileError(folder, error.strerror)


def _file_date(path: str) -> float:
    """Return when a file was last changed, to date a game whose replay has no date."""
    with suppress(OSError):
        return start_time(os.path.getmtime(path)) or time.time()
    return time.time()
