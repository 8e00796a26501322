"""What the player sees: numbers, covered cells and flags, but not the mines."""

from __future__ import annotations

import re

from minesweeper.core.rules.field import Field, neighbours
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.core.text.plain_text import rows

_SIGNS = "012345678HF"
# Saved games of other programs give away mines with `?` and `M`. Here they are only covered.
_TILES = {**{sign: tile for tile, sign in enumerate(_SIGNS)}, "?": COVERED, "M": COVERED}
_HEADER = r"(?i)([0-9]{1,9})[x×]([0-9]{1,9})[x×]([0-9]{1,9})"


class ImpossiblePosition(ValueError):
    """No layout of mines fits the position."""


class Position:
    """A board as its player sees it. Equal positions are equal, and `str` gives position text.

    >>> Position.parse("2x1x1\\n1H").width
    2
    """

    def __init__(self, field: Field, tiles: bytes) -> None:
        self._field = field
        self._tiles = tiles

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read position text: `WIDTHxHEIGHTxMINES`, then rows of `0`-`8`, `H` and `F`."""
        if not isinstance(text, str):
            raise TypeError(f"expected position text as a str, not {type(text).__name__}")
        lines = rows(text, 258)
        if not lines:
            raise ValueError("the position is empty: expected a line such as 30x16x99, then rows")
        (number, first), *lines = lines
        header = re.fullmatch(_HEADER, first)
        if header is None:
            raise ValueError(
                f"line {number}: expected WIDTHxHEIGHTxMINES, such as 30x16x99, not {first[:20]!r}"
            )
        field = Field(*map(int, header.groups())).checked()
        if len(lines) != field.height:
            found = "more" if len(lines) > field.height else len(lines)
            raise ValueError(f"the height is {field.height} rows, but {found} follow")
        position = cls(field, tiles_of(lines, field.width))
        check_room(position)
        return position

    @property
    def width(self) -> int:
        return self._field.width

    @property
    def height(self) -> int:
        return self._field.height

    @property
    def field(self) -> Field:
        return self._field

    @property
    def tiles(self) -> bytes:
        """For each index, a number, COVERED or FLAG."""
        return self._tiles

    def __str__(self) -> str:
        width, height, mines = self._field
        signs = "".join(_SIGNS[tile] for tile in self._tiles)
        lines = (signs[start : start + width] for start in range(0, len(signs), width))
        return "\n".join((f"{width}x{height}x{mines}", *lines))

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._field, self._tiles) == (other._field, other._tiles)

    def __hash__(self) -> int:
        return hash((self._field, self._tiles))


def check_room(position: Position) -> None:
    """Refuse what is impossible at a glance. Deeper contradictions are for the solver."""
    tiles = position.tiles
    for index, around in enumerate(neighbours(position.width, position.height)):
        if 0 < tiles[index] < COVERED:
            room = sum(tiles[near] >= COVERED for near in around)
            if room < tiles[index]:
                raise ImpossiblePosition(
                    f"impossible position: the {tiles[index]} at {position.field.cell_at(index)} "
                    f"has only {room} covered cell{'s' * (room != 1)} around it"
                )
    covered = tiles.count(COVERED) + tiles.count(FLAG)
    if covered < position.field.mines:
        raise ImpossiblePosition(
            f"impossible position: the mine count is {position.field.mines}, "
            f"but the covered cells number only {covered}"
        )


# A question mark, or a mine that was hit, is no knowledge that position text can hold.
_SEEN = bytes(tile if tile <= FLAG else COVERED for tile in range(256))


def position_of(field: Field, tiles: bytes | bytearray) -> Position:
    """The position behind any tiles of a game."""
    return Position(field, bytes(tiles).translate(_SEEN))


def tiles_of(lines: list[tuple[int, str]], width: int) -> bytes:
    """The tiles in the numbered rows of position text."""
    return b"".join(_row(number, row, width) for number, row in lines)


def _row(number: int, row: str, width: int) -> bytes:
    if len(row) != width:
        raise ValueError(f"line {number} has {len(row)} cells, but the width is {width}")
    for sign in row:
        if sign.upper() not in _TILES:
            raise ValueError(f"line {number}: {sign!r} is not 0-8, H (covered) or F (flagged)")
    return bytes(_TILES[sign] for sign in row.upper())
