"""Measure how many classic Expert games a player wins by following the hints.

Run it with: python -m tests.benchmarks.win_rate [GAMES [SEED]]

A hint gives a safe cell whenever there is one. The order in which safe cells are opened does not
change the position in which a guess is needed, so this opens them all at once, which is faster.
"""

import math
import sys
import time

from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import LEVELS
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.work import Work

START = (3, 3)
TARGET = 0.53


def wins(board, start, guess=best_guess):
    """Return whether logic wins the board, calling `guess` whenever no cell is safe."""
    grid = BitGrid(board.width, board.height)
    mines = grid.set_of(map(grid.place_of, board.mines))
    play = Playout(grid, mines, grid.place_of(start), Work(10**9))
    while not play.solve():
        tiles = bytearray([COVERED]) * board.field.area
        for place in places(play.opened):
            index = place - place // grid.stride
            tiles[index] = board.numbers[index]
        position = Position(board.field, bytes(tiles))
        cell = guess(position, probabilities(position))
        if cell in board.mines:
            return False
        play.discover(1 << grid.place_of(cell))
    return True


def main(games=10_000, first_seed=0):
    times = []

    def timed_guess(position, odds):
        began = time.process_time()
        cell = best_guess(position, odds)
        times.append(1000 * (time.process_time() - began))
        return cell

    seeds = range(first_seed, first_seed + games)
    boards = (Board.random(*LEVELS["expert"], START, seed) for seed in seeds)
    won = sum(wins(board, START, timed_guess) for board in boards)
    rate = won / games
    print(
        f"Won {won} of {games} Expert games from {START}: {rate:.2%}, "
        f"standard error {math.sqrt(rate * (1 - rate) / games):.2%} "
        f"(at least {TARGET:.0%}: {'met' if rate >= TARGET else 'MISSED'})"
    )
    if times:
        times.sort()
        print(
            f"{len(times)} guesses: median {times[len(times) // 2]:.0f} ms, "
            f"mean {sum(times) / len(times):.0f} ms, slowest {times[-1]:.0f} ms"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
