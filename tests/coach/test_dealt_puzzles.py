"""Check that each new puzzle needs its technique and nothing easier.

The checker shares no code with the solver.
"""

from itertools import combinations
from random import Random

import pytest

from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.techniques import Technique
from tests.solver.support.proof_checker import all_numbers, around, proves, read

each_sample = pytest.mark.parametrize("count", [3, pytest.param(200, marks=pytest.mark.slow)])


class PlayerView:
    """A puzzle as a player reads it: the flags are checked, then taken off their numbers."""

    def __init__(self, puzzle):
        self.signs, mines = read(puzzle.position)
        flags = {cell for cell, sign in self.signs.items() if sign == "F"}
        self.covered = {cell for cell, sign in self.signs.items() if sign == "H"}
        numbers = all_numbers(puzzle.position)
        plain = [at for at in numbers if not around(at) & self.covered]
        assert all(int(self.signs[at]) == len(around(at) & flags) for at in plain)
        assert all(any(flag in around(at) for at in plain) for flag in flags)
        self.needs = {at: int(self.signs[at]) - len(around(at) & flags) for at in numbers}
        self.cells = {at: around(at) & self.covered for at in numbers if at not in plain}
        rest = {**self.signs, **dict.fromkeys(flags, 0), **self.needs}
        rows = ("".join(str(rest[x, y]) for x in range(9)) for y in range(9))
        self.text = "\n".join([f"9x9x{mines - len(flags)}", *rows])

    def is_safe(self, cell, use_count):
        return proves(self.text, self.cells, cell, use_count)

    def settles(self, numbers, cells):
        """Return whether the numbers decide `cells`, which all touch the same ones of them."""
        verdicts = (False, True) if cells else ()
        return any(proves(self.text, numbers, min(cells), False, mine) for mine in verdicts)

    def deciding_numbers(self):
        return [at for at, cells in self.cells.items() if self.settles([at], cells)]

    def deciding_pairs(self):
        """Return the pairs that decide a cell, with the number that needs fewer mines first."""
        return [
            sorted((one, other), key=self.needs.get)
            for (one, ones), (other, others) in combinations(self.cells.items(), 2)
            if ones & others
            and any(self.settles([one, other], own) for own in (ones - others, others - ones))
        ]

    def is_reduced(self, at):
        return self.needs[at] < int(self.signs[at])

    def line(self, one, other, length):
        (x, y), (dx, dy) = one, (other[0] - one[0], other[1] - one[1])
        cells = [(x + dx * step, y + dy * step) for step in range(length)]
        return "-".join(self.signs.get(cell, "") for cell in cells)


def dealt(technique, count):
    random = Random(technique.value)
    puzzles = [deal_puzzle(technique, random) for _ in range(count)]
    assert len({puzzle.drawing for puzzle in puzzles}) == count
    for puzzle in puzzles:
        assert puzzle.field[:2] == (9, 9)
        yield puzzle, PlayerView(puzzle)


def check_answers(puzzle, view, use_count=False):
    assert all(view.is_safe(cell, True) for cell in puzzle.answers)
    assert any(view.is_safe(cell, False) for cell in puzzle.answers) != use_count
    others = sorted(view.covered - puzzle.answers)
    assert len(others) >= len(puzzle.answers)
    assert not view.is_safe(Random(puzzle.drawing).choice(others), True)


@pytest.mark.parametrize(
    "technique",
    [Technique.ONE_ONE, Technique.ONE_TWO, Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE],
    ids=str,
)
@each_sample
def test_a_pattern_puzzle_is_solved_by_that_pattern_alone(technique, count):
    for puzzle, view in dealt(technique, count):
        pairs = view.deciding_pairs()
        assert pairs and not view.deciding_numbers()
        for one, other in pairs:
            assert not (view.is_reduced(one) or view.is_reduced(other))
            assert view.line(one, other, len(technique.value.split("-"))) == technique.value
        check_answers(puzzle, view)


@each_sample
def test_a_reduced_pattern_never_shows_without_its_flags(count):
    for puzzle, view in dealt(Technique.REDUCED, count):
        pairs = view.deciding_pairs()
        assert pairs and not view.deciding_numbers()
        for pair in pairs:
            assert any(map(view.is_reduced, pair))
            assert [view.needs[at] for at in pair] in ([1, 1], [1, 2])
        check_answers(puzzle, view)


@pytest.mark.parametrize("technique", [Technique.SEVERAL, Technique.COUNTING], ids=str)
@each_sample
def test_no_two_numbers_help_with_a_harder_puzzle(technique, count):
    for puzzle, view in dealt(technique, count):
        assert not view.deciding_numbers() and not view.deciding_pairs()
        assert not view.text.startswith("9x9x0\n")
        check_answers(puzzle, view, use_count=technique is Technique.COUNTING)


@pytest.mark.parametrize("count", [8, pytest.param(200, marks=pytest.mark.slow)])
def test_a_guess_puzzle_has_no_safe_cell_and_its_answer_is_not_always_in_one_place(count):
    far = 0
    for puzzle, view in dealt(Technique.GUESS, count):
        beside = set().union(*view.cells.values())
        cells = [*beside, *sorted(view.covered - beside)[:1]]
        assert not any(view.is_safe(cell, True) for cell in cells)
        worst_answer = max(puzzle.odds[cell] for cell in puzzle.answers)
        assert all(puzzle.odds[c] > worst_answer + 0.05 for c in view.covered - puzzle.answers)
        far += puzzle.answers.isdisjoint(beside)
    assert 0 < far < count
    assert count < 200 or 0.25 < far / count < 0.55


def test_a_single_number_puzzle_has_a_single_number():
    random = Random(1)
    for _ in range(10):
        puzzle = deal_puzzle(Technique.SINGLE, random)
        signs, _ = read(puzzle.position)
        covered = {cell for cell, sign in signs.items() if sign in "HF"}
        numbers = all_numbers(puzzle.position)
        full = [at for at in numbers if int(signs[at]) == len(around(at) & covered)]
        assert any(
            proves(puzzle.position, [at, *full], cell, False)
            for at in numbers
            for cell in around(at) & puzzle.answers
        )
