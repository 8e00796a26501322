"""minesweeper.ini as a file that other windows write too, on a disk that may refuse."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable

from minesweeper.store import disk
from minesweeper.store.folder import INI_NAME
from minesweeper.store.ini import Ini
from minesweeper.store.notices import Notices

VERSION = 1

Edit = Callable[[Ini], None]


class SharedIni:
    """A change is an edit, made under a lock to whatever the file holds by then.

    Edits that cannot be written stay in memory, show in every read, and are tried again.
    """

    def __init__(self, folder: str, notices: Notices) -> None:
        self.is_newer = False
        self._folder = folder
        self._path = os.path.join(folder, INI_NAME)
        self._notices = notices
        self._unwritten: list[Edit] = []

    def read(self) -> Ini:
        try:
            ini = self._parse(disk.read(self._path))
        except OSError as error:
            self._notices.say("read", f"{self._path} cannot be read: {error.strerror}.")
            ini = Ini()
        for edit in self._unwritten:
            edit(ini)
        return ini

    def change(self, edit: Edit) -> None:
        self._unwritten.append(edit)
        self.flush()

    def flush(self) -> None:
        if not self._unwritten or self.is_newer:
            return
        with self._notices.writing(), disk.locked(os.path.join(self._folder, "minesweeper.lock")):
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
        major = (ini.get("minesweeper", "version") or "").partition(".")[0]
        self.is_newer = major.isdecimal() and float(major) > VERSION
        if self.is_newer:
            self._notices.say(
                "newer",
                f"{self._path} is from a newer version of Minesweeper, so it is left as it is "
                "and nothing is saved.",
            )
        elif ini.damaged:
            with self._notices.writing():
                self._copy_aside(data)
        return ini

    def _copy_aside(self, data: bytes) -> None:
        # Named by its content: the same damage is copied once, and no copy replaces another.
        copy = f"{self._path}.damaged-{zlib.crc32(data):08x}"
        if not os.path.exists(copy):
            disk.replace(copy, data)
        self._notices.say(
            copy, f"{INI_NAME} was damaged. What could be read is kept, and a copy is at {copy}."
        )
