"""This module recognises the patterns that players know by name: 1-1, 1-2, 1-2-1 and 1-2-2-1.

A pattern is a straight line of numbers beside a wall of covered cells. Each number counts as what
it still needs, so a 3 that touches one known mine can be the 2 of a pattern.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.core.rules.field import Field
from minesweeper.solver.proof.deduction import COUNT, NO_CELLS, Cells, Clue, Deduction


class Pattern(NamedTuple):
    """This is one occurrence of a named pattern on the board."""

    name: str
    numbers: tuple[Clue, ...]
    cells: Cells  # Its mines, or for 1-1 the two cells that hold the one mine.


def pattern_of(
    step: Deduction, field: Field, numbers: Mapping[int, Clue], known_mines: Cells
) -> Pattern | None:
    """Return the longest named pattern that the deduction `step` is part of, or None."""
    if len(step.parts) != 1 or step.target.at == COUNT:
        return None
    if any(len(clue.settled) != clue.shown - clue.need for clue in step.clues):
        return None  # It relies on a safe cell that is still covered, so it looks different.
    one, other = sorted(step.clues, key=lambda clue: (clue.need, len(clue.cells)))
    (x, y), (next_x, next_y) = field.cell_at(one.at), field.cell_at(other.at)
    dx, dy = next_x - x, next_y - y
    if one.need != 1 or abs(dx) + abs(dy) != 1:
        return None

    def line(places: range, side: int) -> Cells:
        """Return the cells that lie `places` steps from `one` in the direction of `other`.

        `side` is 0 for the numbers' own line, and -1 or 1 for a line beside it. A cell off the
        board becomes COUNT, which matches no real cell.
        """
        cells = ((x + dx * place + dy * side, y + dy * place + dx * side) for place in places)
        return frozenset(field.index_of(cell) if field.holds(cell) else COUNT for cell in cells)

    side = next((side for side in (-1, 1) if one.cells & other.cells == line(range(2), side)), 0)
    if not side:
        return None
    if other.need == 1:
        return Pattern("1-1", (one, other), one.cells) if one.cells < other.cells else None
    if other.need != 2 or other.cells != line(range(3), side):
        return None

    # This is a 1-2. See whether the line goes on to make a 1-2-1 or a 1-2-2-1.
    row = [one, other]
    for place in (2, 3):
        (at,) = line(range(place, place + 1), 0)
        if at not in numbers:
            break
        row.append(clue := numbers[at].without(NO_CELLS, known_mines))
        if clue.need == 1 and clue.cells >= line(range(place - 1, place + 1), side):
            name = "-".join(str(each.need) for each in row)
            return Pattern(
                name, tuple(row), line(range(0, 3, 2) if place == 2 else range(1, 3), side)
            )
        if clue.need != 2 or clue.cells != line(range(place - 1, place + 2), side):
            break
    return Pattern("1-2", (one, other), other.cells - one.cells)
