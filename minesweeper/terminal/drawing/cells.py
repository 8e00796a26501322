"""Choose the text and style of one cell, two or three columns wide, with or without colour."""

from __future__ import annotations

from bisect import bisect

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.tiles import (
    COVERED,
    EXPLODED,
    FLAG,
    MINE,
    QUESTION,
    WRONG_FLAG,
    Highlight,
)
from minesweeper.language import whole_percent
from minesweeper.terminal.drawing import style
from minesweeper.terminal.drawing.style import Style
from minesweeper.terminal.drawing.text import Span

NARROW, WIDE = 2, 3
SAFE_SIGN, MINE_SIGN = "✓", "✹"
_FRAME_SIDE = "│"

_SIGNS = {
    **{number: str(number) for number in range(1, 9)},
    FLAG: "⚑",
    QUESTION: "?",
    EXPLODED: "✹",
    MINE: "✹",
    WRONG_FLAG: "✗",
}
_MARKS = {
    Highlight.SAFE: SAFE_SIGN,
    Highlight.START: "▸",
    Highlight.GUESS: "☆",
    Highlight.MOVE: "○",
    Highlight.MINE: MINE_SIGN,
    Highlight.WRONG: "✗",
}
# Without colour, an explanation names its groups of cells by these letters.
_LETTERS = {Highlight.BLUE: "a", Highlight.ORANGE: "b", Highlight.PURPLE: "c"}
_HEAT_STEPS = (0.1, 0.25, 0.45, 0.7)
_MAX_FLAG_HEAT = 0.3  # A flag is coloured for at most this risk: red would look like a mistake.


class CellPainter:
    """This class gives each kind of cell its text and style, `width` columns wide."""

    def __init__(self, width: int, coloured: bool) -> None:
        self.width = width
        self._coloured = coloured

    def tile(self, cell: Cell, tile: int) -> Span:
        return self._fit(self.sign(tile)), self._style(_shade(cell), tile)

    def flagged_mine(self, cell: Cell) -> Span:
        """Return a correct flag together with its mine, as the end of a game shows it."""
        both = (self.sign(FLAG) + self.sign(MINE)).rjust(self.width)
        return both, self._style(_shade(cell), FLAG)

    def highlighted(self, tile: int, highlight: Highlight) -> Span:
        marks = _MARKS if self._coloured else _MARKS | _LETTERS
        sign, mark = self.sign(tile), marks.get(highlight, "")
        text = mark if tile in (COVERED, QUESTION) and mark else sign + mark
        return self._fit(text), self._emphasised(style.HIGHLIGHTS[highlight])

    def framed(self, tile: int) -> Span:
        """Return "the framed number" as three columns. The underline is the frame's lower edge."""
        text = _FRAME_SIDE + self.sign(tile) + _FRAME_SIDE
        return text, self._emphasised(style.HIGHLIGHTS[Highlight.LOOK])

    def clicked(self, tile: int, click: Highlight, highlight: Highlight | None) -> Span:
        """Return a cell with the mark of a click, beside its number, flag or other mark."""
        under = (_MARKS | _LETTERS).get(highlight, "") if highlight else ""
        if tile not in (COVERED, QUESTION):
            under = self.sign(tile)
        elif self._coloured and highlight in _LETTERS:
            under = ""
        text = self._fit(_MARKS[click] + under)
        return text, self._emphasised(style.HIGHLIGHTS[highlight or click])

    def odds(self, cell: Cell, tile: int, chance: float, numbered: bool) -> Span:
        """Return a cell that shows its chance of a mine. `numbered` says if it touches a number."""
        flag = self.sign(FLAG) if tile == FLAG else ""
        if chance == 0:
            return self._fit(flag + SAFE_SIGN), style.CERTAINLY_SAFE
        if chance == 1 and not flag:
            return self._fit(MINE_SIGN), style.CERTAINLY_MINE
        if chance == 1 or not numbered:
            # A correct flag needs no figure. Cells away from all numbers share one, in the caption.
            return self.tile(cell, tile)
        shade = _shade(cell)
        step = bisect(_HEAT_STEPS, min(chance, _MAX_FLAG_HEAT) if flag else chance)
        heat = Style(style.HEAT_FOREGROUNDS[shade], style.HEAT_BACKGROUNDS[step][shade])
        if flag:
            return self._fit(flag), heat
        if not self._coloured:
            # Two columns leave no gap, so neighbours must differ to be read apart.
            heat = Style(underline=True, reverse=self.width == NARROW and bool(shade))
        return f"{percent(chance):>3}"[: self.width], heat

    def cursor(self, tile: int, under: Span, is_highlighted: bool) -> Span:
        """Return the cursor as three columns in one style, so that moving it writes few bytes."""
        text, beneath = under
        keeps_style = is_highlighted or tile == EXPLODED
        sign = text.strip()[:1] if keeps_style else self.sign(tile)
        if not self._coloured:
            is_underlined = keeps_style and beneath.underline
            beneath = Style(bold=True, underline=is_underlined, reverse=not keeps_style)
        elif not keeps_style:
            beneath = style.CURSOR
            own = self._style(0, tile).foreground
            if own and (0 < tile < COVERED or tile == FLAG):
                # With 16 colours the cursor is black, and only white can be read on it.
                beneath = beneath._replace(foreground=own._replace(of_16=style.WHITE.of_16))
        return f"[{sign or ' '}]", beneath

    def sign(self, tile: int) -> str:
        if tile == 0:
            return " " if self._coloured else "·"
        return _SIGNS.get(tile, "■")

    def _style(self, shade: int, tile: int) -> Style:
        if tile == EXPLODED:
            return self._emphasised(style.EXPLOSION)
        if not self._coloured:
            return Style(bold=tile not in (0, COVERED))
        if tile == MINE:
            return style.UNCOVERED_MINE
        if tile < COVERED:
            return Style(style.NUMBER_FOREGROUNDS[tile], style.OPEN_BACKGROUND[shade], bold=True)
        foregrounds = {COVERED: style.COVERED_FOREGROUND, FLAG: style.RED, WRONG_FLAG: style.RED}
        return Style(foregrounds.get(tile, style.BLACK), style.COVERED_BACKGROUND[shade], bold=True)

    def _emphasised(self, coloured: Style) -> Style:
        plain = Style(bold=True, underline=coloured.underline, reverse=True)
        return coloured if self._coloured else plain

    def _fit(self, text: str) -> str:
        return " " * (self.width - NARROW) + text.ljust(NARROW)


def percent(chance: float) -> str:
    """Write a chance for a cell, whose three columns leave no room for decimals or a space."""
    return f"{whole_percent(chance)}%"


def _shade(cell: Cell) -> int:
    """Return 0 or 1, alternating like the squares of a chequerboard."""
    return sum(cell) % 2
