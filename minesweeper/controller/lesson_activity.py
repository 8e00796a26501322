"""The lessons, as the window shows them. No Tk here."""

from __future__ import annotations

from minesweeper.coach.lessons import LESSONS
from minesweeper.coach.tutor import Tutor
from minesweeper.controller.activity import WORK_SECONDS, Activity, Caption
from minesweeper.controller.advisor import Advisor
from minesweeper.controller.scene import Face, Scene
from minesweeper.core.field import LEVELS, Cell
from minesweeper.core.play import mines_left
from minesweeper.core.record import Verb

_HOW = {
    Verb.OPEN: "Click a cell to open it.",
    Verb.FLAG: "Right-click a cell to flag it.",
    Verb.CHORD: "To chord, Shift-click the number, or press both buttons on it.",
}


class Learning(Activity):
    reserved_lines = 5
    themed_as = LEVELS["beginner"]

    def __init__(self, number: int) -> None:
        self.number = number
        self.is_last = number == len(LESSONS) - 1
        self.progress = f"Lesson {number + 1} of {len(LESSONS)}"
        self._lesson = LESSONS[number]
        self.tutor = Tutor(self._lesson)
        self._advisor = Advisor()

    def scene(self) -> Scene:
        play = self.tutor.play
        return Scene(
            play.field,
            play.picture(),
            mines_left(play.field, play.tiles),
            face=Face.COOL if self.tutor.solved else Face.HAPPY,
            highlights=(self._advisor.advice or self.tutor).highlights,
        )

    def caption(self) -> Caption:
        if self.tutor.solved:
            return Caption("Well done!", self.tutor.message, "Press Enter to go on.")
        if advice := self._advisor.advice:
            return Caption("", advice.text, "H for more." * advice.has_more)
        how = _HOW[self._lesson.verb] + " H gives a hint." * self.is_last
        return Caption(f"{self._lesson.title}.", self.tutor.message, how)

    @property
    def takes_moves(self) -> bool:
        return not self.tutor.solved

    @property
    def can_hint(self) -> bool:
        """Only the last lesson is a whole game. The others each want one certain move."""
        return self.is_last and self.takes_moves

    @property
    def busy(self) -> bool:
        return self._advisor.busy

    @property
    def ms_to_wake(self) -> int | None:
        return 1 if self.busy else None

    def wake(self) -> None:
        self._advisor.work(WORK_SECONDS)

    def leave(self) -> None:
        self._advisor.dismiss()

    def hint(self) -> None:
        self._advisor.hint(self.tutor.play.position, self.tutor.play.last_cell)

    def open(self, cell: Cell | None) -> bool:
        return cell is not None and self._act(Verb.OPEN, cell)

    def chord(self, cell: Cell) -> bool:
        return self._act(Verb.CHORD, cell)

    def mark(self, cell: Cell) -> bool:
        return self._act(Verb.FLAG, cell)

    def _act(self, verb: Verb, cell: Cell) -> bool:
        self._advisor.dismiss()
        return self.tutor.act(verb, cell)
