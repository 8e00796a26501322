"""Work out what a review draws over the board: one part of the time, or the pointer's path."""

from __future__ import annotations

from bisect import bisect_right
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from minesweeper.coach.timing.account import TimeAccount, TimePart
from minesweeper.coach.timing.cases import heat_map, spans, worst_cases
from minesweeper.controller.review.stops import Stop, case_stop
from minesweeper.controller.scene import ClickMark, Traces
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.record.record import POINTS_PER_CELL, Record
from minesweeper.core.rules.field import Cell
from minesweeper.language import _, join_sentences

# More than this could not be told apart on any board, and would be slow to draw.
_MOST_POINTS, _MOST_CLICKS, _MOST_HOT_CELLS, _MOST_SPANS = 6000, 1500, 400, 600


class PartView(NamedTuple):
    """This is how one part of the time account shows on the board, the timeline and the list."""

    note: str = ""
    cases: tuple[Stop, ...] = ()
    traces: Traces = Traces()
    spans: tuple[tuple[int, int, int], ...] = ()


def part_view(record: Record, account: TimeAccount, part: TimePart) -> PartView:
    """Return the view of one part. Call this in a task."""
    cases = worst_cases(record, account, part)
    if part is TimePart.WASTED:
        wasted = [mark for mark in _click_marks(record, account) if mark.is_wasted]
        traces = Traces(clicks=_thinned(wasted))
        legend = _("Each cross on the board is one of them.") if wasted else ""
    elif part is TimePart.CLICKING:  # Every click costs the same, so heat would say nothing.
        useful = [mark for mark in _click_marks(record, account) if not mark.is_wasted]
        traces = Traces(clicks=_thinned(useful))
        legend = _("Each dot on the board is one of them.") if useful else ""
    elif part is TimePart.MOVING:
        jumps = tuple((case.jump_from, case.cell) for case in cases if case.jump_from)
        traces = Traces(jumps=jumps)
        legend = _("The lines on the board are the long jumps.") if jumps else ""
    else:
        hottest = sorted(heat_map(account, part).items(), key=lambda item: -item[1])
        traces = Traces(heat=tuple(hottest[:_MOST_HOT_CELLS]))
        legend = _("The board glows most where this took longest.") if hottest else ""
    longest = sorted(spans(account, part), key=lambda span: -span[2])[:_MOST_SPANS]
    return PartView(
        join_sentences(part.meaning, legend),
        tuple(case_stop(case, rank) for rank, case in enumerate(cases, 1)),
        traces,
        tuple(reversed(longest)),
    )


def whole_path(record: Record, account: TimeAccount) -> Traces:
    """Return the pointer's path and every click. Without a pointer, the path joins the clicks."""
    clicks = _click_marks(record, account)
    points = record.path or clicks
    every = ceil(len(points) / _MOST_POINTS) or 1
    route = tuple((point.x, point.y) for point in points[::every])
    return Traces(route=route, clicks=_thinned(clicks))


def _click_marks(record: Record, account: TimeAccount) -> list[ClickMark]:
    """Return a mark for each click on the board, where the pointer was."""
    wasted = {click.move for timed in account.steps for click in timed.step.clicks if click.waste}
    marks = []
    for number, move in enumerate(record.moves):
        checkpoint()
        if move.cell is None:
            continue
        x, y = _centre(move.cell)
        before = bisect_right(record.path, move.ms, key=attrgetter("ms"))
        if before and record.path[before - 1].cell == move.cell:
            x, y = record.path[before - 1].x, record.path[before - 1].y
        marks.append(ClickMark(x, y, number in wasted))
    return marks


def _thinned(marks: list[ClickMark]) -> tuple[ClickMark, ...]:
    """Return the marks, or if there are very many, one of each kind for each cell."""
    if len(marks) <= _MOST_CLICKS:
        return tuple(marks)
    by_cell = {}
    for mark in marks:
        checkpoint()
        by_cell[mark.cell, mark.is_wasted] = mark
    return tuple(by_cell.values())


def _centre(cell: Cell) -> tuple[int, int]:
    half = POINTS_PER_CELL // 2
    return cell[0] * POINTS_PER_CELL + half, cell[1] * POINTS_PER_CELL + half
