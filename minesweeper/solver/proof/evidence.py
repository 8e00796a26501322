"""This module tests exactly whether some numbers prove a claim, and drops those not needed.

A *claim* says that one cell is safe, or that it is a mine. To test it, the opposite is added as one
more clue. The numbers prove the claim if no layout of mines then fits. To *prune* a proof's
numbers, each is left out in turn, and stays out if the rest still prove the claim.

A set of possible mine totals is stored as an integer, with bit `n` set if `n` mines are possible.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate

from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Contradiction, Region
from minesweeper.solver.proof.deduction import Clue, touching
from minesweeper.solver.work import Work

_OPPOSITE_CLAIM = -2  # This stands in place of an index in the clue that `opposite_claim` makes.


def opposite_claim(cell: int, is_mine: bool) -> Clue:
    """Return a clue that says the opposite of the claim about `cell`."""
    return Clue(_OPPOSITE_CLAIM, 0, frozenset([cell]), int(not is_mine))


def rule_out(numbers: Iterable[Clue], opposite: Clue, work: Work) -> bool:
    """Return whether the numbers make the clue `opposite` impossible, without the mine count."""
    return not _totals(next(_linked_sets([opposite, *numbers])), work)


def certain_cells(numbers: Collection[Clue], work: Work) -> set[int]:
    """Return the cells that the numbers prove safe or mines, without the mine count."""
    return {
        cell
        for region in _regions(numbers, work)
        for cells, mines in zip(work.paced(region.groups, 5), region.mines, strict=True)
        if sum(mines) in (0, sum(region.ways) * len(cells))
        for cell in cells
    }


def prune(numbers: list[Clue], opposite: Clue, work: Work) -> list[Clue]:
    """Return the numbers that are needed to rule out `opposite`. Earlier ones are dropped first."""
    kept = numbers
    for number in numbers:
        others = [other for other in kept if other is not number]
        if len(others) < len(kept) and rule_out(others, opposite, work):
            connected = set(next(_linked_sets([opposite, *others])))
            kept = [other for other in others if other in connected]
    return kept


def prune_with_count(numbers: list[Clue], opposite: Clue, count: Clue, work: Work) -> list[Clue]:
    """Do what `prune` does, for a proof that needs the mine count too.

    Sets of numbers that share no cell affect each other only through the total of mines. So each
    set is pruned by itself, against the totals that all the others allow.
    """
    place = {number.at: order for order, number in enumerate(numbers)}
    groups = list(_linked_sets([opposite, *numbers]))
    known: dict[frozenset[Clue], int] = {}

    def totals(clues: list[Clue], room: int) -> int:
        """Return the totals that `room` cells can hold. Cells outside `clues` may hold anything."""
        work.spend(20 * len(clues))
        found = _any_up_to(room - _cell_count(clues))
        for group in _linked_sets(clues):
            if (key := frozenset(group)) not in known:
                known[key] = _totals(group, work)
            found = _all_sums(found, known[key])
        return found

    own_totals = [totals(group, _cell_count(group)) for group in groups]
    later = list(accumulate(reversed(own_totals), _all_sums, initial=1))
    earlier = _any_up_to(len(count.cells) - _cell_count([opposite, *numbers]))
    needed = []
    for group in groups:
        later.pop()
        elsewhere, room = _all_sums(earlier, later[-1]), _cell_count(group)
        for number in sorted(set(group) - {opposite}, key=lambda clue: place[clue.at]):
            others = [other for other in group if other is not number]
            if not _all_sums(elsewhere, totals(others, room)) >> count.need & 1:
                group = others
        earlier = _all_sums(earlier, totals(group, room))
        needed += group
    return [number for number in needed if number is not opposite]


def widening_sets(
    cell: int, clues: Mapping[int, Clue], near: Mapping[int, list[int]]
) -> Iterator[set[int]]:
    """Yield larger and larger sets of the clues linked to `cell`, ending with all of them.

    `near` maps each cell to the indexes of its clues. The same set is yielded each time, grown.
    """
    reached: set[int] = set()
    edge = set(near.get(cell, ()))
    size = 0
    while edge:
        reached |= edge
        edge = {other for at in edge for each in clues[at].cells for other in near[each]} - reached
        if not edge or len(reached) > 1.5 * size:
            size = len(reached)
            yield reached


def _cell_count(clues: Iterable[Clue]) -> int:
    return len({cell for clue in clues for cell in clue.cells})


def _any_up_to(most: int) -> int:
    """Return the set of all totals from 0 to `most`."""
    return (2 << most) - 1


def _all_sums(first: int, second: int) -> int:
    """Return the set of every sum of a total from `first` and a total from `second`."""
    if first.bit_count() < second.bit_count():
        first, second = second, first
    found = 0
    while second:
        # Take a whole run of consecutive totals at once, doubling the part covered at each shift.
        low = (second & -second).bit_length() - 1
        run = ((second >> low) ^ ((second >> low) + 1)).bit_length() - 1
        second ^= ((1 << run) - 1) << low
        spread, width = first, 1
        while width < run:
            shift = min(width, run - width)
            spread |= spread << shift
            width += shift
        found |= spread << low
    return found


def _linked_sets(clues: list[Clue]) -> Iterator[list[Clue]]:
    """Yield each set of clues that are linked by shared cells, beginning with the first clue's."""
    near = touching(clues)
    left = {clue.at: clue for clue in clues}
    for first in clues:
        if first.at in left:
            group = [left.pop(first.at)]
            for clue in group:
                group += (left.pop(at) for cell in clue.cells for at in near[cell] if at in left)
            yield group


def _totals(clues: list[Clue], work: Work) -> int:
    """Return the totals of mines that the clues allow in their cells, or 0 if nothing fits."""
    try:
        regions = _regions(clues, work)
    except Contradiction:
        return 0
    found = 1
    for region in regions:
        possible = enumerate(region.ways, region.fewest)
        found = _all_sums(found, sum(1 << total for total, ways in possible if ways))
    return found


def _regions(clues: Collection[Clue], work: Work) -> list[Region]:
    rules = [Rule(clue.at, clue.need, tuple(sorted(clue.cells))) for clue in work.paced(clues, 5)]
    return regions_of(rules, work)
