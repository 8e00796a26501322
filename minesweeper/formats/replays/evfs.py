"""EVFS (.evfs), in which Metasweeper keeps a run of games, each a whole EVF file. Read only."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.core.record.record import Record
from minesweeper.formats.binary import ByteReader
from minesweeper.formats.replays import evf

MAX_GAMES = 10_000


class ReplaySet:
    """The games of a file, each played only when it is reached."""

    def __init__(self, games: list[bytes]) -> None:
        self._games = games

    def __len__(self) -> int:
        return len(self._games)

    def game(self, index: int) -> Record:
        try:
            return evf.read(self._games[index])
        except ValueError as error:
            raise ValueError(f"game {index + 1} of {len(self)}: {error}") from None

    def __iter__(self) -> Iterator[Record]:
        """Every game that can be read, and only then a ValueError about any that cannot."""
        faults = []
        for index in range(len(self)):
            try:
                yield self.game(index)
            except ValueError as error:
                faults.append(str(error))
        if faults:
            others = f" ({len(faults)} games cannot be read)" if faults[1:] else ""
            raise ValueError(faults[0] + others)


def read(data: bytes) -> ReplaySet:
    cursor = ByteReader(data, "the header")
    if version := cursor.byte():
        raise ValueError(
            f"not an EVFS file, or a newer one: its version is {version}, where only 0 is known"
        )
    checksum_bytes = cursor.number(2)
    games: list[bytes] = []
    while cursor.at < len(data):
        if len(games) == MAX_GAMES:
            raise ValueError(f"the file is over the limit of {MAX_GAMES:,} games")
        cursor.part = f"game {len(games) + 1}"
        cursor.string()  # The name that the game's own file would have.
        games.append(cursor.take(cursor.number(4)))
        cursor.take(checksum_bytes)
    if not games:
        raise ValueError("the file holds no game")
    return ReplaySet(games)
