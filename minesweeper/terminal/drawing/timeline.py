"""Draw a review's timeline as lines of text."""

from __future__ import annotations

from bisect import bisect_right
from operator import itemgetter

from minesweeper.coach.review.moments import MomentKind
from minesweeper.controller.review.model import ReviewModel, StopRow, TimelineModel
from minesweeper.language import _, format_time
from minesweeper.terminal.console.abilities import Signs
from minesweeper.terminal.drawing.style import ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG, WARNING
from minesweeper.terminal.drawing.text import Line, Span, pad, pad_left, width, with_fixed_spaces

_MOST_COLUMNS = 76
_MOST_ROWS_A_SIDE = 3  # Of the graph, on average above and below its track.
_LEAST_TRACK = 16
_GAP_COLUMNS = 27  # The room for the comparison with the best game.
_SIGNS = {
    MomentKind.PAUSE: ("=", STRONG),
    MomentKind.TANGLED: ("~", STRONG),
    MomentKind.FORCED: ("%", STRONG),
    MomentKind.WRONG_FLAG: ("⚑", BAD),
    MomentKind.NEEDLESS: ("!", WARNING._replace(bold=True)),
    MomentKind.CERTAIN_MINE: ("✗", BAD),
}


def badge(row: StopRow) -> Span:
    """Return the one character that stands for a row, in the list and on the timeline."""
    if row.kind is not None:
        return _SIGNS[row.kind]
    return (str(row.number) if row.number < 10 else "+"), STRONG


def timeline_lines(model: ReviewModel, signs: Signs, columns: int, rows: int) -> list[Line]:
    """Return the timeline in at most `rows` lines. The more there are, the taller is the graph."""
    timeline, columns = model.timeline, min(_MOST_COLUMNS, columns)
    clock = f"{pad_left(timeline.clock, 8)} {timeline.speed}"
    gap_style = (BAD if timeline.gap_ms > 0 else GOOD) if timeline.gap_ms else FAINT
    if rows < 2:
        has_gap = timeline.gap and columns > 60
        gap_room = max(_GAP_COLUMNS, width(timeline.gap) + 1) if has_gap else 0
        track = _track(model, signs, max(columns - width(clock) - 1 - gap_room, 1))
        gap = with_fixed_spaces(pad_left(timeline.gap, gap_room)) if has_gap else ""
        return [[*track, (with_fixed_spaces(" " + clock), PLAIN), (gap, gap_style)]]
    clock = clock.lstrip()
    if width(clock) + 1 + width(timeline.gap) > columns:
        clock = ""
    gap = pad_left(timeline.gap, columns - width(clock))
    header = [(with_fixed_spaces(clock), PLAIN), (with_fixed_spaces(gap), gap_style)]
    height = min((rows - 2) // 2, _MOST_ROWS_A_SIDE)
    if timeline.gaps and height and model.part is None:
        return [header, *_graph(model, signs, columns, height)]
    return [header, _track(model, signs, columns)]


def _graph(model: ReviewModel, signs: Signs, columns: int, height: int) -> list[Line]:
    """Return the gap to the best game, with ahead above the track and behind below it."""
    timeline = model.timeline
    most_ahead, most_behind = timeline.axis_ends
    # The side that the game was mostly on gets more of the rows, but each side has at least one.
    above = min(max(round(2 * height * most_ahead / (most_ahead + most_behind)), 1), 2 * height - 1)
    below = 2 * height - above
    # Translators: These two label the top and the bottom of the graph of the gap.
    ahead = _("{time} ahead").format(time=format_time(most_ahead, 0))
    behind = _("{time} behind").format(time=format_time(most_behind, 0))
    room = min(max(width(ahead), width(behind)) + 1, max(columns - _LEAST_TRACK, 0))
    columns -= room
    gaps = [_gap_at(timeline, column, columns) for column in range(columns)]
    lines: list[Line] = []
    for row in range(-above, below + 1):
        label = {-above: ahead, below: behind}.get(row, "")
        line: Line = [(with_fixed_spaces(pad(label, room)), FAINT)]
        if row == 0:
            line += _track(model, signs, columns)
        elif row < 0:
            line += [
                (_block(-gap / most_ahead * above + row + 1, "▄", signs), GOOD) for gap in gaps
            ]
        else:
            line += [(_block(gap / most_behind * below - row + 1, "▀", signs), BAD) for gap in gaps]
        lines.append(line)
    return lines


def _block(filled: float, half: str, signs: Signs) -> str:
    """Return the character for a cell of the graph that is filled by this share."""
    if filled < 0.25:
        return "\xa0"
    if signs is Signs.ASCII:
        return "#" if filled >= 0.75 else "."
    return "█" if filled >= 0.75 else half


def _gap_at(timeline: TimelineModel, column: int, columns: int) -> int:
    ms = timeline.ms_at(column / max(columns - 1, 1))
    after = bisect_right(timeline.gaps, ms, key=itemgetter(0))
    return timeline.gaps[after - 1][1] if after else 0


def _track(model: ReviewModel, signs: Signs, columns: int) -> Line:
    """Return a line with one span for each column: the chosen part, the stops and the time now."""
    timeline, stops = model.timeline, model.stops

    def column(ms: int) -> int:
        return min(max(round(timeline.share(ms) * (columns - 1)), 0), columns - 1)

    now = column(timeline.ms)
    line: Line = [("─", ACCENT if at <= now else FAINT) for at in range(columns)]
    for start, end, ms in timeline.spans:
        weight = ms / timeline.spans[-1][2]
        for at in range(column(start), column(end) + 1) if weight >= 0.25 else ():
            line[at] = _block(weight, "▄", signs), WARNING
    # Where several stops share a column, the most serious is drawn last.
    for row in sorted(stops.rows, key=lambda row: row.seriousness):
        line[column(row.ms)] = badge(row)
    text, style = ("■", ACCENT) if stops.current is None else badge(stops.rows[stops.current])
    line[now] = text, style._replace(reverse=stops.current is not None)
    return line
