"""Read the records in a damaged SQLite file, one page at a time.

SQLite itself cannot reach a good page once the page that points to it is damaged, so this looks
at every page in the file. The format is described at https://www.sqlite.org/fileformat2.html.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

_PAGE_SIZE = 4096  # This is SQLite's default, which the game has always used.
_FILE_HEADER_SIZE = 100
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
# A record's header gives each value's type. These types are integers of so many bytes.
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT, _FIRST_BLOB = 7, 12
# A longer record continues on other pages, and keeps at least `_MIN_LOCAL` bytes on its own.
_MAX_LOCAL, _MIN_LOCAL = _PAGE_SIZE - 35, (_PAGE_SIZE - 12) * 32 // 255 - 23
_LONGEST_INDEX_HEADER = 4


class FoundRecord(NamedTuple):
    """This is a table's row, or an index's entry, which has no rowid."""

    rowid: int | None
    values: tuple[Any, ...]


class PageReader:
    """This yields every row of a file, and the index entries that have at most three values."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._used: set[int] = set()  # The numbers of the pages that made sense, from 1.

    def pages(self) -> Iterator[list[FoundRecord]]:
        """Yield the records of each page. A record that cannot be read is left out."""
        self._used = self._free_pages()  # They may still hold deleted rows.
        for number in range(1, len(self._data) // _PAGE_SIZE + 1):
            if number not in self._used:
                yield self._records_on(number)

    @property
    def bad_pages(self) -> int:
        """How many pages were missing or made no sense, once `pages` has ended."""
        count = max(len(self._data) // _PAGE_SIZE, _number(self._data, 28, 4), 2)
        return count - len(self._used)

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]

    def _free_pages(self) -> set[int]:
        """Return the pages that are not in use, or none if their list is damaged."""
        free: set[int] = set()
        trunk, count = _number(self._data, 32, 4), _number(self._data, 36, 4)
        while trunk and trunk not in free:
            page = self._page(trunk)
            leaves = min(_number(page, 4, 4), _PAGE_SIZE // 4)
            free.update([trunk, *(_number(page, 8 + 4 * leaf, 4) for leaf in range(leaves))])
            trunk = _number(page, 0, 4)
        return free if len(free) == count else set()

    def _records_on(self, number: int) -> list[FoundRecord]:
        page = self._page(number)
        header = _FILE_HEADER_SIZE if number == 1 else 0
        kind = page[header]
        if kind not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            return []
        self._used.add(number)
        if kind == _TABLE_BRANCH:
            return []
        pointers = header + (12 if kind == _INDEX_BRANCH else 8)
        records = []
        for cell in range(min(_number(page, header + 3, 2), _PAGE_SIZE // 6)):
            start = _number(page, pointers + 2 * cell, 2)
            with suppress(IndexError, ValueError, struct.error):
                if kind == _TABLE_LEAF:
                    records.append(self._row_at(page, start))
                    continue
                size, start = _varint(page, start + (4 if kind == _INDEX_BRANCH else 0))
                if page[start] <= _LONGEST_INDEX_HEADER:
                    records.append(FoundRecord(None, _values(page[start : start + size])))
        return records

    def _row_at(self, page: bytes, start: int) -> FoundRecord:
        size, start = _varint(page, start)
        rowid, start = _varint(page, start)
        if size <= _MAX_LOCAL:
            return FoundRecord(rowid, _values(page[start : start + size]))
        local = _MIN_LOCAL + (size - _MIN_LOCAL) % (_PAGE_SIZE - 4)
        local = local if local <= _MAX_LOCAL else _MIN_LOCAL
        record, following = page[start : start + local], _number(page, start + local, 4)
        seen = set()
        while following not in seen and (overflow := self._page(following)):
            seen.add(following)
            record, following = record + overflow[4:], _number(overflow, 0, 4)
        values = _values(record[:size])
        self._used.update(seen)
        return FoundRecord(rowid, values)


def _number(data: bytes, start: int, size: int) -> int:
    return int.from_bytes(data[start : start + size], "big")


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """Return a number that is stored in seven bits a byte, and the place after it."""
    value = 0
    for place in range(start, start + 8):
        value = value << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return value, place + 1
    raise ValueError(value)


def _values(record: bytes) -> tuple[Any, ...]:
    """Return a record's values. Raise ValueError if they do not fill it exactly."""
    header_end, place = _varint(record, 0)
    start = header_end
    values: list[Any] = []
    while place < header_end:
        kind, place = _varint(record, place)
        size = 0
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
        elif kind in _INTEGER_SIZES:
            size = _INTEGER_SIZES[kind]
            values.append(int.from_bytes(record[start : start + size], "big", signed=True))
        elif kind == _FLOAT:
            size = 8
            values.append(struct.unpack_from(">d", record, start)[0])
        elif kind >= _FIRST_BLOB:
            size = (kind - _FIRST_BLOB) // 2
            data = record[start : start + size]
            values.append(data.decode(errors="replace") if kind % 2 else data)
        else:
            raise ValueError(kind)
        start += size
    if start != len(record):
        raise ValueError(start)
    return tuple(values)
