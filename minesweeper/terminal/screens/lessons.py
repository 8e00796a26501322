"""This screen lists the lessons, and starts the chosen one."""

from __future__ import annotations

from functools import partial

from minesweeper.controller.practice.lesson import lesson_list, place_in_lessons
from minesweeper.language import _, pgettext
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import MenuItem
from minesweeper.terminal.drawing.style import GOOD
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import Screens
from minesweeper.terminal.screens.board import BoardScreen
from minesweeper.terminal.screens.list_screen import ListScreen

_WIDTH = 46


class LessonList(ListScreen):
    def __init__(self, screens: Screens) -> None:
        super().__init__(screens)
        self._settings = self.controller.store.settings

    def enter(self) -> None:
        self.chooser.index = place_in_lessons(self._settings)

    def draw(self, canvas: Canvas) -> None:
        is_done = all(is_done for _title, is_done in lesson_list(self._settings))
        praise: Line = [(_("Every lesson is solved. Now try a Beginner game!"), GOOD)]
        self.draw_list(canvas, _("Lessons"), _WIDTH, [praise] if is_done else [])

    def choices(self) -> list[MenuItem]:
        solved = "✓ " + pgettext("lesson", "solved")
        return [
            MenuItem(
                f"{index + 1:2}. {title}", partial(self._start, index), solved if is_done else ""
            )
            for index, (title, is_done) in enumerate(lesson_list(self._settings))
        ]

    def _start(self, index: int) -> None:
        self.controller.learn(index)
        self.screens.push(BoardScreen(self.screens))
