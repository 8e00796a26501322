"""These tests check the best guess against perfect play."""

from functools import cache

import pytest

from minesweeper import Board, Game, Position
from minesweeper.core.rules.field import LEVELS
from minesweeper.solver import hint
from minesweeper.solver.odds import guess
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from tests.benchmarks.win_rate import wins
from tests.solver.support.reference import all_layouts, showing, small_position, wins_by_first_move
from tests.solver.support.sizes import quick_and_slow, slow


def guess_in(position):
    return best_guess(position, probabilities(position))


@cache
def solved_forced_guesses(most_cells):
    """List small positions with no safe cell, each with its odds and its wins by first move."""
    solved = []
    for seed in range(700):
        position = small_position(seed, most_cells)
        odds = probabilities(position)
        if 0 < min(odds.values(), default=0) < 1 and len(all_layouts(position)) <= 40:
            solved.append((position, odds, wins_by_first_move(position)))
    return solved


@quick_and_slow("most_cells", 8, 12)
def test_a_small_ending_is_played_perfectly(most_cells):
    beats_the_safest = 0
    for position, odds, won in solved_forced_guesses(most_cells):
        assert won[best_guess(position, odds)] == max(won.values()), position
        beats_the_safest += won[min(odds, key=odds.get)] < max(won.values())
    assert beats_the_safest > 5


@quick_and_slow("most_cells", 8, 12)
def test_looking_ahead_wins_more_than_the_safest_cell(most_cells, monkeypatch):
    monkeypatch.setattr(guess, "ENDING_LIMIT", 0)
    ahead = safest = 0
    for position, odds, won in solved_forced_guesses(most_cells):
        ahead += won[best_guess(position, odds)]
        safest += won[min(odds, key=odds.get)]
    assert ahead > safest


@pytest.mark.parametrize("size", [(9, 9, 10), (30, 16, 99), slow((255, 255, 13_000))], ids=str)
def test_the_first_click_is_in_a_corner(size):
    assert guess_in(showing(Board.random(*size, seed=1), lambda x, y: False)) == (0, 0)


def test_a_safe_cell_is_taken_if_there_is_one():
    assert guess_in(Position.parse("4x1x1\nH1HH")) == (3, 0)


def test_a_won_position_has_nothing_to_guess():
    with pytest.raises(ValueError, match="nothing to guess"):
        guess_in(Position.parse("2x1x1\n1H"))


@pytest.mark.parametrize("limit", [500, 2000, 8000])
def test_running_out_of_work_still_gives_a_good_guess(limit, monkeypatch):
    monkeypatch.setattr(guess, "LOOKAHEAD_LIMIT", limit)
    position = showing(Board.random(30, 16, 99, seed=3), lambda x, y: (x, y) in {(5, 5), (20, 9)})
    odds = probabilities(position)
    assert odds[best_guess(position, odds)] < min(odds.values()) + 0.1


@pytest.mark.slow
def test_the_benchmark_plays_the_games_that_the_hints_play():
    def following_hints(board):
        game, guesses = Game(board), []
        game.open(3, 3)
        while game.status == "playing":
            advice = hint(game.position)
            guesses += [advice.cell] * (advice.kind == "guess")
            game.open(*advice.cell)
        return game.status == "won", guesses

    def simulating(board):
        guesses = []

        def recorded(position, odds):
            guesses.append(best_guess(position, odds))
            return guesses[-1]

        return wins(board, (3, 3), recorded), guesses

    boards = [Board.random(9, 9, 18, (3, 3), seed) for seed in range(12)]
    boards.append(Board.random(*LEVELS["expert"], (3, 3), seed=1))
    played = list(map(following_hints, boards))
    assert list(map(simulating, boards)) == played
    assert {won for won, _ in played} == {True, False}
