"""Draw a review's column of text, and its page of figures."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import groupby
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.review.model import PartRow, ReviewCard, ReviewModel
from minesweeper.language import _
from minesweeper.terminal.console.abilities import Signs
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.style import (
    ACCENT,
    BAD,
    CHOSEN,
    FAINT,
    PLAIN,
    STRONG,
    Colour,
    Style,
)
from minesweeper.terminal.drawing.text import Line, Span, pad, pad_left, width, wrap
from minesweeper.terminal.drawing.timeline import badge

# Each part has a colour, and a character for a terminal that has no colours or no blocks.
_PARTS = {
    TimePart.CLICKING: (Colour(245, 7), "="),
    TimePart.MOVING: (Colour(32, 6), "-"),
    TimePart.LOOKING: (Colour(172, 3), "#"),
    TimePart.THINKING: (Colour(98, 5), "+"),
    TimePart.WASTED: (Colour(160, 1), "x"),
    TimePart.AWAY: (Colour(30, 2), "."),
}
_VALUE_COLUMNS = 9
_INDENT = 4


class Row(NamedTuple):
    """This is one line of the column, and what a click on it does."""

    line: Line
    run: Callable[[], object] | None = None
    is_chosen: bool = False  # The column scrolls to show it.


def draw_column(canvas: Canvas, area: ScreenArea, model: ReviewModel) -> None:
    """Draw the summary, and under it the time account and the list, which scroll."""
    overview, room = model.overview, area.width
    head = [
        *_paragraph(canvas, [(overview.headline, STRONG)], room),
        *_paragraph(canvas, [(overview.details, PLAIN)], room),
        *_paragraph(canvas, [(overview.advice, PLAIN)], room),
    ][: area.height * 2 // 3]
    rows = [*_time_rows(canvas, model, room), *_stop_rows(canvas, model, room, area.height)]
    free = area.height - len(head)
    chosen = [number for number, row in enumerate(rows) if row.is_chosen]
    first = min(max(chosen[-1] + 1 - free, 0), chosen[0]) if chosen else 0
    for y, row in enumerate([*head, *rows[first : first + free]], area.y):
        canvas.write(area.x, y, row.line)
        if row.run is not None:
            canvas.buttons.append((ScreenArea(area.x, y, room, 1), row.run))
    if first:
        canvas.put(area.right + 1, area.y + len(head), "▴", STRONG)
    if first + free < len(rows):
        canvas.put(area.right + 1, area.bottom, "▾", STRONG)


def time_bar(canvas: Canvas, rows: tuple[PartRow, ...], room: int) -> Line:
    """Return the time account as one bar."""
    line, done, drawn = [], 0.0, 0
    for row in rows:
        done += row.share
        sign, style = _swatch(canvas, row.part)
        line.append((sign * (round(done * room) - drawn), style))
        drawn = round(done * room)
    return line


def part_lines(canvas: Canvas, row: PartRow, room: int, is_chosen: bool) -> list[Line]:
    """Return one part's name, its time, and how that compares with the usual.

    They share one line, unless the name is too long for that.
    """
    against = pad_left(row.against_usual, 7) if row.against_usual else ""
    time = pad_left(row.time, 8)
    label, beside = f" {row.part.label}", room - 1 - width(time + against)
    style = CHOSEN if is_chosen else PLAIN
    usual = against, BAD if row.stands_out else FAINT
    swatch = _swatch(canvas, row.part)
    if width(label) <= beside:
        return [[swatch, (pad(label, beside) + time, style), usual]]
    return [[swatch, (pad(label, room - 1), style)], [(" " * (beside + 1) + time, style), usual]]


def draw_figures(canvas: Canvas, model: ReviewModel, rows: int) -> None:
    """Draw all the figures by group in the top `rows` rows, and one's meaning in the last."""
    figures, room = model.figures, max(width(row.label) for row in model.figures) + 1
    lines: list[Line] = []
    for group, members in groupby(figures, attrgetter("group")):
        lines += [[], [(group, ACCENT)]] if lines else [[(group, ACCENT)]]
        for row in members:
            style = CHOSEN if figures.index(row) == model.explained else PLAIN
            lines.append(
                [(pad(row.label, room), style), (pad_left(row.value, _VALUE_COLUMNS), STRONG)]
            )
    columns = _in_columns(lines, max(rows - 2, 1))
    each = min(room + _VALUE_COLUMNS + 6, canvas.width // len(columns))
    left = (canvas.width - each * len(columns)) // 2 + 1
    top = max(rows - 2 - max(map(len, columns)), 0) // 2
    for number, column in enumerate(columns):
        for y, line in enumerate(column, top):
            canvas.write(left + number * each, y, line)
    note = model.how_to_explain, FAINT
    if model.explained is not None:
        note = figures[model.explained].meaning, PLAIN
    notes = canvas.wrapped([[note]], canvas.width)
    for y, line in enumerate(notes, rows - len(notes)):
        canvas.centre(y, line)


def _in_columns(lines: list[Line], height: int) -> list[list[Line]]:
    """Split lines into columns, at the empty lines between groups if the groups then fit."""
    columns: list[list[Line]] = [[]]
    for is_group, group in groupby(lines, bool):
        block = list(group) if is_group else []
        if block and columns[-1] and len(columns[-1]) + 1 + len(block) > height:
            columns.append([])
        columns[-1] += [[], *block] if block and columns[-1] else block
    if len(columns) <= 2 and max(map(len, columns)) <= height:
        return columns
    filled = [line for line in lines if line]
    return [filled[at * height :][:height] for at in range(ceil(len(filled) / height))]


def _swatch(canvas: Canvas, part: TimePart) -> Span:
    colour, sign = _PARTS[part]
    has_blocks = canvas.abilities.colours and canvas.abilities.signs is not Signs.ASCII
    return "█" if has_blocks else sign, Style(colour)


def _paragraph(canvas: Canvas, line: Line, room: int, indent: int = 0) -> list[Row]:
    lines = wrap(canvas.spelled(line), room - indent)
    return [Row([(" " * indent, PLAIN), *each]) for each in lines]


def _time_rows(canvas: Canvas, model: ReviewModel, room: int) -> list[Row]:
    if not model.time.rows:
        return []
    heading, note = _("Where the time went"), model.time.comparison
    rows = [Row([]), Row([(heading, STRONG), (pad_left(note, room - width(heading)), FAINT)])]
    if width(heading + note) >= room:
        rows[1:] = [Row([(heading, STRONG)]), Row([(pad_left(note, room), FAINT)])]
    rows.append(Row(time_bar(canvas, model.time.rows, room)))
    for row in model.time.rows:
        is_chosen = row.part is model.part
        choose = partial(model.choose_part, None if is_chosen else row.part)
        is_followed = is_chosen and model.card is None
        lines = part_lines(canvas, row, room, is_chosen)
        rows += [Row(line, choose, is_followed) for line in lines]
    if model.card is None:
        note_rows = _paragraph(canvas, [(model.part_note, FAINT)], room)
        rows += [row._replace(is_chosen=True) for row in note_rows]
    return rows


def _stop_rows(canvas: Canvas, model: ReviewModel, room: int, most: int) -> list[Row]:
    """Return the list, with at most `most` of its rows on each side of the current one."""
    stops, rows = model.stops, [Row([])]
    if model.card is not None and stops.current is None:
        rows += [*_card_rows(canvas, model.card, room, 0), Row([])]
    rows.append(Row([(stops.heading, STRONG)]))
    if not stops.rows:
        return rows + _paragraph(canvas, [(stops.note, FAINT)], room)
    middle = stops.current or 0
    for number in range(max(middle - most, 0), min(middle + most, len(stops.rows))):
        stop, is_current = stops.rows[number], number == stops.current
        title_room = room - _INDENT - width(stop.note) - 1
        first, *others = _paragraph(
            canvas, [(stop.title, STRONG if is_current else PLAIN)], title_room
        )
        title = "".join(text for text, _style in first.line)
        sign, style = badge(stop)
        # The sign is reversed, so that a digit cannot be read as part of the title.
        line = [("▸ " if is_current else "  ", ACCENT), (sign, style._replace(reverse=True))]
        line += [(" ", PLAIN), *first.line]
        line.append((pad_left(stop.note, room - _INDENT - width(title)), FAINT))
        choose = partial(stops.choose, number)
        rows.append(Row(line, choose, is_current))
        rows += [Row([(" " * _INDENT, PLAIN), *row.line], choose, is_current) for row in others]
        if is_current and model.card is not None:
            rows += _card_rows(canvas, model.card, room, _INDENT)
    return rows


def _card_rows(canvas: Canvas, card: ReviewCard, room: int, indent: int) -> list[Row]:
    rows = _paragraph(canvas, canvas.rich_line(card.words, card.plain), room, indent)
    rows += _paragraph(canvas, [(card.aside, FAINT)], room, indent)
    return [row._replace(is_chosen=True) for row in rows]
