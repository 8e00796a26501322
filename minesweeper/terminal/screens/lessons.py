"""The list of lessons."""

from __future__ import annotations

from functools import partial

from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Choice, Chooser
from minesweeper.terminal.drawing.style import GOOD
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import BACK, Key, Screen, Screens
from minesweeper.terminal.screens.board import BoardScreen

_WIDTH = 46


class LessonList(Screen):
    def __init__(self, screens: Screens) -> None:
        from minesweeper.coach.lessons import LESSONS  # Keeps the solver out of start-up.

        super().__init__(screens)
        self.lessons = LESSONS
        self._chooser = Chooser(self._choices)

    @property
    def solved(self) -> list[str]:
        return self.controller.store.settings.lessons_done.split()

    def start(self, index: int) -> None:
        self._chooser.index = index
        self.controller.learn(index)
        self.screens.push(BoardScreen(self.screens))

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        else:
            self._chooser.press(key)

    def draw(self, canvas: Canvas) -> None:
        is_done = len(self.solved) == len(self.lessons)
        praise: Line = [("Every lesson is solved. Now try a Beginner game!", GOOD)]
        self._chooser.draw(canvas, "Lessons", _WIDTH, [praise] if is_done else [])
        self.draw_keys(canvas, [Key("Arrows", "choose"), Key("Space", "start", " "), BACK])

    def _choices(self) -> list[Choice]:
        return [
            Choice(
                f"{index + 1}. {lesson.title}",
                partial(self.start, index),
                "✓ solved" if str(index) in self.solved else "",
            )
            for index, lesson in enumerate(self.lessons)
        ]
