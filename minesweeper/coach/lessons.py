"""The tutorial, as data. It names no control: each front end adds how to make a move."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.core.board import Board
from minesweeper.core.field import Cell
from minesweeper.core.record import Verb

RULES = (
    "Mines are hidden under some of the cells. Open all the other cells to win.",
    "Open a mine and the game is lost, but the first cell that you open is always safe.",
    "A number tells how many mines are in the eight cells around it. A blank has none.",
    "Put a flag on a cell that must be a mine. The counter shows the mines left to flag.",
    "Once a number has all its flags, chord on it to open the rest of its cells at once.",
)


class Lesson(NamedTuple):
    """A small board to solve.

    In `drawing`, a digit is an open cell, `.` a covered safe cell, `*` a covered mine and `F` a
    flagged mine. The lesson is solved once each `o` is open and each `!`, a mine, has a flag.
    """

    title: str
    intro: str
    verb: Verb  # The move that it asks for.
    drawing: str
    look: tuple[Cell, ...]  # The numbers that the intro calls marked.
    learned: str

    def cells(self, signs: str) -> list[Cell]:
        """The cells that are drawn with any of `signs`."""
        rows = enumerate(self.drawing.split())
        return [(x, y) for y, row in rows for x, sign in enumerate(row) if sign in signs]

    @property
    def board(self) -> Board:
        rows = self.drawing.split()
        return Board(len(rows[0]), len(rows), self.cells("*F!"))


LESSONS = (
    Lesson(
        "Numbers",
        "A number counts the mines in the eight cells around it. The marked 1 already touches its "
        "mine, under the flag. Open the three other covered cells that it touches.",
        Verb.OPEN,
        """
        .*..*.
        *ooo.*
        111F21
        001110
        000000
        """,
        ((2, 2),),
        "Once a number touches all its mines, every other cell around it is safe. "
        "Corners count as touching.",
    ),
    Lesson(
        "Flags",
        "A flag marks a cell that must be a mine. Each marked number touches only as many covered "
        "cells as it needs mines. Flag those three cells.",
        Verb.FLAG,
        """
        .*...*.
        *....!!
        ..!1122
        *211000
        .100000
        """,
        ((3, 3), (6, 2)),
        "When a number has no covered cell to spare, all of them are mines. "
        "Flags keep track of them, and stop you opening one by mistake.",
    ),
    Lesson(
        "Chording",
        "The marked 1 has its flag, so its other four covered cells are safe. "
        "Chord on the 1 to open them all in one move.",
        Verb.CHORD,
        """
        *..*..*
        ..ooo..
        .*F1o*.
        1221111
        0000000
        """,
        ((3, 2),),
        "A chord opens everything around a number that has all its flags. "
        "It trusts your flags, so a wrong one sets off a mine.",
    ),
    Lesson(
        "The 1-1 pattern",
        "No number is enough alone here. The marked 1 at the edge has its mine in one of two "
        "cells, and the next 1 touches both. Open the cell that this proves safe.",
        Verb.OPEN,
        """
        .*..*
        *.o*.
        11111
        00000
        """,
        ((0, 2), (1, 2)),
        "That is the 1-1 pattern. The first 1's mine is also the second 1's, "
        "so the second 1's other cells are safe.",
    ),
    Lesson(
        "The 1-2 pattern",
        "The marked 2 touches three covered cells. The marked 1 touches two of them, and allows "
        "only one mine there. Flag the cell that must hold the 2's other mine.",
        Verb.FLAG,
        """
        .*...*
        ..*.!*
        F2123F
        110011
        000000
        """,
        ((2, 2), (3, 2)),
        "That is the 1-2 pattern. The cell that only the 2 touches is a mine, "
        "and any cell that only the 1 touches is safe.",
    ),
    Lesson(
        "The 1-2-1 pattern",
        "A 1-2-1 is a 1-2 from each side. Work out where the marked 2's mines are, "
        "then open the three safe cells that the marked numbers touch.",
        Verb.OPEN,
        """
        .*.*..*
        .o*o*o.
        F21212F
        1100011
        0000000
        """,
        ((2, 2), (3, 2), (4, 2)),
        "That is the 1-2-1 pattern. The mines face the two 1s, "
        "and the other cells that the three numbers touch are safe.",
    ),
    Lesson(
        "Counting the mines",
        "No number touches the two cells in the corner, but the counter shows just one mine left. "
        "The marked 1 tells you roughly where. Open the two cells that must be safe.",
        Verb.OPEN,
        """
        ooF200
        *.F300
        13F200
        011100
        """,
        ((0, 2),),
        "When the numbers use up every mine on the counter, all the other cells are safe. "
        "Near the end of a game, count before you guess.",
    ),
    Lesson(
        "Your first win",
        "Now a whole board, with the first cell opened for you. It needs no guess. "
        "Start with the marked 1, and open every cell that is not a mine.",
        Verb.OPEN,
        """
        ***ooooo*
        2322ooooo
        0001**o*o
        000123o*o
        000001*oo
        000001ooo
        """,
        ((3, 3),),
        "You won! You know all that it takes. In a real game, ask for a hint when you are stuck.",
    ),
)
