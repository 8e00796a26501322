"""A canvas holds one frame: a grid of styled characters, and the areas that can be clicked."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from minesweeper.core.text.rich_text import RichText
from minesweeper.terminal.console.abilities import Abilities
from minesweeper.terminal.drawing.style import FRAME, HIGHLIGHTS, PLAIN, Style
from minesweeper.terminal.drawing.text import Line, Span, columns, line_width, wrap_evenly

BLANK: Span = (" ", PLAIN)


class ScreenArea(NamedTuple):
    """This is a rectangle of characters. `right` and `bottom` are inside it."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width - 1

    @property
    def bottom(self) -> int:
        return self.y + self.height - 1

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom


class Canvas:
    """A screen draws on a new canvas for each frame. `buttons` lists what a click does where."""

    def __init__(self, width: int, height: int, abilities: Abilities) -> None:
        self.width, self.height, self.abilities = width, height, abilities
        # The right half of a wide character is an empty string.
        self.rows = [[BLANK] * width for _ in range(height)]
        self.caret: tuple[int, int] | None = None
        self.buttons: list[tuple[ScreenArea, Callable[[], object]]] = []

    def __str__(self) -> str:
        return "\n".join("".join(text for text, _ in row).rstrip() for row in self.rows)

    def put(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Write what fits of `text`, and return the column after it."""
        if not 0 <= y < self.height:
            return x
        if not self.abilities.colours:
            style = style._replace(foreground=None, background=None)
        row, last = self.rows[y], None
        for character in self.abilities.spell(text):
            span = columns(character)
            if span == 0 and last is not None:
                row[last] = row[last][0] + character, style
            elif span and 0 <= x <= self.width - span:
                self._clear_split_characters(row, x, x + span)
                row[x : x + span] = [(character, style), ("", style)][:span]
                last = x
            x += span
        return x

    def is_blank(self, x: int, y: int) -> bool:
        return 0 <= y < self.height and self.rows[y][x][0] == " "

    def write(self, x: int, y: int, line: Iterable[Span]) -> int:
        """Write a line of styled text, and return the column after it."""
        for text, style in line:
            x = self.put(x, y, text, style)
        return x

    def centre(self, y: int, line: Line) -> ScreenArea:
        """Write a line in the middle of row `y`, and return the area that it takes."""
        width = line_width(self.spelled(line))
        box = ScreenArea((self.width - width) // 2, y, width, 1)
        self.write(box.x, y, line)
        return box

    def wrapped(self, paragraphs: Iterable[Line], room: int) -> list[Line]:
        """Wrap paragraphs to `room` columns, as lines that are ready for `centre`."""
        return [line for each in paragraphs for line in wrap_evenly(self.spelled(each), room)]

    def frame(self, box: ScreenArea) -> None:
        across = "─" * (box.width - 2)
        self.put(box.x, box.y, f"╭{across}╮", FRAME)
        self.put(box.x, box.bottom, f"╰{across}╯", FRAME)
        for y in range(box.y + 1, box.bottom):
            self.put(box.x, y, "│", FRAME)
            self.put(box.right, y, "│", FRAME)

    def rich_line(self, words: RichText, plain: str) -> Line:
        """Return words in their highlights' colours. Without colours, use `plain` if it is set."""
        if plain and not self.abilities.colours:
            return [(plain, PLAIN)]
        return [(text, HIGHLIGHTS[mark] if mark else PLAIN) for text, mark in words]

    def spelled(self, line: Line) -> Line:
        """Return a line in the characters that the terminal has. This can change its width."""
        return [(self.abilities.spell(text), style) for text, style in line]

    @staticmethod
    def _clear_split_characters(row: list[Span], start: int, stop: int) -> None:
        """Blank any wide character that writing to these columns would cut in half."""
        if not row[start][0]:
            row[start - 1] = BLANK
        if stop < len(row) and not row[stop][0]:
            row[stop] = BLANK
