"""Lead a player through one lesson."""

from __future__ import annotations

from minesweeper.coach.board_text import OPEN_SIGNS
from minesweeper.coach.lessons.lessons import Lesson
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.core.text.rich_text import text_of, words
from minesweeper.language import _, format_number, format_share, join_sentences, ngettext
from minesweeper.solver.explain.hints import hint_near
from minesweeper.solver.explain.names import spelled
from minesweeper.solver.explain.wording import summary_step
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.proof.argument import Reasoner


class Tutor:
    """Plays the moves of one lesson. A wrong move is explained and not made, so nobody can lose.

    After each move, `words` holds the reply and `highlights` the cells that it speaks of.
    `plain_message` is the same reply for a screen without colour.
    """

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        moves = [Move(0, Verb.FLAG, cell) for cell in lesson.cells("F")]
        moves += [Move(0, Verb.OPEN, cell) for cell in lesson.cells(OPEN_SIGNS)]
        self.play = GameState(lesson.board, moves)
        self._say(_(lesson.intro), self._marked_numbers())

    @property
    def solved(self) -> bool:
        return self._has_started() if self.lesson.is_guess else not self._cells_left()

    @property
    def message(self) -> str:
        return text_of(self.words)

    def retranslate(self) -> None:
        """Say in a new language where the lesson stands. The last reply is dropped."""
        if self.solved:
            self._say(_(self.lesson.learned), {})
        else:
            message = self._next_step() if self._has_started() else _(self.lesson.intro)
            self._say(message, self._marked_numbers())

    def act(self, verb: Verb, cell: Cell) -> bool:
        """Try to open, chord or toggle a flag, and reply. Return whether the move was made."""
        if self.solved or not self.play.field.holds(cell):
            return False
        tile = self._tile(cell)
        if verb is Verb.CHORD:
            return self._chord(cell)
        if tile < COVERED:
            return self._refuse(_("That cell is open already."))
        if tile == FLAG:
            if verb is Verb.FLAG:
                return self._make(Verb.CLEAR, cell, _("The flag is off, but that is still a mine."))
            return self._refuse(_("That cell has a flag, so it will not open."))
        return self._flag(cell) if verb is Verb.FLAG else self._open(cell)

    def _open(self, cell: Cell) -> bool:
        risk = probabilities(self.play.position)[cell]
        if risk == 1:
            reply = _("Careful, that would set off a mine!")
            return self._refuse_with_proof(reply, cell, is_mine=True)
        if self.lesson.is_guess:
            return self._guess(cell)
        if risk:
            reply = _("That would be a guess: its risk is {risk}.").format(risk=format_share(risk))
            return self._refuse_with_hint(reply, cell)
        if self.lesson.verb is not Verb.OPEN:
            return self._refuse(_("That cell is safe, but leave it for now."))
        return self._make(Verb.OPEN, cell, _("Right, that cell was safe."))

    def _guess(self, cell: Cell) -> bool:
        """Open a cell in the lesson on guessing, or say why another one is better."""
        if cell in self.lesson.cells("o"):
            return self._make(Verb.OPEN, cell, "")
        odds = probabilities(self.play.position)
        risk, least = format_share(odds[cell]), format_share(min(odds.values()))
        if risk != least:
            mark = Highlight.WRONG
            reply = _(
                "That cell's risk is {risk}. Away from the framed number it is only {least}."
            ).format(risk=risk, least=least)
        else:
            mark = Highlight.GUESS
            neighbours = len(self.play.field.block(cell)) - 1
            reply = ngettext(
                "Good: at {risk}, no cell is safer. But it has {count} neighbour, "
                "and one with fewer is likelier to be blank and open an area.",
                "Good: at {risk}, no cell is safer. But it has {count} neighbours, "
                "and one with fewer is likelier to be blank and open an area.",
                neighbours,
            ).format(risk=risk, count=spelled(neighbours))
        self._say(reply, self._marked_numbers() | {cell: mark})
        return False

    def _flag(self, cell: Cell) -> bool:
        risk = probabilities(self.play.position)[cell]
        if risk == 0:
            reply = _("No flag there: that cell is safe.")
            return self._refuse_with_proof(reply, cell, is_mine=False)
        if risk < 1:
            reply = _("Nothing proves a mine there: its chance is {chance}.")
            return self._refuse_with_hint(reply.format(chance=format_share(risk)), cell)
        return self._make(Verb.FLAG, cell, _("Right, that is a mine."))

    def _chord(self, cell: Cell) -> bool:
        number = self._tile(cell)
        around = [self._tile(near) for near in self.play.field.block(cell)]
        if number >= COVERED:
            return self._refuse(_("A chord works only on an open number."))
        if COVERED not in around:
            return self._refuse(_("There is nothing left to open around that cell."))
        if (flags := around.count(FLAG)) != number:
            return self._refuse(_too_few_flags(number, flags))
        if self.lesson.verb is Verb.FLAG:
            return self._refuse(_("That chord is safe, but leave it for now."))
        # The tutor only ever places proven flags, so the chord is safe.
        return self._make(Verb.CHORD, cell, _("Right, that chord was safe."))

    def _make(self, verb: Verb, cell: Cell, reply: str) -> bool:
        """Make the move, and say what to do next or what the lesson has taught."""
        self.play.apply(Move(0, verb, cell))
        if self.solved:
            self._say(_(self.lesson.learned), {})
        else:
            self._say(join_sentences(reply, self._next_step()), self._marked_numbers())
        return True

    def _refuse(self, reply: str) -> bool:
        """Refuse a harmless move, and repeat what the lesson asks for."""
        self._say(join_sentences(reply, self._next_step()), self._marked_numbers())
        return False

    def _refuse_with_proof(self, reply: str, cell: Cell, is_mine: bool) -> bool:
        """Refuse a move that is provably wrong, and give the proof if it is short."""
        position = self.play.position
        reasoner = Reasoner(position, probabilities(position))
        argument = reasoner.argue([position.field.index_of(cell)], is_mine, cell)
        assert argument is not None
        if len(argument.proof.chain) > 1 and argument.proof.effort > 2:
            # There is room for the last step only, which would make no sense alone.
            return self._refuse_with_hint(reply, cell)
        why = summary_step(argument, reasoner)
        self._say(join_sentences(reply, why.plain), why.highlights)
        self.words = words(reply, why.words)
        return False

    def _refuse_with_hint(self, reply: str, cell: Cell) -> bool:
        """Refuse a move, mark its cell as wrong, and point to the numbers that help."""
        marks = self._marked_numbers()
        if self._is_whole_board():
            marks = dict.fromkeys(hint_near(self.play.position, cell).because, Highlight.LOOK)
        if not marks:
            hint = _("Count the mines.")
        elif len(marks) == 1:
            hint = _("Look at the framed number and try again.")
        else:
            hint = _("Look at the framed numbers and try again.")
        self._say(join_sentences(reply, hint), marks | {cell: Highlight.WRONG})
        return False

    def _say(self, message: str, highlights: dict[Cell, Highlight]) -> None:
        self.words, self.plain_message = words(message), message
        self.highlights = highlights

    def _next_step(self) -> str:
        """Return a sentence that says what is left to do."""
        if self.lesson.is_guess:
            return _("Open the cell that is the best guess.")
        if self.lesson.verb is Verb.CHORD:
            return _("Chord on the framed number.")
        left = len(self._cells_left())
        if self._is_whole_board():
            template = ngettext("{count} safe cell to go.", "{count} safe cells to go.", left)
            return template.format(count=format_number(left))
        if self.lesson.verb is Verb.FLAG:  # Every lesson on flags marks several numbers.
            template = ngettext(
                "Use the framed numbers to flag {count} mine.",
                "Use the framed numbers to flag {count} mines.",
                left,
            )
        elif len(self.lesson.look) == 1:
            template = ngettext(
                "Use the framed number to open {count} safe cell.",
                "Use the framed number to open {count} safe cells.",
                left,
            )
        else:
            template = ngettext(
                "Use the framed numbers to open {count} safe cell.",
                "Use the framed numbers to open {count} safe cells.",
                left,
            )
        return template.format(count=spelled(left))

    def _marked_numbers(self) -> dict[Cell, Highlight]:
        """Return the lesson's highlights. On a whole board they show only until the first move."""
        if self._has_started() and self._is_whole_board():
            return {}
        return dict.fromkeys(self.lesson.look, Highlight.LOOK)

    def _has_started(self) -> bool:
        return len(self._cells_left()) < len(self.lesson.cells("o!"))

    def _is_whole_board(self) -> bool:
        """Return whether the lesson asks for every safe cell to be opened."""
        return not self.lesson.cells(".")

    def _cells_left(self) -> list[Cell]:
        """Return the cells that the player still has to open or flag."""
        covered = [cell for cell in self.lesson.cells("o") if self._tile(cell) >= COVERED]
        return covered + [cell for cell in self.lesson.cells("!") if self._tile(cell) != FLAG]

    def _tile(self, cell: Cell) -> int:
        return self.play.tiles[self.play.field.index_of(cell)]


def _too_few_flags(number: int, flags: int) -> str:
    """Say why a chord on `number` does not work yet."""
    if flags == 0:
        template = ngettext(
            "A chord needs {count} flag around that {number}, and it has none.",
            "A chord needs {count} flags around that {number}, and it has none.",
            number,
        )
    else:
        template = ngettext(
            "A chord needs {count} flag around that {number}, and it has only {placed}.",
            "A chord needs {count} flags around that {number}, and it has only {placed}.",
            number,
        )
    return template.format(count=spelled(number), number=number, placed=spelled(flags))
