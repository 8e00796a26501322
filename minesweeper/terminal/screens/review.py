"""Lay out a review in the terminal: the board, the timeline, and what the review says."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.controller.input.commands import Action, Actions, Command
from minesweeper.controller.review.caption import caption_of
from minesweeper.controller.review.model import ReviewModel
from minesweeper.controller.scene import Scene
from minesweeper.language import _
from minesweeper.terminal.drawing.board_view import BoardView
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.cells import NARROW, WIDE
from minesweeper.terminal.drawing.review import (
    draw_column,
    draw_figures,
    part_lines,
    time_bar,
)
from minesweeper.terminal.drawing.style import FAINT, PLAIN, STRONG
from minesweeper.terminal.drawing.text import Line, with_fixed_spaces
from minesweeper.terminal.drawing.timeline import timeline_lines

_LEAST_COLUMN, _MOST_COLUMN = 41, 60
_LEAST_BOARD = 36  # The columns for a small board, so that the timeline fits under it.
_FRAME_COLUMNS, _FRAME_ROWS = 4, 2
_TEXT_ROWS = 5  # Under the board, the graph leaves this many rows for the text.


class ReviewLayout:
    """Where the terminal is wide enough, the review's column stands beside the board.

    Otherwise the most important text goes under the board, and the column is a page of its own.
    """

    def __init__(self) -> None:
        self._is_narrow, self._shows_page = True, False

    def actions(self) -> Actions:
        if not self._is_narrow:
            return {}
        label = _("Board") if self._shows_page else ""
        return {Command.SUMMARY: Action(self._toggle_page, label=label)}

    def close_page(self) -> None:
        self._shows_page = False

    def draw(
        self,
        canvas: Canvas,
        view: BoardView,
        scene: Scene,
        title: str,
        model: ReviewModel,
        notes: list[Line],
    ) -> None:
        """Draw all but the key line. `notes` go under the board."""
        narrowest = max(scene.field.width * NARROW + _FRAME_COLUMNS, _LEAST_BOARD)
        self._is_narrow = narrowest + _LEAST_COLUMN + 3 > canvas.width
        signs, rows = canvas.abilities.signs, canvas.height - 1
        spare = rows - _FRAME_ROWS - scene.field.height
        if model.figures:
            draw_figures(canvas, model, rows - 1)
            canvas.centre(rows - 1, timeline_lines(model, signs, canvas.width - 2, 1)[0])
        elif not self._is_narrow:
            widest = max(scene.field.width * WIDE + _FRAME_COLUMNS + 2, _LEAST_BOARD)
            left = min(
                max(widest, canvas.width - _MOST_COLUMN - 3), canvas.width - _LEAST_COLUMN - 3
            )
            board = Canvas(left, canvas.height, canvas.abilities)
            lines = timeline_lines(model, signs, left - 2, spare - 1)
            view.draw(board, scene, title, lines + notes, has_cursor=False)
            for row, drawn in zip(canvas.rows, board.rows, strict=True):
                row[:left] = drawn
            room = min(canvas.width - left - 3, _MOST_COLUMN)
            draw_column(canvas, ScreenArea(left + 1, 0, room, rows), model)
        elif self._shows_page:
            self._draw_page(canvas, model)
        else:
            lines = timeline_lines(model, signs, canvas.width - 2, spare - _TEXT_ROWS)
            if model.card or model.part:  # The result stays in view, in the board's frame.
                title = title if scene.odds else model.overview.headline
            view.draw(canvas, scene, title, lines + _text(canvas, model) + notes, has_cursor=False)

    def _draw_page(self, canvas: Canvas, model: ReviewModel) -> None:
        """Draw the column alone. A click on a row goes back to the board, which shows that row."""
        room, first = min(canvas.width - 2, 76), len(canvas.buttons)
        draw_column(
            canvas, ScreenArea((canvas.width - room) // 2, 0, room, canvas.height - 1), model
        )
        for number, (area, run) in enumerate(canvas.buttons[first:], first):
            canvas.buttons[number] = area, partial(self._run_and_close, run)

    def _run_and_close(self, run: Callable[[], object]) -> None:
        run()
        self.close_page()

    def _toggle_page(self) -> None:
        self._shows_page = not self._shows_page


def _text(canvas: Canvas, model: ReviewModel) -> list[Line]:
    """Return the paragraphs that go under the board when there is no column beside it."""
    chosen = [row for row in model.time.rows if row.part is model.part]
    if chosen and model.card is None:
        room = min(canvas.width - 2, 76)
        lines = part_lines(canvas, chosen[0], min(room, 46), is_chosen=False)
        lines = [[(with_fixed_spaces(text), style) for text, style in line] for line in lines]
        lines[-1].append((f" {model.time.comparison}", FAINT))
        return [time_bar(canvas, model.time.rows, room), *lines, [(model.part_note, PLAIN)]]
    caption = caption_of(model)
    words = canvas.rich_line(caption.words, caption.plain)
    if model.stops.current is None:
        return [[(f"{caption.headline} ", STRONG), *words], [(caption.aside, FAINT)]]
    return [[(f"{caption.headline}\xa0\xa0 ", STRONG), (caption.aside, FAINT)], words]
