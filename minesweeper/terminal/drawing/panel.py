"""Draw a titled frame in the middle of the screen, for menus, forms and pages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from minesweeper.terminal.console.events import SELECT
from minesweeper.terminal.drawing.canvas import Canvas, ScreenArea
from minesweeper.terminal.drawing.style import CHOSEN, FAINT, PLAIN, STRONG
from minesweeper.terminal.drawing.text import Line, pad, width

NAVIGATING = (*SELECT, "up", "down", "tab", "backtab", "home", "end")

_SIDES = 4
_SCROLLS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


def inner_width(canvas: Canvas, wanted: int) -> int:
    """Return the width inside a panel: `wanted`, or less on a narrow terminal."""
    return min(wanted, canvas.width - _SIDES)


class Panel:
    """A panel shows lines of text in a frame, and scrolls if they do not all fit."""

    def __init__(self) -> None:
        self.first = 0
        self.is_cut = False
        self._area = ScreenArea(0, 0, 0, 0)

    def scroll(self, key: str) -> None:
        self.first = max(self.first + _SCROLLS.get(key, 0), 0)

    def row(self, index: int) -> ScreenArea:
        """Return the area where a line was drawn. It is empty if the line is out of view."""
        y = self._area.y + index - self.first
        return self._area._replace(y=y, height=int(self._area.holds(self._area.x, y)))

    def draw(
        self,
        canvas: Canvas,
        title: str,
        lines: list[Line],
        room: int,
        *,
        showing: int | None = None,
        notes: Sequence[Line] = (),
        note_rows: int = 0,
    ) -> None:
        """Draw `lines` in a frame that is `room` columns wide inside.

        `showing` is the index of a line to keep in view. `notes` go under the frame, where at least
        `note_rows` rows are left free so that the frame does not move.
        """
        below = canvas.wrapped(notes, min(canvas.width - 2, 72))
        free = canvas.height - 3  # Less the frame and the keys.
        note_rows = max(note_rows, len(below))
        rows = min(len(lines), max(free - len(below), free // 2))
        padding = int(free - rows - note_rows >= 3)
        top = max(free - rows - note_rows - 2 * padding, 0) // 2
        frame = ScreenArea(
            (canvas.width - room - _SIDES) // 2, top, room + _SIDES, rows + 2 + 2 * padding
        )
        self._area = ScreenArea(frame.x + 2, top + 1 + padding, room, rows)
        if showing is not None:
            self.first = min(max(self.first, showing - rows + 1), showing)
        self.first, self.is_cut = min(self.first, len(lines) - rows), rows < len(lines)
        for y, line in enumerate(lines[self.first : self.first + rows], self._area.y):
            canvas.write(self._area.x, y, line)
        canvas.frame(frame)
        canvas.centre(top, [(f" {title} ", STRONG)])
        if self.first:
            canvas.put(frame.right, top + 1, "▴", STRONG)
        if self.first + rows < len(lines):
            canvas.put(frame.right, frame.bottom - 1, "▾", STRONG)
        for y, line in zip(range(frame.bottom + 1, canvas.height - 1), below, strict=False):
            canvas.centre(y, line)


class MenuItem(NamedTuple):
    """This is one row of a menu. `detail` stands at its right, and `note` under the menu."""

    label: str
    action: Callable[[], None] | None  # None while it cannot be chosen.
    detail: str = ""
    note: str = ""
    starts_group: bool = False


class Chooser:
    """This is a menu in a panel. Arrows move in it, and Space, Enter or a click selects."""

    def __init__(self, choices: Callable[[], list[MenuItem]]) -> None:
        self.index = 0
        self._choices = choices
        self._panel = Panel()

    def press(self, key: str) -> None:
        choices = self._choices()
        usable = [index for index, choice in enumerate(choices) if choice.action]
        if key in SELECT:
            self._select(self.index)
        elif key in ("down", "tab"):
            self.index = next((index for index in usable if index > self.index), usable[0])
        elif key in ("up", "backtab"):
            self.index = next((index for index in usable[::-1] if index < self.index), usable[-1])
        elif key in ("home", "end"):
            self.index = usable[0 if key == "home" else -1]

    def draw(self, canvas: Canvas, title: str, room: int, alerts: Sequence[Line] = ()) -> None:
        choices, room = self._choices(), inner_width(canvas, room)
        has_room_for_gaps = canvas.height >= 2 * len(choices)
        lines: list[Line] = []
        places = []
        for index, choice in enumerate(choices):
            if choice.starts_group and has_room_for_gaps:
                lines.append([])
            places.append(len(lines))
            lines.append(_line(choice, index == self.index, room))
        notes = [[(choices[self.index].note, FAINT)], *alerts]
        self._panel.draw(
            canvas, title, lines, room, showing=places[self.index], notes=notes, note_rows=3
        )
        for index, place in enumerate(places):
            canvas.buttons.append((self._panel.row(place), partial(self._select, index)))

    def _select(self, index: int) -> None:
        if action := self._choices()[index].action:
            self.index = index
            action()


def _line(choice: MenuItem, is_chosen: bool, room: int) -> Line:
    label = f" {'▸' if is_chosen else ' '} {choice.label} "
    detail = f"{choice.detail} " if width(label + choice.detail) < room else ""
    label = pad(label, room - width(detail))
    if is_chosen:
        return [(label + detail, CHOSEN)]
    return [(label, PLAIN if choice.action else FAINT), (detail, FAINT)]
