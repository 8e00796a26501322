"""Check that each new puzzle needs its technique and nothing easier.

The checker shares no code with the solver.
"""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import median

import pytest

from minesweeper.coach.board_text import drawn
from minesweeper.coach.puzzles.dealing import deal_puzzle
from minesweeper.coach.puzzles.judging import judge_flag, judge_opening
from minesweeper.coach.puzzles.kinds import KINDS, Decision, Grade
from minesweeper.coach.puzzles.puzzle import Puzzle
from minesweeper.coach.rating.difficulty import difficulty_of, grades_of
from minesweeper.coach.techniques import Technique
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import FLAG
from minesweeper.solver import probabilities
from tests.solver.support.proof_checker import all_numbers, around, proves, read

each_sample = pytest.mark.parametrize("count", [3, pytest.param(200, marks=pytest.mark.slow)])
GRADED_KINDS = [(kind, grade) for kind in KINDS.values() for grade in grades_of(kind)]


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


def deal_graded(kind, grade, random):
    return deal_puzzle(kind, random, has_flags=grade is not Grade.HARD, grade=grade)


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
    assert not view.is_safe(Random(puzzle.drawing).choice(others), True)
    # The puzzle asks for every cell that can be proved, the mines too.
    mines = {cell for cell in others if proves(view.text, view.cells, cell, True, True)}
    assert puzzle.goal == puzzle.answers | mines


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


@pytest.mark.parametrize("count", [3, pytest.param(200, marks=pytest.mark.slow)])
def test_a_guess_puzzle_has_no_safe_cell_and_its_answer_is_not_always_in_one_place(count):
    far = 0
    for puzzle, view in dealt(Technique.GUESS, count):
        beside = set().union(*view.cells.values())
        cells = [*beside, *sorted(view.covered - beside)[:1]]
        assert not any(view.is_safe(cell, True) for cell in cells)
        worst_answer = max(puzzle.odds[cell] for cell in puzzle.answers)
        assert all(puzzle.odds[c] > worst_answer + 0.05 for c in view.covered - puzzle.answers)
        far += puzzle.answers.isdisjoint(beside)
    assert far < count
    assert count < 200 or 0.08 < far / count < 0.25


def test_a_single_number_puzzle_has_a_single_number():
    random = Random(1)
    for _ in range(4):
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


def test_an_easy_puzzle_has_few_numbers_to_search_and_a_low_one_proves_a_safe_cell():
    random = Random(1)
    for _ in range(6):
        puzzle = deal_graded(Technique.SINGLE, Grade.EASY, random)
        signs, _ = read(puzzle.position)
        covered = {cell for cell, sign in signs.items() if sign == "H"}
        assert sum(bool(around(at) & covered) for at in all_numbers(puzzle.position)) <= 4
        assert {puzzle.position.tiles[at] for at in puzzle.argument().proof.numbers} <= {2, 3}


@pytest.mark.parametrize("technique", [Technique.SEVERAL, Technique.COUNTING], ids=str)
def test_a_hard_puzzle_has_a_long_proof_and_asks_only_for_what_can_be_proved(technique):
    random = Random(1)
    for _ in range(3):
        puzzle = deal_graded(technique, Grade.HARD, random)
        assert max(puzzle.argument([cell]).proof.effort for cell in puzzle.goal) >= 7
        numbers = all_numbers(puzzle.position)
        for cell in puzzle.goal:
            assert proves(puzzle.position, numbers, cell, True, cell not in puzzle.safe)


def cells_by_rule(puzzle):
    """Return the covered cells that each simple rule would choose from."""
    signs, _ = read(puzzle.position)
    covered = {cell for cell, sign in signs.items() if sign == "H"}
    numbers = [at for at in all_numbers(puzzle.position) if around(at) & covered]
    lowest = min(signs[at] for at in numbers)
    beside = covered & set().union(*map(around, numbers))
    return {
        "any far cell": covered - beside,
        "any cell beside a number": beside,
        "a corner": covered & {(0, 0), (0, 8), (8, 0), (8, 8)},
        "beside the lowest number": covered
        & set().union(*(around(at) for at in numbers if signs[at] == lowest)),
    }


def bluff_succeeds(puzzle, cells, random):
    """Open cells at random until there is a verdict. The bluffer is even given the mines."""
    found = set(puzzle.goal - puzzle.safe)
    for cell in random.sample(sorted(cells - found), len(cells - found)):
        if answer := judge_opening(puzzle, [cell], found):
            return answer.is_right
        found.add(cell)
    return False


@pytest.mark.parametrize(
    ("kind", "grade", "count"),
    [
        (Technique.ONE_ONE, Grade.USUAL, 12),
        (Technique.COUNTING, Grade.USUAL, 20),
        *(pytest.param(*each, 100, marks=pytest.mark.slow) for each in GRADED_KINDS),
    ],
    ids=str,
)
def test_no_simple_rule_solves_more_than_a_quarter(kind, grade, count):
    random, solved = Random(3), Counter()
    for _ in range(count):
        puzzle = deal_graded(kind, grade, random)
        for rule, cells in cells_by_rule(puzzle).items():
            solved[rule] += sum(bluff_succeeds(puzzle, cells, random) for _ in range(3)) / 3
    print(kind.value, {rule: round(times / count, 2) for rule, times in solved.items()})
    assert max(solved.values()) <= count / 4


def test_a_puzzle_without_flags_is_harder_and_does_not_ask_for_the_obvious_mines():
    bare = deal_puzzle(Technique.REDUCED, Random(1), has_flags=False)
    tiles = bytearray(bare.position.tiles)
    for cell in bare.obvious_mines:
        tiles[bare.field.index_of(cell)] = FLAG
    flagged = Puzzle(bare.kind, drawn(bare.board, tiles))
    assert "F" in flagged.drawing and "F" not in bare.drawing
    assert bare.goal == flagged.goal and difficulty_of(bare) > difficulty_of(flagged)
    assert judge_flag(bare, min(bare.obvious_mines)) is None


@pytest.mark.parametrize("count", [10, pytest.param(60, marks=pytest.mark.slow)])
def test_a_fifty_fifty_is_unavoidable_even_if_every_other_safe_cell_is_opened(count):
    sorts = set()
    for puzzle, _view in dealt(Decision.FIFTY_FIFTY, count):
        board, pocket = puzzle.board, puzzle.fifty_fifty
        cells = [(x, y) for x in range(9) for y in range(9) if (x, y) not in board.mines]
        hidden = pocket or puzzle.odds
        game = GameState(board, [Move(0, Verb.OPEN, cell) for cell in cells if cell not in hidden])
        while not game.is_over and 0 in (odds := probabilities(game.position)).values():
            game.apply(Move(0, Verb.OPEN, min(odds, key=odds.get)))
        assert (game.status == "won") == (not pocket)
        assert judge_opening(puzzle, [min(puzzle.safe)]).is_right == (not pocket)
        assert all(odds[cell] == pytest.approx(0.5) for cell in pocket)
        assert all(judge_opening(puzzle, [cell]).is_right for cell in pocket)
        sorts.add(bool(pocket))
    assert sorts == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "grade"), GRADED_KINDS, ids=str)
def test_the_typical_difficulties_are_those_of_dealt_puzzles(kind, grade):
    random = Random(1)
    found = median(difficulty_of(deal_graded(kind, grade, random)) for _ in range(40))
    assert found == pytest.approx(grades_of(kind)[grade], abs=80)
