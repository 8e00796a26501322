"""What it is to open some cells, knowing only the position: safe, a guess, or a certain mine.

A guess is forced when no cell is provably safe, or when nothing that could ever be opened would
settle it. Any other guess is needless. The verdict, the review and Fair Guesses all ask here.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from math import isclose
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.position import ImpossiblePosition, Position
from minesweeper.solver.lazy import lazy
from minesweeper.solver.odds.chances import count_of
from minesweeper.solver.odds.ending import every_layout
from minesweeper.solver.odds.frontier import MINED, OPEN, SAFE, UNDECIDED, Rule, frontier_of
from minesweeper.solver.odds.layout_count import COUNTING, LayoutCount, uncertain
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Region
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached

Layouts = list[tuple[int, ...]]  # The mines of each.

_POCKET_LAYOUTS = 2_000


class MoveKind(Enum):
    SAFE = "safe"
    FORCED = "forced-guess"
    NEEDLESS = "needless-guess"
    CERTAIN_MINE = "certain-mine"
    TANGLED = "too-tangled"


class Judgement(NamedTuple):
    kind: MoveKind
    risk: float | None  # That any of the cells is a mine. None only if too tangled.
    unavoidable: bool = False  # Forced whenever it is taken: nothing could ever settle it.


def judge(position: Position, cells: Iterable[Cell]) -> Judgement:
    """The judgement on opening `cells` all at once, as a chord does. Flags are not trusted."""
    return Judge(position).opening(map(position.field.index_of, cells))


class Judge:
    """Counts no more of a position than it must: single numbers, then a region, then all of it."""

    def __init__(self, position: Position, limit: int = WORK_LIMIT) -> None:
        self._position, self._limit = position, limit
        self._works: list[Work] = []
        self._frontier = frontier_of(position, Work())
        self._kinds = bytearray(self._frontier.kinds)

    @property
    def spent(self) -> int:
        """The steps of work that its judgements have taken."""
        return sum(work.spent for work in self._works)

    def knows_safe(self, index: int) -> bool:
        """Whether what has been counted so far proves a cell safe."""
        return self._kinds[index] in (OPEN, SAFE)

    def opening(self, indexes: Iterable[int]) -> Judgement:
        try:
            return self._opening(list(indexes))
        except WorkLimitReached:
            return Judgement(MoveKind.TANGLED, None)

    def _work(self) -> Work:
        self._works.append(Work(self._limit))
        return self._works[-1]

    def _opening(self, cells: list[int]) -> Judgement:
        for cell in cells:
            if self._kinds[cell] == UNDECIDED:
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
        for region in _regions_at(cell, self._frontier.rules, self._work()):
            layouts = sum(region.ways)
            for group, mines in zip(region.groups, map(sum, region.mines), strict=True):
                if mines in (0, layouts * len(group)):
                    for settled in group:
                        self._kinds[settled] = MINED if mines else SAFE

    @lazy
    def _count(self) -> LayoutCount:
        return count_of(self._position, self._frontier, self._work())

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
        rules = [*self._frontier.rules, *(Rule(cell, 0, (cell,)) for cell in cells)]
        return count_of(self._position, self._frontier._replace(rules=rules), self._work())

    def _joint_risk(self, cells: list[int]) -> float:
        worst = max(map(self._risk, cells))
        if len(cells) == 1 or worst == 1:
            return worst
        try:
            survived = COUNTING.divide(self._if_safe(cells).layouts, self._count.layouts)
        except ImpossiblePosition:
            return 1.0
        return uncertain(float(COUNTING.subtract(1, survived)))

    def _is_unavoidable(self, cell: int) -> bool:
        """Sure of a yes. It finds every true 50/50, and other pockets only if they are small."""
        if isclose(self._risk(cell), 0.5) and self._is_sealed(*self._two_ways(cell)):
            return True
        # With no safe cell left, all that is covered is one pocket, which says nothing new.
        with suppress(WorkLimitReached):
            return self._has_safe_cell and self._is_sealed(*self._pocket(cell))
        return False

    def _is_sealed(self, pocket: set[int], layouts: Layouts) -> bool:
        """Whether the mine count, and any number that could show outside, fit all layouts alike."""
        work, around = self._work(), neighbours(self._position.width, self._position.height)
        onlookers = {
            cell: [near for near in around[cell] if near not in pocket and self._risk(near) < 1]
            for cell in work.paced(pocket, 10)
        }
        views = {
            (len(mines), *sorted(near for mine in mines for near in onlookers.get(mine, ())))
            for mines in work.paced(layouts, 2 * len(pocket))
        }
        return len(views) == 1

    def _two_ways(self, cell: int) -> tuple[set[int], Layouts]:
        """The even cells that turn over together with `cell`: a pair, a chain of them, a 2×2."""
        if_safe = self._if_safe([cell])
        risks = _risks_of(if_safe)
        even = [each for each in self._undecided if isclose(self._risk(each), 0.5)]
        sides = [
            tuple(each for each in even if risks.get(each, if_safe.outside_chance) == side)
            for side in (0, 1)
        ]
        return {*sides[0], *sides[1]}, sides

    def _pocket(self, cell: int) -> tuple[set[int], Layouts]:
        """Uncertain cells around `cell` with a known number of mines. No layouts, if too many."""
        unsure = {each for each in self._undecided if 0 < self._risk(each) < 1}
        rules = []
        for source, need, cells in self._frontier.rules:
            if left := tuple(filter(unsure.__contains__, cells)):
                found = sum(self._risk(each) == 1 for each in cells)
                rules.append(Rule(source, need - found, left))
        for region in _regions_at(cell, rules, self._work()):
            if len(region.ways) == 1 and region.ways[0] <= _POCKET_LAYOUTS:
                pocket = {each for group in region.groups for each in group}
                return pocket, region.layouts(region.fewest, self._work())
        if self._count.layouts > _POCKET_LAYOUTS:
            return set(), []
        outside = [each for each in self._undecided if each not in self._risks]
        return unsure, every_layout(self._count, outside, self._work())

    @lazy
    def _undecided(self) -> list[int]:
        return [index for index, kind in enumerate(self._frontier.kinds) if kind == UNDECIDED]


def _risks_of(count: LayoutCount) -> dict[int, float]:
    return {cell: chance for cells, chance in count.chances for cell in cells}


def _regions_at(cell: int, rules: list[Rule], work: Work) -> list[Region]:
    """The region that holds `cell`, or none if no rule speaks of it."""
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
