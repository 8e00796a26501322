"""How to Play: a page of rules and controls, which leads on to the lessons."""

from __future__ import annotations

from minesweeper.controller.input.commands import Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.core.rules.tiles import COVERED, FLAG, MINE
from minesweeper.terminal.console.events import SELECT
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.cells import WIDE, CellPainter
from minesweeper.terminal.drawing.panel import Panel, inner_width
from minesweeper.terminal.drawing.style import ACCENT, PLAIN
from minesweeper.terminal.drawing.text import Line, line_width, wrap
from minesweeper.terminal.screens.base import BACK, Key, Screen, Screens

_WIDTH = 76
_CLICKS = (("Left click", "open, or chord"), ("Right click", "flag"), ("Esc", "menu"))
_COMMANDS = {
    Command.OPEN: "open, or chord",
    Command.MARK: "flag",
    Command.HINT: "hint, then more of it",
    Command.ODDS: "odds of a mine",
    Command.UNDO: "undo",
    Command.REDO: "redo",
    Command.PAUSE: "pause",
    Command.NEW: "new game",
    Command.RETRY: "retry this board",
    Command.REVIEW: "review the last game",
}
_KEY_COLUMNS, _CONTROL_COLUMNS = 14, 36
_SAMPLES = ((COVERED, "covered"), (2, "two mines around"), (FLAG, "flag"), (MINE, "mine"))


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
            first, *rest = wrap([(canvas.abilities.spell(rule), PLAIN)], room - 2)
            lines += [[("· ", ACCENT), *first], *([("  ", PLAIN), *line] for line in rest)]
        lines += [[], *_flow(_samples(canvas), room), [], *_controls(self.controller.keys, room)]
        self._panel.draw(canvas, "How to Play", lines, room)
        scroll = [Key("Arrows", "scroll")] if self._panel.is_cut else []
        self.draw_keys(canvas, [Key("Space", "lessons", " "), *scroll, BACK])


def _samples(canvas: Canvas) -> list[Line]:
    painter = CellPainter(WIDE, bool(canvas.abilities.colours))
    return [
        [("  ", PLAIN), painter.tile((0, 0), tile), (f" {meaning}  ", PLAIN)]
        for tile, meaning in _SAMPLES
    ]


def _flow(items: list[Line], room: int) -> list[Line]:
    lines: list[Line] = [[]]
    for item in items:
        if line_width(lines[-1] + item) > room:
            lines.append([])
        lines[-1] += item
    return lines


def _controls(keymap: Keymap, room: int) -> list[Line]:
    controls = [(", ".join(keymap.names(command)[:2]), does) for command, does in _COMMANDS.items()]
    controls[:2] = (keymap.cursor_name, "move the cursor"), *controls[:2], *_CLICKS
    items: list[Line] = [
        [
            (keys.rjust(_KEY_COLUMNS), ACCENT),
            (f" {does}".ljust(_CONTROL_COLUMNS - _KEY_COLUMNS), PLAIN),
        ]
        for keys, does in controls
    ]
    if room < 2 * _CONTROL_COLUMNS:
        return items
    half = len(items) // 2
    return [left + right for left, right in zip(items[:half], items[half:], strict=True)]
