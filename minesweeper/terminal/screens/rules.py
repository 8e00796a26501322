"""The How to Play screen shows the rules and the controls, and leads on to the lessons."""

from __future__ import annotations

from minesweeper.controller.input.commands import Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.core.rules.tiles import COVERED, FLAG, MINE
from minesweeper.language import _, pgettext
from minesweeper.terminal.console.events import SELECT
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.cells import WIDE, CellPainter
from minesweeper.terminal.drawing.panel import Panel, inner_width
from minesweeper.terminal.drawing.style import ACCENT, PLAIN
from minesweeper.terminal.drawing.text import Line, line_width, pad, pad_left, width, wrap
from minesweeper.terminal.screens.base import (
    Screen,
    Screens,
    arrow_keys,
    back_key,
    space_key,
)

_WIDTH = 76


class RulesScreen(Screen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._panel = Panel()

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        elif key in SELECT:
            self.run(Command.LESSONS)
        self._panel.scroll(key)

    def draw(self, canvas: Canvas) -> None:
        from minesweeper.coach.lessons.lessons import RULES  # Keeps the solver out of start-up.

        room = inner_width(canvas, _WIDTH)
        lines: list[Line] = []
        for rule in RULES:
            first, *rest = wrap([(canvas.abilities.spell(_(rule)), PLAIN)], room - 2)
            lines += [[("· ", ACCENT), *first], *([("  ", PLAIN), *line] for line in rest)]
        lines += [[], *_flow(_samples(canvas), room), [], *_controls(self.controller.keys, room)]
        self._panel.draw(canvas, _("How to Play"), lines, room)
        scroll = [arrow_keys(pgettext("key line", "scroll"))] if self._panel.is_cut else []
        self.draw_keys(canvas, [space_key(pgettext("key line", "lessons")), *scroll, back_key()])


def _samples(canvas: Canvas) -> list[Line]:
    """Return a few sample cells, each with its meaning."""
    painter = CellPainter(WIDE, bool(canvas.abilities.colours))
    meanings = {
        COVERED: pgettext("cell", "covered"),
        2: pgettext("cell", "two mines around"),
        FLAG: pgettext("cell", "flag"),
        MINE: pgettext("cell", "mine"),
    }
    return [
        [("  ", PLAIN), painter.tile((0, 0), tile), (f" {meaning}  ", PLAIN)]
        for tile, meaning in meanings.items()
    ]


def _flow(items: list[Line], room: int) -> list[Line]:
    """Put items side by side, and start a new line whenever the next one would not fit."""
    lines: list[Line] = [[]]
    for item in items:
        if line_width(lines[-1] + item) > room:
            lines.append([])
        lines[-1] += item
    return lines


def _controls(keymap: Keymap, room: int) -> list[Line]:
    """Return the list of keys and clicks, in two columns if there is room."""

    def keys_of(command: Command) -> str:
        return ", ".join(keymap.names(command)[:2])

    controls = [
        # Translators: These say what a key or a click does. Keep them near 21 columns.
        (keymap.cursor_name, pgettext("control", "move the cursor")),
        (keys_of(Command.OPEN), pgettext("control", "open, or chord")),
        (keys_of(Command.MARK), pgettext("control", "flag")),
        (_("Left click"), pgettext("control", "open, or chord")),
        (_("Right click"), pgettext("control", "flag")),
        (pgettext("key", "Esc"), pgettext("control", "menu")),
        (keys_of(Command.HINT), pgettext("control", "hint, then more of it")),
        (keys_of(Command.ODDS), pgettext("control", "odds of a mine")),
        (keys_of(Command.UNDO), pgettext("control", "undo")),
        (keys_of(Command.REDO), pgettext("control", "redo")),
        (keys_of(Command.PAUSE), pgettext("control", "pause")),
        (keys_of(Command.NEW), pgettext("control", "new game")),
        (keys_of(Command.RETRY), pgettext("control", "retry this board")),
        (keys_of(Command.REVIEW), pgettext("control", "review the last game")),
    ]
    half = len(controls) // 2
    halves = zip(_column(controls[:half]), _column(controls[half:]), strict=True)
    side_by_side = [[*left, ("  ", PLAIN), *right] for left, right in halves]
    lines = side_by_side if line_width(side_by_side[0]) <= room else _column(controls)
    margin = " " * ((room - line_width(lines[0])) // 2)
    return [[(margin, PLAIN), *line] for line in lines]


def _column(controls: list[tuple[str, str]]) -> list[Line]:
    """Return equally wide lines, each with some keys and what they do."""
    for_keys, for_words = (max(map(width, texts)) for texts in zip(*controls, strict=True))
    return [
        [(pad_left(keys, for_keys), ACCENT), (f" {pad(does, for_words)}", PLAIN)]
        for keys, does in controls
    ]
