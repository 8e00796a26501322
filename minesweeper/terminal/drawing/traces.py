"""Show a review's traces on the terminal's cells: the heat map, the jumps and the whole path."""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from minesweeper.controller.scene import Traces
from minesweeper.core.record.record import POINTS_PER_CELL
from minesweeper.core.rules.field import Cell, Field
from minesweeper.terminal.drawing import style
from minesweeper.terminal.drawing.style import Colour, Style
from minesweeper.terminal.drawing.text import Span

_HEAT_STEPS = (0.12, 0.25, 0.45, 0.7)
_LINE_BACKGROUND = Colour(153, 6)


class CellTrace(NamedTuple):
    """This is what the traces add to one cell."""

    sign: str = ""  # It follows the cell's own character.
    heat: int = 0  # From 0 for none to the number of `_HEAT_STEPS`.
    is_on_line: bool = False


@lru_cache(maxsize=1)
def cell_traces(traces: Traces, field: Field) -> dict[Cell, CellTrace]:
    """Return the trace of each cell that has one."""
    found = {cell: CellTrace(heat=bisect(_HEAT_STEPS, heat)) for cell, heat in traces.heat}
    route = [(x // POINTS_PER_CELL, y // POINTS_PER_CELL) for x, y in traces.route]
    for start, end in {*traces.jumps, *pairwise(filter(field.holds, route))}:
        found |= dict.fromkeys(_cells_between(start, end), CellTrace(is_on_line=True))
    for start, end in traces.jumps:
        found |= dict.fromkeys((start, end), CellTrace("·", is_on_line=True))
    for click in sorted(traces.clicks, key=lambda click: click.is_wasted):
        trace = found.get(click.cell, CellTrace())
        found[click.cell] = trace._replace(sign="✗" if click.is_wasted else "·")
    return found


def traced(span: Span, trace: CellTrace, is_coloured: bool) -> Span:
    """Return a cell's text and style with its trace added."""
    text, look = span
    if trace.sign:
        text = text[:-1] + trace.sign
    if not is_coloured:
        is_hot = trace.heat > len(_HEAT_STEPS) // 2
        return text, look._replace(underline=trace.is_on_line or trace.heat > 0, reverse=is_hot)
    if trace.sign == "✗":
        return text, style.EXPLOSION
    if trace.heat:
        return text, Style(style.BLACK, style.HEAT_BACKGROUNDS[trace.heat][0], bold=True)
    return text, look._replace(background=_LINE_BACKGROUND) if trace.is_on_line else look


def _cells_between(start: Cell, end: Cell) -> list[Cell]:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (x + round(across * at / steps), y + round(down * at / steps)) for at in range(steps + 1)
    ]
