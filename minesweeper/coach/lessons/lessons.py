"""This module holds the rules and the lessons as data.

The texts never name a key or a button, because each front end adds how to make a move. They are
only marked for translation here, so pass them to `_` to show them.
"""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach.board_text import board_of, cells_of
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell
from minesweeper.language import N_

RULES = (
    N_("Mines are hidden under some of the cells. Open all the other cells to win."),
    N_("Open a mine and the game is lost, but the first cell that you open is always safe."),
    N_("A number tells how many mines are in the eight cells around it. A blank has none."),
    N_("Put a flag on a cell that must be a mine. The counter shows the mines left to flag."),
    N_("Once a number has all its flags, chord on it to open the rest of its cells at once."),
)


class Lesson(NamedTuple):
    """A small board to solve, with the texts that go with it.

    A lesson is solved once every `o` of its drawing is open and every `!` has a flag. In the lesson
    on guessing, opening any one `o` is enough. All lessons are the same size, so that the window
    does not move between them.
    """

    id: str  # This is stored, so it never changes.
    title: str
    task: str  # This stays on screen while the highlights change, so it must not mention them.
    intro: str
    verb: Verb  # The kind of move that the lesson asks for.
    drawing: str
    look: tuple[Cell, ...]  # The numbers to highlight, which the intro calls "marked".
    learned: str  # What the tutor says once the lesson is solved.
    is_guess: bool = False

    def cells(self, signs: str) -> list[Cell]:
        """Return the cells that are drawn with any of the characters in `signs`."""
        return cells_of(self.drawing, signs)

    @property
    def board(self) -> Board:
        return board_of(self.drawing)


LESSONS = (
    Lesson(
        "numbers",
        N_("Numbers"),
        N_("Open three safe cells."),
        N_(
            "A number counts the mines in the eight cells around it. The framed 1 already touches "
            "its mine, under the flag, so its three other covered cells are safe."
        ),
        Verb.OPEN,
        """
        ..*....*.
        .*...*...
        .*ooo.*.*
        1111F2121
        000111000
        000000000
        """,
        ((3, 3),),
        N_(
            "Once a number touches all its mines, every other cell around it is safe. Corners "
            "count as touching."
        ),
    ),
    Lesson(
        "flags",
        N_("Flags"),
        N_("Flag three mines."),
        N_(
            "A flag marks a cell that must be a mine. Each framed number touches only as many "
            "covered cells as it needs mines."
        ),
        Verb.FLAG,
        """
        *...*...*
        ...*...*.
        ..*....!!
        *...!1122
        ..*211000
        .*.100000
        """,
        ((5, 4), (8, 3)),
        N_(
            "When a number has no covered cell to spare, all of them are mines. Flags keep track "
            "of them, and stop you opening one by mistake."
        ),
    ),
    Lesson(
        "chording",
        N_("Chording"),
        N_("Open four cells with one chord."),
        N_(
            "The framed 1 has its flag, so its other four covered cells are safe. A chord on the 1 "
            "opens them all in one move."
        ),
        Verb.CHORD,
        """
        .*...*...
        .*..*..*.
        ...ooo..*
        *.*F1o*.*
        122211121
        000000000
        """,
        ((4, 3),),
        N_(
            "A chord opens everything around a number that has all its flags. It trusts your "
            "flags, so a wrong one sets off a mine."
        ),
    ),
    Lesson(
        "1-1",
        N_("The 1-1 pattern"),
        N_("Open the cell that the 1-1 proves safe."),
        N_(
            "No number is enough alone here. The framed 1 at the edge has its mine in one of two "
            "cells, and the next 1 touches both."
        ),
        Verb.OPEN,
        """
        ..*....*.
        .*..*.*..
        *.o*.**.*
        11112223F
        000000011
        000000000
        """,
        ((0, 3), (1, 3)),
        N_(
            "That is the 1-1 pattern. The first 1's mine is also the second 1's, so the second 1's "
            "other cells are safe."
        ),
    ),
    Lesson(
        "1-2",
        N_("The 1-2 pattern"),
        N_("Flag the mine that the 1-2 proves."),
        N_(
            "The framed 2 touches three covered cells. The framed 1 touches two of them, and "
            "allows only one mine there. So where is the 2's other mine?"
        ),
        Verb.FLAG,
        """
        ..*...*..
        *..*...*.
        *..*.!**.
        2F2123F31
        111001110
        000000000
        """,
        ((3, 3), (4, 3)),
        N_(
            "That is the 1-2 pattern. The cell that only the 2 touches is a mine, and any cell "
            "that only the 1 touches is safe."
        ),
    ),
    Lesson(
        "1-2-1",
        N_("The 1-2-1 pattern"),
        N_("Open the three safe cells along the 1-2-1."),
        N_(
            "A 1-2-1 is a 1-2 from each side. Work out where the framed 2's mines are. The other "
            "cells that the framed numbers touch are safe."
        ),
        Verb.OPEN,
        """
        *...*..*.
        ..*...*..
        *.o*o*o.*
        2F21212F2
        111000111
        000000000
        """,
        ((3, 3), (4, 3), (5, 3)),
        N_(
            "That is the 1-2-1 pattern. The mines face the two 1s, and the other cells that the "
            "three numbers touch are safe."
        ),
    ),
    Lesson(
        "reduced",
        N_("Taking off known mines"),
        N_("Open the cell that the 2-3 proves safe."),
        N_(
            "The framed 2 and 3 each touch one flagged mine. Take it off both numbers in your "
            "head, and look at what they still need. You know that pattern."
        ),
        Verb.OPEN,
        """
        .*...*...
        ...*...*.
        *.*o.**.*
        232223332
        1F11F11F1
        111111111
        """,
        ((4, 3), (5, 3)),
        N_(
            "Less its known mine, that 2-3 is a 1-2. Read each number as the mines that it still "
            "needs, and the patterns turn up everywhere."
        ),
    ),
    Lesson(
        "counting",
        N_("Counting the mines"),
        N_("Open the two cells that must be safe."),
        N_(
            "No number touches the two cells in the corner, but the counter shows just one mine "
            "left. The framed 1 tells you roughly where it is."
        ),
        Verb.OPEN,
        """
        ooF201110
        *.F301F10
        13F201221
        0122101F1
        001F10111
        001110000
        """,
        ((0, 2),),
        N_(
            "When the numbers use up every mine on the counter, all the other cells are safe. Near "
            "the end of a game, count before you guess."
        ),
    ),
    Lesson(
        "guessing",
        N_("Guessing well"),
        N_("Make the best guess."),
        N_(
            "No cell is certain. The framed 3 has one more mine among three cells, and the "
            "counter's other two are spread over all the rest. Of the safest cells, pick one with "
            "the fewest neighbours: it is the likeliest to be blank."
        ),
        Verb.OPEN,
        """
        002F....o
        002F.....
        0023.....
        002F*....
        003F..*..
        002F..*.o
        """,
        ((3, 2),),
        N_(
            "Guess only when nothing is certain. Weigh mines against cells, beside the numbers and "
            "away from them. Where the risk is equal, a corner is the likeliest to open an area."
        ),
        is_guess=True,
    ),
    Lesson(
        "first-win",
        N_("Your first win"),
        N_("Open every cell that is not a mine."),
        N_(
            "Now a whole board, with the first cell opened for you. It needs no guess. Start with "
            "the framed 1."
        ),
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
        N_(
            "You won! You know all that it takes. In a real game, ask for a hint when you are "
            "stuck."
        ),
    ),
)
