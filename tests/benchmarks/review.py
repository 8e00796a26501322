"""Time a review against ms_toollib's odds for the same moves, and see how it grows with the game.

Run it with `python -m tests.benchmarks.review`.
"""

from collections import Counter
from statistics import mean
from time import process_time

import ms_toollib

from minesweeper import Board
from minesweeper.coach.review.game_review import review_of
from minesweeper.coach.review.moments import moments_of
from minesweeper.coach.review.reasons import explain_group
from minesweeper.coach.timing.account import time_account
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED
from minesweeper.formats import load_games
from minesweeper.solver.moves.easy import is_easy
from tests.benchmarks.report import report
from tests.shared import SHARED

THEIR_COVERED = 10
SMALL_SIDE, LARGE_SIDE = 40, 128  # The larger board takes about ten times the moves.


def milliseconds(call, *arguments):
    began = process_time()
    result = call(*arguments)
    return 1000 * (process_time() - began), result


def odds_for_every_opening(record):
    """Return the ms that ms_toollib takes for the odds before each click and chord.

    Only its own calls are timed. It trusts flags, so it is shown none.
    """
    play, (width, _, mines), spent = GameState(record.board), record.board.field, 0
    for move in record.moves:
        tiles = [tile if tile < COVERED else THEIR_COVERED for tile in play.tiles]
        if play.apply(move) and move.verb in (Verb.OPEN, Verb.CHORD):
            grid = [tiles[start : start + width] for start in range(0, len(tiles), width)]
            spent += milliseconds(ms_toollib.cal_probability_onboard, grid, float(mines))[0]
    return spent


def moments_and_account(record):
    moments = list(moments_of(record))
    time_account(record, moments)
    return moments


def real_games():
    ours, theirs, whole, wording, kinds = [], [], [], [], Counter()
    for path in sorted((SHARED / "samples" / "archive").glob("expert_*")):
        record = next(load_games(str(path)))
        spent, moments = milliseconds(moments_and_account, record)
        ours.append(spent)
        theirs.append(odds_for_every_opening(record))
        spent, review = milliseconds(review_of, record)
        whole.append(spent)
        wording += [milliseconds(explain_group, group)[0] for group in review.groups]
        kinds.update(moment.kind.value for moment in moments)
    report("Moments and time account, against ms_toollib", mean(ours), mean(theirs), at_most=0.4)
    print(f"  {len(ours)} games: " + ", ".join(f"{n} {kind}" for kind, n in kinds.items()))
    print(f"  with the summary and the advice: {mean(whole):.0f} ms")
    print(f"  a moment's words and proof: {mean(wording):.0f} ms, slowest {max(wording):.0f} ms")


def won_game(side, seed):
    """Return a win on a square board with 20% mines, by a player who is lucky when stuck.

    The player sweeps the board for easy cells. If there are none, it opens the first safe cell.
    """
    board = Board.random(side, side, side * side // 5, start=(0, 0), seed=seed)
    play = GameState(board, [Move(0, Verb.OPEN, (0, 0))])
    field, waiting = play.field, [at for at in range(side * side) if at not in board.mined]

    def click(index):
        play.apply(Move(800 + 300 * len(play.moves), Verb.OPEN, field.cell_at(index)))

    while waiting := [at for at in waiting if play.tiles[at] == COVERED]:
        made = len(play.moves)
        for at in waiting:
            if play.tiles[at] == COVERED and is_easy(field, play.tiles, at):
                click(at)
        if len(play.moves) == made:
            click(waiting[0])
    return Record(board, tuple(play.moves))


def growth():
    """Report the cost of a move in a long game against a short one. 1.5 is fifteen times in ten."""
    costs = []
    for side, games in ((SMALL_SIDE, 10), (LARGE_SIDE, 2)):
        records = [won_game(side, seed) for seed in range(games)]
        spent = sum(milliseconds(review_of, record)[0] for record in records)
        moves = sum(len(record.moves) for record in records)
        costs.append(1000 * spent / moves)
        print(f"  {side}x{side}: {moves // games} moves and {spent / games:.0f} ms a game")
    report("A move's review in a game ten times as long", costs[1], costs[0], "us", at_most=1.5)


def main():
    real_games()
    growth()


if __name__ == "__main__":
    main()
