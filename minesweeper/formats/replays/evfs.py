"""This module reads EVFS (.evfs), Metasweeper's set of games, each a whole EVF file."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.core.record.record import Record
from minesweeper.formats.binary import ByteReader
from minesweeper.formats.replays import evf
from minesweeper.language import Message, PluralMessage

MAX_GAMES = 10_000


class ReplaySet:
    """A replay set holds the games of one file, and reads each only when it is asked for."""

    def __init__(self, games: list[bytes]) -> None:
        self._games = games

    def __len__(self) -> int:
        return len(self._games)

    def game(self, index: int) -> Record:
        """Read one game, counting from 0. Raises ValueError if it is damaged."""
        try:
            return evf.read(self._games[index])
        except ValueError as cause:
            raise ValueError(
                Message(
                    "game {number} of {total}: {cause}",
                    number=index + 1,
                    total=len(self),
                    cause=cause,
                )
            ) from None

    def __iter__(self) -> Iterator[Record]:
        """Yield every game that can be read. Then raise ValueError if any could not be."""
        errors = []
        for index in range(len(self)):
            try:
                yield self.game(index)
            except ValueError as error:
                errors.append(error.args[0])
        if len(errors) > 1:
            raise ValueError(
                PluralMessage(
                    "{cause} ({count} game cannot be read)",
                    "{cause} ({count} games cannot be read)",
                    len(errors),
                    cause=errors[0],
                )
            )
        if errors:
            raise ValueError(errors[0])


def read(data: bytes) -> ReplaySet:
    reader = ByteReader(data)
    if version := reader.byte():
        raise ValueError(
            Message(
                "not an EVFS file, or a newer one: its version is {version}, where only 0 is known",
                version=version,
            )
        )
    checksum_bytes = reader.number(2)
    games: list[bytes] = []
    while reader.at < len(data):
        if len(games) == MAX_GAMES:
            # Translators: {limit:,} is written with commas. Use {limit} for plain digits.
            raise ValueError(
                Message("the file is over the limit of {limit:,} games", limit=MAX_GAMES)
            )
        try:
            reader.string()  # The name that the game's own file would have.
            game = reader.take(reader.number(4))
            reader.take(checksum_bytes)
        except ValueError:
            raise ValueError(
                Message(
                    "the file is cut short or damaged: it ends within game {number}",
                    number=len(games) + 1,
                )
            ) from None
        games.append(game)
    if not games:
        raise ValueError(Message("the file holds no game"))
    return ReplaySet(games)
