"""Draw a review's timeline and figures as lines of text."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter

from minesweeper.coach.review.moments import MomentKind
from minesweeper.controller.review.timeline_model import TimelineModel
from minesweeper.terminal.console.abilities import Signs
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.style import ACCENT, BAD, FAINT, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line, Span, clip, pad_left, width

_MOST_COLUMNS = 76
_FULL_ROWS = 15  # With this many spare rows, the graph and the moments get separate lines.
_MOST_GRAPH_ROWS = 5
_BLOCKS = {Signs.ALL: "\xa0▁▂▃▄▅▆▇█", Signs.LINES: "\xa0▄█", Signs.ASCII: "\xa0_=#"}
_GAP_COLUMNS = 27  # The room for the comparison with the best game.
_VALUE_COLUMNS = 9
# The most serious kind comes last, so that it wins a column that several moments share.
_SIGNS = {
    MomentKind.PAUSE: ("=", STRONG),
    MomentKind.TANGLED: ("~", STRONG),
    MomentKind.FORCED: ("%", STRONG),
    MomentKind.WRONG_FLAG: ("✗", BAD),
    MomentKind.NEEDLESS: ("?", WARNING._replace(bold=True)),
    MomentKind.CERTAIN_MINE: ("!", BAD),
}


def timeline_lines(timeline_model: TimelineModel, canvas: Canvas, rows: int) -> list[Line]:
    """Return the timeline's lines.

    `rows` is how many rows the board leaves free. With few, the graph and its moments share one
    line.
    """
    total, signs = min(_MOST_COLUMNS, canvas.width - 2), canvas.abilities.signs
    clock = f"{pad_left(timeline_model.clock, 8)} {timeline_model.speed}"
    if rows < _FULL_ROWS:
        gap_room = _GAP_COLUMNS if timeline_model.best_pace and total > 60 else 0
        clock_room = width(clock) + 1
        (graph,) = _graph(timeline_model, total - clock_room - gap_room, 1, signs)
        line = _with_moments(timeline_model, graph)
        return [[*line, _right_aligned(clock, clock_room), _gap(timeline_model, gap_room)]]
    lane = [("─", style) for _block, style in _graph(timeline_model, total, 1, signs)[0]]
    progress = timeline_model.progress[: 2 if total > 70 else 1]
    left = "   ".join((clock.lstrip(), *progress))
    gap_fits = width(left) + 2 + width(timeline_model.gap) <= total
    header = [
        (left.replace(" ", "\xa0"), PLAIN),
        _gap(timeline_model, total - width(left) if gap_fits else 0),
    ]
    height = min(2 + (rows - _FULL_ROWS) // 2, _MOST_GRAPH_ROWS)
    return [
        header,
        *_graph(timeline_model, total, height, signs),
        _with_moments(timeline_model, lane),
    ]


def draw_figures(canvas: Canvas, timeline_model: TimelineModel) -> None:
    """Draw the figures instead of the board. Their meanings show too if one column is enough."""
    rows = max(canvas.height - 2, 1)
    label_room = max(width(figure.label) for figure in timeline_model.figures)
    columns = math.ceil(len(timeline_model.figures) / rows)
    each = min(canvas.width, 80) // columns
    left, top = (
        (canvas.width - each * columns) // 2,
        max(rows - len(timeline_model.figures), 0) // 2,
    )
    for number, (label, value, meaning) in enumerate(timeline_model.figures):
        line = [
            (
                f"{pad_left(label, label_room)} ",
                ACCENT if number == timeline_model.explained else PLAIN,
            )
        ]
        line.append((pad_left(value, _VALUE_COLUMNS), STRONG))
        if columns == 1:
            line.append((clip(f"  {meaning}", each - label_room - _VALUE_COLUMNS - 1), FAINT))
        canvas.write(left + number // rows * each, top + number % rows, line)
    (foot,) = timeline_lines(timeline_model, canvas, 0)
    if columns > 1 and timeline_model.explained is not None:
        foot = [
            (clip(timeline_model.figures[timeline_model.explained].meaning, canvas.width), ACCENT)
        ]
    canvas.centre(canvas.height - 2, foot)


def _graph(timeline_model: TimelineModel, columns: int, rows: int, signs: Signs) -> list[Line]:
    """Return a bar graph of the game's progress. A dot shows where the best game is ahead."""
    blocks, peak = _BLOCKS[signs], timeline_model.peak
    levels = len(blocks) - 1
    lines: list[Line] = [[] for _ in range(rows)]
    for column in range(columns):
        ms = timeline_model.ms_at(column / max(columns - 1, 1))
        own = _value_at(timeline_model.pace, ms) / peak * rows
        best = _value_at(timeline_model.best_pace, ms) / peak * rows
        style = ACCENT if column <= _column(timeline_model, timeline_model.ms, columns) else FAINT
        for row, line in enumerate(reversed(lines)):
            least = 1 if row == 0 else 0  # The bottom row always shows a base line.
            filled = min(max(round((own - row) * levels), least), levels)
            is_best = not filled and row < best <= row + 1
            line.append(("·", WARNING) if is_best else (blocks[filled], style))
    return lines


def _value_at(pace: Sequence[tuple[int, float]], ms: int) -> float:
    """Return the last value at or before `ms` in a list of (ms, value), or 0 if there is none."""
    after = bisect_right(pace, ms, key=itemgetter(0))
    return pace[after - 1][1] if after else 0


def _with_moments(timeline_model: TimelineModel, line: Line) -> Line:
    """Put the review's moments and the current time on a line with one span per column."""
    for kind, sign in _SIGNS.items():
        for mark in timeline_model.marks:
            if mark.kind is kind:
                line[_column(timeline_model, mark.ms, len(line))] = sign
    text, style = "■", ACCENT
    if timeline_model.current is not None:
        text, style = _SIGNS[timeline_model.marks[timeline_model.current].kind]
    line[_column(timeline_model, timeline_model.ms, len(line))] = (
        text,
        style._replace(reverse=text != "■"),
    )
    return line


def _column(timeline_model: TimelineModel, ms: int, columns: int) -> int:
    return round(timeline_model.share(ms) * (columns - 1))


def _gap(timeline_model: TimelineModel, room: int) -> Span:
    return _right_aligned(timeline_model.gap, room)[0], WARNING


def _right_aligned(text: str, room: int) -> Span:
    """Align text to the right with no-break spaces, so that nothing shifts as it changes."""
    return pad_left(clip(text, room), room).replace(" ", "\xa0"), PLAIN
