"""The lessons, as the window shows them. No Tk here."""

from __future__ import annotations

from minesweeper.core.field import Cell
from minesweeper.core.play import mines_left
from minesweeper.core.record import Verb
from minesweeper.gui.activity import Activity, Caption
from minesweeper.gui.scene import Face, Scene
from minesweeper.solver.lessons import LESSONS
from minesweeper.solver.tutor import Tutor

_HOW = {
    Verb.OPEN: "Click a cell to open it.",
    Verb.FLAG: "Right-click a cell to flag it.",
    Verb.CHORD: "To chord, Shift-click the number, or press both buttons on it.",
}


class Learning(Activity):
    def __init__(self, number: int) -> None:
        self.number = number
        self.is_last = number == len(LESSONS) - 1
        self.progress = f"Lesson {number + 1} of {len(LESSONS)}"
        self._lesson = LESSONS[number]
        self.tutor = Tutor(self._lesson)

    def scene(self) -> Scene:
        play = self.tutor.play
        return Scene(
            play.field,
            play.picture(),
            mines_left(play.field, play.tiles),
            face=Face.COOL if self.tutor.solved else Face.HAPPY,
            highlights=self.tutor.highlights,
        )

    def caption(self) -> Caption:
        how = "Press Enter to go on." if self.tutor.solved else _HOW[self._lesson.verb]
        return Caption(f"{self._lesson.title}.", self.tutor.message, how)

    @property
    def takes_moves(self) -> bool:
        return not self.tutor.solved

    def open(self, cell: Cell | None) -> bool:
        return cell is not None and self.tutor.act(Verb.OPEN, cell)

    def chord(self, cell: Cell) -> bool:
        return self.tutor.act(Verb.CHORD, cell)

    def mark(self, cell: Cell) -> bool:
        return self.tutor.act(Verb.FLAG, cell)
