"""The search for a proof that a person can follow: easy rules first, suppositions last."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from typing import NamedTuple

from minesweeper.solver.proof.deduction import (
    COUNT,
    NO_CELLS,
    Cells,
    Clue,
    Deduction,
    alone,
    paired,
    summed,
    touching,
)
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import Work

# Suppositions are tried on this many cells at a time, and the shortest proof is kept.
_MOST_TRIALS = 12


class Supposition(NamedTuple):
    """A cell settled by supposing the opposite, which `chain` leads to a contradiction."""

    safe: Cells
    mines: Cells
    chain: tuple[Link, ...]
    premises: Cells


Reason = Deduction | Supposition


class Link(NamedTuple):
    reason: Reason
    used: Cells  # Those of its conclusions that the proof goes on to need.


class Proof(NamedTuple):
    cell: int
    chain: tuple[Link, ...]
    given: Cells  # The mines that it builds on without proving them.

    @property
    def deductions(self) -> list[Deduction]:
        return list(_deductions(self.chain))

    @property
    def numbers(self) -> set[int]:
        return {clue.at for step in self.deductions for clue in step.clues} - {COUNT}

    @property
    def effort(self) -> int:
        """How hard it is to follow, apart from the given mines."""
        suppositions = sum(isinstance(link.reason, Supposition) for link in self.chain)
        return 4 * suppositions + sum(1 + 2 * len(step.parts) for step in self.deductions)


def _deductions(chain: Iterable[Link]) -> Iterator[Deduction]:
    for reason, _ in chain:
        if isinstance(reason, Supposition):
            yield from _deductions(reason.chain)
        else:
            yield reason


class Knowledge:
    """Clues, less the cells that are settled, and the reason for each of those."""

    def __init__(self, clues: Iterable[Clue], given: Cells, work: Work) -> None:
        self.clues: dict[int, Clue] = {}
        for clue in clues:
            checkpoint()
            self.clues[clue.at] = clue.without(NO_CELLS, given)
        self._touching = touching(self.clues.values())
        self._work = work
        self._reasons: dict[int, Reason] = {}  # In the order of their discovery.

    def prove(self, wanted: Cells, as_mine: bool) -> list[Proof]:
        """Direct proofs for some of `wanted`, by the easiest rules that settle any."""
        places = set(self.clues)
        while found := self._easiest(places):
            if any(step.broken for step in found):
                break  # Only a position too tangled to be checked gets this far.
            if proofs := self._proofs(found, wanted, as_mine):
                return proofs
            for step in found:
                self._learn(step)
        return []

    def prove_by_supposing(
        self, wanted: list[int], as_mine: bool, certain: Callable[[int], Iterable[bool]]
    ) -> list[Proof]:
        """Where `prove` is stuck: refute the opposite, if need be after settling other cells so.

        `certain` tells what a cell may turn out to be (True for a mine), to save idle trials.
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
        """All that the first rule to find anything finds about the clues at `places`."""
        clues = [self.clues[at] for at in sorted(places)]
        found: list[Deduction] = []
        for clue in clues:
            self._work.spend(3)
            found += alone(clue)
        if found:
            return found
        numbers = [clue for clue in clues if clue.cells and clue.at != COUNT]
        beside = {clue: self._overlapping(clue) for clue in numbers}
        for other in [other for others in beside.values() for other in others]:
            if other not in beside:
                beside[other] = self._overlapping(other)
        for clue, others in beside.items():
            self._work.spend(8 * len(others))
            found += paired(clue, others)
        if not found:
            for clue, others in beside.items():
                self._work.spend(20 * len(others))
                found += summed(clue, others, self._work)
        if not found and COUNT in self.clues:
            count = self.clues[COUNT]
            found += summed(count, self._overlapping(count), self._work)
        return found

    def _overlapping(self, clue: Clue) -> list[Clue]:
        places = {at for cell in clue.cells for at in self._touching[cell]} - {clue.at, COUNT}
        self._work.spend(2 * len(clue.cells) + len(places))
        return [self.clues[at] for at in sorted(places)]

    def _learn(self, reason: Reason) -> set[int]:
        """Settle its cells, and return where the clues are that this changes."""
        cells = reason.safe | reason.mines
        if any(cell in self._reasons for cell in cells):
            return set()  # Overtaken by another reason. The next round finds what is left of it.
        self._reasons.update(dict.fromkeys(cells, reason))
        changed = {at for cell in cells for at in self._touching[cell]}
        for at in changed:
            self._work.spend(8 + len(self.clues[at].cells) // 10)
            self.clues[at] = self.clues[at].without(reason.safe, reason.mines)
        return changed

    def _refute(self, claims: Iterable[tuple[int, bool]]) -> list[Supposition]:
        found = []
        for cell, is_mine in claims:
            if cell in self._touching and (step := self._suppose_not(cell, is_mine)):
                found.append(step)
                if len(found) == _MOST_TRIALS:
                    break
        return found

    def _suppose_not(self, cell: int, is_mine: bool) -> Supposition | None:
        self._work.spend(len(self.clues) // 10)
        only = frozenset([cell])
        safe, mines = (NO_CELLS, only) if is_mine else (only, NO_CELLS)
        world = copy(self)
        world.clues = dict(self.clues)
        world._reasons = {}
        places = world._learn(Supposition(mines, safe, (), NO_CELLS))
        del world._reasons[cell]
        while found := world._easiest(places):
            if ends := [world._proof(cell, step) for step in found if step.broken]:
                end = min(ends, key=lambda proof: proof.effort)
                return Supposition(safe, mines, end.chain, end.given - only)
            for step in found:
                places |= world._learn(step)
        return None

    def _proofs(self, found: Collection[Reason], wanted: Cells, as_mine: bool) -> list[Proof]:
        proofs = []
        for step in found:
            checkpoint()
            if cells := (step.mines if as_mine else step.safe) & wanted:
                *lemmas, _ = (proof := self._proof(min(cells), step)).chain
                for cell in sorted(cells):
                    checkpoint()
                    last = Link(step, frozenset([cell]))
                    proofs.append(Proof(cell, (*lemmas, last), proof.given))
        return proofs

    def _proof(self, cell: int, last: Reason) -> Proof:
        """`last`, after all the reasons that it rests on."""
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
        lemmas = (Link(reason, frozenset(used[reason])) for reason in dict.fromkeys(order))
        return Proof(cell, (*lemmas, Link(last, frozenset([cell]))), frozenset(given))
