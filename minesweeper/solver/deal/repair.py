"""This module moves mines until logic can clear the board.

The dealer uses it on fields so dense that a random layout is almost never solvable.

1. Play the layout with single numbers and pairs until play gets stuck.
2. Swap a few undiscovered mines with undiscovered safe cells, and play on from the same point. That
   is sound, because such a swap cannot spoil a deduction made earlier.
3. If several swaps in a row discover nothing, move mines among the discovered cells too. That can
   spoil earlier deductions, so once the board is cleared it is played again from the start.

All sets of cells are `BitGrid` integers.
"""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.core.rules.board import pick
from minesweeper.solver.deal.bit_grid import BitGrid, places
from minesweeper.solver.deal.playout import Playout
from minesweeper.solver.work import Work

# When play is stuck, one mine is moved, and one more for every so many cells beside numbers.
_CELLS_PER_MOVE = 12
# After this many swaps in a row that discover nothing, discovered cells are changed too.
_MOST_IDLE_SWAPS = 8


def repair_layout(
    grid: BitGrid, mines: int, start: int, next_random: Callable[[], float], work: Work
) -> int:
    """Return a layout that needs no guess, made by moving some of `mines`.

    Raise `WorkLimitReached` if none is found before `work` runs out.
    """
    density = mines.bit_count() / grid.everything.bit_count()
    first_click = grid.spread(1 << start)
    play = Playout(grid, mines, start, work)
    unknown = idle_swaps = 0
    proven = True  # False once a change may have spoiled an earlier deduction.
    while True:
        if play.solve_simply():
            if proven:
                return mines
            play, proven, unknown = Playout(grid, mines, start, work), True, 0
            continue
        work.spend(50 + grid.steps(100))
        idle_swaps = idle_swaps + 1 if unknown == play.safe | play.mines else 0
        unknown = play.safe | play.mines
        # Near cells touch an open number and far ones do not. `a or b` is b if a is empty.
        near = grid.spread(play.opened)
        near_mines, near_safe = play.mines & near, play.safe & near
        far_mines, far_safe = play.mines ^ near_mines, play.safe ^ near_safe
        if not idle_swaps:
            # Moving mines both to and from the far cells keeps them from piling up in a corner.
            crowded = far_mines.bit_count() > density * (far_mines | far_safe).bit_count()
        if near_mines and idle_swaps < _MOST_IDLE_SWAPS:
            sources = far_mines if crowded and far_mines else near_mines
            targets = far_safe if not crowded and far_safe else near_safe
            wanted = (unknown & near).bit_count() // _CELLS_PER_MOVE
        else:
            # Mines wall in some safe cells, or the last few cells are a 50/50. Move mines that
            # touch a number, even if they are already discovered.
            sources = mines & near & grid.spread(unknown) or mines & near
            if next_random() < 0.5 and far_safe:
                targets = far_safe
            else:
                targets = play.opened & ~first_click or near_safe
            wanted = sources.bit_count() // _CELLS_PER_MOVE
        count = min(1 + wanted, sources.bit_count(), targets.bit_count())
        moved = _random_subset(grid, sources, count, next_random, work)
        moved |= _random_subset(grid, targets, count, next_random, work)
        mines ^= moved
        if known := moved & ~unknown:
            proven = False
            play.cover(grid.spread(grid.spread(known)) & grid.everything & ~first_click, mines)
        play.cover(moved, mines)


def _random_subset(
    grid: BitGrid, cells: int, count: int, next_random: Callable[[], float], work: Work
) -> int:
    """Return a set of `count` cells chosen at random from `cells`."""
    total = cells.bit_count()
    work.spend(5 + grid.steps(120))
    if total < 2 * count or total * total < grid.size * count:
        work.spend(total + count)
        return grid.set_of(pick(places(cells), count, next_random))
    # When the set is large, trying random places is quicker than listing its members.
    digits = f"{cells:0{grid.size}b}"[::-1]
    hits: set[int] = set()
    while len(hits) < count:
        work.spend()
        place = int(next_random() * grid.size)
        if digits[place] == "1":
            hits.add(place)
    return grid.set_of(hits)
