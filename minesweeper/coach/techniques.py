"""Name the techniques that solve positions, and find the easiest one that a position needs."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from enum import Enum

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.field import Cell, Field, neighbours
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED
from minesweeper.language import N_, _
from minesweeper.solver.moves.easy import is_easy
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.proof.deduction import (
    NO_CELLS,
    Cells,
    Clue,
    Deduction,
    from_one,
    from_pair,
    touching,
)
from minesweeper.solver.proof.evidence import certain_cells
from minesweeper.solver.proof.patterns import pattern_of
from minesweeper.solver.work import Work

Odds = Mapping[Cell, float]

# A player who is looking at one cell can be expected to notice cells up to this far away.
_NEAR = 4
# The pattern behind a cell is looked for among the numbers up to this far from it.
_PATTERN_REACH = 3


class Technique(Enum):
    """A way to find a safe cell, listed easiest first.

    The values are stored, so they never change.
    """

    SINGLE = "single"  # An easy move, as `is_easy` defines it. A longer chain is SEVERAL.
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCED = "reduced"
    SEVERAL = "several"
    COUNTING = "counting"
    GUESS = "guess"

    @property
    def label(self) -> str:
        """The name in the player's language. A pattern such as 1-2-1 is named by its numbers."""
        return _(_LABELS[self]) if self in _LABELS else self.value


_LABELS = {
    Technique.SINGLE: N_("A single number"),
    # Translators: Subtracting the mines that are known from a number, to reveal a pattern.
    Technique.REDUCED: N_("Known mines taken off"),
    Technique.SEVERAL: N_("Several numbers together"),
    Technique.COUNTING: N_("Counting the mines"),
    Technique.GUESS: N_("The best guess"),
}
PATTERNS = (
    Technique.ONE_ONE,
    Technique.ONE_TWO,
    Technique.ONE_TWO_ONE,
    Technique.ONE_TWO_TWO_ONE,
    Technique.REDUCED,
)


def easiest_technique(position: Position, odds: Odds, near: Cell | None = None) -> Technique:
    """Return the easiest technique that finds a safe cell.

    If there are safe cells close to `near`, only those count.
    """
    field = position.field
    wanted = frozenset(map(field.index_of, safe_near(odds, near)))
    if not wanted:
        return Technique.GUESS
    reasoner = Reasoner(position, odds)
    mines = reasoner.known_mines
    if any(is_easy(field, position.tiles, index, False, mines) for index in wanted):
        return Technique.SINGLE
    pattern = _Solver(field, reasoner.numbers, mines).first_to_decide(wanted)
    return pattern or _beyond_patterns(reasoner, wanted)


def safe_near(odds: Odds, near: Cell | None) -> list[Cell]:
    """Return the safe cells close to `near`, or all safe cells if none is close."""
    safe = [cell for cell, risk in odds.items() if risk == 0]
    return [cell for cell in safe if near is not None and is_near(cell, near)] or safe


def practice_tip(technique: Technique) -> str:
    """Return the sentence that tells a player to practise a technique."""
    templates = {
        Technique.SINGLE: _("Practise reading single numbers."),
        Technique.REDUCED: _("Practise taking known mines off the numbers."),
        Technique.SEVERAL: _("Practise combining several numbers."),
        Technique.COUNTING: _("Practise counting the mines."),
        Technique.GUESS: _("Practise choosing a guess."),
    }
    template = templates.get(technique, _("Practise the {pattern} pattern."))
    return template.format(pattern=technique.label)


def is_near(one: Cell, other: Cell) -> bool:
    return distance(one, other) <= _NEAR


def distance(one: Cell, other: Cell) -> int:
    """Return the number of steps between two cells. A diagonal step counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def technique_behind(position: Position, odds: Odds, cell: Cell) -> Technique:
    """Return the easiest technique that proves `cell` safe or a mine, or GUESS if none does."""
    if odds[cell] not in (0, 1):
        return Technique.GUESS
    field, reasoner = position.field, Reasoner(position, odds)
    index = field.index_of(cell)
    # A flag that the numbers confirm counts as known, however the player came to place it.
    flags = (reasoner.known_mines & reasoner.flags) - {index}
    nearby = nearby_technique(field, position.tiles, index, odds[cell] == 1, flags)
    return nearby or _beyond_patterns(reasoner, frozenset([index]))


def proven_by(technique: Technique, position: Position, odds: Odds) -> frozenset[Cell]:
    """Return all the cells that a technique and the easier ones prove, in chains of any length."""
    field, reasoner = position.field, Reasoner(position, odds)
    if technique is Technique.COUNTING:
        return frozenset(cell for cell, risk in odds.items() if risk in (0, 1))
    if technique is Technique.SEVERAL:
        proven = _settled_without_count(reasoner, reasoner.known_mines)
    else:
        solver = _Solver(field, reasoner.numbers, reasoner.known_mines)
        allowed = [] if technique is Technique.SINGLE else PATTERNS[: PATTERNS.index(technique) + 1]
        proven = NO_CELLS
        while steps := list(solver.singles()) or solver.patterns(list(allowed)):
            proven = proven.union(*(step.safe | step.mines for step in steps))
            solver.learn(steps)
    return frozenset(map(field.cell_at, proven | reasoner.known_mines))


def nearby_technique(
    field: Field, tiles: bytes | bytearray, index: int, as_mine: bool, known_mines: Container[int]
) -> Technique | None:
    """Return the easiest technique by which nearby numbers settle a cell, or None if none does.

    This costs the same on a board of any size.
    """
    if is_easy(field, tiles, index, as_mine, known_mines):
        return Technique.SINGLE
    around = neighbours(field.width, field.height)
    numbers, mines = {}, set()
    # Numbers a little further out are read only for the obvious mines that they show.
    for at in indexes_near(field, index, _PATTERN_REACH + 2):
        if 0 < tiles[at] < COVERED:
            cells = [near for near in around[at] if tiles[near] >= COVERED]
            if len(cells) == tiles[at]:
                mines.update(cells)
            elif distance(field.cell_at(at), field.cell_at(index)) <= _PATTERN_REACH:
                numbers[at] = Clue(at, tiles[at], frozenset(cells), tiles[at])
                mines.update(cell for cell in cells if cell in known_mines)
    solver = _Solver(field, numbers, frozenset(mines - {index}))
    return solver.first_to_decide(frozenset([index]))


def indexes_near(field: Field, index: int, reach: int) -> list[int]:
    """Return the index of every cell up to `reach` steps from a cell, its own included."""
    x, y = field.cell_at(index)
    columns = range(max(x - reach, 0), min(x + reach + 1, field.width))
    rows = range(max(y - reach, 0), min(y + reach + 1, field.height))
    return [row * field.width + column for row in rows for column in columns]


def pairs_are_all(technique: Technique, position: Position) -> bool:
    """Return whether every pair of numbers that decides a cell right now uses `technique`."""
    reasoner = Reasoner(position, None)
    solver = _Solver(position.field, reasoner.numbers, reasoner.known_mines)
    return all(solver.technique_of(step) is technique for step in solver.pairs())


def _beyond_patterns(reasoner: Reasoner, wanted: Cells) -> Technique:
    """Tell whether provable cells that no pattern decides need the mine count."""
    settled = _settled_without_count(reasoner, reasoner.known_mines - wanted)
    return Technique.SEVERAL if wanted & settled else Technique.COUNTING


def _settled_without_count(reasoner: Reasoner, known_mines: Cells) -> Cells:
    clues = (clue.without(NO_CELLS, known_mines) for clue in reasoner.numbers.values())
    return frozenset(certain_cells([clue for clue in clues if clue.cells], Work()))


class _Solver:
    """Solves a position step by step. Its clues leave out the cells decided so far."""

    def __init__(self, field: Field, numbers: dict[int, Clue], mines: Cells) -> None:
        self._field, self._numbers, self._mines = field, numbers, mines
        self.clues = numbers
        self._patterns: list[tuple[Deduction, Technique]] | None = None
        self.learn([])

    def first_to_decide(self, wanted: Cells) -> Technique | None:
        """Allow one more pattern at a time, and return the first that decides a `wanted` cell.

        None of the cells may be easy. Return None if patterns are not enough.
        """
        at_once = [name for name in PATTERNS if _decides(self.patterns([name]), wanted)]
        allowed = []
        for technique in (Technique.SINGLE, *PATTERNS):
            allowed.append(technique)
            while steps := list(self.singles()) or self.patterns(allowed):
                if not _decides(steps, wanted):
                    self.learn(steps)
                elif technique is not Technique.SINGLE:
                    return technique
                else:
                    # The chain of single numbers is long, so a pattern is the easier way to see it.
                    return at_once[0] if at_once else Technique.SEVERAL
        return None

    def learn(self, steps: list[Deduction]) -> None:
        """Remove the cells that these steps decide from all the clues."""
        safe = NO_CELLS.union(*(step.safe for step in steps))
        self._mines = self._mines.union(*(step.mines for step in steps))
        clues = (clue.without(safe, self._mines) for clue in self.clues.values())
        self.clues = {clue.at: clue for clue in clues if clue.cells}
        self._patterns = None

    def singles(self) -> Iterator[Deduction]:
        """Yield what follows from one number alone."""
        for clue in self.clues.values():
            yield from from_one(clue)

    def pairs(self) -> Iterator[Deduction]:
        """Yield what follows from two numbers that share a cell."""
        near = touching(self.clues.values())
        for at, clue in self.clues.items():
            checkpoint()
            places = {other for cell in clue.cells for other in near[cell]} - {at}
            yield from from_pair(clue, map(self.clues.__getitem__, places))

    def patterns(self, allowed: list[Technique]) -> list[Deduction]:
        """Return the two-number steps that use one of the `allowed` techniques."""
        if self._patterns is None:
            self._patterns = [(step, self.technique_of(step)) for step in self.pairs()]
        return [step for step, technique in self._patterns if technique in allowed]

    def technique_of(self, step: Deduction) -> Technique:
        """Return the technique that a two-number step uses.

        Two numbers that need one mine each are a 1-1, and those that need one and two are a 1-2,
        even if they are not side by side.
        """
        needs = sorted(clue.need for clue in step.clues)
        if needs not in ([1, 1], [1, 2]):
            return Technique.SEVERAL
        if _is_reduced(step.clues):
            return Technique.REDUCED
        pattern = pattern_of(step, self._field, self._numbers, self._mines)
        if pattern is None or _is_reduced(pattern.numbers):
            return Technique.ONE_ONE if needs == [1, 1] else Technique.ONE_TWO
        return Technique(pattern.name)


def _decides(steps: list[Deduction], wanted: Cells) -> bool:
    return any((step.safe | step.mines) & wanted for step in steps)


def _is_reduced(numbers: Iterable[Clue]) -> bool:
    """Return whether any of the numbers already touches a known mine."""
    return any(number.need < number.shown for number in numbers)
