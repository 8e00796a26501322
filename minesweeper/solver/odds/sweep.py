"""Counts the layouts of one region by dynamic programming, a group of cells at a time.

A *state* is what the half-done rules still need, five bits to a rule in one integer. Partial
layouts that reach the same state have the same futures, so they are counted together.

A *series* holds counts by mine total in one integer, a fixed number of bits to each total:
a shift adds mines, and a product joins two independent halves.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import comb

from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.work import Work

# The rules over some cells, by their place in the list of rules, and those cells.
Group = tuple[tuple[int, ...], list[int]]
# A state, the mines put in the next group, and the state that follows.
Edge = tuple[int, int, int]
# A series for each state, the low bits dropped from them all to keep them short, and their length.
Layer = tuple[dict[int, int], int, int]

_CHOOSE = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_SHORT = 600  # Series of up to this many bits are not worth lowering.
_SLOT_BITS = 5
_GUARD = 16  # The top bit of a slot: set by going below zero, or above 15.


class Contradiction(Exception):
    """No layout fits the rules. The number at the index `source` is one of those at fault."""

    def __init__(self, source: int) -> None:
        self.source = source


class Region:
    """Connected rules, counted. Item `i` of a list of counts is for `fewest + i` mines.

    `ways` counts the layouts, and `mines[g]` the mines in `groups[g]` over all those layouts.
    """

    def __init__(self, rules: Sequence[Rule], walk: list[Group], work: Work) -> None:
        self.rules: list[Rule] = []
        self.groups = [cells for _, cells in walk]
        self.edges: list[list[Edge]] = []
        # Four more bits, as a group holds up to eight mines in each layout.
        self.bits = self._explore(rules, walk, work).bit_length() + 4
        *futures, (whole, lowered, _) = self.count_backwards(work)
        empty = ((whole[0] & -whole[0]).bit_length() - 1) // self.bits
        self.fewest = lowered // self.bits + empty
        places = range(empty * self.bits, whole[0].bit_length(), self.bits)
        mask = (1 << self.bits) - 1
        series = [whole[0], *self._count_forwards(futures, lowered, work)]
        self.ways, *self.mines = [
            [counts >> place & mask for place in places]
            for counts in work.paced(series, 1 + len(places) * (1 + places.stop // 8192))
        ]

    def layouts(self, most: int, work: Work) -> list[tuple[int, ...]]:
        """The mines of every layout that has at most `most`."""
        reached: dict[int, list[tuple[int, ...]]] = {0: [()]}
        for cells, edges in zip(self.groups, self.edges, strict=True):
            following: dict[int, list[tuple[int, ...]]] = {}
            for state, mines, target in edges:
                for chosen in combinations(cells, mines):
                    following.setdefault(target, []).extend(
                        begun + chosen
                        for begun in work.paced(reached[state], 1)
                        if len(begun) + mines <= most
                    )
            reached = following
        return reached[0]

    def _explore(self, rules: Sequence[Rule], walk: list[Group], work: Work) -> int:
        """Find the states and the edges between them. Returns the number of layouts."""
        slots: dict[int, int] = {}  # For each half-done rule, the lowest bit of its slot.
        room: dict[int, int] = {}
        free: list[int] = []
        states = {0: 1}
        for numbers, cells in walk:
            size = len(cells)
            new_needs = ones = headroom = 0
            for number in numbers:
                if number in slots:
                    slot = slots[number]
                    left = room[number] = room[number] - size
                else:
                    rule = rules[number]
                    self.rules.append(rule)
                    slot = slots[number] = free.pop() if free else 1 << _SLOT_BITS * len(slots)
                    left = room[number] = len(rule.cells) - size
                    new_needs += rule.need * slot
                ones += slot
                headroom += (_GUARD - 1 - left) * slot
            guards = ones * _GUARD

            edges = []
            following: dict[int, int] = {}
            for state, count in work.paced(states.items(), 6 + 4 * size):
                target = state + new_needs
                for mines, ways in enumerate(_CHOOSE[size]):
                    if target & guards:  # A rule has too many mines.
                        break
                    if not (target + headroom) & guards:  # Each has room for the rest.
                        edges.append((state, mines, target))
                        following[target] = following.get(target, 0) + count * ways
                    target -= ones
            if not following:
                needs = next(iter(states)) + new_needs
                shortfall = {n: needs // slots[n] % _GUARD - room[n] for n in numbers}
                raise Contradiction(rules[max(numbers, key=shortfall.__getitem__)].source)
            self.edges.append(edges)
            states = following
            for number in numbers:
                if not room[number]:
                    free.append(slots.pop(number))
        return states[0]

    def count_backwards(self, work: Work) -> list[Layer]:
        """The ways to finish from each state, last layer first. Drops the edges to dead ends."""
        bits = self.bits
        after, lowered, length = {0: 1}, 0, 0
        layers = [(after, lowered, length)]
        for place in reversed(range(len(self.groups))):
            size = len(self.groups[place])
            choose = _CHOOSE[size]
            before: dict[int, int] = {}
            alive = []
            for edge in work.paced(self.edges[place], 2 + length // 128):
                state, mines, target = edge
                if target in after:
                    alive.append(edge)
                    ways = after[target] * choose[mines] << mines * bits
                    before[state] = before.get(state, 0) + ways
            self.edges[place] = alive
            after = before
            length += size * bits
            if length > _SHORT:
                after, dropped, length = _lower(after, bits, work)
                lowered += dropped
            layers.append((after, lowered, length))
        return layers

    def _count_forwards(self, futures: list[Layer], base: int, work: Work) -> list[int]:
        """For each group, the series of its mines: ways to arrive, times ways to finish."""
        bits = self.bits
        before, lowered, length = {0: 1}, 0, 0
        found = []
        for cells, edges in zip(self.groups, self.edges, strict=True):
            choose = _CHOOSE[len(cells)]
            future, future_lowered, future_length = futures.pop()
            product_steps = length * (future_length + _SHORT) >> 18
            after: dict[int, int] = {}
            series = 0
            for state, mines, target in work.paced(edges, 3 + product_steps):
                ways = before[state]
                if mines:
                    ways = ways * choose[mines] << mines * bits
                    series += mines * ways * future[target]
                after[target] = after.get(target, 0) + ways
            shift = lowered + future_lowered - base
            found.append(series << shift if shift > 0 else series >> -shift)
            before = after
            length += len(cells) * bits
            if length > _SHORT:
                before, dropped, length = _lower(before, bits, work)
                lowered += dropped
        return found


def _lower(layer: dict[int, int], bits: int, work: Work) -> Layer:
    """The series without the low totals that none of them has."""
    union = 0
    for series in layer.values():
        union |= series
    dropped = ((union & -union).bit_length() - 1) // bits * bits
    lowered = {state: series >> dropped for state, series in work.paced(layer.items(), 1)}
    return lowered, dropped, union.bit_length() - dropped
