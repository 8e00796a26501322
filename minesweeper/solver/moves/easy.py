"""Decide whether a move is easy, which means that single numbers prove it in a short chain.

Some mines need no proof, because a player sees them at a glance: those that are already flagged,
and those beside a number that has no other covered cell. A chain starts from these. Each link is
one number that either has all its mines, or needs all the covered cells that it has left.

The search works backwards from the cell in question and looks only at the numbers near it, so it
costs the same on a board of any size.
"""

from __future__ import annotations

from collections.abc import Container

from minesweeper.core.rules.field import Field, neighbours
from minesweeper.core.rules.tiles import COVERED

LONGEST_EASY_CHAIN = 4

Chain = frozenset[int]  # The indexes of the numbers that a proof reads.


def is_easy(
    field: Field,
    tiles: bytes | bytearray,
    index: int,
    as_mine: bool = False,
    known_mines: Container[int] = (),
) -> bool:
    """Tell whether a short chain proves that the covered cell at `index` is safe, or a mine."""
    return easy_chain(field, tiles, index, as_mine, known_mines) is not None


def easy_chain(
    field: Field,
    tiles: bytes | bytearray,
    index: int,
    as_mine: bool = False,
    known_mines: Container[int] = (),
) -> Chain | None:
    """Return the numbers that make a cell easy, or None if it is not. An obvious mine has none."""
    search = _ChainSearch(field, tiles, known_mines)
    # Most moves take one number, so the shallow searches come first.
    for depth in range(1, LONGEST_EASY_CHAIN + 1):
        chain = search.chain(index, as_mine, depth)
        if chain is not None and len(chain) <= LONGEST_EASY_CHAIN:
            return chain
    return None


class _ChainSearch:
    """This finds short chains in one position, and remembers what it has worked out."""

    def __init__(self, field: Field, tiles: bytes | bytearray, known_mines: Container[int]) -> None:
        self._around = neighbours(field.width, field.height)
        self._tiles = tiles
        self._known_mines = known_mines
        self._covered: dict[int, list[int]] = {}
        self._chains: dict[tuple[int, bool, int], Chain | None] = {}

    def chain(self, index: int, as_mine: bool, depth: int) -> Chain | None:
        """Return the shortest chain found that settles a cell, at most `depth` links deep."""
        key = index, as_mine, depth
        if key not in self._chains:
            self._chains[key] = self._find_chain(index, as_mine, depth)
        return self._chains[key]

    def _find_chain(self, index: int, as_mine: bool, depth: int) -> Chain | None:
        if depth == 0:
            return frozenset() if as_mine and self._is_obvious_mine(index) else None
        shallower = self.chain(index, as_mine, depth - 1)
        if shallower is not None:
            return shallower
        chains = []
        for near in self._around[index]:
            if self._tiles[near] < COVERED and (
                chain := self._chain_through(near, index, as_mine, depth)
            ):
                if len(chain) == 1:
                    return chain
                chains.append(chain)
        return min(chains, key=len, default=None)

    def _chain_through(self, number: int, index: int, as_mine: bool, depth: int) -> Chain | None:
        """Return a chain in which the open cell `number` is the last link."""
        covered, mines = self._covered_around(number), self._tiles[number]
        # The cell is safe once all the number's mines are found among its other cells. It is a
        # mine once all the number's safe cells are.
        needed = len(covered) - mines if as_mine else mines
        may_fail = len(covered) - 1 - needed
        links = {number}
        for other in covered:
            if other == index or not needed:
                continue
            if (chain := self.chain(other, not as_mine, depth - 1)) is not None:
                links |= chain
                needed -= 1
            elif (may_fail := may_fail - 1) < 0:
                break
        return None if needed else frozenset(links)

    def _is_obvious_mine(self, index: int) -> bool:
        if index in self._known_mines:
            return True
        tiles = self._tiles
        return any(
            tiles[near] < COVERED and tiles[near] == len(self._covered_around(near))
            for near in self._around[index]
        )

    def _covered_around(self, index: int) -> list[int]:
        if index not in self._covered:
            tiles = self._tiles
            self._covered[index] = [near for near in self._around[index] if tiles[near] >= COVERED]
        return self._covered[index]
