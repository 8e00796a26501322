"""This module judges a move from the position alone: safe, a guess, or a certain mine.

The verdict on a loss, the review and Fair Guesses all use it, so they always agree.

A guess is *unavoidable* if nothing that could ever be opened would settle it. A guess is *forced*
if it is unavoidable, or if no cell is provably safe. Any other guess is *needless*.

To show that a guess is unavoidable, the judge looks for a sealed pocket around it. A *pocket* is a
set of uncertain cells, with all the ways to place mines in them. It is *sealed* if all those ways
use the same number of mines, and give the same number on every cell outside the pocket that could
be opened. Then nothing outside can tell them apart.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from math import isclose
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.position import ImpossiblePosition, Position
from minesweeper.solver.lazy import lazy
from minesweeper.solver.odds.chances import count_of
from minesweeper.solver.odds.ending import every_layout
from minesweeper.solver.odds.frontier import MINED, SAFE, UNDECIDED, Frontier, Rule, frontier_of
from minesweeper.solver.odds.layout_count import COUNTING, LayoutCount, keep_uncertain
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Contradiction, Region
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached

Layouts = list[tuple[int, ...]]  # Each layout is a tuple of its mines.

_POCKET_LAYOUTS = 2_000  # A pocket with more layouts than this is not examined.


class MoveKind(Enum):
    """These are the kinds of move. TANGLED means that judging it reached the work limit."""

    SAFE = "safe"
    FORCED = "forced-guess"
    NEEDLESS = "needless-guess"
    CERTAIN_MINE = "certain-mine"
    TANGLED = "too-tangled"


class Judgement(NamedTuple):
    """A judgement says what kind of move it was, and how risky."""

    kind: MoveKind
    risk: float | None  # The chance of hitting a mine. It is None only for TANGLED.
    unavoidable: bool = False  # True if nothing that could be opened would ever settle it.


def judge(position: Position, cells: Iterable[Cell]) -> Judgement:
    """Judge opening `cells` all at once, as a chord does. Flags are not trusted."""
    return Judge(position).opening(map(position.field.index_of, cells))


class Judge:
    """A judge judges moves in one position, and counts no more of it than it must.

    It tries single numbers first, then the region around the move, and only then the whole board.
    Each count gets its own budget of `limit` steps. A caller that already has the position's
    frontier, and has counted its regions and settled what they prove, can pass both.
    """

    def __init__(
        self,
        position: Position,
        limit: int = WORK_LIMIT,
        frontier: Frontier | None = None,
        regions: list[Region] | None = None,
    ) -> None:
        self._position, self._limit = position, limit
        self._budgets: list[Work] = []
        self._frontier = frontier or frontier_of(position, Work())
        self._regions = regions
        self._kinds = bytearray(self._frontier.kinds)

    @property
    def spent(self) -> int:
        """Return the steps of work that the judgements have taken so far."""
        return sum(work.spent for work in self._budgets)

    def opening(self, indexes: Iterable[int]) -> Judgement:
        """Judge a move that opens the cells with these indexes all at once."""
        try:
            return self._opening(list(indexes))
        except WorkLimitReached:
            return Judgement(MoveKind.TANGLED, None)

    def fifty_fifty_sides(self, cell: int) -> Layouts:
        """Return the two ways to place mines in the 50% cells that `cell` decides.

        Typical shapes are a pair, a chain of pairs and a 2×2.
        """
        if_safe = self._if_safe([cell])
        risks = _risks_of(if_safe)
        could_be_even = self._undecided if isclose(self._count.outside_chance, 0.5) else self._risks
        even = sorted(each for each in could_be_even if isclose(self._risk(each), 0.5))
        return [
            tuple(each for each in even if risks.get(each, if_safe.outside_chance) == side)
            for side in (0, 1)
        ]

    def _new_budget(self) -> Work:
        self._budgets.append(Work(self._limit))
        return self._budgets[-1]

    def _opening(self, cells: list[int]) -> Judgement:
        for cell in cells:
            if self._kinds[cell] == UNDECIDED and self._regions is None:
                self._settle_region(cell)
            if self._kinds[cell] == MINED:
                return Judgement(MoveKind.CERTAIN_MINE, 1.0)
        doubtful = [cell for cell in cells if self._risk(cell)]
        if not doubtful:
            return Judgement(MoveKind.SAFE, 0.0)
        risk = self._joint_risk(doubtful)
        if risk == 1:
            return Judgement(MoveKind.CERTAIN_MINE, 1.0)
        unavoidable = all(map(self._is_unavoidable, doubtful))
        forced = unavoidable or not self._has_safe_cell
        return Judgement(MoveKind.FORCED if forced else MoveKind.NEEDLESS, risk, unavoidable)

    def _settle_region(self, cell: int) -> None:
        """Record the cells that the region around `cell` proves safe or mines by itself."""
        for region in _regions_at(cell, self._frontier.rules, self._new_budget()):
            for settled, kind in region_certainties(region):
                self._kinds[settled] = kind

    @lazy
    def _count(self) -> LayoutCount:
        return count_of(self._position, self._frontier, self._new_budget(), self._regions)

    @lazy
    def _risks(self) -> dict[int, float]:
        return _risks_of(self._count)

    def _risk(self, cell: int) -> float:
        if self._kinds[cell] != UNDECIDED:
            return float(self._kinds[cell] == MINED)
        return self._risks.get(cell, self._count.outside_chance)

    @lazy
    def _has_safe_cell(self) -> bool:
        outside_is_safe = self._count.outside > 0 and self._count.outside_chance == 0
        return SAFE in self._kinds or 0 in self._risks.values() or outside_is_safe

    def _if_safe(self, cells: list[int]) -> LayoutCount:
        """Count the layouts in which all of `cells` are safe. Only their regions change."""
        work, changed = self._new_budget(), self._regions_holding(cells)
        rules = [rule for region in changed for rule in region.rules]
        rules += [Rule(cell, 0, (cell,)) for cell in cells]
        kept = [region for region in self._count.regions if region not in changed]
        return count_of(self._position, self._frontier, work, kept + regions_of(rules, work))

    def _regions_holding(self, cells: list[int]) -> list[Region]:
        wanted = set(cells)
        return [
            region
            for region in self._count.regions
            if not all(map(wanted.isdisjoint, region.groups))
        ]

    def _joint_risk(self, cells: list[int]) -> float:
        """Return the chance that at least one of `cells` is a mine."""
        worst = max(map(self._risk, cells))
        if len(cells) == 1 or worst == 1:
            return worst
        try:
            survived = COUNTING.divide(self._if_safe(cells).layouts, self._count.layouts)
        except (Contradiction, ImpossiblePosition):
            return 1.0
        return keep_uncertain(float(COUNTING.subtract(1, survived)))

    def _is_unavoidable(self, cell: int) -> bool:
        """Return whether `cell` lies in a sealed pocket.

        True is always right. Every true 50/50 is found, but a large pocket may be missed.
        """
        if isclose(self._risk(cell), 0.5):
            sides = self.fifty_fifty_sides(cell)
            if self._is_sealed({*sides[0], *sides[1]}, sides):
                return True
        # With no safe cell left, the whole board is a sealed pocket. That is not worth reporting.
        with suppress(WorkLimitReached):
            return self._has_safe_cell and self._is_sealed(*self._small_pocket(cell))
        return False

    def _is_sealed(self, pocket: set[int], layouts: Layouts) -> bool:
        """Return whether neither the mine count nor a cell outside can tell the layouts apart."""
        work, around = self._new_budget(), neighbours(self._position.width, self._position.height)
        outside_neighbours = {
            cell: [near for near in around[cell] if near not in pocket and self._risk(near) < 1]
            for cell in work.paced(pocket, 10)
        }
        views = {
            (
                len(mines),
                *sorted(near for mine in mines for near in outside_neighbours.get(mine, ())),
            )
            for mines in work.paced(layouts, 2 * len(pocket))
        }
        return len(views) == 1

    def _small_pocket(self, cell: int) -> tuple[set[int], Layouts]:
        """Return uncertain cells around `cell` with a known total of mines, and their layouts.

        That is the cell's region if its total is fixed, and otherwise every uncertain cell on the
        board. Both results are empty if there are too many layouts to list.
        """
        rules = []
        for region in self._regions_holding([cell]):
            for source, need, cells in region.rules:
                if left := tuple(filter(self._is_unsure, cells)):
                    found = sum(self._risk(each) == 1 for each in cells)
                    rules.append(Rule(source, need - found, left))
        for region in _regions_at(cell, rules, self._new_budget()):
            if len(region.ways) == 1 and region.ways[0] <= _POCKET_LAYOUTS:
                pocket = {each for group in region.groups for each in group}
                return pocket, region.layouts(region.fewest, self._new_budget())
        if self._count.layouts > _POCKET_LAYOUTS:
            return set(), []
        outside = [each for each in self._undecided if each not in self._risks]
        unsure = set(filter(self._is_unsure, self._undecided))
        return unsure, every_layout(self._count, outside, self._new_budget())

    def _is_unsure(self, cell: int) -> bool:
        return 0 < self._risk(cell) < 1

    @lazy
    def _undecided(self) -> list[int]:
        return [index for index, kind in enumerate(self._frontier.kinds) if kind == UNDECIDED]


def region_certainties(region: Region) -> Iterator[tuple[int, int]]:
    """Yield each cell that a region settles by itself, with SAFE or MINED."""
    layouts = sum(region.ways)
    for group, mines in zip(region.groups, map(sum, region.mines), strict=True):
        if mines in (0, layouts * len(group)):
            for cell in group:
                yield cell, MINED if mines else SAFE


def _risks_of(count: LayoutCount) -> dict[int, float]:
    """Return the chance of a mine in each cell that belongs to a region."""
    return {cell: chance for cells, chance in count.chances for cell in cells}


def _regions_at(cell: int, rules: list[Rule], work: Work) -> list[Region]:
    """Return a list of the one region that holds `cell`, or an empty list if none does."""
    over: dict[int, list[Rule]] = {}
    for rule in work.paced(rules, 3):
        for each in rule.cells:
            over.setdefault(each, []).append(rule)
    reached, waiting = set(), [cell]
    while waiting:
        for rule in over.pop(waiting.pop(), ()):
            if rule not in reached:
                reached.add(rule)
                waiting += rule.cells
    return regions_of(sorted(reached), work)
