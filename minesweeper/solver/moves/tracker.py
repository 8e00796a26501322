"""Keep track of what the numbers prove while a game is played through, move by move.

Solving each position afresh would cost a pass over the board for every move. An opened cell only
changes what is near it, so the tracker keeps its conclusions and its counted regions, and redoes
only those that the cell touches.
"""

from __future__ import annotations

from collections.abc import Sequence

from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import neighbours
from minesweeper.core.rules.game_state import Changes
from minesweeper.core.rules.position import Position, position_of
from minesweeper.core.rules.tiles import COVERED
from minesweeper.solver.odds.chances import count_of
from minesweeper.solver.odds.frontier import (
    MINED,
    OPEN,
    SAFE,
    UNDECIDED,
    Frontier,
    Rule,
    frontier_of,
)
from minesweeper.solver.odds.judgement import Judge, Judgement, MoveKind, region_certainties
from minesweeper.solver.odds.regions import regions_of
from minesweeper.solver.odds.sweep import Region
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached


class ProofTracker:
    """This knows which cells the open numbers prove. It does no work until it is asked."""

    def __init__(self, position: Position) -> None:
        self.spent = 0  # The steps of work that `judge` has taken.
        self._field = position.field
        self._around = neighbours(position.width, position.height)
        self._tiles = bytearray(position.tiles)
        self._kinds = bytearray(self._field.area)
        self._must_restart = True
        self._unread: set[int] = set()  # Numbers whose neighbours changed since they were read.
        self._uncounted: set[int] = set()  # Numbers with undecided cells that are in no region.
        self._region_of: dict[int, Region] = {}
        self._regions: dict[Region, None] = {}

    def follow(self, changes: Changes) -> None:
        """Take note of what a move changed."""
        for index, (old, new) in changes.items():
            if new < COVERED:
                self._open(index, new)
            elif old < COVERED:
                # An undo takes knowledge away, and any conclusion might have rested on it.
                self._tiles[index] = COVERED
                self._must_restart = True

    def proves(self, index: int, work: Work) -> bool:
        """Tell whether the numbers settle a cell, without the mine count."""
        if self._must_restart or self._kinds[index] == UNDECIDED:
            self._read_numbers()
        while self._kinds[index] == UNDECIDED and index not in self._region_of:
            numbers = [near for near in self._around[index] if self._tiles[near] < COVERED]
            if not numbers:
                break
            self._count_region(numbers[0], work)
        return self._kinds[index] != UNDECIDED

    def judge(self, cells: Sequence[int], limit: int = WORK_LIMIT) -> Judgement:
        """Judge opening these cells all at once, as `Judge.opening` does."""
        work = Work(limit)
        try:
            settled = [self._kinds[cell] for cell in cells if self.proves(cell, work)]
            if MINED in settled:
                return Judgement(MoveKind.CERTAIN_MINE, 1.0)
            if len(settled) == len(cells):
                return Judgement(MoveKind.SAFE, 0.0)
            self._count_all_regions(work)
        except WorkLimitReached:
            return Judgement(MoveKind.TANGLED, None)
        finally:
            self.spent += work.spent
        judge = Judge(self._position(), limit, self._frontier(), list(self._regions))
        judgement = judge.opening(cells)
        self.spent += judge.spent
        return judgement

    def play_safely(self, board: Board, cells: Sequence[int]) -> bool:
        """Open provably safe cells until `cells` are all settled, and tell whether they ever are.

        Raise `WorkLimitReached` if the position gets too tangled on the way.
        """
        work = Work()
        self._read_numbers()
        while any(self._kinds[cell] == UNDECIDED for cell in cells):
            if SAFE not in self._kinds:
                self._count_all_regions(work)
            if SAFE not in self._kinds and not self._use_mine_count(work):
                return all(self._kinds[cell] != UNDECIDED for cell in cells)
            index = -1
            while (index := self._kinds.find(SAFE, index + 1)) >= 0:
                self._open(index, board.numbers[index])
            self._read_numbers()
        return True

    def _position(self) -> Position:
        return position_of(self._field, self._tiles)

    def _frontier(self) -> Frontier:
        rules = [rule for region in self._regions for rule in region.rules]
        return Frontier(rules, bytes(self._kinds))

    def _open(self, index: int, number: int) -> None:
        if self._kinds[index] == UNDECIDED:
            self._decide(index, SAFE)
        self._tiles[index], self._kinds[index] = number, OPEN
        self._unread.add(index)

    def _decide(self, index: int, kind: int) -> None:
        self._kinds[index] = kind
        self._drop_region(index)
        tiles = self._tiles
        self._unread.update([near for near in self._around[index] if tiles[near] < COVERED])

    def _drop_region(self, index: int) -> None:
        """Forget the count of the region that holds a cell, if there is one."""
        if region := self._region_of.get(index):
            del self._regions[region]
            for group in region.groups:
                for cell in group:
                    del self._region_of[cell]
            self._uncounted.update(rule.source for rule in region.rules)

    def _rule(self, number: int) -> Rule:
        need, cells = self._tiles[number], []
        for near in self._around[number]:
            if self._kinds[near] == UNDECIDED:
                cells.append(near)
            elif self._kinds[near] == MINED:
                need -= 1
        return Rule(number, need, tuple(cells))

    def _read_numbers(self) -> None:
        """Settle all that single numbers decide."""
        if self._must_restart:
            frontier = frontier_of(self._position(), Work())
            self._kinds = bytearray(frontier.kinds)
            self._unread = {rule.source for rule in frontier.rules}
            self._uncounted, self._region_of, self._regions = set(), {}, {}
            self._must_restart = False
        while self._unread:
            checkpoint()
            number, need, cells = self._rule(self._unread.pop())
            if 0 < need < len(cells):
                self._uncounted.add(number)
                for cell in cells:
                    self._drop_region(cell)
            else:
                for cell in cells:
                    self._decide(cell, MINED if need else SAFE)
                self._uncounted.discard(number)

    def _count_region(self, first: int, work: Work) -> None:
        """Count the region of the number `first`, and settle the cells that it proves."""
        rules, waiting = {first: self._rule(first)}, [first]
        while waiting:
            work.spend(10)
            for cell in rules[waiting.pop()].cells:
                for near in self._around[cell]:
                    if near not in rules and self._tiles[near] < COVERED:
                        rules[near] = self._rule(near)
                        waiting.append(near)
        regions = regions_of(sorted(rules.values()), work)
        self._uncounted.difference_update(rules)
        for region in regions:
            self._regions[region] = None
            self._region_of.update((cell, region) for group in region.groups for cell in group)
            for cell, kind in region_certainties(region):
                self._decide(cell, kind)
        self._read_numbers()

    def _count_all_regions(self, work: Work) -> None:
        while self._uncounted:
            self._count_region(next(iter(self._uncounted)), work)

    def _use_mine_count(self, work: Work) -> bool:
        """Settle what the mine count decides, and tell whether that gave a safe cell."""
        count = count_of(self._position(), self._frontier(), work, list(self._regions))
        chances = list(count.chances)
        if count.outside and count.outside_chance in (0, 1):
            undecided = (at for at, kind in enumerate(self._kinds) if kind == UNDECIDED)
            outside = [at for at in undecided if at not in self._region_of]
            chances.append((outside, count.outside_chance))
        for cells, chance in chances:
            if chance in (0, 1):
                for cell in cells:
                    self._decide(cell, MINED if chance else SAFE)
        return SAFE in self._kinds
