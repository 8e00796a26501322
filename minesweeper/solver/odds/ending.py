"""Perfect play when few layouts are left: the move that wins on the most of them.

A set of layouts is an integer with a bit for each. Opening a cell splits the set by the number
that the cell shows, and loses the layouts that have a mine there.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import itemgetter

from minesweeper.solver.odds.layout_count import LayoutCount
from minesweeper.solver.work import Work

# A cell, the layouts in which it is safe, and those layouts split by the number it shows.
Option = tuple[int, int, list[int]]


def best_ending(
    count: LayoutCount, outside: list[int], around: Mapping[int, Sequence[int]], work: Work
) -> int | None:
    """The best cell of those in `around`, or None if no cell can tell anything."""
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
        showing = [safe]
        for near in around[cell]:
            showing = [
                same & ~mined[near] | lower & mined[near]
                for same, lower in zip([*showing, 0], [0, *showing], strict=True)
            ]
        options.append((cell, safe, showing))
    return _Search(work).best(everything, options)[1]


class _Search:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._known: dict[int, int] = {}

    def best(self, layouts: int, options: list[Option]) -> tuple[int, int | None]:
        """How many of `layouts` perfect play wins, and its first move."""
        self._work.spend(10 + 4 * len(options))
        # A cell that can show only one number tells nothing, now or later: it can always wait.
        telling = []
        free = None
        for cell, safe, showing in options:
            if safe := safe & layouts:
                parts = [part for shown in showing if (part := shown & safe)]
                if len(parts) > 1:
                    if safe == layouts and free is None:
                        free = cell, parts
                    else:
                        telling.append((cell, safe, parts))
        if free is not None:
            return sum(self._wins(part, telling) for part in free[1]), free[0]

        most, move = 0, None
        ranked = [(safe.bit_count(), cell, parts) for cell, safe, parts in telling]
        for hope, cell, parts in sorted(ranked, key=itemgetter(0), reverse=True):
            for part in parts:
                if hope <= most:
                    break
                hope -= part.bit_count() - self._wins(part, telling)
            if hope > most:
                most, move = hope, cell
        return max(most, 1), move

    def _wins(self, layouts: int, options: list[Option]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._known:
            self._known[layouts] = self.best(layouts, options)[0]
        return self._known[layouts]


def every_layout(count: LayoutCount, outside: list[int], work: Work) -> list[tuple[int, ...]]:
    """The mines of every layout that fits."""
    # What the regions not yet laid, and the outside, can take between them.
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
