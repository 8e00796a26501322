"""This module builds a hint: the easiest safe cell and why, or the best guess and its risk."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from math import isclose
from typing import Literal

from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.language import Message, _, format_share, join_sentences
from minesweeper.language.translation import in_english
from minesweeper.solver.explain.cell_names import CellNamer
from minesweeper.solver.explain.lines import Line
from minesweeper.solver.explain.names import say
from minesweeper.solver.explain.wording import ProofStep, explain, steps_of, text_of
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
    steps: tuple[ProofStep, ...] = dataclasses.field(repr=False, compare=False)
    translated_text: str = dataclasses.field(repr=False, compare=False)  # `text` is English.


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
    index = argument.proof.cell
    result = Line(
        lambda namer: say(_("{cell} is safe."), cell=namer.cell(index, Highlight.SAFE)), marks={}
    )
    english, translated = _texts([result, *lines], field)
    steps = steps_of(lines, field)
    return Hint(cell, "safe", because, argument.uses_count, english, 0.0, steps, translated)


def _texts(lines: list[Line], field: Field) -> tuple[str, str]:
    """Return a hint's text in English, which programs read, and in the player's language."""
    with in_english():
        english = text_of(lines, field)
    return english, text_of(lines, field)


def _guess(position: Position, odds: dict[Cell, float]) -> Hint:
    """Return the hint for a position in which no cell is safe."""
    cell, field = best_guess(position, odds), position.field
    lines = list(_guess_lines(position, odds, cell))
    english, translated = _texts(lines, field)
    return Hint(cell, "guess", (), False, english, odds[cell], steps_of(lines, field), translated)


def _guess_lines(position: Position, odds: dict[Cell, float], cell: Cell) -> Iterator[Line]:
    """Yield the sentences that recommend `cell` as a guess."""
    index = position.field.index_of(cell)
    marks = {index: Highlight.GUESS}
    risk, least = odds[cell], min(odds.values())

    def best(namer: CellNamer) -> str:
        if min(position.tiles) < COVERED:
            reason = _("No cell is certain to be safe.")
        else:
            reason = _("Nothing is open yet.")
        template = _("The best guess is {cell}, where the risk of a mine is {risk}.")
        name = namer.cell(index, Highlight.GUESS)
        return join_sentences(reason, say(template, cell=name, risk=format_share(risk)))

    def not_the_safest(namer: CellNamer) -> str:
        return _(
            "The lowest risk on the board is {risk}, but this guess is more likely to show you a "
            "way forward."
        ).format(risk=format_share(least))

    yield Line(best, marks)
    if format_share(least) != format_share(risk):
        yield Line(not_the_safest, marks)
    if isclose(odds[cell], 0.5) and judge(position, [cell]).unavoidable:
        yield Line(
            lambda namer: _("It is an unavoidable 50/50: no other cell could ever settle it."),
            marks,
        )
    if position.tiles[index] == FLAG:
        yield Line(lambda namer: _("Nothing proves the flag on it, so take that off first."), marks)
