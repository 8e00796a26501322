"""The guess most likely to win the game, which is not always the safest cell."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest

from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.position import Position
from minesweeper.solver.odds.ending import best_ending
from minesweeper.solver.odds.frontier import Rule, frontier_of
from minesweeper.solver.odds.layout_count import COUNTING, LayoutCount
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Contradiction
from minesweeper.solver.work import Work, WorkLimitReached

LOOKAHEAD_LIMIT = 1_200_000
ENDING_LIMIT = 1_200_000
_ENDING_LAYOUTS = 2_000
_ENDING_CELLS = 100  # Also bounds the depth of the search.
# How much the next guess's runner-up counts: two good cells are better than one.
_RUNNER_UP = 0.2
# Between cells that are otherwise alike, prefer the one likelier to give a safe move.
_PROGRESS = 0.001
# Differences this small are rounding, and must not decide between cells.
_TIE = 1e-9


def best_guess(position: Position, odds: dict[Cell, float]) -> Cell:
    """The cell to open when none is safe. `odds` are the position's probabilities."""
    work = Work(LOOKAHEAD_LIMIT)
    field = position.field
    risks = {y * field.width + x: risk for (x, y), risk in work.paced(odds.items(), 1) if risk < 1}
    if not risks:
        raise ValueError("there is nothing to guess: every covered cell is a mine")
    choice = min(risks, key=risks.__getitem__)
    if risks[choice]:
        with suppress(WorkLimitReached):
            for better in _Outlook(position, risks, len(odds) - len(risks), work).choices():
                choice = better
    return field.cell_at(choice)


class _Outlook:
    """A position without its certain mines, and what each guess in it could lead to."""

    def __init__(self, position: Position, risks: dict[int, float], found: int, work: Work) -> None:
        self._risks = risks
        self._work = work
        self._neighbours = neighbours(position.width, position.height)
        rules = []
        for source, need, cells in work.paced(frontier_of(position, work).rules, 4):
            if uncertain := tuple(filter(risks.__contains__, cells)):
                rules.append(Rule(source, need - len(cells) + len(uncertain), uncertain))
        regions = regions_of(rules, work)
        self._region_of = {
            cell: region for region in regions for cells in region.groups for cell in cells
        }
        self._outside = [cell for cell in work.paced(risks, 1) if cell not in self._region_of]
        self._count = LayoutCount(regions, len(self._outside), position.field.mines - found, work)

    def choices(self) -> Iterator[int]:
        """Ever better guesses. When the work runs out, the last one stands."""
        if (cell := self._solved_ending()) is not None:
            yield cell
            return
        best = 0.0
        for cell in self._candidates():
            if (1 - self._risks[cell]) * (1 + _PROGRESS) <= best:
                return
            score = self._score(cell, best)
            if score > best + _TIE:
                best = score
                yield cell

    def _around(self, cell: int) -> tuple[int, ...]:
        return tuple(filter(self._risks.__contains__, self._neighbours[cell]))

    def _solved_ending(self) -> int | None:
        if self._count.layouts <= _ENDING_LAYOUTS and len(self._risks) <= _ENDING_CELLS:
            around = {cell: self._around(cell) for cell in self._risks}
            with suppress(WorkLimitReached):
                return best_ending(self._count, self._outside, around, Work(ENDING_LIMIT))
        return None

    def _candidates(self) -> list[int]:
        """The safest first. Of the cells far from every number, one with the fewest neighbours."""
        paced = self._work.paced
        cells = set(self._region_of)
        for cell in paced(self._region_of, 4):
            cells.update(self._around(cell))
        far = (
            (len(around), cell)
            for cell in paced(self._outside, 4)
            if cell not in cells and (around := self._around(cell))
        )
        cells.update([cell for _, cell in nsmallest(1, far)])
        ranked = sorted(
            (round(self._risks[cell] / _TIE), len(self._around(cell)), cell)
            for cell in paced(cells, 6)
        )
        return [cell for *_, cell in ranked]

    def _score(self, cell: int, to_beat: float) -> float:
        """The chance of surviving this guess and the next move; 0 if it cannot be the best."""
        unseen = 1 - self._risks[cell]
        score = 0.0
        for count in self._outcomes(cell):
            chance = float(COUNTING.divide(count.layouts, self._count.layouts))
            if not score and chance > unseen - _TIE:
                return 0.0  # It can show only one number, so it tells nothing and can wait.
            score += chance * _promise(count)
            unseen -= chance
            if unseen < _TIE:
                break
            if score + unseen * (1 + _PROGRESS) <= to_beat:
                return 0.0
        return score

    def _outcomes(self, cell: int) -> Iterator[LayoutCount]:
        """The position after `cell` opens, for each number that it can show, likeliest first."""
        around = self._around(cell)
        block = (cell, *around)
        changed = {self._region_of[near]: None for near in block if near in self._region_of}
        kept = [region for region in self._count.regions if region not in changed]
        outside = self._count.outside - sum(near not in self._region_of for near in block)
        rules = [
            rule._replace(cells=tuple(other for other in rule.cells if other != cell))
            if cell in rule.cells
            else rule
            for region in changed
            for rule in region.rules
        ]
        expected = sum(self._risks[near] for near in around)
        for shown in sorted(range(len(around) + 1), key=lambda n: round(abs(n - expected), 6)):
            self._work.spend(30 + len(kept))
            try:
                regions = regions_of([*rules, Rule(cell, shown, around)], self._work)
            except Contradiction:
                continue
            count = LayoutCount(kept + regions, outside, self._count.mines, self._work)
            if count.layouts:
                yield count


def _promise(count: LayoutCount) -> float:
    """How safe the next move is."""
    risks = [risk for cells, risk in count.chances for _ in cells[:2]]
    risks += [count.outside_chance] * min(count.outside, 2)
    best, second, *_ = *sorted(risks), 1.0, 1.0
    if best in (0, 1):
        return 1 + _PROGRESS
    return 1 - best - _RUNNER_UP * (second - best)
