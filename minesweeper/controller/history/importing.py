"""Bringing replays into the history, from files and whole folders, a short step at a time."""

from __future__ import annotations

import os
import time
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress

from minesweeper import formats
from minesweeper.coach.progress import games_text
from minesweeper.core.rules.field import Field
from minesweeper.core.rules.mode import Mode
from minesweeper.formats import FileError
from minesweeper.formats.replays.metadata import start_time
from minesweeper.store import Store
from minesweeper.store.history.importer import Importer, ImportRefused

_FILES_COUNTED_A_STEP = 200


class Import:
    """Run `steps` to its end, or close it to stop. What went in until then stays."""

    def __init__(self, store: Store, paths: Sequence[str]) -> None:
        self.total: int | None = None  # Files, once they have been counted.
        self.done = 0
        self.added: Counter[tuple[Mode, Field]] = Counter()
        self.known = 0
        self.failures: list[FileError] = []
        self.refusal = ""  # Why the history took no more.
        self._store, self._paths = store, paths

    @property
    def share(self) -> float:
        return min(1.0, self.done / self.total) if self.total else 0.0

    @property
    def summary(self) -> str:
        bad = len(self.failures)
        parts = [f"Added {games_text(self.added.total())}."]
        if self.known:
            were = "1 was" if self.known == 1 else f"{self.known:,} were"
            parts.append(f"{were} in the history already.")
        if bad:
            parts.append("1 file cannot be used." if bad == 1 else f"{bad:,} files cannot be used.")
        return " ".join(parts)

    def steps(self) -> Generator[None, None, None]:
        intake = Importer(self._store.history)
        try:
            yield from self._store.recover()  # Older games must be known, to be recognised.
            intake.flush()
            yield from self._count()
            for found in self._files():
                if isinstance(found, FileError):
                    self.failures.append(found)
                else:
                    yield from self._take(found, intake)
                self.done += 1
                yield
        except ImportRefused as refusal:
            self.refusal = str(refusal)
        finally:
            try:
                intake.flush()
            except ImportRefused as refusal:
                self.refusal = self.refusal or str(refusal)

    def _count(self) -> Iterator[None]:
        total = 0
        for total, _ in enumerate(self._files(), 1):
            if total % _FILES_COUNTED_A_STEP == 0:
                yield
        self.total = total

    def _take(self, path: str, intake: Importer) -> Iterator[None]:
        try:
            for number, record in enumerate(formats.load_games(path)):
                if number:
                    yield
                if past := intake.add(record._replace(started=record.started or _file_date(path))):
                    self.added[past.mode, past.field] += 1
                else:
                    self.known += 1
        except FileError as error:
            # A fresh one, since the traceback of the first holds on to the file's bytes.
            self.failures.append(FileError(error.path, error.cause))

    def _files(self) -> Iterator[str | FileError]:
        seen: set[str] = set()
        for path in self._paths:
            if not os.path.isdir(path):
                yield path
            elif os.path.realpath(path) not in seen:
                found = _replays_in(path, seen)
                yield next(found, None) or FileError(path, "this folder holds no replay")
                yield from found


def _replays_in(top: str, seen: set[str]) -> Iterator[str | FileError]:
    """Other files are passed over, and hidden ones. No list of a folder's files is made."""
    folders = [top]
    while folders:
        folder = folders.pop()
        if (real := os.path.realpath(folder)) in seen:  # Links can run in a circle.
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
    """The best that is known of a game whose file states no date."""
    with suppress(OSError):
        return start_time(os.path.getmtime(path)) or time.time()
    return time.time()
