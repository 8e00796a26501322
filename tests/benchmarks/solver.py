"""Time the odds and the dealing against ms_toollib, a Rust library.

Run it with: python -m tests.benchmarks.solver
"""

import time
import tracemalloc

import ms_toollib

from minesweeper import Board, Game
from minesweeper.core.metrics.basic import bbbv
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.deal.dealer import hard_board, no_guess_board
from minesweeper.solver.odds.chances import probabilities
from tests.benchmarks.report import report

EXPERT = LEVELS["expert"]
LARGE = Field(100, 100, 2000)
THEIR_COVERED = 10


def played_positions(field, seed):
    """Yield the position at each turn of a game.

    A turn opens all the safe cells. If there are none, it opens the safest cell that has no mine.
    """
    board = Board.random(*field, (3, 3), seed)
    game = Game(board)
    game.open(3, 3)
    while game.status == "playing":
        yield game.position
        odds = probabilities(game.position)
        safe = [cell for cell, risk in odds.items() if risk == 0]
        for cell in safe or [min(sorted(odds.keys() - board.mines), key=odds.get)]:
            game.open(*cell)


def timed(call, *arguments):
    """Call a function. Return the processor time it took in milliseconds, and its result."""
    began = time.process_time()
    result = call(*arguments)
    return 1000 * (time.process_time() - began), result


def compare_odds(name, positions, faster):
    ours = theirs = 0.0
    for position in positions:
        width, _, mines = position.field
        tiles = [THEIR_COVERED if tile >= COVERED else tile for tile in position.tiles]
        grid = [tiles[first : first + width] for first in range(0, len(tiles), width)]
        ours += timed(probabilities, position)[0]
        theirs += timed(ms_toollib.cal_probability_onboard, grid, float(mines))[0]
    count = len(positions)
    report(f"Odds, {count} {name} positions", ours / count, theirs / count, faster=faster)


def peak_megabytes(position):
    tracemalloc.start()
    probabilities(position)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def compare_dealing(count=1000):
    width, height, mines = EXPERT
    x, y = EXPERT.centre
    ours = theirs = clicks = 0
    for seed in range(count):
        ms, board = timed(no_guess_board, width, height, mines, (x, y), seed)
        ours += ms
        clicks += bbbv(board)
        theirs += timed(ms_toollib.laymine_solvable, height, width, mines, y, x)[0]
    report(f"No-guess Expert, {count} boards", ours / count, theirs / count, faster=1.5)
    print(f"Our boards' mean 3BV is {clicks / count:.1f}")


def compare_hard_dealing(count=200):
    width, height, mines = EXPERT
    x, y = EXPERT.centre
    ours = theirs = 0
    for seed in range(count):
        ours += timed(hard_board, EXPERT, (x, y), seed)[0]
        theirs += timed(ms_toollib.laymine_solvable, height, width, mines, y, x)[0]
    report(f"Hard Expert, {count} boards", ours / count, theirs / count, at_most=15)


def main():
    expert = [position for seed in range(60) for position in played_positions(EXPERT, seed)]
    compare_odds("Expert", expert, faster=2)
    large = [position for seed in range(2) for position in played_positions(LARGE, seed)][4::8]
    compare_odds("100x100", large, faster=20)
    peak = max(map(peak_megabytes, large))
    report("Odds, 100x100, peak memory against the limit", peak, 100, unit="MB", at_most=1)
    compare_dealing()
    compare_hard_dealing()


if __name__ == "__main__":
    main()
