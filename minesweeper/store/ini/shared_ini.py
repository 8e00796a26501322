"""Read and write minesweeper.ini, which several windows may be using at once."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable
from typing import TypeVar

from minesweeper.core.text.ini import Ini
from minesweeper.language import _, cause_of, translate
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.ini.scores import check_last_line
from minesweeper.store.ini.settings import Edit
from minesweeper.store.notices import Notices

VERSION = 1

_LOCK_WAIT_SECONDS = 3.0

Result = TypeVar("Result")


class SharedIni:
    """This applies each change, under a lock, to whatever the file holds at that moment.

    A change is a function that edits an `Ini`. One that cannot be written stays in memory, is
    applied to every read, and is retried later.
    """

    def __init__(self, folder: str, notices: Notices, is_read_only: bool = False) -> None:
        self.is_newer = False
        self.is_readable = True
        self._was_opened_read_only = is_read_only
        self._folder = folder
        self._path = os.path.join(folder, INI_NAME)
        self._notices = notices
        self._unwritten: list[Edit] = []

    @property
    def is_read_only(self) -> bool:
        """Whether the data folder must be left as it is, as when a newer release owns it."""
        return self._was_opened_read_only or self.is_newer

    @property
    def is_on_disk(self) -> bool:
        """Whether the file could be read, is in a version we know, and has every change."""
        return self.is_readable and not self.is_newer and not self._unwritten

    def read(self, extract: Callable[[Ini], Result]) -> Result:
        """Read the file again, and return what `extract` takes from it."""
        try:
            data, self.is_readable = disk.read(self._path), True
        except OSError as error:
            text = _("{path} cannot be read: {cause}.")
            self._notices.add(
                "read", text.format(path=self._path, cause=translate(cause_of(error)))
            )
            data, self.is_readable = b"", False
        ini = self._parse(data)
        for edit in self._unwritten:
            edit(ini)
        found = extract(ini)  # This marks the file as damaged if it meets a bad value.
        if ini.damaged and not self.is_read_only:
            with self._notices.writing():
                self._back_up(data)
        return found

    def change(self, edit: Edit) -> None:
        """Apply an edit to the file, or keep it for later if the write fails."""
        # Once a write has failed, the player is not kept waiting for the lock again.
        patience = 0 if self._unwritten else _LOCK_WAIT_SECONDS
        self._unwritten.append(edit)
        self.flush(patience)

    def flush(self, patience: float = 0) -> None:
        """Write the pending edits, waiting up to `patience` seconds for the lock."""
        if not self._unwritten or self.is_read_only:
            return
        lock = os.path.join(self._folder, "minesweeper.lock")
        with self._notices.writing(), disk.locked(lock, patience):
            before = disk.read(self._path)
            ini = self._parse(before)
            if self.is_newer:
                return
            ini.set("minesweeper", "version", VERSION)
            for edit in self._unwritten:
                edit(ini)
            if ini.damaged:
                self._back_up(before)
            disk.replace(self._path, bytes(ini))
            self._unwritten.clear()

    def _parse(self, data: bytes) -> Ini:
        ini = Ini(data)
        check_last_line(ini)
        major = (ini.word("minesweeper", "version") or "").partition(".")[0]
        self.is_newer = major.isdecimal() and float(major) > VERSION
        if self.is_newer:
            text = _(
                "{path} is from a newer version of Minesweeper, so it is left as it is "
                "and nothing is saved."
            )
            self._notices.add("newer", text.format(path=self._path))
        return ini

    def _back_up(self, data: bytes) -> None:
        """Keep a copy of a damaged file, and tell the player."""
        # The name holds a checksum, so the same damage is copied once and no copy is overwritten.
        copy = f"{self._path}.damaged-{zlib.crc32(data):08x}"
        if not os.path.exists(copy):
            disk.replace(copy, data)
        text = _("{file} was damaged. What could be read is kept, and a copy is at {path}.")
        self._notices.add(copy, text.format(file=INI_NAME, path=copy))
