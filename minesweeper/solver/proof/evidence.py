"""Which numbers a proof needs: an exact test of a claim, and the pruning that it allows.

A set of mine totals is an integer here, with bit `n` set if `n` mines are possible.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate

from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Contradiction, Region
from minesweeper.solver.proof.deduction import Clue, touching
from minesweeper.solver.work import Work

_DENIAL = -2


def denial(cell: int, is_mine: bool) -> Clue:
    """The opposite of a claim about `cell`. Numbers prove the claim if they rule this out."""
    return Clue(_DENIAL, 0, frozenset([cell]), int(not is_mine))


def rule_out(numbers: Iterable[Clue], denied: Clue, work: Work) -> bool:
    return not _totals(next(_groups([denied, *numbers])), work)


def certain_cells(numbers: Collection[Clue], work: Work) -> set[int]:
    """The cells that the numbers settle, one way or the other, whatever the mine count."""
    return {
        cell
        for region in _regions(numbers, work)
        for cells, mines in zip(work.paced(region.groups, 5), region.mines, strict=True)
        if sum(mines) in (0, sum(region.ways) * len(cells))
        for cell in cells
    }


def fewest(numbers: list[Clue], denied: Clue, work: Work) -> list[Clue]:
    """Drop, in their order, each of the numbers that the rest can do without."""
    kept = numbers
    for number in numbers:
        others = [other for other in kept if other is not number]
        if len(others) < len(kept) and rule_out(others, denied, work):
            connected = set(next(_groups([denied, *others])))
            kept = [other for other in others if other in connected]
    return kept


def fewest_with_count(numbers: list[Clue], denied: Clue, count: Clue, work: Work) -> list[Clue]:
    """As `fewest`, for numbers that need the mine count as well.

    Groups that share no cell meet only in the total, so each is pruned against the others' sum.
    """
    place = {number.at: order for order, number in enumerate(numbers)}
    groups = list(_groups([denied, *numbers]))
    known: dict[frozenset[Clue], int] = {}

    def totals(clues: list[Clue], room: int) -> int:
        """The totals in `room` cells, of which those that no clue touches are free."""
        work.spend(20 * len(clues))
        found = _any_up_to(room - _room(clues))
        for group in _groups(clues):
            if (key := frozenset(group)) not in known:
                known[key] = _totals(group, work)
            found = _add(found, known[key])
        return found

    alone = [totals(group, _room(group)) for group in groups]
    later = list(accumulate(reversed(alone), _add, initial=1))
    earlier = _any_up_to(len(count.cells) - _room([denied, *numbers]))
    needed = []
    for group in groups:
        later.pop()
        elsewhere, room = _add(earlier, later[-1]), _room(group)
        for number in sorted(set(group) - {denied}, key=lambda clue: place[clue.at]):
            others = [other for other in group if other is not number]
            if not _add(elsewhere, totals(others, room)) >> count.need & 1:
                group = others
        earlier = _add(earlier, totals(group, room))
        needed += group
    return [number for number in needed if number is not denied]


def rings(
    cell: int, clues: Mapping[int, Clue], near: Mapping[int, list[int]]
) -> Iterator[set[int]]:
    """Ever wider sets of the clues that are linked to `cell`, ending with all of them."""
    reached: set[int] = set()
    edge = set(near.get(cell, ()))
    size = 0
    while edge:
        reached |= edge
        edge = {other for at in edge for each in clues[at].cells for other in near[each]} - reached
        if not edge or len(reached) > 1.5 * size:
            size = len(reached)
            yield reached


def _room(clues: Iterable[Clue]) -> int:
    return len({cell for clue in clues for cell in clue.cells})


def _any_up_to(most: int) -> int:
    return (2 << most) - 1


def _add(first: int, second: int) -> int:
    """Every sum of a total from each."""
    if first.bit_count() < second.bit_count():
        first, second = second, first
    found = 0
    while second:
        # A run of totals at a time, by doubling.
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


def _groups(clues: list[Clue]) -> Iterator[list[Clue]]:
    """The clues that are linked by shared cells, each group from its first clue outwards."""
    near = touching(clues)
    left = {clue.at: clue for clue in clues}
    for first in clues:
        if first.at in left:
            group = [left.pop(first.at)]
            for clue in group:
                group += (left.pop(at) for cell in clue.cells for at in near[cell] if at in left)
            yield group


def _totals(clues: list[Clue], work: Work) -> int:
    """The totals of mines that the clues allow in their cells."""
    try:
        regions = _regions(clues, work)
    except Contradiction:
        return 0
    found = 1
    for region in regions:
        possible = enumerate(region.ways, region.fewest)
        found = _add(found, sum(1 << total for total, ways in possible if ways))
    return found


def _regions(clues: Collection[Clue], work: Work) -> list[Region]:
    rules = [Rule(clue.at, clue.need, tuple(sorted(clue.cells))) for clue in work.paced(clues, 5)]
    return regions_of(rules, work)
