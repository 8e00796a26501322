"""Choosing what to prove, and the fewest numbers that prove it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.lazy import lazy
from minesweeper.solver.proof.deduction import COUNT, NO_CELLS, Cells, Clue, numbers_of, touching
from minesweeper.solver.proof.evidence import (
    certain_cells,
    denial,
    fewest,
    fewest_with_count,
    rings,
    rule_out,
)
from minesweeper.solver.proof.search import Knowledge, Proof
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached

# A hint is due whenever a safe cell exists, so only the search for a neater proof gives up early.
_FINDING_LIMIT = 10 * WORK_LIMIT
_SUPPOSING_LIMIT = WORK_LIMIT // 3
_MOST_CANDIDATES = 30
# The extra effort that is accepted to keep the words to the numbers that a hint lights up.
_WORTH_AGREEING = 4
# How far to look around a cell, where the whole position is too tangled for exact odds.
_LOCAL_RINGS = 4


class Argument(NamedTuple):
    proof: Proof  # With no chain and no given mine, only trying every layout shows it.
    is_mine: bool
    lemmas: tuple[Clue, ...]  # Numbers that each show, alone, given mines that have no flag.
    because: tuple[int, ...]
    uses_count: bool


class Reasoner:
    """Argues about one position. `odds` is None where it is too tangled to have any."""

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
        # Plain mines are those beside a number with no cell to spare.
        self._witnesses = touching(_saturated(self.numbers.values()))
        self._plain = frozenset(self._witnesses)
        self._supports: dict[tuple[int, bool], set[int] | None] = {}

    def odds(self, index: int) -> float | None:
        return None if self._odds is None else self._odds[self.field.cell_at(index)]

    @lazy
    def known_mines(self) -> Cells:
        """The plain mines, and the flags that the numbers bear out."""
        doubtful = sorted(self.flags - self._plain)
        return self._plain.union(flag for flag in doubtful if self._support(flag, True))

    def argue(self, cells: Iterable[int], as_mine: bool, near: Cell | None) -> Argument | None:
        """The easiest argument that one of `cells` is safe, or a mine. With odds, each must be."""
        wanted = frozenset(cells)
        if as_mine and (plain := wanted & self._plain):
            cell = min(plain, key=lambda each: self._distance(each, near))
            lemmas = self._lemmas(frozenset([cell]), self.numbers)
            return Argument(
                Proof(cell, (), frozenset([cell])), True, lemmas, (lemmas[0].at,), False
            )
        given = self.known_mines - (wanted if as_mine else NO_CELLS)
        knowledge = Knowledge(self.numbers.values(), given, self._work)
        if proofs := knowledge.prove(wanted, as_mine):
            return self._pruned(self._best(proofs, near), as_mine, False)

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
        return self._pruned(proof, as_mine, proof.cell not in local)

    def _search(
        self, clues: Iterable[Clue], given: Cells, wanted: list[int], as_mine: bool
    ) -> list[Proof]:
        with suppress(WorkLimitReached):
            knowledge = Knowledge(clues, given, Work(_SUPPOSING_LIMIT + 50 * len(self.numbers)))
            return knowledge.prove(frozenset(wanted), as_mine) or knowledge.prove_by_supposing(
                wanted[:_MOST_CANDIDATES], as_mine, self._may_prove
            )
        return []

    def _may_prove(self, cell: int) -> list[bool]:
        odds = self.odds(cell)
        return [is_mine for is_mine in (False, True) if odds is None or odds == is_mine]

    def _best(self, proofs: list[Proof], near: Cell | None) -> Proof:
        def rank(proof: Proof) -> tuple[int, ...]:
            unflagged = len(proof.given - self.flags)
            distance = self._distance(proof.cell, near)
            flagged = proof.cell in self.flags
            return proof.effort, min(unflagged, 2), flagged, distance, unflagged, proof.cell

        return min(proofs, key=rank)

    def _distance(self, index: int, near: Cell | None) -> int:
        checkpoint()  # Every ranking of cells comes through here.
        x, y = self.field.cell_at(index)
        return 0 if near is None else (x - near[0]) ** 2 + (y - near[1]) ** 2

    def _pruned(self, proof: Proof, as_mine: bool, uses_count: bool) -> Argument:
        because = self._because(proof, as_mine, uses_count)
        # The mine count speaks of every known mine at once, and needs no lemma for any.
        unproven = NO_CELLS if uses_count else proof.given - self.flags
        lemmas = self._lemmas(unproven, because)
        shown = NO_CELLS.union(*(lemma.cells for lemma in lemmas))
        if not (proof.numbers <= because.keys() and unproven <= shown):
            # The words would dwell on a number that is not needed, so look for others.
            if uses_count:
                clues, given = [*because.values(), self.count], self.known_mines - {proof.cell}
            else:
                clues = list(because.values())
                plain = (clue.cells for clue in _saturated(clues))
                given = (self.known_mines & self.flags).union(*plain) - {proof.cell}
            others = self._search(clues, given, [proof.cell], as_mine)
            other = self._best(others, None) if others else None
            # A flag that is not plain may owe its own proof to this very cell.
            circular = not proof.given <= self._plain
            if other and (circular or other.effort <= proof.effort + _WORTH_AGREEING):
                proof, sources = other, because
            else:
                sources = self.numbers
            lemmas = () if uses_count else self._lemmas(proof.given - self.flags, sources)
        return Argument(proof, as_mine, lemmas, tuple(sorted(because)), uses_count)

    def _because(self, proof: Proof, as_mine: bool, uses_count: bool) -> dict[int, Clue]:
        spoken = proof.numbers
        places = spoken | {lemma.at for lemma in self._lemmas(proof.given, self.numbers)}
        claims = [(mine, True) for mine in proof.given - self._plain]
        for claim in claims if proof.chain else [(proof.cell, as_mine)]:
            places |= self._support(*claim) or self._useful_numbers()
        # The far numbers go first, and those that the words speak of last.
        centre = self.field.cell_at(proof.cell)
        order = sorted(places, key=lambda at: (at in spoken, -self._distance(at, centre), at))
        numbers, denied = [self.numbers[at] for at in order], denial(proof.cell, as_mine)
        if uses_count:
            needed = fewest_with_count(numbers, denied, self.count, self._work)
        else:
            needed = fewest(numbers, denied, self._work)
        return {number.at: number for number in needed}

    def _lemmas(self, mines: Cells, sources: Mapping[int, Clue]) -> tuple[Clue, ...]:
        """Few numbers of `sources` that between them show the plain ones among `mines`."""
        left = set(mines & self._plain)
        lemmas = []
        for mine in sorted(left):
            checkpoint()
            options = [sources[at] for at in self._witnesses[mine] if at in sources]
            if mine in left and options:
                best = max(options, key=lambda clue: (len(clue.cells & left), -clue.shown))
                lemmas.append(best)
                left -= best.cells
        return tuple(lemmas)

    @lazy
    def _unsettled(self) -> tuple[dict[int, Clue], dict[int, list[int]]]:
        """The numbers that say more than the plain mines, and for each cell those beside it."""
        clues = Knowledge(self.numbers.values(), self._plain, self._work).clues
        clues = {at: clue for at, clue in clues.items() if clue.cells}
        return clues, touching(clues.values())

    @lazy
    def _certain_without_count(self) -> set[int]:
        return certain_cells(self._unsettled[0].values(), self._work)

    def _useful_numbers(self) -> set[int]:
        lemmas = self._lemmas(self._plain, self.numbers)
        return {*self._unsettled[0], *(lemma.at for lemma in lemmas)}

    def _support(self, cell: int, is_mine: bool) -> set[int] | None:
        """Numbers around a cell that prove this of it without the mine count, if any do."""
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
        most, work = (_LOCAL_RINGS, self._local_work) if self._odds is None else (None, self._work)
        for places in islice(rings(cell, clues, near), most):
            work.spend(len(places))
            around = [clues[at] for at in sorted(places)]
            if rule_out(around, denial(cell, is_mine), work):
                mines = NO_CELLS.union(*(clue.settled for clue in around))
                return places | {lemma.at for lemma in self._lemmas(mines, self.numbers)}
        return None


def _saturated(numbers: Iterable[Clue]) -> list[Clue]:
    return [number for number in numbers if number.need == len(number.cells)]
