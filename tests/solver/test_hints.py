"""These tests check which cell a hint chooses, and that its numbers prove that cell."""

import doctest
import subprocess
import sys

import pytest

from minesweeper import Game, solver
from minesweeper.core.rules.position import ImpossiblePosition
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver import hint, probabilities
from minesweeper.solver.explain import hints
from minesweeper.solver.explain.hints import hint_near
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.work import WorkLimitReached
from tests.shared import ROOT
from tests.solver.support.hint_samples import (
    position_from,
    scattered_position,
    stuck_positions,
    with_a_safe_cell,
)
from tests.solver.support.proof_checker import all_numbers, check_because, proves
from tests.solver.support.sizes import quick_and_slow, slow


def check(position):
    """Assert that the position's hint is right, and return it."""
    odds, found = probabilities(position), hint(position)
    assert found.risk == odds[found.cell]
    if 0 in odds.values():
        assert found.kind == "safe"
        check_because(position, found)
    else:
        assert (found.kind, found.because) == ("guess", ())
        assert found.cell == best_guess(position, odds)
    return found


@quick_and_slow("positions", 400, 1500)
def test_because_is_a_minimal_proof_on_scattered_positions(positions):
    found = list(map(check, with_a_safe_cell(map(scattered_position, range(positions)))))
    assert any(each.uses_mine_count for each in found)
    assert any("what would follow?" in each.text for each in found)


@pytest.mark.parametrize(
    ("field", "games"), [((9, 9, 20), 8), slow((9, 9, 20), 40), slow((30, 16, 99), 4)]
)
def test_because_is_a_minimal_proof_in_played_games(field, games):
    for seed in range(games):
        for position in with_a_safe_cell(stuck_positions(*field, seed, flags=seed % 2)):
            check(position)


def test_a_hint_is_the_best_guess_exactly_when_no_cell_is_safe():
    assert {check(position).kind for position in stuck_positions(30, 16, 99, seed=2)} == {
        "safe",
        "guess",
    }


@quick_and_slow("positions", 40, 120)
def test_any_certain_cell_can_be_argued_for(positions):
    for position in map(scattered_position, range(positions)):
        odds, field = probabilities(position), position.field
        reasoner = Reasoner(position, odds)
        for cell in (cell for cell in odds if odds[cell] in (0, 1)):
            argument = reasoner.argue([field.index_of(cell)], odds[cell] == 1, None)
            because = map(field.cell_at, argument.because)
            assert proves(position, because, cell, argument.uses_count, odds[cell] == 1)


def test_the_checker_rejects_too_little_and_the_count_where_it_is_needed():
    position = position_from(4, "HHF2 HHF3 13F2 0111")
    assert not proves(position, all_numbers(position), (0, 0), use_count=False)
    assert not proves(position, [(0, 2)], (0, 0), use_count=True)
    assert proves(position, all_numbers(position), (0, 0), use_count=True)


def test_a_safe_cell_with_no_short_explanation_still_gets_a_hint():
    position = position_from(
        20,
        "111H3HH10 H112H3210 220112110 H31001H10 HH2222110 H44HH2100 HHHH6H211 HHHHHH4HH HHHHHHHHH",
    )
    assert "No layout that fits" in check(position).text


def test_equally_easy_cells_are_chosen_by_the_last_move():
    position = position_from(3, "1H1HHH1H1")
    assert hint_near(position, (0, 0)).cell == (3, 0)
    assert hint_near(position, (8, 0)).cell == (5, 0)


def test_an_easier_cell_comes_before_a_nearer_one():
    position = position_from(6, "HHHHHHHHH HHHHHHHHH 11HHHHHH0")
    assert probabilities(position)[2, 1] == 0
    assert hint_near(position, (1, 2)).because == ((8, 2),)


def test_flags_prove_nothing():
    found = hint(position_from(1, "F1H"))
    assert (found.kind, found.risk) == ("guess", 0.5)
    assert "50%" in found.text
    assert found.steps[0].highlights == {found.cell: Highlight.GUESS}


def test_a_board_without_mines_needs_only_the_count():
    found = hint(position_from(0, "HH HH"))
    assert (found.kind, found.because, found.uses_mine_count) == ("safe", (), True)


@pytest.mark.parametrize("text", ["1H", "1F"])
def test_a_finished_position_has_no_hint(text):
    with pytest.raises(ValueError, match="finished"):
        hint(position_from(1, text))


def test_an_impossible_position_is_refused_even_where_a_number_looks_settled():
    with pytest.raises(ImpossiblePosition):
        hint(position_from(1, "0HHH1H0H2H"))


@quick_and_slow("field", (16, 16, 55), (30, 16, 99))
def test_a_local_proof_is_given_where_the_whole_is_too_tangled(field, monkeypatch):
    def refuse(position):
        raise WorkLimitReached("too tangled")

    monkeypatch.setattr(hints, "probabilities", refuse)
    for position in stuck_positions(*field, seed=1, flags=True):
        if 0 not in probabilities(position).values():
            with pytest.raises(WorkLimitReached):
                hint(position)
        elif any(
            proves(position, all_numbers(position), cell, False)
            for cell, chance in probabilities(position).items()
            if chance == 0
        ):
            check_because(position, hint(position))


def test_following_the_hints_wins_a_no_guess_board():
    game = Game(solver.no_guess_board(16, 16, 40, start=(3, 3), seed=1))
    game.open(3, 3)
    while game.status == "playing":
        found = hint(game.position)
        assert found.kind == "safe"
        game.open(*found.cell)
    assert game.status == "won"


def test_the_examples_in_the_docstrings():
    assert doctest.testmod(solver) == (0, 2)


def test_the_package_offers_three_names_and_loads_them_on_demand():
    assert solver.__all__ == ["hint", "no_guess_board", "probabilities"]
    assert not hasattr(solver, "best_guess")
    code = "import sys, minesweeper.solver.task; sys.exit('minesweeper.solver.odds' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
