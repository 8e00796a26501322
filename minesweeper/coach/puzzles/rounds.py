"""Play a board by logic, a round at a time, to find positions from the middle of a game."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.work import Work


def playout_of(board: Board, opened: list[Cell]) -> Playout:
    """Return a playout of `board` in which these safe cells, at least one, are open."""
    grid = BitGrid(board.width, board.height)
    mines = grid.set_of(map(grid.place_of, board.mines))
    game = Playout(grid, mines, grid.place_of(opened[0]), Work())
    game.discover(grid.set_of(map(grid.place_of, opened)))
    return game


def tiles_of(board: Board, game: Playout) -> bytes:
    """Return the tiles of a playout, with a flag on every mine that it has found."""
    undiscovered = game.safe | game.mines
    return bytes(
        number if game.opened >> place & 1 else COVERED if undiscovered >> place & 1 else FLAG
        for place, number in zip(places(game.grid.everything), board.numbers, strict=True)
    )


def easy_rounds(board: Board, game: Playout) -> Iterator[bytes]:
    """Play by single numbers until they run out, and yield the tiles before each round.

    A round opens all the cells that one number proves safe. Blank areas spread within the round,
    as they do in a game.
    """
    grid = game.grid
    spread = grid.spread
    blanks = grid.everything & ~spread(grid.set_of(map(grid.place_of, board.mines)))
    while True:
        while beside_blanks := game.safe & spread(game.opened & blanks):
            game.discover(beside_blanks)
        game.discover(game.mines & spread(game.opened & ~spread(game.safe)))
        safe = game.safe & spread(game.opened & ~spread(game.mines))
        if not safe:
            return
        yield tiles_of(board, game)
        game.discover(safe)
