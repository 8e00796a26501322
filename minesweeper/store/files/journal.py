"""Keep small facts that cannot be worked out from replays, such as the answers to puzzles.

Each run of the game appends to a file of its own, and a reader merges all the files by key. So
no lock is needed, and copying one data folder over another loses nothing from either.
"""

from __future__ import annotations

import json
import os
import re
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from minesweeper.language import _, cause_of, format_number, ngettext, translate
from minesweeper.store.files import disk
from minesweeper.store.notices import Notices

FOLDER = "journals"
SUFFIX = ".v1.log"  # A later format gets another suffix, which this release then leaves alone.

# A sync program may put words such as "conflicted copy" before the last dot.
_FILE_NAME = re.compile(r"(?P<journal>[A-Za-z_]\w*)(?=\.).*?\.v(?P<version>\d+).*\.log", re.ASCII)
_MAX_FILES = 40
_IDLE_SECONDS = 24 * 60 * 60


class Fact(NamedTuple):
    """This is one line of a journal. Of the facts that share a key, the latest counts."""

    time: int  # Microseconds since 1970.
    key: str
    value: Any  # Anything that JSON can hold.


class Journal:
    """This holds the facts of one kind. It never raises, and keeps what it cannot write yet."""

    def __init__(
        self, folder: str, name: str, notices: Notices, is_read_only: Callable[[], bool]
    ) -> None:
        self._folder, self._name = folder, name
        self._notices, self._is_read_only = notices, is_read_only
        self._path = self._new_path()
        self._facts: dict[str, Fact] = {}
        self._bytes_read: dict[str, int] = {}
        self._unwritten: list[Fact] = []
        self._latest_time = 0

    def append(self, value: object) -> None:
        """Add an event, such as an answer, under a new key."""
        self.put(os.urandom(8).hex(), value)

    def put(self, key: str, value: object) -> None:
        """Set the value of a key."""
        self.put_all({key: value})

    def put_all(self, values: Mapping[str, object]) -> None:
        """Set the values of several keys in one write."""
        if not values:
            return
        self._read_files()
        # A new value must replace the old one even if the clock went back.
        now = max(time.time_ns() // 1000, self._latest_time + 1)
        as_stored = json.loads(json.dumps(dict(values)))
        self.merge(Fact(now, key, value) for key, value in as_stored.items())

    def merge(self, facts: Iterable[Fact]) -> int:
        """Add the facts that are new or later than ours, and return how many there were."""
        self._read_files()
        added = [fact for fact in facts if self._accept(fact)]
        self._unwritten += added
        self.flush()
        return len(added)

    def facts(self) -> list[Fact]:
        """Return the latest fact of each key, oldest first, including other windows' facts."""
        self._read_files()
        return sorted(self._facts.values(), key=lambda fact: (fact.time, fact.key))

    def values(self) -> list[Any]:
        """Return the values, oldest first."""
        return [fact.value for fact in self.facts()]

    def as_dict(self) -> dict[str, Any]:
        """Return the value of each key, oldest first."""
        return {fact.key: fact.value for fact in self.facts()}

    @property
    def is_on_disk(self) -> bool:
        """Whether every fact has been written."""
        return not self._unwritten

    def flush(self) -> None:
        """Write the facts that are only in memory."""
        if not self._unwritten or self._is_read_only():
            return
        # A failed write may leave half a line, so the next one starts a new file.
        path, self._path = self._path, self._new_path()
        with self._notices.writing():
            disk.make_folder(self._folder)
            disk.append(path, dump(self._unwritten))
            disk.give_to_folder_owner(path)
            self._path, self._unwritten = path, []
            disk.sync_later(path)
        # A full disk still lets a file be created, so each retry would leave an empty one.
        with suppress(OSError):
            if os.path.getsize(path) == 0:
                disk.remove(path)

    def combine_files(self) -> None:
        """Replace the files of past days with a single one, once there are many."""
        if len(self._paths()) <= _MAX_FILES or self._is_read_only():
            return
        with suppress(OSError):
            idle = time.time() - _IDLE_SECONDS
            old = [path for path in self._paths() if os.path.getmtime(path) < idle]
            if len(old) > _MAX_FILES:
                facts = [fact for path in old for fact in self._parse(path, disk.read(path))]
                disk.replace(self._new_path(), dump(facts))
                for path in old:
                    disk.remove(path)

    def _new_path(self) -> str:
        return os.path.join(self._folder, f"{self._name}.{os.urandom(8).hex()}{SUFFIX}")

    def _paths(self) -> list[str]:
        own = (name for name in disk.names(self._folder) if journal_name(name) == self._name)
        return [os.path.join(self._folder, name) for name in own]

    def _accept(self, fact: Fact) -> bool:
        """Keep a fact unless its key has one that is as late, and return whether it was kept."""
        if fact.key in self._facts and self._facts[fact.key].time >= fact.time:
            return False
        self._facts[fact.key] = fact
        self._latest_time = max(self._latest_time, fact.time)
        return True

    def _read_files(self) -> None:
        """Read the lines that have been added to any file since the last call."""
        for path in self._paths():
            start = self._bytes_read.get(path, 0)
            try:
                data = disk.read(path)[start:] if os.path.getsize(path) > start else b""
            except FileNotFoundError:  # Another window has combined the files.
                continue
            except OSError as error:
                text = _("{path} cannot be read: {cause}.")
                self._notices.add(path, text.format(path=path, cause=translate(cause_of(error))))
                continue
            self._bytes_read[path] = start + data.rfind(b"\n") + 1
            for fact in self._parse(path, data):
                self._accept(fact)

    def _parse(self, path: str, data: bytes) -> list[Fact]:
        """Return the facts in a file's bytes. Damage is reported once, and a copy is kept."""
        facts, damaged = parse(data)
        copy = f"{path}.damaged"
        if damaged and not os.path.exists(copy):
            with suppress(OSError):
                if not self._is_read_only():
                    disk.replace(copy, disk.read(path))
            text = ngettext(
                "{count} line of {path} is damaged, and is left out.",
                "{count} lines of {path} are damaged, and are left out.",
                damaged,
            )
            self._notices.add(path, text.format(count=format_number(damaged), path=path))
        return facts


class Journals:
    """This gives access to a data folder's journals by name, as in `journals["answers"]`."""

    def __init__(self, folder: str, notices: Notices, is_read_only: Callable[[], bool]) -> None:
        self._folder = os.path.join(folder, FOLDER)
        self._notices, self._is_read_only = notices, is_read_only
        self._opened: dict[str, Journal] = {}

    def __getitem__(self, name: str) -> Journal:
        if name not in self._opened:
            self._opened[name] = Journal(self._folder, name, self._notices, self._is_read_only)
        return self._opened[name]

    def names(self) -> list[str]:
        """Return the names of the journals that are on the disk or in use."""
        stored = map(journal_name, disk.names(self._folder))
        return sorted({*self._opened, *filter(None, stored)})

    @property
    def are_on_disk(self) -> bool:
        """Whether every fact of every journal has been written."""
        return all(journal.is_on_disk for journal in self._opened.values())

    def flush(self) -> None:
        """Retry the writes that have failed so far."""
        for journal in self._opened.values():
            journal.flush()

    def tidy(self) -> None:
        """Delete the leftovers of killed processes, and combine old files."""
        disk.remove_leftovers(self._folder)
        for name in self.names():
            self[name].combine_files()

    def report_newer(self) -> None:
        """Tell the player if a newer release has left a journal, whose facts are left out."""
        for name in filter(is_from_newer_release, disk.names(self._folder)):
            text, path = _("{path} cannot be read: {cause}."), os.path.join(self._folder, name)
            cause = _("it is from a newer version of Minesweeper")
            self._notices.add("newer", text.format(path=path, cause=cause))


def journal_name(file_name: str) -> str:
    """Return the name of the journal that a file belongs to, or "" for any other file."""
    match = _FILE_NAME.fullmatch(file_name)
    return match["journal"] if match and match["version"] == "1" else ""


def is_from_newer_release(file_name: str) -> bool:
    """Return whether a file is a journal's, in a later format than this release reads."""
    match = _FILE_NAME.fullmatch(file_name)
    return match is not None and match["version"] != "1"


def dump(facts: Iterable[Fact]) -> bytes:
    """Return one line for each fact: a checksum, a space and a JSON array."""
    texts = (json.dumps(fact, separators=(",", ":")).encode() for fact in facts)
    return b"".join(b"%08x %s\n" % (zlib.crc32(text), text) for text in texts)


def parse(data: bytes) -> tuple[list[Fact], int]:
    """Return the facts in a journal file, and the number of damaged lines.

    An unfinished last line is not damage, because it may be in the middle of being written.
    """
    facts, damaged = [], 0
    lines = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"\n").split(b"\n")
    for number, line in enumerate(lines, 1):
        if fact := _parse_line(line.strip()):
            facts.append(fact)
        elif line.strip() and number < len(lines):
            damaged += 1
    return facts, damaged


def _parse_line(line: bytes) -> Fact | None:
    checksum, _space, text = line.partition(b" ")
    with suppress(ValueError, TypeError, RecursionError):
        if int(checksum, 16) == zlib.crc32(text):
            stamp, key, value = json.loads(text)
            if isinstance(stamp, int) and isinstance(key, str):
                return Fact(stamp, key, value)
    return None
