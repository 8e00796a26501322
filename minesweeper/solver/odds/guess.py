"""This module picks the guess most likely to win, which is not always the safest cell.

A good guess also shows a number that lets the player go on. When few layouts are left, ending.py
finds the perfect move. Otherwise this module looks one move ahead. It scores a cell by adding up,
over each number that the cell could show,

    (chance of showing that number) × (safety of the best move after it)

Cells are scored safest first, and the search stops once no riskier cell could score higher. If the
work limit is reached, the best cell so far is used, or else the safest.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest

from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.position import Position
from minesweeper.language import Message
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
# The second safest cell has this share in the next move's score: two good cells beat one.
_RUNNER_UP_WEIGHT = 0.2
# Between cells that are otherwise alike, prefer the one likelier to give a safe move.
_SAFE_MOVE_BONUS = 0.001
# Differences this small are rounding, and must not decide between cells.
_TIE = 1e-9


def best_guess(position: Position, odds: dict[Cell, float]) -> Cell:
    """Return the best cell to open. `odds` must be `probabilities(position)`.

    If a cell is certainly safe, return it. Raise ValueError if every covered cell is a mine.
    """
    work = Work(LOOKAHEAD_LIMIT)
    field = position.field
    risks = {y * field.width + x: risk for (x, y), risk in work.paced(odds.items(), 1) if risk < 1}
    if not risks:
        raise ValueError(Message("there is nothing to guess: every covered cell is a mine"))
    choice = min(risks, key=risks.__getitem__)
    if risks[choice]:
        with suppress(WorkLimitReached):
            for better in _GuessSearch(position, risks, len(odds) - len(risks), work).choices():
                choice = better
    return field.cell_at(choice)


def chances_to_go_on(position: Position, odds: dict[Cell, float], cells: list[Cell]) -> list[float]:
    """Return for each of `cells` the chance that it is safe and then proves another cell safe.

    Winning the game counts as well. Raise `WorkLimitReached` if that takes too long to find.
    """
    field = position.field
    risks = {field.index_of(cell): risk for cell, risk in odds.items() if risk < 1}
    search = _GuessSearch(position, risks, len(odds) - len(risks), Work(LOOKAHEAD_LIMIT))
    return [search.chance_to_go_on(field.index_of(cell)) for cell in cells]


class _GuessSearch:
    """This class compares the guesses in one position.

    `risks` maps the index of each cell that could be safe to its chance of a mine. The other
    `found` covered cells are certain mines, and are left out of the counting.
    """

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
        """Yield better and better guesses, so that the caller has one if the work runs out."""
        if (cell := self._solved_ending()) is not None:
            yield cell
            return
        best = 0.0
        for cell in self._candidates():
            if (1 - self._risks[cell]) * (1 + _SAFE_MOVE_BONUS) <= best:
                return
            score = self._score(cell, best)
            if score > best + _TIE:
                best = score
                yield cell

    def chance_to_go_on(self, cell: int) -> float:
        """Return the chance of surviving this guess with a safe move to follow."""
        good = (count for count in self._outcomes(cell) if _next_move_safety(count) > 1)
        return sum(float(COUNTING.divide(count.layouts, self._count.layouts)) for count in good)

    def _around(self, cell: int) -> tuple[int, ...]:
        """Return the cell's neighbours that are covered and not certain mines."""
        return tuple(filter(self._risks.__contains__, self._neighbours[cell]))

    def _solved_ending(self) -> int | None:
        """Return the perfect move, or None if the position is too large to search to its end."""
        if self._count.layouts <= _ENDING_LAYOUTS and len(self._risks) <= _ENDING_CELLS:
            around = {cell: self._around(cell) for cell in self._risks}
            with suppress(WorkLimitReached):
                return best_ending(self._count, self._outside, around, Work(ENDING_LIMIT))
        return None

    def _candidates(self) -> list[int]:
        """Return the cells worth scoring, safest first.

        These are the cells that touch a number, and their neighbours. The cells further away are
        much alike, so only one of them is tried: the one with the fewest neighbours.
        """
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
        """Return the chance of surviving this guess and the next move.

        Return 0 as soon as it is clear that the score cannot exceed `to_beat`.
        """
        remaining = 1 - self._risks[cell]
        score = 0.0
        for count in self._outcomes(cell):
            chance = float(COUNTING.divide(count.layouts, self._count.layouts))
            if not score and chance > remaining - _TIE:
                return 0.0  # It can show only one number, so it tells nothing and can wait.
            score += chance * _next_move_safety(count)
            remaining -= chance
            if remaining < _TIE:
                break
            if score + remaining * (1 + _SAFE_MOVE_BONUS) <= to_beat:
                return 0.0
        return score

    def _outcomes(self, cell: int) -> Iterator[LayoutCount]:
        """Yield the count of layouts for each number that `cell` could show, likeliest first.

        Only the regions that touch the cell are counted again.
        """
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


def _next_move_safety(count: LayoutCount) -> float:
    """Return a score for the best next move: about its chance of being safe.

    A certainly safe cell, or a finished game, scores slightly over 1.
    """
    risks = [risk for cells, risk in count.chances for _ in cells[:2]]
    risks += [count.outside_chance] * min(count.outside, 2)
    best, second = sorted([*risks, 1.0, 1.0])[:2]
    if best in (0, 1):
        return 1 + _SAFE_MOVE_BONUS
    return 1 - best - _RUNNER_UP_WEIGHT * (second - best)
