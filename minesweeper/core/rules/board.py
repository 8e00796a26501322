"""Where the mines are."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property

from minesweeper.core.rules.field import MAX_SIDE, Cell, Field, neighbours, whole_number
from minesweeper.core.text.plain_text import rows


class Board:
    """A layout of mines. Boards with the same layout are equal, and `str` gives board text.

    >>> print(Board.parse("*..\\n..*"))
    *..
    ..*
    """

    def __init__(self, width: int, height: int, mines: Iterable[Cell]) -> None:
        field = Field(width, height, 0).checked()
        if not isinstance(mines, Iterable):
            raise TypeError(f"expected the mines as cells (x, y), not {type(mines).__name__}")
        # The mines by index.
        self.mined = frozenset(field.index_of(mine, "the mine at") for mine in mines)
        self._field = field._replace(mines=len(self.mined))

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read board text: a row a line, `*` for a mine and `.` for a safe cell."""
        if not isinstance(text, str):
            raise TypeError(f"expected board text as a str, not {type(text).__name__}")
        lines = rows(text, MAX_SIDE + 1)
        if not lines:
            raise ValueError("the board is empty: expected rows of '*' and '.'")
        if len(lines) > MAX_SIDE:
            raise ValueError(f"the board's height is over the limit of {MAX_SIDE} rows")
        width = len(lines[0][1])
        for number, row in lines:
            if stray := row.strip("*."):
                raise ValueError(
                    f"line {number}: {stray[0]!r} is neither '*' (a mine) nor '.' (a safe cell)"
                )
            if len(row) != width:
                raise ValueError(f"line {number} has {len(row)} cells, but the first has {width}")
        Field(width, len(lines), 0).checked()
        mines = [
            (x, y) for y, (_, row) in enumerate(lines) for x, sign in enumerate(row) if sign == "*"
        ]
        return cls(width, len(lines), mines)

    @classmethod
    def random(
        cls,
        width: int,
        height: int,
        mines: int,
        start: Cell | None = None,
        seed: int | None = None,
    ) -> Board:
        """A uniformly random board whose 3×3 around `start` is clear."""
        field = Field(width, height, mines).checked()
        picked = pick(field.spots(start), field.mines, seeded_random(seed))
        return cls(width, height, map(field.cell_at, picked))

    @property
    def width(self) -> int:
        return self._field.width

    @property
    def height(self) -> int:
        return self._field.height

    @property
    def mines(self) -> frozenset[Cell]:
        return self._mines

    @property
    def field(self) -> Field:
        return self._field

    @cached_property
    def _mines(self) -> frozenset[Cell]:
        return frozenset(map(self._field.cell_at, self.mined))

    @cached_property
    def numbers(self) -> bytes:
        """For each index, how many mines are around it."""
        around = neighbours(self.width, self.height)
        counts = bytearray(self._field.area)
        for mine in self.mined:
            for index in around[mine]:
                counts[index] += 1
        return bytes(counts)

    def __str__(self) -> str:
        return "\n".join(
            "".join("*" if (x, y) in self._mines else "." for x in range(self.width))
            for y in range(self.height)
        )

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._field, self.mined) == (other._field, other.mined)

    def __hash__(self) -> int:
        return hash((self._field, self.mined))


def seeded_random(seed: int | None) -> Callable[[], float]:
    """Random floats in [0, 1): the one sequence that Python keeps the same in every version."""
    from random import Random  # Not needed until the first click, so kept out of start-up.

    seed = None if seed is None else whole_number(seed, "seed")
    # Python drops an integer seed's sign, but not a text's.
    return Random(seed if seed is None or seed >= 0 else str(seed)).random


def pick(spots: list[int], count: int, roll: Callable[[], float]) -> list[int]:
    """`count` of `spots`, uniformly. Reorders `spots`, which stays fit for another pick."""
    total = len(spots)
    for taken in range(count):
        other = taken + int(roll() * (total - taken))
        spots[taken], spots[other] = spots[other], spots[taken]
    return spots[:count]
