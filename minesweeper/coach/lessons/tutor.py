"""One lesson being played. A move is made only if it is right, so no lesson is lost."""

from __future__ import annotations

from minesweeper.coach.board_text import OPEN_SIGNS
from minesweeper.coach.lessons.lessons import Lesson
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.core.text.rich_text import text_of, words
from minesweeper.solver.explain.cell_names import counted, percent
from minesweeper.solver.explain.hints import hint_near
from minesweeper.solver.explain.wording import gist
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.proof.argument import Reasoner


class Tutor:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        moves = [Move(0, Verb.FLAG, cell) for cell in lesson.cells("F")]
        moves += [Move(0, Verb.OPEN, cell) for cell in lesson.cells(OPEN_SIGNS)]
        self.play = GameState(lesson.board, moves)
        self._say(lesson.intro, self._look())

    @property
    def solved(self) -> bool:
        return self._has_started() if self.lesson.is_guess else not self._left()

    @property
    def message(self) -> str:
        return text_of(self.words)

    def act(self, verb: Verb, cell: Cell) -> bool:
        """Open, chord, or toggle a flag, and answer in `words`. True if the move was made."""
        if self.solved or not self.play.field.holds(cell):
            return False
        tile = self._tile(cell)
        if verb is Verb.CHORD:
            return self._chord(cell)
        if tile < COVERED:
            return self._refuse(f"That cell is open already. {self._pointer()}")
        if tile == FLAG:
            if verb is Verb.FLAG:
                return self._make(Verb.CLEAR, cell, "The flag is off, but that is still a mine.")
            return self._refuse(f"That cell has a flag, so it will not open. {self._pointer()}")
        return self._flag(cell) if verb is Verb.FLAG else self._open(cell)

    def _open(self, cell: Cell) -> bool:
        risk = probabilities(self.play.position)[cell]
        if risk == 1:
            return self._disprove("Careful, that would set off a mine!", cell, is_mine=True)
        if self.lesson.is_guess:
            return self._guess(cell)
        if risk:
            return self._doubt(f"That would be a guess: its risk is {percent(risk)}.", cell)
        if self.lesson.verb is not Verb.OPEN:
            return self._refuse(f"That cell is safe, but leave it for now. {self._pointer()}")
        return self._make(Verb.OPEN, cell, "Right, that cell was safe.")

    def _guess(self, cell: Cell) -> bool:
        if cell in self.lesson.cells("o"):
            return self._make(Verb.OPEN, cell, "")
        odds = probabilities(self.play.position)
        risk, least = percent(odds[cell]), percent(min(odds.values()))
        if risk != least:
            reply = f"That cell's risk is {risk}. Away from the marked number it is only {least}."
        else:
            others = len(self.play.field.block(cell)) - 1
            reply = (
                f"Good: at {risk}, no cell is safer. But it has {counted(others, 'neighbour')}, "
                "and one with fewer is likelier to be blank and open an area."
            )
        self._say(
            reply, {**self._look(), cell: Highlight.GUESS if risk == least else Highlight.WRONG}
        )
        return False

    def _flag(self, cell: Cell) -> bool:
        risk = probabilities(self.play.position)[cell]
        if risk == 0:
            return self._disprove("No flag there: that cell is safe.", cell, is_mine=False)
        if risk < 1:
            return self._doubt(f"Nothing proves a mine there: its chance is {percent(risk)}.", cell)
        return self._make(Verb.FLAG, cell, "Right, that is a mine.")

    def _chord(self, cell: Cell) -> bool:
        number = self._tile(cell)
        around = [self._tile(near) for near in self.play.field.block(cell)]
        if number >= COVERED:
            return self._refuse(f"A chord works only on an open number. {self._pointer()}")
        if COVERED not in around:
            return self._refuse(
                f"There is nothing left to open around that cell. {self._pointer()}"
            )
        if (flags := around.count(FLAG)) != number:
            return self._refuse(
                f"A chord needs {counted(number, 'flag')} around that {number}, and it has "
                f"{counted(flags, 'flag')}. {self._pointer()}"
            )
        if self.lesson.verb is Verb.FLAG:
            return self._refuse(f"That chord is safe, but leave it for now. {self._pointer()}")
        # Every flag here was proven, so the chord is safe.
        return self._make(Verb.CHORD, cell, "Right, that chord was safe.")

    def _make(self, verb: Verb, cell: Cell, praise: str) -> bool:
        self.play.apply(Move(0, verb, cell))
        if self.solved:
            self._say(self.lesson.learned, {})
        else:
            self._say(f"{praise} {self._pointer()}", self._look())
        return True

    def _refuse(self, message: str) -> bool:
        self._say(message, self._look())
        return False

    def _disprove(self, verdict: str, cell: Cell, is_mine: bool) -> bool:
        position = self.play.position
        reasoner = Reasoner(position, probabilities(position))
        argument = reasoner.argue([position.field.index_of(cell)], is_mine, cell)
        assert argument is not None
        if len(argument.proof.chain) > 1 and argument.proof.effort > 2:
            return self._doubt(verdict, cell)  # Its last step alone would come out of nowhere.
        why = gist(argument, reasoner)
        self._say(f"{verdict} {why.plain}", why.highlights)
        self.words = words(verdict, why.words)
        return False

    def _doubt(self, verdict: str, cell: Cell) -> bool:
        look = self._look()
        if self._is_whole_board():
            look = dict.fromkeys(hint_near(self.play.position, cell).because, Highlight.LOOK)
        advice = f"Look at the marked number{'s' * (len(look) > 1)} and try again."
        self._say(
            f"{verdict} {advice if look else 'Count the mines.'}", {**look, cell: Highlight.WRONG}
        )
        return False

    def _say(self, message: str, highlights: dict[Cell, Highlight]) -> None:
        self.words, self.plain_message = words(message), message
        self.highlights = highlights

    def _pointer(self) -> str:
        """Where to go on from here."""
        left = len(self._left())
        if self.lesson.is_guess:
            return "Open the cell that is the best guess."
        if self.lesson.verb is Verb.CHORD:
            return "Chord on the marked number."
        if self._is_whole_board():
            return f"{counted(left, 'safe cell').capitalize()} to go."
        numbers = f"the marked number{'s' * (len(self.lesson.look) > 1)}"
        if self.lesson.verb is Verb.FLAG:
            return f"Use {numbers} to flag {counted(left, 'mine')}."
        return f"Use {numbers} to open {counted(left, 'safe cell')}."

    def _look(self) -> dict[Cell, Highlight]:
        """The lesson's numbers. On a whole board they serve only for the first move."""
        if self._has_started() and self._is_whole_board():
            return {}
        return dict.fromkeys(self.lesson.look, Highlight.LOOK)

    def _has_started(self) -> bool:
        return len(self._left()) < len(self.lesson.cells("o!"))

    def _is_whole_board(self) -> bool:
        return not self.lesson.cells(".")

    def _left(self) -> list[Cell]:
        covered = [cell for cell in self.lesson.cells("o") if self._tile(cell) >= COVERED]
        return covered + [cell for cell in self.lesson.cells("!") if self._tile(cell) != FLAG]

    def _tile(self, cell: Cell) -> int:
        return self.play.tiles[self.play.field.index_of(cell)]
