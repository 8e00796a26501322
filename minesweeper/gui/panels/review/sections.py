"""This module draws the sections of the review's side panel."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import accumulate, groupby
from operator import attrgetter

from minesweeper.coach.timing.account import TimePart
from minesweeper.controller.input.commands import Command
from minesweeper.controller.review.model import (
    FigureRow,
    KeyFigure,
    ReviewCard,
    ReviewModel,
    ReviewOverview,
    StopList,
)
from minesweeper.gui.panels.review.pen import DRAWN
from minesweeper.gui.panels.review.side_canvas import ClickArea, SideCanvas
from minesweeper.gui.theme.colour_maths import mix
from minesweeper.language import _, format_number

_MOST_ROWS = 60  # Of a longer list, only the rows around the current one are drawn.


def draw_summary(canvas: SideCanvas, overview: ReviewOverview, has_button: bool) -> None:
    """Draw the result, how the game went, and the advice with its button."""
    pen, width = canvas.pen, canvas.right - canvas.left
    canvas.skip(10)
    result = overview.headline
    canvas.y = pen.text(canvas.left, canvas.y, result, pen.heading, width=width, tag="result")
    canvas.paragraph(overview.details, pen.palette.faint)
    canvas.paragraph(overview.advice)
    if has_button:
        canvas.button_rows([Command.ADVICE], canvas.left, canvas.right)
    canvas.skip(10)


def draw_key_figures(canvas: SideCanvas, figures: tuple[KeyFigure, ...]) -> None:
    """Draw the key figures side by side, each in a box."""
    if not figures:
        return
    pen, gap, top = canvas.pen, canvas.pen.px(6), canvas.y
    needed = [max(pen.large.measure(value), pen.small.measure(label)) for value, label in figures]
    room = canvas.right - canvas.left - gap * (len(figures) - 1)
    # The boxes share the spare room equally. If there is none, the longest label wraps.
    padding = max((room - sum(needed)) // len(figures), 2 * gap)
    widths = [width + padding for width in needed]
    widths[widths.index(max(widths))] += room - sum(widths)
    if min(widths) < room // 5:
        widths = [room // len(figures)] * len(figures)
    lefts = list(accumulate((width + gap for width in widths[:-1]), initial=canvas.left))
    for left, width, (value, label) in zip(lefts, widths, figures, strict=True):
        middle = left + width // 2
        below = pen.text(middle, top + pen.px(5), value, pen.large, anchor="n")
        bottom = pen.text(middle, below, label, pen.small, pen.palette.faint, "n", width - gap)
        canvas.y = max(canvas.y, bottom + pen.px(5))
    for left, width in zip(lefts, widths, strict=True):
        pen.box_behind(left, top, left + width, canvas.y, pen.palette.card, pen.palette.line)
    canvas.skip(14)


def draw_time(canvas: SideCanvas, model: ReviewModel) -> list[tuple[int, TimePart]]:
    """Draw the time account as a bar and a table. Return where each part of the bar ends."""
    pen, palette, rows = canvas.pen, canvas.pen.palette, model.time.rows
    if not rows:
        return []
    canvas.heading(_("Where the time went"), [Command.NEXT_PART], model.time.comparison)
    ends, left, done = [], canvas.left, 0.0
    for row in rows:
        done += row.share
        right = canvas.left + round(done * (canvas.right - canvas.left))
        colour = pen.colour_of(row.part)
        if model.part not in (None, row.part):
            colour = mix(colour, palette.ground, 0.65)
        if right - left > 1:
            pen.box(left, canvas.y, right - 2, canvas.y + pen.px(15), colour)
        ends.append((right, row.part))
        left = right
    canvas.skip(21)
    against = max(pen.bold.measure(row.against_usual) for row in rows)
    time_right = canvas.right - pen.px(4) - (against + pen.px(14) if against else 0)
    time_left = time_right - max(pen.plain.measure(row.time) for row in rows) - pen.px(6)
    for row in rows:
        is_chosen, top, x = row.part is model.part, canvas.y, canvas.left + pen.px(20)
        y = top + pen.px(2)
        pen.disc(canvas.left + pen.px(9), y + pen.line // 2, pen.px(5), pen.colour_of(row.part))
        canvas.y = pen.text(x, y, row.part.label, width=time_left - x, tag="part") + pen.px(2)
        pen.text(time_right, y, row.time, anchor="ne")
        font, colour = (pen.bold, palette.error) if row.stands_out else (pen.plain, palette.faint)
        pen.text(canvas.right - pen.px(4), y, row.against_usual, font, colour, "ne", tag="usual")
        if is_chosen:
            pen.box_behind(
                canvas.left, top, canvas.right, canvas.y, palette.selection, palette.accent
            )
        choose = partial(model.choose_part, None if is_chosen else row.part)
        canvas.areas.append(ClickArea(top, canvas.y, choose, is_chosen))
    if model.part is not None:
        canvas.paragraph(model.part_note, palette.faint)
    canvas.skip(12)
    return ends


def draw_card_without_row(canvas: SideCanvas, card: ReviewCard) -> None:
    """Draw an explanation that belongs to no row, such as a hint."""
    pen, top = canvas.pen, canvas.y
    canvas.skip(8)
    _draw_card(canvas, card, canvas.left + pen.px(10))
    pen.box_behind(canvas.left, top, canvas.right, canvas.y, pen.palette.card, pen.palette.accent)
    canvas.areas.append(ClickArea(top, canvas.y, lambda: None, is_chosen=True))
    canvas.skip(10)


def draw_stops(canvas: SideCanvas, stops: StopList, card: ReviewCard | None) -> None:
    """Draw the list of moments or of cases. The current row holds the card."""
    pen, palette, total = canvas.pen, canvas.pen.palette, len(stops.rows)
    # The rows come a page at a time, so that they do not shift with every step.
    first = (stops.current or 0) // _MOST_ROWS * _MOST_ROWS
    numbers, note = range(first, min(first + _MOST_ROWS, total)), ""
    if total > _MOST_ROWS:
        # Translators: This says which rows of a long list are shown, as in "1–60 of 240".
        note = _("{first}–{last} of {total}").format(
            first=format_number(first + 1),
            last=format_number(numbers.stop),
            total=format_number(total),
        )
    canvas.heading(
        stops.heading, (Command.PREVIOUS_MOMENT, Command.NEXT_MOMENT) if total else (), note
    )
    if not total:
        canvas.paragraph(stops.note, palette.faint)
    for number in numbers:
        row, top, is_current = stops.rows[number], canvas.y, number == stops.current
        x, y, right = canvas.left + pen.px(35), top + pen.px(7), canvas.right - pen.px(8)
        pen.badge(canvas.left + pen.px(18), y + pen.line // 2, row)
        pen.text(right, y, row.note, colour=palette.faint, anchor="ne")
        width = right - pen.plain.measure(row.note) - pen.px(8) - x
        font = pen.bold if is_current else pen.plain
        canvas.y = pen.text(x, y, row.title, font, width=width, tag="title") + pen.px(6)
        if is_current and card is not None:
            _draw_card(canvas, card, x)
        edge = palette.accent if is_current else palette.line
        pen.box_behind(canvas.left, top, canvas.right, canvas.y, palette.card, edge)
        # A click on the current row's text does not start its explanation again.
        choose: Callable[[], object] = (
            (lambda: None) if is_current else partial(stops.choose, number)
        )
        canvas.areas.append(ClickArea(top, canvas.y, choose, is_current))
        canvas.skip(4)


def _draw_card(canvas: SideCanvas, card: ReviewCard, left: int) -> None:
    pen, right = canvas.pen, canvas.right - canvas.pen.px(8)
    pen.rich_text(left, canvas.y, card.words, right - left, "card")
    # Only the few longest texts are measured, because a proof can have very many steps.
    longest = sorted(card.pages, key=lambda words: -sum(len(span.text) for span in words))[:3]
    canvas.y += max(pen.rich_height(words, right - left) for words in (card.words, *longest))
    free = right - canvas.button_rows(card.buttons, left, right, card.labels)
    aside, faint = card.aside, pen.palette.faint
    # The room is judged by the longest aside, so that the card keeps its height at every step.
    if card.longest_aside and pen.small.measure(card.longest_aside) <= free:
        pen.text(right, canvas.y - canvas.buttons.height // 2, aside, pen.small, faint, "e")
    elif card.longest_aside:
        y = canvas.y + pen.px(4)
        canvas.y = pen.text(left, y, aside or " ", pen.small, faint, width=right - left)
    canvas.skip(8)


def draw_figures(canvas: SideCanvas, rows: tuple[FigureRow, ...], picked: int | None) -> None:
    """Draw all the figures in their groups. Each value is tagged with its row's number."""
    pen, palette = canvas.pen, canvas.pen.palette
    left, right = canvas.left + pen.px(8), canvas.right - pen.px(8)
    for group, members in groupby(rows, attrgetter("group")):
        canvas.heading(group)
        card_top = canvas.y
        canvas.skip(3)
        for row in members:
            number, top = len(canvas.areas), canvas.y
            pen.text(right, top, row.value, pen.bold, anchor="ne", tag=f"value{number}")
            width = right - left - max(pen.bold.measure(row.value), pen.px(60)) - pen.px(8)
            canvas.y = pen.text(left, top, row.label, width=width) + pen.px(1)
            if number == picked:
                box = canvas.left + 1, top, canvas.right, canvas.y
                canvas.tag_lower(
                    canvas.create_rectangle(box, fill=palette.selection, width=0, tags=DRAWN)
                )
            canvas.areas.append(ClickArea(top, canvas.y, lambda: None, number == picked))
        canvas.skip(2)
        pen.box_behind(canvas.left, card_top, canvas.right, canvas.y, palette.card, palette.line)
        canvas.skip(8)
