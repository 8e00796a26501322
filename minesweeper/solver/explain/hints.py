"""A hint: the easiest safe cell and the reason for it, or else the best guess and its risk."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from math import isclose
from typing import Literal

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.solver.explain.cell_names import percent
from minesweeper.solver.explain.sentences import Line
from minesweeper.solver.explain.wording import Step, explain, steps_of, text_of
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.odds.judgement import judge
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.work import WorkLimitReached


@dataclasses.dataclass(frozen=True)
class Hint:
    cell: Cell
    kind: Literal["safe", "guess"]
    because: tuple[Cell, ...]  # Open numbers that prove the cell safe, with none to spare.
    uses_mine_count: bool  # They do so only together with the number of mines on the board.
    text: str
    # The rest is internal.
    risk: float = dataclasses.field(repr=False)
    steps: tuple[Step, ...] = dataclasses.field(repr=False, compare=False)


def hint(position: Position) -> Hint:
    """The safe cell that is easiest to prove, or the best guess if no cell is safe.

    Flags are never trusted. Raises ValueError for a position that is finished or impossible,
    or that is too tangled to solve and has no safe cell that nearby numbers prove.

    >>> hint(Position.parse("3x2x1\\nHHH\\n11H")).cell
    (2, 0)
    """
    return hint_near(position, None)


def hint_near(position: Position, near: Cell | None) -> Hint:
    """As `hint`, choosing the nearest to `near` among equally easy deductions."""
    try:
        odds = probabilities(position)
    except WorkLimitReached:
        if found := safe_hint(position, None, near):
            return found
        raise
    if all(chance == 1 for chance in odds.values()):
        raise ValueError("the position is finished: no covered cell is left that could be safe")
    return safe_hint(position, odds, near) or _guess(position, odds)


def safe_hint(position: Position, odds: dict[Cell, float] | None, near: Cell | None) -> Hint | None:
    """The hint for a safe cell, if there is one. Without `odds`, if nearby numbers prove one."""
    field = position.field
    if odds is not None and 0 not in odds.values():
        return None
    reasoner = Reasoner(position, odds)
    if odds is None:
        cells = list(reasoner.count.cells)
    else:
        cells = [field.index_of(cell) for cell, chance in odds.items() if chance == 0]
    argument = reasoner.argue(cells, False, near)
    if argument is None:
        return None
    cell, lines = field.cell_at(argument.proof.cell), list(explain(argument, reasoner))
    because = tuple(map(field.cell_at, argument.because))
    text = f"The cell at {cell} is safe. {text_of(lines, field)}"
    return Hint(cell, "safe", because, argument.uses_count, text, 0.0, steps_of(lines, field))


def _guess(position: Position, odds: dict[Cell, float]) -> Hint:
    cell, field = best_guess(position, odds), position.field
    lines = list(_guess_lines(position, odds, cell))
    return Hint(cell, "guess", (), False, text_of(lines, field), odds[cell], steps_of(lines, field))


def _guess_lines(position: Position, odds: dict[Cell, float], cell: Cell) -> Iterator[Line]:
    index = position.field.index_of(cell)
    cells, marks = frozenset([index]), {index: Highlight.GUESS}
    risk, least = percent(odds[cell]), percent(min(odds.values()))
    start = (
        "no cell is certain to be safe" if min(position.tiles) < COVERED else "nothing is open yet"
    )
    yield Line(
        lambda voice: (
            f"{start}. The best guess is {voice.marked(cells, 'cell')}, "
            f"where the risk of a mine is {risk}."
        ),
        marks,
    )
    if least != risk:
        yield Line(
            lambda voice: (
                f"the lowest risk on the board is {least}, but this guess is more "
                "likely to show you a way forward."
            ),
            marks,
        )
    if isclose(odds[cell], 0.5) and judge(position, [cell]).unavoidable:
        yield Line(
            lambda voice: "it is an unavoidable 50/50: no other cell could ever settle it.", marks
        )
    if position.tiles[index] == FLAG:
        yield Line(lambda voice: "nothing proves the flag on it, so take that off first.", marks)
