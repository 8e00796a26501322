"""Draw the board in its frame, with the counter, the clock, the cursor and the message below."""

from __future__ import annotations

from collections.abc import Mapping

from minesweeper.controller.input.commands import moved_cursor
from minesweeper.controller.scene import Face, Scene
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.game_state import touches_number
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.language import _, pgettext
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.cells import NARROW, WIDE, CellPainter
from minesweeper.terminal.drawing.style import FACE, FAINT, LED, STRONG
from minesweeper.terminal.drawing.text import Line, Span, clip
from minesweeper.terminal.drawing.text import width as text_width
from minesweeper.terminal.drawing.traces import cell_traces, traced

_BORDERS = 4  # The frame, and a column inside it on each side for the cursor's bracket.
_LEAST_FRAME_WIDTH = 31
_LEAST_ROWS = 3
_MESSAGE_WIDTH = 78
# The board is placed as if the message had the usual rows, and scrolls to leave it the least.
_USUAL_MESSAGE_ROWS, _LEAST_MESSAGE_ROWS = 5, 2
_SCROLL_MARGIN = 2
_HIGHLIGHT_PRIORITY = (
    Highlight.SAFE,
    Highlight.GUESS,
    Highlight.START,
    Highlight.WRONG,
    Highlight.MOVE,
    Highlight.LOOK,
)
_FACES = {Face.COOL: "B)", Face.DEAD: "X("}


class BoardView:
    """This holds the cursor, and scrolls a board that is larger than the terminal."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.cursor = field.centre
        self.face = ScreenArea(0, 0, 0, 0)
        self._viewport = ScreenArea(0, 0, 0, 0)  # The cells in view.
        self._area = ScreenArea(0, 0, 0, 0)  # Where they are on the screen.
        self._cell_width = NARROW
        self._margin = _SCROLL_MARGIN
        self._highlights: Mapping[Cell, Highlight] = {}

    def steer(self, step: tuple[int, int]) -> None:
        self.cursor, self._margin = moved_cursor(self.field, self.cursor, step), _SCROLL_MARGIN

    def point_at(self, cell: Cell) -> None:
        """Put the cursor on a clicked cell, without scrolling the board under the pointer."""
        self.cursor, self._margin = cell, 0

    def cell_at(self, x: int, y: int) -> Cell | None:
        if not self._area.holds(x, y):
            return None
        column = (x - self._area.x) // self._cell_width
        return self._viewport.x + column, self._viewport.y + y - self._area.y

    def draw(
        self, canvas: Canvas, scene: Scene, title: str, message: list[Line], has_cursor: bool = True
    ) -> int:
        """Draw everything but the keys in the last row, and return the row after the message."""
        lines = canvas.wrapped(message, min(_MESSAGE_WIDTH, canvas.width - 2))
        frame = self._lay_out(canvas, len(lines))
        self._scroll(scene.highlights)
        self._draw_frame(canvas, frame, scene, title)
        if scene.paused:
            canvas.centre(frame.y + frame.height // 2, [(_("Paused"), STRONG)])
        else:
            self._draw_cells(canvas, scene, has_cursor)
        spare = canvas.height - 2 - frame.bottom
        top = frame.bottom + 1 + (spare > _USUAL_MESSAGE_ROWS and spare > len(lines))
        for y, line in enumerate(lines[:spare], top):
            canvas.centre(y, line)
        return top + min(len(lines), spare)

    def _lay_out(self, canvas: Canvas, message_rows: int) -> ScreenArea:
        """Decide how many cells fit and where they go, and return the frame's area."""
        field = self.field
        self._cell_width = WIDE if field.width * WIDE + _BORDERS <= canvas.width else NARROW
        columns = min(field.width, (canvas.width - _BORDERS) // self._cell_width)
        free = canvas.height - 3  # Less the frame and the keys.
        rows = min(field.height, max(free - max(message_rows, _LEAST_MESSAGE_ROWS), _LEAST_ROWS))
        top = max(0, min((free - rows - _USUAL_MESSAGE_ROWS) // 2, free - rows - message_rows))
        width = columns * self._cell_width
        if not self._viewport.width:
            self._viewport = ScreenArea(
                (field.width - columns) // 2, (field.height - rows) // 2, 0, 0
            )
        self._viewport = self._viewport._replace(width=columns, height=rows)
        self._area = ScreenArea((canvas.width - width) // 2, top + 1, width, rows)
        margin = max(_BORDERS, _LEAST_FRAME_WIDTH - width + 1) // 2
        return ScreenArea(self._area.x - margin, top, width + 2 * margin, rows + 2)

    def _scroll(self, highlights: Mapping[Cell, Highlight]) -> None:
        """Scroll to keep the cursor in view, and to show any new highlights."""
        self._follow_cursor()
        if highlights != self._highlights:
            self._highlights = highlights
            # A hint that is out of view would be no help, so the cursor goes to it.
            if not all(self._viewport.holds(*cell) for cell in highlights):
                self.cursor = x, y = _most_important_cell(highlights)
                _, _, width, height = self._viewport
                self._viewport = ScreenArea(x - width // 2, y - height // 2, width, height)
                self._follow_cursor()

    def _follow_cursor(self) -> None:
        x, y, width, height = self._viewport
        self._viewport = self._viewport._replace(
            x=_scrolled(x, width, self.cursor[0], self.field.width, self._margin),
            y=_scrolled(y, height, self.cursor[1], self.field.height, self._margin),
        )

    def _draw_frame(self, canvas: Canvas, frame: ScreenArea, scene: Scene, title: str) -> None:
        canvas.frame(frame)
        canvas.put(frame.x + 2, frame.y, f" ⚑ {scene.counter:03} ", LED)
        if not scene.timer_hidden:
            clock = pgettext("terminal clock", "{seconds} s").format(seconds=f"{scene.seconds:03}")
            canvas.put(frame.right - 3 - text_width(clock), frame.y, f" {clock} ", LED)
        face = _FACES.get(scene.face, ":)")
        self.face = canvas.centre(frame.y, [(f" {face} ", FACE)])
        # A title that is longer than a small board's frame takes the place of its lower edge.
        canvas.centre(frame.bottom, [(f" {clip(title, canvas.width - 6)} ", FAINT)])
        viewport, middle = self._viewport, frame.y + frame.height // 2
        for is_more, x, y, arrow in (
            (viewport.x > 0, frame.x, middle, "◂"),
            (viewport.right < self.field.width - 1, frame.right, middle, "▸"),
            (viewport.y > 0, frame.right, frame.y + 1, "▴"),
            (viewport.bottom < self.field.height - 1, frame.right, frame.bottom - 1, "▾"),
        ):
            if is_more:
                canvas.put(x, y, arrow, STRONG)

    def _draw_cells(self, canvas: Canvas, scene: Scene, has_cursor: bool) -> None:
        painter = CellPainter(self._cell_width, bool(canvas.abilities.colours))
        viewport, tiles = self._viewport, scene.tiles
        traces = cell_traces(scene.traces, scene.field)
        for y in range(viewport.y, viewport.bottom + 1):
            row = []
            for x in range(viewport.x, viewport.right + 1):
                span = _cell_span(painter, scene, tiles, (x, y))
                if (x, y) in traces and (x, y) not in scene.highlights:
                    span = traced(span, traces[x, y], bool(canvas.abilities.colours))
                row.append(span)
            canvas.write(self._area.x, self._area.y + y - viewport.y, row)
        self._draw_framed_numbers(canvas, painter, scene)
        if not has_cursor:
            if not scene.path or not self.field.holds(scene.path[-1].cell):
                return
            self.cursor = scene.path[-1].cell  # A replay's pointer.
            # On a number or a flag, the brackets would take the place of the cell's mark.
            is_covered = tiles[self.field.index_of(self.cursor)] == COVERED
            hides_mark = self.cursor in scene.highlights and not is_covered
            if hides_mark or not viewport.holds(*self.cursor):
                return
        x, y = self.cursor
        left = self._area.x + (x - viewport.x) * painter.width
        text, style = painter.cursor(
            tiles[self.field.index_of(self.cursor)],
            _cell_span(painter, scene, tiles, self.cursor),
            is_highlighted=self.cursor in scene.highlights or self.cursor in scene.clicks,
        )
        if painter.width == NARROW and scene.odds:
            text = f"{text[1]}◂"  # A bracket would hide a digit of the neighbour's odds.
        elif painter.width == NARROW:
            left -= 1
        canvas.put(left, self._area.y + y - viewport.y, text, style)

    def _draw_framed_numbers(self, canvas: Canvas, painter: CellPainter, scene: Scene) -> None:
        """Frame the numbers to read. A narrow cell borrows the blank column on its left."""
        viewport, tiles = self._viewport, scene.tiles
        for cell, highlight in scene.highlights.items():
            if highlight is not Highlight.LOOK or cell in scene.clicks or not viewport.holds(*cell):
                continue
            x = self._area.x + (cell[0] - viewport.x) * painter.width
            y = self._area.y + cell[1] - viewport.y
            text, style = painter.framed(tiles[scene.field.index_of(cell)])
            if painter.width == NARROW and canvas.is_blank(x - 1, y):
                x -= 1
            elif painter.width == NARROW:
                text = text[1:]  # The neighbour's mark, or the side of its frame, stays.
            canvas.put(x, y, text, style)


def _cell_span(painter: CellPainter, scene: Scene, tiles: bytes, cell: Cell) -> Span:
    tile = tiles[scene.field.index_of(cell)]
    if cell in scene.clicks:
        return painter.clicked(tile, scene.clicks[cell], scene.highlights.get(cell))
    if cell in scene.highlights:
        return painter.highlighted(tile, scene.highlights[cell])
    # Under a review's traces the flag alone is drawn, so that their signs stand out.
    if tile == FLAG and scene.field.index_of(cell) in scene.mines and not any(scene.traces):
        return painter.flagged_mine(cell)
    if cell in scene.odds:
        numbered = touches_number(scene.field, tiles, cell)
        return painter.odds(cell, tile, scene.odds[cell], numbered)
    return painter.tile(cell, tile)


def _most_important_cell(highlights: Mapping[Cell, Highlight]) -> Cell:
    """Return the highlighted cell that the player most needs to see."""
    cells = {why: cell for cell, why in highlights.items()}
    return next((cells[why] for why in _HIGHLIGHT_PRIORITY if why in cells), next(iter(highlights)))


def _scrolled(first: int, shown: int, cursor: int, total: int, margin: int) -> int:
    """Return the first visible cell on one axis, scrolled to keep `margin` around the cursor."""
    margin = min(margin, (shown - 1) // 2)
    first = min(max(first, cursor + margin - shown + 1), cursor - margin)
    return min(max(first, 0), total - shown)
