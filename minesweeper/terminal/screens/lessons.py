"""The list of lessons, and one lesson on its small board."""

from __future__ import annotations

from functools import partial

from minesweeper.core.field import Cell
from minesweeper.core.play import mines_left
from minesweeper.core.record import Verb
from minesweeper.core.tiles import COVERED
from minesweeper.terminal.console.events import SELECT, Button
from minesweeper.terminal.drawing.board_view import BoardView, Scene
from minesweeper.terminal.drawing.canvas import Canvas
from minesweeper.terminal.drawing.panel import Choice, Chooser
from minesweeper.terminal.drawing.style import FAINT, GOOD, STRONG
from minesweeper.terminal.drawing.text import Line
from minesweeper.terminal.screens.base import ARROWS, BACK, Key, Screen, Screens
from minesweeper.terminal.words import explanation

_WIDTH = 46
_HOW = {
    Verb.OPEN: "To open a cell, move to it and press Space, or click it.",
    Verb.FLAG: "To flag a cell, move to it and press Q, or right-click it.",
    Verb.CHORD: "To chord, move to the number and press Space, or click it.",
}


class LessonList(Screen):
    def __init__(self, screens: Screens) -> None:
        from minesweeper.coach.lessons import LESSONS  # Keeps the solver out of start-up.

        super().__init__(screens)
        self.lessons = LESSONS
        self.solved: set[int] = set()
        self._chooser = Chooser(self._choices)

    def start(self, index: int) -> None:
        self._chooser.index = index
        self.screens.push(LessonScreen(self, index))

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
                "✓ solved" if index in self.solved else "",
            )
            for index, lesson in enumerate(self.lessons)
        ]


class LessonScreen(Screen):
    def __init__(self, course: LessonList, index: int) -> None:
        from minesweeper.coach.tutor import Tutor

        super().__init__(course.screens)
        self._course, self._index = course, index
        self._lesson = course.lessons[index]
        self._tutor = Tutor(self._lesson)
        self._view = BoardView(self._tutor.play.field)

    def press(self, key: str) -> None:
        if key == "escape":
            self.screens.pop()
        elif key in ("r", "f3"):
            self._go_to(self._index)
        elif key in SELECT and self._tutor.solved:
            self._go_to(self._index + 1)
        elif key in SELECT:
            self._act(self._open_or_chord(self._view.cursor))
        elif key in ("q", "f"):
            self._act(Verb.FLAG)
        else:
            self._view.steer(key)

    def click(self, x: int, y: int, button: Button) -> None:
        if cell := self._view.cell_at(x, y):
            self._view.point_at(cell)
            verbs = {Button.RIGHT: Verb.FLAG, Button.MIDDLE: Verb.CHORD}
            self._act(verbs.get(button, self._open_or_chord(cell)))

    def draw(self, canvas: Canvas) -> None:
        tutor, play, total = self._tutor, self._tutor.play, len(self._course.lessons)
        scene = Scene(
            play.field,
            play.picture(),
            mines_left(play.field, play.tiles),
            seconds=None,
            status="won" if tutor.solved else play.status,
            caption=f"Lesson {self._index + 1} of {total}",
            highlights=tutor.highlights,
        )
        message = [
            [(self._lesson.title, STRONG)],
            explanation(tutor.message, tutor.plain_message, canvas.abilities),
            [("✓ Solved", GOOD) if tutor.solved else (_HOW[self._lesson.verb], FAINT)],
        ]
        self._view.draw(canvas, scene, message)
        if tutor.solved:
            keys = [Key("Space", "next lesson" if self._index + 1 < total else "finish", " ")]
        else:
            keys = [Key("Space", "open", " "), Key("Q", "flag", "q"), ARROWS]
        self.draw_keys(canvas, [*keys, Key("R", "start again", "r"), BACK])

    def _open_or_chord(self, cell: Cell) -> Verb:
        play = self._tutor.play
        return Verb.CHORD if play.tiles[play.field.index_of(cell)] < COVERED else Verb.OPEN

    def _act(self, verb: Verb) -> None:
        self._tutor.act(verb, self._view.cursor)
        if self._tutor.solved:
            self._course.solved.add(self._index)

    def _go_to(self, index: int) -> None:
        self.screens.pop()
        if index < len(self._course.lessons):
            self._course.start(index)
