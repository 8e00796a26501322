"""This module plays a game that the tests of the review's screens share."""

from functools import cache

from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.solver import hint, no_guess_board

FIRST_CLICK = (4, 4)
SLOW_MOVE = 4


@cache
def slow_win():
    """Return a Beginner win with one wasted click, and one long look before `SLOW_MOVE`."""
    board = no_guess_board(9, 9, 10, start=FIRST_CLICK, seed=2)
    play = GameState(board, [Move(0, Verb.OPEN, FIRST_CLICK), Move(400, Verb.OPEN, FIRST_CLICK)])
    while not play.is_over:
        ms = play.moves[-1].ms + (5000 if len(play.moves) == SLOW_MOVE else 400)
        play.apply(Move(ms, Verb.OPEN, hint(play.position).cell))
    return Record(board, tuple(play.moves))
