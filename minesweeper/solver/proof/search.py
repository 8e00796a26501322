"""This module searches for a proof that a person can follow.

A *proof* is a chain of reasons that ends by settling the wanted cell. Most reasons are deductions
(see deduction.py). The search works in rounds. Each round uses the easiest kind of deduction that
finds anything: one number, then two, then several, then the mine count. It records the reason for
every cell that it settles. When a wanted cell is settled, the proof is traced back through those
reasons, so it holds only the steps that matter.

Where deductions run out, the search tries a *supposition*: it assumes the opposite of a claim, and
makes deductions until one is a contradiction.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from typing import NamedTuple

from minesweeper.core.checkpoint import checkpoint
from minesweeper.solver.proof.deduction import (
    COUNT,
    NO_CELLS,
    Cells,
    Clue,
    Deduction,
    from_one,
    from_pair,
    from_several,
    touching,
)
from minesweeper.solver.work import Work

# The search stops after this many suppositions have worked, and the easiest of them is used.
_MOST_TRIALS = 12


class Supposition(NamedTuple):
    """This settles a cell by assuming the opposite. `chain` leads from there to a contradiction.

    `premises` are the cells that had to be settled beforehand.
    """

    safe: Cells
    mines: Cells
    chain: tuple[Link, ...]
    premises: Cells


Reason = Deduction | Supposition


class Link(NamedTuple):
    """A link is one step in a proof's chain."""

    reason: Reason
    used: Cells  # The cells that it settles and that the rest of the proof needs.


class Proof(NamedTuple):
    """A proof is the chain of reasons that settles `cell`, in the order they are told."""

    cell: int
    chain: tuple[Link, ...]
    given: Cells  # The mines that it builds on without proving them.

    @property
    def deductions(self) -> list[Deduction]:
        return list(_deductions(self.chain))

    @property
    def numbers(self) -> set[int]:
        """Return the indexes of the numbers that the proof's deductions use."""
        return {clue.at for step in self.deductions for clue in step.clues} - {COUNT}

    @property
    def effort(self) -> int:
        """Return a score for how hard the proof is to follow, not counting its given mines."""
        suppositions = sum(isinstance(link.reason, Supposition) for link in self.chain)
        return 4 * suppositions + sum(1 + 2 * len(step.parts) for step in self.deductions)


def _deductions(chain: Iterable[Link]) -> Iterator[Deduction]:
    """Yield every deduction in a chain, including those inside suppositions."""
    for reason, _ in chain:
        if isinstance(reason, Supposition):
            yield from _deductions(reason.chain)
        else:
            yield reason


class Knowledge:
    """This holds the state of a search: the clues, and the reason for each cell settled so far.

    `given` holds mines that are taken as known, and need no reason.
    """

    def __init__(self, clues: Iterable[Clue], given: Cells, work: Work) -> None:
        self.clues: dict[int, Clue] = {}
        for clue in clues:
            checkpoint()
            self.clues[clue.at] = clue.without(NO_CELLS, given)
        self._touching = touching(self.clues.values())
        self._work = work
        self._reasons: dict[int, Reason] = {}  # In the order of their discovery.

    def prove(self, wanted: Cells, as_mine: bool) -> list[Proof]:
        """Return proofs that some of `wanted` are safe, or mines, without any supposition.

        The search stops at the first round that settles any of them. The list is empty if none
        does.
        """
        places = set(self.clues)
        while found := self._easiest(places):
            if any(step.broken for step in found):
                break  # The position is impossible, but was too tangled for the odds to show it.
            if proofs := self._proofs(found, wanted, as_mine):
                return proofs
            for step in found:
                self._learn(step)
        return []

    def prove_by_supposing(
        self, wanted: list[int], as_mine: bool, certain: Callable[[int], Iterable[bool]]
    ) -> list[Proof]:
        """Return proofs that use suppositions. Call this after `prove` has found nothing.

        If no wanted cell can be settled that way, other cells are settled first. `certain(cell)`
        lists what is worth trying to prove of a cell: True for a mine, False for safe.
        """
        goal = frozenset(wanted)
        while True:
            found = self._refute((cell, as_mine) for cell in wanted)
            if found:
                return self._proofs(found, goal, as_mine)
            cells = sorted(self._touching.keys() - self._reasons.keys() - goal)
            found = self._refute((cell, is_mine) for cell in cells for is_mine in certain(cell))
            if not found:
                return []
            self._learn(min(found, key=lambda step: self._proof(-1, step).effort))
            if proofs := self.prove(goal, as_mine):
                return proofs

    def _easiest(self, places: set[int]) -> list[Deduction]:
        """Return the deductions of the easiest kind that has any, for the clues at `places`."""
        clues = [self.clues[at] for at in sorted(places)]
        found: list[Deduction] = []
        for clue in clues:
            self._work.spend(3)
            found += from_one(clue)
        if found:
            return found
        numbers = [clue for clue in clues if clue.cells and clue.at != COUNT]
        beside = {clue: self._overlapping(clue) for clue in numbers}
        for other in [other for others in beside.values() for other in others]:
            if other not in beside:
                beside[other] = self._overlapping(other)
        for clue, others in beside.items():
            self._work.spend(8 * len(others))
            found += from_pair(clue, others)
        if not found:
            for clue, others in beside.items():
                self._work.spend(20 * len(others))
                found += from_several(clue, others, self._work)
        if not found and COUNT in self.clues:
            count = self.clues[COUNT]
            found += from_several(count, self._overlapping(count), self._work)
        return found

    def _overlapping(self, clue: Clue) -> list[Clue]:
        """Return the other numbers that share an undecided cell with `clue`."""
        places = {at for cell in clue.cells for at in self._touching[cell]} - {clue.at, COUNT}
        self._work.spend(2 * len(clue.cells) + len(places))
        return [self.clues[at] for at in sorted(places)]

    def _learn(self, reason: Reason) -> set[int]:
        """Record the cells that `reason` settles. Return the indexes of the clues that change."""
        cells = reason.safe | reason.mines
        if any(cell in self._reasons for cell in cells):
            return set()  # Another reason came first. The next round settles any cells left.
        self._reasons.update(dict.fromkeys(cells, reason))
        changed = {at for cell in cells for at in self._touching[cell]}
        for at in changed:
            self._work.spend(8 + len(self.clues[at].cells) // 10)
            self.clues[at] = self.clues[at].without(reason.safe, reason.mines)
        return changed

    def _refute(self, claims: Iterable[tuple[int, bool]]) -> list[Supposition]:
        """Try to prove each claim (cell, is_mine) by a supposition. Return those that work."""
        found = []
        for cell, is_mine in claims:
            if cell in self._touching and (step := self._suppose_not(cell, is_mine)):
                found.append(step)
                if len(found) == _MOST_TRIALS:
                    break
        return found

    def _suppose_not(self, cell: int, is_mine: bool) -> Supposition | None:
        """Assume the opposite of a claim. Return the supposition if a contradiction follows."""
        self._work.spend(len(self.clues) // 10)
        only = frozenset([cell])
        safe, mines = (NO_CELLS, only) if is_mine else (only, NO_CELLS)
        trial = copy(self)
        trial.clues = dict(self.clues)
        trial._reasons = {}
        places = trial._learn(Supposition(mines, safe, (), NO_CELLS))
        del trial._reasons[cell]
        while found := trial._easiest(places):
            if ends := [trial._proof(cell, step) for step in found if step.broken]:
                end = min(ends, key=lambda proof: proof.effort)
                return Supposition(safe, mines, end.chain, end.given - only)
            for step in found:
                places |= trial._learn(step)
        return None

    def _proofs(self, found: Collection[Reason], wanted: Cells, as_mine: bool) -> list[Proof]:
        """Return a proof for each wanted cell that one of the reasons in `found` settles."""
        proofs = []
        for step in found:
            checkpoint()
            if cells := (step.mines if as_mine else step.safe) & wanted:
                *earlier, _ = (proof := self._proof(min(cells), step)).chain
                for cell in sorted(cells):
                    checkpoint()
                    last = Link(step, frozenset([cell]))
                    proofs.append(Proof(cell, (*earlier, last), proof.given))
        return proofs

    def _proof(self, cell: int, last: Reason) -> Proof:
        """Return the proof that ends with `last`, after all the reasons that it depends on."""
        used: dict[Reason, set[int]] = {}
        given = set()
        waiting = list(last.premises)
        while waiting:
            premise = waiting.pop()
            reason = self._reasons.get(premise)
            if reason is None:
                given.add(premise)
            elif reason in used:
                used[reason].add(premise)
            else:
                checkpoint()
                used[reason] = {premise}
                waiting += reason.premises
        order = (reason for reason in self._reasons.values() if reason in used) if used else ()
        earlier = (Link(reason, frozenset(used[reason])) for reason in dict.fromkeys(order))
        return Proof(cell, (*earlier, Link(last, frozenset([cell]))), frozenset(given))
