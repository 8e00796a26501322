"""This module builds a hint: the easiest safe cell and why, or the best guess and its risk."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from math import isclose
from typing import Literal

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.language import Message, format_share
from minesweeper.language.translation import in_english
from minesweeper.solver.explain.sentences import Line
from minesweeper.solver.explain.wording import Step, explain, steps_of, text_of
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.odds.guess import best_guess
from minesweeper.solver.odds.judgement import judge
from minesweeper.solver.proof.argument import Reasoner
from minesweeper.solver.work import WorkLimitReached


@dataclasses.dataclass(frozen=True)
class Hint:
    """A hint names a cell to open and gives the reason. docs/hints.md describes its fields."""

    cell: Cell
    kind: Literal["safe", "guess"]
    because: tuple[Cell, ...]  # Open numbers that prove the cell safe, with none to spare.
    uses_mine_count: bool  # True if those numbers need the board's mine count as well.
    text: str
    # The rest is internal.
    risk: float = dataclasses.field(repr=False)
    steps: tuple[Step, ...] = dataclasses.field(repr=False, compare=False)


def hint_near(position: Position, near: Cell | None) -> Hint:
    """Return a hint, as `solver.hint` does. Of equally easy cells, choose the nearest to `near`."""
    try:
        odds = probabilities(position)
    except WorkLimitReached:
        if found := safe_hint(position, None, near):
            return found
        raise
    if all(chance == 1 for chance in odds.values()):
        raise ValueError(
            Message("the position is finished: no covered cell is left that could be safe")
        )
    return safe_hint(position, odds, near) or _guess(position, odds)


def safe_hint(position: Position, odds: dict[Cell, float] | None, near: Cell | None) -> Hint | None:
    """Return the hint for a safe cell, or None if there is none.

    Pass None for `odds` if the position is too tangled. Only nearby numbers are then used.
    """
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
    """Return the hint for a position in which no cell is safe."""
    cell, field = best_guess(position, odds), position.field
    lines = list(_guess_lines(position, odds, cell))
    with in_english():  # Programs read `text`.
        text = text_of(lines, field)
    return Hint(cell, "guess", (), False, text, odds[cell], steps_of(lines, field))


def _guess_lines(position: Position, odds: dict[Cell, float], cell: Cell) -> Iterator[Line]:
    """Yield the sentences that recommend `cell` as a guess."""
    index = position.field.index_of(cell)
    cells, marks = frozenset([index]), {index: Highlight.GUESS}
    risk, least = odds[cell], min(odds.values())
    start = (
        "no cell is certain to be safe" if min(position.tiles) < COVERED else "nothing is open yet"
    )
    yield Line(
        lambda namer: (
            f"{start}. The best guess is {namer.marked(cells, 'cell')}, "
            f"where the risk of a mine is {format_share(risk)}."
        ),
        marks,
    )
    if format_share(least) != format_share(risk):
        yield Line(
            lambda namer: (
                f"the lowest risk on the board is {format_share(least)}, but this guess is "
                "more likely to show you a way forward."
            ),
            marks,
        )
    if isclose(odds[cell], 0.5) and judge(position, [cell]).unavoidable:
        yield Line(
            lambda namer: "it is an unavoidable 50/50: no other cell could ever settle it.", marks
        )
    if position.tiles[index] == FLAG:
        yield Line(lambda namer: "nothing proves the flag on it, so take that off first.", marks)
