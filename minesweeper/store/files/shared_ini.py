"""minesweeper.ini as a file that other windows write too, on a disk that may refuse."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable
from typing import TypeVar

from minesweeper.core.text.ini import Ini
from minesweeper.store.files import disk
from minesweeper.store.files.folder import INI_NAME
from minesweeper.store.ini.scores import mend_loose_end
from minesweeper.store.notices import Notices

VERSION = 1

_LOCK_WAIT_SECONDS = 3.0

Edit = Callable[[Ini], None]
Result = TypeVar("Result")


class SharedIni:
    """A change is an edit, made under a lock to whatever the file holds by then.

    Edits that cannot be written stay in memory, show in every read, and are tried again.
    """

    def __init__(self, folder: str, notices: Notices) -> None:
        self.is_newer = False
        self.is_readable = True
        self._folder = folder
        self._path = os.path.join(folder, INI_NAME)
        self._notices = notices
        self._unwritten: list[Edit] = []

    @property
    def is_on_disk(self) -> bool:
        """Whether the last read was of the real file, and that file has every edit."""
        return self.is_readable and not self.is_newer and not self._unwritten

    def read(self, look: Callable[[Ini], Result]) -> Result:
        try:
            data, self.is_readable = disk.read(self._path), True
        except OSError as error:
            self._notices.say("read", f"{self._path} cannot be read: {error.strerror}.")
            data, self.is_readable = b"", False
        ini = self._parse(data)
        for edit in self._unwritten:
            edit(ini)
        found = look(ini)  # Which may come upon a bad value.
        if ini.damaged and not self.is_newer:
            with self._notices.writing():
                self._copy_aside(data)
        return found

    def change(self, edit: Edit) -> None:
        # Once a write has failed, the player is not kept waiting for the lock again.
        patience = 0 if self._unwritten else _LOCK_WAIT_SECONDS
        self._unwritten.append(edit)
        self.flush(patience)

    def flush(self, patience: float = 0) -> None:
        if not self._unwritten or self.is_newer:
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
                self._copy_aside(before)
            disk.replace(self._path, bytes(ini))
            self._unwritten.clear()

    def _parse(self, data: bytes) -> Ini:
        ini = Ini(data)
        mend_loose_end(ini)
        major = (ini.word("minesweeper", "version") or "").partition(".")[0]
        self.is_newer = major.isdecimal() and float(major) > VERSION
        if self.is_newer:
            self._notices.say(
                "newer",
                f"{self._path} is from a newer version of Minesweeper, so it is left as it is "
                "and nothing is saved.",
            )
        return ini

    def _copy_aside(self, data: bytes) -> None:
        # Named by its content: the same damage is copied once, and no copy replaces another.
        copy = f"{self._path}.damaged-{zlib.crc32(data):08x}"
        if not os.path.exists(copy):
            disk.replace(copy, data)
        self._notices.say(
            copy, f"{INI_NAME} was damaged. What could be read is kept, and a copy is at {copy}."
        )
