"""This module chooses the easiest proof for a cell, and the numbers that the proof needs.

An *obvious* mine touches a number whose covered neighbours must all be mines. A *known* mine is an
obvious one, or a flag that the numbers prove right. Proofs take known mines as given, so that a
hint does not prove again what the player has already seen.

The *support* of a claim is a set of nearby numbers that prove it without the mine count.

`Reasoner.argue` works in this order:

1. Look for a proof by deductions from the numbers alone.
2. Failing that, allow suppositions for the cells that have a support, and allow the mine count as
   well for those that have none.
3. Take the proof that is easiest to follow.
4. Find a set of numbers that proves the cell and has none to spare. If the proof uses other
   numbers, look for one that keeps to this set, so that the words match the highlighted numbers.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.lazy import lazy
from minesweeper.solver.proof.deduction import COUNT, NO_CELLS, Cells, Clue, numbers_of, touching
from minesweeper.solver.proof.evidence import (
    certain_cells,
    opposite_claim,
    prune,
    prune_with_count,
    rule_out,
    widening_sets,
)
from minesweeper.solver.proof.search import Knowledge, Proof
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached

# A safe cell must always get a hint, so the first limit is generous. The second limit only cuts
# short the search for a proof that is easier to follow.
_FINDING_LIMIT = 10 * WORK_LIMIT
_SUPPOSING_LIMIT = WORK_LIMIT // 3
_MOST_CANDIDATES = 30
# A proof may be this much harder if it uses only the numbers that the hint highlights.
_EXTRA_EFFORT_ALLOWED = 4
# Without odds, the search for a cell's support is widened at most this many times.
_LOCAL_WIDENINGS = 4


class Argument(NamedTuple):
    """An argument is a proof, with everything else that is needed to explain it."""

    proof: Proof  # It has no chain and no given mine if only trying every layout proves the cell.
    is_mine: bool
    mine_numbers: tuple[Clue, ...]  # These show the obvious, unflagged mines that the proof uses.
    because: tuple[int, ...]  # The indexes of numbers that prove the cell, with none to spare.
    uses_count: bool  # True if they need the mine count too.


class Reasoner:
    """A reasoner finds arguments about one position.

    `odds` are the position's probabilities, or None if it is too tangled to have any. Then only the
    numbers near a cell are used.
    """

    def __init__(self, position: Position, odds: Mapping[Cell, float] | None) -> None:
        self.field = position.field
        self.numbers = numbers_of(position)
        covered = [index for index, tile in enumerate(position.tiles) if tile >= COVERED]
        mines = self.field.mines
        self.count = Clue(COUNT, mines, frozenset(covered), mines)
        self.flags = frozenset(index for index in covered if position.tiles[index] == FLAG)
        self._odds = odds
        self._work = Work(_FINDING_LIMIT)
        self._local_work = Work()
        # This maps each obvious mine to the numbers that show it.
        self._shown_by = touching(_with_no_safe_cell(self.numbers.values()))
        self._obvious = frozenset(self._shown_by)
        self._supports: dict[tuple[int, bool], set[int] | None] = {}

    def odds(self, index: int) -> float | None:
        """Return the chance of a mine in a cell, or None if the position has no odds."""
        return None if self._odds is None else self._odds[self.field.cell_at(index)]

    @lazy
    def known_mines(self) -> Cells:
        """Return the obvious mines, and the flags that the numbers prove right."""
        doubtful = sorted(self.flags - self._obvious)
        return self._obvious.union(flag for flag in doubtful if self._support(flag, True))

    def argue(self, cells: Iterable[int], as_mine: bool, near: Cell | None) -> Argument | None:
        """Return the easiest argument that one of `cells` is safe, or is a mine if `as_mine`.

        Among equally easy ones, the cell nearest to `near` wins. If the reasoner has odds, the
        claim must be true of every one of `cells`. Return None if no argument is found.
        """
        wanted = frozenset(cells)
        if as_mine and (obvious := wanted & self._obvious):
            cell = min(obvious, key=lambda each: self._distance(each, near))
            mine_numbers = self._numbers_showing(frozenset([cell]), self.numbers)
            return Argument(
                Proof(cell, (), frozenset([cell])), True, mine_numbers, (mine_numbers[0].at,), False
            )
        given = self.known_mines - (wanted if as_mine else NO_CELLS)
        knowledge = Knowledge(self.numbers.values(), given, self._work)
        if proofs := knowledge.prove(wanted, as_mine):
            return self._argument_from(self._best(proofs, near), as_mine, False)

        nearest = sorted(wanted, key=lambda cell: (self._distance(cell, near), cell))
        provable = (cell for cell in nearest if self._support(cell, as_mine))
        local = list(islice(provable, _MOST_CANDIDATES))
        proofs = self._search(self.numbers.values(), given, local, as_mine) if local else []
        if self._odds is not None and len(local) < min(len(wanted), _MOST_CANDIDATES):
            counted = [cell for cell in nearest if cell not in local]
            given |= {flag for flag in self.flags - wanted if self.odds(flag) == 1}
            clues = [*self.numbers.values(), self.count]
            proofs += self._search(clues, given, counted, as_mine)
        if not proofs and not local and (self._odds is None or not nearest):
            return None
        proof = self._best(proofs, near) if proofs else Proof((local or nearest)[0], (), NO_CELLS)
        return self._argument_from(proof, as_mine, proof.cell not in local)

    def _search(
        self, clues: Iterable[Clue], given: Cells, wanted: list[int], as_mine: bool
    ) -> list[Proof]:
        """Return proofs for some of `wanted`, by suppositions if need be, within a work limit."""
        with suppress(WorkLimitReached):
            knowledge = Knowledge(clues, given, Work(_SUPPOSING_LIMIT + 50 * len(self.numbers)))
            return knowledge.prove(frozenset(wanted), as_mine) or knowledge.prove_by_supposing(
                wanted[:_MOST_CANDIDATES], as_mine, self._may_prove
            )
        return []

    def _may_prove(self, cell: int) -> list[bool]:
        """Return the claims about a cell that the odds allow: True for a mine, False for safe."""
        odds = self.odds(cell)
        return [is_mine for is_mine in (False, True) if odds is None or odds == is_mine]

    def _best(self, proofs: list[Proof], near: Cell | None) -> Proof:
        """Return the easiest proof, preferring few unflagged mines and then a cell near `near`."""

        def rank(proof: Proof) -> tuple[int, ...]:
            unflagged = len(proof.given - self.flags)
            distance = self._distance(proof.cell, near)
            flagged = proof.cell in self.flags
            return proof.effort, min(unflagged, 2), flagged, distance, unflagged, proof.cell

        return min(proofs, key=rank)

    def _distance(self, index: int, near: Cell | None) -> int:
        """Return the square of a cell's distance from `near`, or 0 if `near` is None."""
        checkpoint()  # Sorting many cells takes long, and every sort calls this.
        x, y = self.field.cell_at(index)
        return 0 if near is None else (x - near[0]) ** 2 + (y - near[1]) ** 2

    def _argument_from(self, proof: Proof, as_mine: bool, uses_count: bool) -> Argument:
        """Build the argument for a proof, or for another that keeps to the needed numbers."""
        because = self._needed_numbers(proof, as_mine, uses_count)
        # A proof by the mine count uses all known mines at once, so none is explained by itself.
        unproven = NO_CELLS if uses_count else proof.given - self.flags
        mine_numbers = self._numbers_showing(unproven, because)
        shown = NO_CELLS.union(*(number.cells for number in mine_numbers))
        if not (proof.numbers <= because.keys() and unproven <= shown):
            # The proof mentions a number that is not needed, so look for one that does not.
            if uses_count:
                clues, given = [*because.values(), self.count], self.known_mines - {proof.cell}
            else:
                clues = list(because.values())
                obvious = (clue.cells for clue in _with_no_safe_cell(clues))
                given = (self.known_mines & self.flags).union(*obvious) - {proof.cell}
            others = self._search(clues, given, [proof.cell], as_mine)
            other = self._best(others, None) if others else None
            # A given mine that is not obvious may itself have been proven from this very cell.
            circular = not proof.given <= self._obvious
            if other and (circular or other.effort <= proof.effort + _EXTRA_EFFORT_ALLOWED):
                proof, sources = other, because
            else:
                sources = self.numbers
            mine_numbers = (
                () if uses_count else self._numbers_showing(proof.given - self.flags, sources)
            )
        return Argument(proof, as_mine, mine_numbers, tuple(sorted(because)), uses_count)

    def _needed_numbers(self, proof: Proof, as_mine: bool, uses_count: bool) -> dict[int, Clue]:
        """Return numbers that prove the proof's cell, of which none can be left out."""
        in_proof = proof.numbers
        places = in_proof | {
            number.at for number in self._numbers_showing(proof.given, self.numbers)
        }
        claims = [(mine, True) for mine in proof.given - self._obvious]
        for claim in claims if proof.chain else [(proof.cell, as_mine)]:
            places |= self._support(*claim) or self._useful_numbers()
        # Try to drop the furthest numbers first, and those that the proof mentions last.
        centre = self.field.cell_at(proof.cell)
        order = sorted(places, key=lambda at: (at in in_proof, -self._distance(at, centre), at))
        numbers, opposite = [self.numbers[at] for at in order], opposite_claim(proof.cell, as_mine)
        if uses_count:
            needed = prune_with_count(numbers, opposite, self.count, self._work)
        else:
            needed = prune(numbers, opposite, self._work)
        return {number.at: number for number in needed}

    def _numbers_showing(self, mines: Cells, sources: Mapping[int, Clue]) -> tuple[Clue, ...]:
        """Return a few numbers from `sources` that together show the obvious ones of `mines`."""
        left = set(mines & self._obvious)
        mine_numbers = []
        for mine in sorted(left):
            checkpoint()
            options = [sources[at] for at in self._shown_by[mine] if at in sources]
            if mine in left and options:
                best = max(options, key=lambda clue: (len(clue.cells & left), -clue.shown))
                mine_numbers.append(best)
                left -= best.cells
        return tuple(mine_numbers)

    @lazy
    def _unsettled(self) -> tuple[dict[int, Clue], dict[int, list[int]]]:
        """Return the numbers left unsettled by the obvious mines, and `touching` for them."""
        clues = Knowledge(self.numbers.values(), self._obvious, self._work).clues
        clues = {at: clue for at, clue in clues.items() if clue.cells}
        return clues, touching(clues.values())

    @lazy
    def _certain_without_count(self) -> set[int]:
        return certain_cells(self._unsettled[0].values(), self._work)

    def _useful_numbers(self) -> set[int]:
        """Return the index of every number that a proof could need."""
        mine_numbers = self._numbers_showing(self._obvious, self.numbers)
        return {*self._unsettled[0], *(number.at for number in mine_numbers)}

    def _support(self, cell: int, is_mine: bool) -> set[int] | None:
        """Return nearby numbers that prove a claim without the mine count, or None if none do."""
        checkpoint()
        if (cell, is_mine) not in self._supports:
            self._supports[cell, is_mine] = None
            if is_mine in self._may_prove(cell):
                with suppress(WorkLimitReached):
                    self._supports[cell, is_mine] = self._find_support(cell, is_mine)
        return self._supports[cell, is_mine]

    def _find_support(self, cell: int, is_mine: bool) -> set[int] | None:
        if self._odds is not None and cell not in self._certain_without_count:
            return None
        clues, near = self._unsettled
        most, work = (
            (_LOCAL_WIDENINGS, self._local_work) if self._odds is None else (None, self._work)
        )
        for places in islice(widening_sets(cell, clues, near), most):
            work.spend(len(places))
            around = [clues[at] for at in sorted(places)]
            if rule_out(around, opposite_claim(cell, is_mine), work):
                mines = NO_CELLS.union(*(clue.settled for clue in around))
                return places | {number.at for number in self._numbers_showing(mines, self.numbers)}
        return None


def _with_no_safe_cell(numbers: Iterable[Clue]) -> list[Clue]:
    """Return the numbers whose covered neighbours must all be mines."""
    return [number for number in numbers if number.need == len(number.cells)]
