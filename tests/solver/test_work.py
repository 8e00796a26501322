"""These tests check the counting of work, and that long work can be run in slices."""

import pytest

from minesweeper import Board
from minesweeper.solver.deal.dealer import no_guess_board
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.task import Task
from minesweeper.solver.work import Work, WorkLimitReached
from tests.solver.support.reference import showing


def test_work_may_reach_its_limit_but_not_pass_it():
    work = Work(10)
    work.spend(10)
    with pytest.raises(WorkLimitReached, match="10 steps"):
        work.spend()


@pytest.mark.parametrize("length", [3, 30_000])
def test_a_paced_loop_gives_every_item_and_pays_for_each(length):
    work = Work()
    assert list(work.paced(range(length), 2)) == list(range(length))
    assert work.spent == 2 * length


def odds_of_a_lattice():
    return probabilities(showing(Board.random(30, 16, 99, seed=1), lambda x, y: x % 2 and y % 2))


def first_guess():
    position = showing(Board.random(100, 100, 2000, seed=1), lambda x, y: False)
    return best_guess(position, probabilities(position))


def dense_board():
    return no_guess_board(30, 16, 170, (0, 0), seed=1)


@pytest.mark.parametrize("long_work", [odds_of_a_lattice, first_guess, dense_board])
def test_long_work_can_be_run_in_slices(long_work):
    task, slices = Task(long_work), 1
    while not task.run_for(0):
        slices += 1
    assert slices > 10
    assert task.result() == long_work()
