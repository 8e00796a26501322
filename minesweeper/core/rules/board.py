"""This module holds a board, which says where the mines are, and lays mines at random."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

from minesweeper.core.rules.field import MAX_SIDE, Cell, Field, neighbours, whole_number
from minesweeper.core.text.plain_text import numbered_lines
from minesweeper.language import N_, Message, PluralMessage

_MINE_OUTSIDE = N_("the mine at {cell} is outside the {width}x{height} board")


class Board:
    """A board is a layout of mines. Equal layouts are equal, and `str` gives board text.

    >>> print(Board.parse("*..\\n..*"))
    *..
    ..*
    """

    def __init__(self, width: int, height: int, mines: Iterable[Cell]) -> None:
        field = Field(width, height, 0).checked()
        if not isinstance(mines, Iterable):
            raise TypeError(f"expected the mines as cells (x, y), not {type(mines).__name__}")
        # `mined` holds the indexes of the mines, and `mines` their cells.
        self.mined = frozenset(field.index_of(mine, _MINE_OUTSIDE) for mine in mines)
        self._field = field._replace(mines=len(self.mined))

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read board text: one line for each row, `*` for a mine and `.` for a safe cell."""
        if not isinstance(text, str):
            raise TypeError(f"expected board text as a str, not {type(text).__name__}")
        lines = numbered_lines(text, MAX_SIDE + 1)
        if not lines:
            raise ValueError(Message("the board is empty: expected rows of '*' and '.'"))
        if len(lines) > MAX_SIDE:
            raise ValueError(
                Message("the board's height is over the limit of {limit} rows", limit=MAX_SIDE)
            )
        width = len(lines[0][1])
        for number, row in lines:
            if stray := row.strip("*."):
                raise ValueError(
                    Message(
                        "line {line}: {sign!r} is neither '*' (a mine) nor '.' (a safe cell)",
                        line=number,
                        sign=stray[0],
                    )
                )
            if len(row) != width:
                raise ValueError(
                    PluralMessage(
                        "line {line} has {count} cell, but the first has {width}",
                        "line {line} has {count} cells, but the first has {width}",
                        len(row),
                        line=number,
                        width=width,
                    )
                )
        Field(width, len(lines), 0).checked()
        mines = [
            (x, y)
            for y, (_number, row) in enumerate(lines)
            for x, sign in enumerate(row)
            if sign == "*"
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
        """Lay the mines uniformly at random, but none in the 3×3 around `start`."""
        field = Field(width, height, mines).checked()
        picked = pick(field.mine_candidates(start), field.mines, seeded_random(seed))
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
        """Return, for each index, how many mines are around that cell."""
        around = neighbours(self.width, self.height)
        counts = bytearray(self._field.area)
        for mine in self.mined:
            for index in around[mine]:
                counts[index] += 1
        return bytes(counts)

    def __str__(self) -> str:
        signs, width = ["."] * self._field.area, self.width
        for index in self.mined:
            signs[index] = "*"
        return "\n".join("".join(signs[at : at + width]) for at in range(0, len(signs), width))

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._field, self.mined) == (other._field, other.mined)

    def __hash__(self) -> int:
        return hash((self._field, self.mined))


def seeded_random(seed: int | None) -> Callable[[], float]:
    """Return a function that gives random floats from 0 up to 1.

    It is the only part of `random` that Python promises to keep the same in every version, so a
    seed always gives the same board.
    """
    seed = None if seed is None else whole_number(seed, "seed")
    # Random(-5) is the same as Random(5), so a negative seed is passed as text.
    return Random(seed if seed is None or seed >= 0 else str(seed)).random


def pick(candidates: list[int], count: int, next_random: Callable[[], float]) -> list[int]:
    """Return `count` of the candidates, chosen uniformly at random.

    This shuffles the list in place. The shuffled list can be used for another pick.
    """
    total = len(candidates)
    for taken in range(count):
        other = taken + int(next_random() * (total - taken))
        candidates[taken], candidates[other] = candidates[other], candidates[taken]
    return candidates[:count]
