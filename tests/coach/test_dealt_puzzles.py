"""Each dealt puzzle takes its idea and nothing easier, says a checker that shares no code."""

from itertools import combinations
from random import Random

import pytest

from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.techniques import Technique
from tests.solver.support.proof_checker import all_numbers, around, proves, read

EACH = 200


class Seen:
    """A puzzle as its player reads it: the flags are checked, then taken off their numbers."""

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
        """Of cells that are all alike to those numbers."""
        verdicts = (False, True) if cells else ()
        return any(proves(self.text, numbers, min(cells), False, mine) for mine in verdicts)

    def telling_singles(self):
        return [at for at, cells in self.cells.items() if self.settles([at], cells)]

    def telling_pairs(self):
        """The number that needs fewer mines is first."""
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


def dealt(technique, count=EACH):
    random = Random(technique.value)
    puzzles = [deal_puzzle(technique, random) for _ in range(count)]
    assert len({puzzle.drawing for puzzle in puzzles}) == count
    for puzzle in puzzles:
        assert puzzle.field[:2] == (9, 9)
        yield puzzle, Seen(puzzle)


def check_answers(puzzle, seen, use_count=False):
    assert all(seen.is_safe(cell, True) for cell in puzzle.answers)
    assert any(seen.is_safe(cell, False) for cell in puzzle.answers) != use_count
    others = sorted(seen.covered - puzzle.answers)
    assert len(others) >= len(puzzle.answers)
    assert not seen.is_safe(Random(puzzle.drawing).choice(others), True)


@pytest.mark.parametrize(
    "technique",
    [Technique.ONE_ONE, Technique.ONE_TWO, Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE],
    ids=str,
)
def test_a_pattern_puzzle_gives_way_to_that_pattern_alone(technique):
    for puzzle, seen in dealt(technique):
        pairs = seen.telling_pairs()
        assert pairs and not seen.telling_singles()
        for one, other in pairs:
            assert not (seen.is_reduced(one) or seen.is_reduced(other))
            assert seen.line(one, other, len(technique.value.split("-"))) == technique.value
        check_answers(puzzle, seen)


def test_a_reduced_pattern_never_shows_without_its_flags():
    for puzzle, seen in dealt(Technique.REDUCED):
        pairs = seen.telling_pairs()
        assert pairs and not seen.telling_singles()
        for pair in pairs:
            assert any(map(seen.is_reduced, pair))
            assert [seen.needs[at] for at in pair] in ([1, 1], [1, 2])
        check_answers(puzzle, seen)


@pytest.mark.parametrize("technique", [Technique.SEVERAL, Technique.COUNTING], ids=str)
def test_no_two_numbers_help_with_a_harder_puzzle(technique):
    for puzzle, seen in dealt(technique):
        assert not seen.telling_singles() and not seen.telling_pairs()
        assert not seen.text.startswith("9x9x0\n")
        check_answers(puzzle, seen, use_count=technique is Technique.COUNTING)


def test_a_guess_puzzle_has_no_safe_cell_and_no_one_habit_solves_them_all():
    far = 0
    for puzzle, seen in dealt(Technique.GUESS):
        beside = set().union(*seen.cells.values())
        cells = [*beside, *sorted(seen.covered - beside)[:1]]
        assert not any(seen.is_safe(cell, True) for cell in cells)
        worst_answer = max(puzzle.odds[cell] for cell in puzzle.answers)
        assert all(puzzle.odds[c] > worst_answer + 0.05 for c in seen.covered - puzzle.answers)
        far += puzzle.answers.isdisjoint(beside)
    assert 0.25 < far / EACH < 0.55


def test_a_single_number_puzzle_has_a_single_number():
    random = Random(1)
    for _ in range(30):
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
