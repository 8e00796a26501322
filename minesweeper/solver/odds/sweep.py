"""This module counts the layouts of one region by dynamic programming.

A *rule* says that some cells hold so many mines, a *region* is a set of rules linked by shared
cells, and a *group* is the cells that lie under exactly the same rules. The count sweeps through
the groups in order, and tries each number of mines in each group.

A rule is *half done* while only some of its groups have been swept. A *state* records how many
mines each half-done rule still needs. Partial layouts that reach the same state can be finished in
the same ways, so only their number is kept. An *edge* leads from one state to the next by putting
some mines in the next group. There are three passes:

1. `_find_edges` goes forwards and finds every state and edge.
2. `count_backwards` counts the ways to finish from each state.
3. `_count_forwards` counts the ways to reach each state. An edge is used by (ways to reach it) ×
   (ways to finish after it) layouts, which gives the mines in each group over all layouts.

Two things are packed into integers for speed:

- A state has a *slot* of five bits for each half-done rule. One subtraction takes a mine from all
  of a group's rules, and one mask shows whether any went below zero.
- A *series* holds a separate count for each total of mines, because the board's mine count makes
  some totals likelier than others. The count for `n` mines starts at bit `n * bits`. A shift left
  then adds mines, and multiplying two series combines two independent parts. Long series are
  *trimmed*: the low totals, whose counts are all zero, are shifted away.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import comb

from minesweeper.solver.odds.frontier import Rule
from minesweeper.solver.work import Work

# A group is the ids of some rules (their positions in the list), and the cells under them.
Group = tuple[tuple[int, ...], list[int]]
# An edge is a state, the number of mines put in the next group, and the state that follows.
Edge = tuple[int, int, int]
# A layer describes one point of the sweep: a series for each state, the number of bits trimmed
# from all of them, and their length in bits.
Layer = tuple[dict[int, int], int, int]

_CHOOSE = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_TRIM_ABOVE = 600  # Series of up to this many bits are not worth trimming.
_SLOT_BITS = 5
_OVERFLOW = 16  # The top bit of a slot. It is set when the slot goes below zero or above 15.


class Contradiction(Exception):
    """No layout fits the rules. The number at the index `source` is one of those at fault."""

    def __init__(self, source: int) -> None:
        self.source = source


class Region:
    """A region is a set of linked rules, with the counts of the layouts that fit them.

    `fewest` is the smallest number of mines that the region can hold. `ways[i]` is the number of
    layouts with `fewest + i` mines. `mines[g][i]` is the number of mines in `groups[g]`, summed
    over those layouts.
    """

    def __init__(self, rules: Sequence[Rule], order: list[Group], work: Work) -> None:
        self.rules: list[Rule] = []
        self.groups = [cells for _, cells in order]
        self.edges: list[list[Edge]] = []
        # A count needs four bits more than the number of layouts, because a group holds up to
        # eight mines in each.
        self.bits = self._find_edges(rules, order, work).bit_length() + 4
        futures = self.count_backwards(work)
        # The sweep starts in state 0, so `whole[0]` is the series of the whole region.
        whole, trimmed, _ = futures.pop()
        # Its lowest set bit tells how many low totals have no layout.
        empty = ((whole[0] & -whole[0]).bit_length() - 1) // self.bits
        self.fewest = trimmed // self.bits + empty
        places = range(empty * self.bits, whole[0].bit_length(), self.bits)
        mask = (1 << self.bits) - 1
        series = [whole[0], *self._count_forwards(futures, trimmed, work)]
        self.ways, *self.mines = [
            [counts >> place & mask for place in places]
            for counts in work.paced(series, 1 + len(places) * (1 + places.stop // 8192))
        ]

    def layouts(self, most: int, work: Work) -> list[tuple[int, ...]]:
        """List the layouts that have at most `most` mines, each as a tuple of its mines."""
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

    def _find_edges(self, rules: Sequence[Rule], order: list[Group], work: Work) -> int:
        """Fill in `edges` and `rules`, and return the number of layouts.

        Raise `Contradiction` if there are none.
        """
        slots: dict[int, int] = {}  # For each half-done rule, the lowest bit of its slot.
        room: dict[int, int] = {}  # For each rule, how many of its cells are still to come.
        free: list[int] = []  # The slots of finished rules, which can be used again.
        states = {0: 1}  # For each state, how many partial layouts reach it.
        for rule_ids, cells in order:
            size = len(cells)
            # `new_needs` starts the rules that begin here, and `ones` has a 1 in the slot of each
            # of the group's rules. Adding `headroom` overflows a slot whose rule needs more mines
            # than it has cells left.
            new_needs = ones = headroom = 0
            for rule_id in rule_ids:
                if rule_id in slots:
                    slot = slots[rule_id]
                    left = room[rule_id] = room[rule_id] - size
                else:
                    rule = rules[rule_id]
                    self.rules.append(rule)
                    slot = slots[rule_id] = free.pop() if free else 1 << _SLOT_BITS * len(slots)
                    left = room[rule_id] = len(rule.cells) - size
                    new_needs += rule.need * slot
                ones += slot
                headroom += (_OVERFLOW - 1 - left) * slot
            overflows = ones * _OVERFLOW

            edges = []
            following: dict[int, int] = {}
            for state, count in work.paced(states.items(), 6 + 4 * size):
                target = state + new_needs
                for mines, ways in enumerate(_CHOOSE[size]):
                    if target & overflows:  # A rule has too many mines.
                        break
                    if not (target + headroom) & overflows:  # Each has room for the rest.
                        edges.append((state, mines, target))
                        following[target] = following.get(target, 0) + count * ways
                    target -= ones
            if not following:
                # Blame the rule that is furthest from having room for its mines.
                needs = next(iter(states)) + new_needs
                shortfall = {n: needs // slots[n] % _OVERFLOW - room[n] for n in rule_ids}
                raise Contradiction(rules[max(rule_ids, key=shortfall.__getitem__)].source)
            self.edges.append(edges)
            states = following
            for rule_id in rule_ids:
                if not room[rule_id]:
                    free.append(slots.pop(rule_id))
        return states[0]

    def count_backwards(self, work: Work) -> list[Layer]:
        """Count the ways to finish from each state, and drop the edges that lead nowhere.

        Return a layer for the end of the sweep, then one for the point before each group, from the
        last group to the first.
        """
        bits = self.bits
        after, trimmed, length = {0: 1}, 0, 0
        layers = [(after, trimmed, length)]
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
            if length > _TRIM_ABOVE:
                after, dropped, length = _trim(after, bits, work)
                trimmed += dropped
            layers.append((after, trimmed, length))
        return layers

    def _count_forwards(self, futures: list[Layer], base: int, work: Work) -> list[int]:
        """Return a series for each group, which sums the group's mines over all layouts.

        `futures` holds the layers from `count_backwards`, and is used up. The results are trimmed
        by `base` bits, to line up with the series of the whole region.
        """
        bits = self.bits
        before, trimmed, length = {0: 1}, 0, 0
        found = []
        for cells, edges in zip(self.groups, self.edges, strict=True):
            choose = _CHOOSE[len(cells)]
            future, future_trimmed, future_length = futures.pop()
            product_steps = length * (future_length + _TRIM_ABOVE) >> 18
            after: dict[int, int] = {}
            series = 0
            for state, mines, target in work.paced(edges, 3 + product_steps):
                ways = before[state]
                if mines:
                    ways = ways * choose[mines] << mines * bits
                    series += mines * ways * future[target]
                after[target] = after.get(target, 0) + ways
            shift = trimmed + future_trimmed - base
            found.append(series << shift if shift > 0 else series >> -shift)
            before = after
            length += len(cells) * bits
            if length > _TRIM_ABOVE:
                before, dropped, length = _trim(before, bits, work)
                trimmed += dropped
        return found


def _trim(layer: dict[int, int], bits: int, work: Work) -> Layer:
    """Shift away the low totals for which every series in the layer has a count of zero."""
    union = 0
    for series in layer.values():
        union |= series
    dropped = ((union & -union).bit_length() - 1) // bits * bits
    trimmed = {state: series >> dropped for state, series in work.paced(layer.items(), 1)}
    return trimmed, dropped, union.bit_length() - dropped
