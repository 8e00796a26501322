"""This module plays the end of a game perfectly, when few layouts are left.

It lists every layout that fits, and searches for the move that wins on the most of them. Opening a
cell loses on the layouts that have a mine there, and splits the others by the number that the cell
shows. Each part is then searched in the same way. A part with one layout is a win, because the
player knows where every mine is.

A set of layouts is an integer with one bit for each layout.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import itemgetter

from minesweeper.solver.odds.layout_count import LayoutCount
from minesweeper.solver.work import Work

# An option is a cell, the layouts in which it is safe, and those layouts split by its number.
Option = tuple[int, int, list[int]]


def best_ending(
    count: LayoutCount, outside: list[int], around: Mapping[int, Sequence[int]], work: Work
) -> int | None:
    """Return the cell that wins on the most layouts, or None if no cell gives information.

    `around` maps each cell that may be opened to its neighbours that may or may not be mines.
    `outside` lists the cells that touch no number.
    """
    layouts = every_layout(count, outside, work)
    mined = dict.fromkeys(around, 0)
    for number, layout in enumerate(work.paced(layouts, 1 + count.mines // 2)):
        bit = 1 << number
        for cell in layout:
            mined[cell] |= bit
    everything = (1 << len(layouts)) - 1
    options = []
    for cell in work.paced(around, 30):
        safe = everything ^ mined[cell]
        # `showing[n]` holds the layouts in which n of the neighbours so far are mines.
        showing = [safe]
        for near in around[cell]:
            showing = [
                same & ~mined[near] | lower & mined[near]
                for same, lower in zip([*showing, 0], [0, *showing], strict=True)
            ]
        options.append((cell, safe, showing))
    return _Search(work).best(everything, options)[1]


class _Search:
    """This class searches the game tree, and remembers the result for each set of layouts."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._known: dict[int, int] = {}

    def best(self, layouts: int, options: list[Option]) -> tuple[int, int | None]:
        """Return how many of `layouts` perfect play wins, and the cell to open first."""
        self._work.spend(10 + 4 * len(options))
        # A cell that can show only one number tells nothing, now or later: it can always wait.
        informative = []
        free = None
        for cell, safe, showing in options:
            if safe := safe & layouts:
                parts = [part for shown in showing if (part := shown & safe)]
                if len(parts) > 1:
                    if safe == layouts and free is None:
                        free = cell, parts
                    else:
                        informative.append((cell, safe, parts))
        # A cell that is certainly safe and gives information is always a best move.
        if free is not None:
            return sum(self._wins(part, informative) for part in free[1]), free[0]

        # Try the safest cells first, and leave a cell as soon as it cannot beat the best so far.
        most, move = 0, None
        ranked = [(safe.bit_count(), cell, parts) for cell, safe, parts in informative]
        for possible_wins, cell, parts in sorted(ranked, key=itemgetter(0), reverse=True):
            for part in parts:
                if possible_wins <= most:
                    break
                possible_wins -= part.bit_count() - self._wins(part, informative)
            if possible_wins > most:
                most, move = possible_wins, cell
        return max(most, 1), move

    def _wins(self, layouts: int, options: list[Option]) -> int:
        """Return how many of `layouts` perfect play wins."""
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._known:
            self._known[layouts] = self.best(layouts, options)[0]
        return self._known[layouts]


def every_layout(count: LayoutCount, outside: list[int], work: Work) -> list[tuple[int, ...]]:
    """List every layout that fits, each as a tuple of its mines."""
    # `fewest` and `most` bound the mines that the remaining regions and the outside can hold.
    fewest = sum(region.fewest for region in count.regions)
    most = fewest + len(outside) + sum(len(region.ways) - 1 for region in count.regions)
    begun: list[tuple[int, ...]] = [()]
    for region in count.regions:
        fewest -= region.fewest
        most -= region.fewest + len(region.ways) - 1
        own = region.layouts(count.mines - fewest, work)
        begun = [
            first + second
            for first in work.paced(begun, len(own))
            for second in work.paced(own, 1)
            if fewest <= count.mines - len(first) - len(second) <= most
        ]
    return [
        first + rest for first in begun for rest in combinations(outside, count.mines - len(first))
    ]
