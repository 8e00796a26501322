"""Work out the escape sequences that change the frame on the screen into the next one."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.terminal.drawing.canvas import BLANK, Canvas
from minesweeper.terminal.drawing.style import PLAIN, Colour, Style
from minesweeper.terminal.drawing.text import Span, width

_CLEAR = "\x1b[0m\x1b[H\x1b[2J\x1b[?25l"


class Display:
    """This remembers what the terminal shows, so that only the differences are written."""

    def __init__(self) -> None:
        self._shown: Canvas | None = None
        self._current_style = PLAIN
        self._position: tuple[int, int] | None = None

    def forget(self) -> None:
        """Redraw everything next time, because something else may have drawn on the screen."""
        self._shown = None

    def update(self, wanted: Canvas) -> str:
        """Return the text to write so that the screen shows `wanted`."""
        return "".join(self._changes(wanted))

    def _changes(self, wanted: Canvas) -> Iterator[str]:
        shown, self._shown = self._shown, wanted
        if shown is None or (shown.width, shown.height) != (wanted.width, wanted.height):
            shown = Canvas(wanted.width, wanted.height, wanted.abilities)
            self._current_style, self._position = PLAIN, (0, 0)
            yield _CLEAR
        for y, (before, after) in enumerate(zip(shown.rows, wanted.rows, strict=True)):
            if before != after:
                for x, (old, new) in enumerate(zip(before, after, strict=True)):
                    if old != new and new[0]:
                        yield self._draw(x, y, new, wanted.abilities.colours)
        if wanted.caret is not None:
            yield self._move(*wanted.caret)
        if (wanted.caret is None) != (shown.caret is None):
            yield "\x1b[?25l" if wanted.caret is None else "\x1b[?25h"

    def _draw(self, x: int, y: int, span: Span, colours: int) -> str:
        text, style = span
        if (
            text == BLANK[0]
            and style.background is not None
            and not (style.reverse or style.underline)
        ):
            # A space shows only its background, so the foreground need not change.
            style = style._replace(foreground=self._current_style.foreground)
        if colours == 16 and style.background is not None:
            style = style._replace(bold=False)  # With 16 colours, bold makes the text paler.
        codes = self._move(x, y) + _restyle(self._current_style, style, colours)
        self._current_style = style
        # A terminal may have its own idea of an unusual character's width.
        self._position = (x + 1, y) if len(text) == width(text) == 1 else None
        return codes + text

    def _move(self, x: int, y: int) -> str:
        at, self._position = self._position, (x, y)
        return "" if at == (x, y) else f"\x1b[{y + 1};{x + 1}H"


def _restyle(old: Style, new: Style, colours: int) -> str:
    """Return the escape sequence that changes the style from `old` to `new`."""
    if old == new:
        return ""
    codes = []
    if any(had and not has for had, has in zip(old, new, strict=True)):
        codes, old = ["0"], PLAIN
    for code, had, has in zip("1247", old[2:], new[2:], strict=True):
        if has and not had:
            codes.append(code)
    if new.foreground and new.foreground != old.foreground:
        codes.append(_colour(30, new.foreground, colours))
    if new.background and new.background != old.background:
        codes.append(_colour(40, new.background, colours))
    return f"\x1b[{';'.join(codes)}m"


def _colour(base: int, colour: Colour, colours: int) -> str:
    """Return a colour's code. `base` is 30 for text and 40 for a background."""
    if colours == 256:
        return f"{base + 8};5;{colour.of_256}"
    bright, hue = divmod(colour.of_16, 8)
    return str(base + 60 * bright + hue)
