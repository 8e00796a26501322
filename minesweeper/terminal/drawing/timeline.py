"""A review's timeline and figures, as lines of text."""

from __future__ import annotations

from bisect import bisect_right
from operator import itemgetter

from minesweeper.coach.review.moments import MomentKind
from minesweeper.controller.review.timeline_model import TimelineModel
from minesweeper.terminal.console.abilities import Signs
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.style import ACCENT, BAD, FAINT, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line, Span, clip

_MOST_COLUMNS = 76
_FULL_ROWS = 15  # Beside the board, for a graph of its own over the line of moments.
_MOST_GRAPH_ROWS = 5
_BLOCKS = {Signs.ALL: "\xa0▁▂▃▄▅▆▇█", Signs.LINES: "\xa0▄█", Signs.ASCII: "\xa0_=#"}
# The gravest last, as it takes a column that several share.
_SIGNS = {
    MomentKind.PAUSE: ("=", STRONG),
    MomentKind.TANGLED: ("~", STRONG),
    MomentKind.FORCED: ("%", STRONG),
    MomentKind.WRONG_FLAG: ("✗", BAD),
    MomentKind.NEEDLESS: ("?", WARNING._replace(bold=True)),
    MomentKind.CERTAIN_MINE: ("!", BAD),
}


def timeline_lines(track: TimelineModel, canvas: Canvas, rows: int) -> list[Line]:
    """`rows` are those that the board leaves. With few, the graph and its moments share one."""
    width, signs = min(_MOST_COLUMNS, canvas.width - 2), canvas.abilities.signs
    clock, gap = f"{track.clock:>8} {track.speed}", track.gap
    if rows < _FULL_ROWS:
        room = 27 * bool(track.best_pace and width > 60)
        (graph,) = _graph(track, width - len(clock) - room - 1, 1, signs)
        return [[*_marked(track, graph), _fixed(clock, len(clock) + 1), _gap(track, room)]]
    lane = [("─", style) for _, style in _graph(track, width, 1, signs)[0]]
    left = "   ".join((clock.lstrip(), *track.progress[: 1 + (width > 70)]))
    room = min(len(gap), width - len(left) - 2)
    header = [
        (left.replace(" ", "\xa0"), PLAIN),
        _gap(track, width - len(left) if room == len(gap) else 0),
    ]
    height = min(2 + (rows - _FULL_ROWS) // 2, _MOST_GRAPH_ROWS)
    return [header, *_graph(track, width, height, signs), _marked(track, lane)]


def draw_figures(canvas: Canvas, track: TimelineModel) -> None:
    """In place of the board: in one column with their meanings, or in as many as it takes."""
    rows = max(canvas.height - 2, 1)
    labels = max(len(figure.label) for figure in track.figures)
    columns = -(-len(track.figures) // rows)
    width = min(canvas.width, 80) // columns
    left, top = (canvas.width - width * columns) // 2, max(rows - len(track.figures), 0) // 2
    for number, (label, value, meaning) in enumerate(track.figures):
        line = [(f"{label:>{labels}} ", ACCENT if number == track.explained else PLAIN)]
        line.append((f"{value:>9}", STRONG))
        line.append((clip(f"  {meaning}", width - labels - 10) * (columns == 1), FAINT))
        canvas.write(left + number // rows * width, top + number % rows, line)
    (foot,) = timeline_lines(track, canvas, 0)
    if columns > 1 and track.explained is not None:
        foot = [(clip(track.figures[track.explained].meaning, canvas.width), ACCENT)]
    canvas.centre(canvas.height - 2, foot)


def _graph(track: TimelineModel, columns: int, rows: int, signs: Signs) -> list[Line]:
    """Where the best game is higher, it shows as a dot over the bar."""
    blocks, peak = _BLOCKS[signs], track.peak
    levels = len(blocks) - 1
    lines: list[Line] = [[] for _ in range(rows)]
    for column in range(columns):
        ms = track.ms_at(column / max(columns - 1, 1))
        own, best = (
            pace[at - 1][1] / peak * rows
            if (at := bisect_right(pace, ms, key=itemgetter(0)))
            else 0
            for pace in (track.pace, track.best_pace)
        )
        style = ACCENT if column <= _column(track, track.ms, columns) else FAINT
        for row, line in enumerate(reversed(lines)):
            filled = min(max(round((own - row) * levels), not row), levels)
            is_best = not filled and row < best <= row + 1
            line.append(("·", WARNING) if is_best else (blocks[filled], style))
    return lines


def _marked(track: TimelineModel, line: Line) -> Line:
    for kind, sign in _SIGNS.items():
        for mark in track.marks:
            if mark.kind is kind:
                line[_column(track, mark.ms, len(line))] = sign
    text, style = "■", ACCENT
    if track.current is not None:
        text, style = _SIGNS[track.marks[track.current].kind]
    line[_column(track, track.ms, len(line))] = text, style._replace(reverse=text != "■")
    return line


def _column(track: TimelineModel, ms: int, columns: int) -> int:
    return round(track.share(ms) * (columns - 1))


def _gap(track: TimelineModel, room: int) -> Span:
    return _fixed(track.gap, room)[0], WARNING


def _fixed(text: str, room: int) -> Span:
    """Flush right, and with spaces that do not wrap, so that nothing shifts as the text changes."""
    return text[:room].rjust(room).replace(" ", "\xa0"), PLAIN
