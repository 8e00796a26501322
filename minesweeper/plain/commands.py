"""This module lists the commands of plain play, and reads one from a typed line.

The commands are English words in every language. Only what is said about them is translated.
"""

from __future__ import annotations

import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.places import cell_named, place_name
from minesweeper.core.text.plain_text import sanitise
from minesweeper.language import N_, _


class ArgumentKind(Enum):
    """An argument kind says what follows a command's word."""

    NONE = auto()
    CELL = auto()
    ROW = auto()


class Word(Enum):
    """A word is a command. Its name in lower case is what the player types."""

    # Translators: In these sentences {command} is what to type, such as "open c4", and {short} is
    # its short form, such as "o c4". Both stay English.
    OPEN = (
        "o",
        ArgumentKind.CELL,
        N_("{command}, or {short}, opens the cell in column c and row 4."),
    )
    FLAG = "f", ArgumentKind.CELL, N_("{command}, or {short}, places a flag or takes it off.")
    CHORD = (
        "c",
        ArgumentKind.CELL,
        N_("{command}, or {short}, opens the cells around a number that has all its flags."),
    )
    AROUND = "a", ArgumentKind.CELL, N_("{command}, or {short}, reads a cell and its neighbours.")
    ROW = "r", ArgumentKind.ROW, N_("{command}, or {short}, reads a row.")
    NEXT = (
        "n",
        ArgumentKind.NONE,
        N_("{command}, or {short}, finds the next number that has covered neighbours."),
    )
    BOARD = "b", ArgumentKind.NONE, N_("{command}, or {short}, reads every row.")
    STATUS = "s", ArgumentKind.NONE, N_("{command}, or {short}, gives the mines left and the time.")
    HINT = (
        "h",
        ArgumentKind.NONE,
        N_("{command}, or {short}, gives a hint, and then its next step."),
    )
    UNDO = "u", ArgumentKind.NONE, N_("{command}, or {short}, takes the last move back.")
    NEW = "ng", ArgumentKind.NONE, N_("{command}, or {short}, starts a new game.")
    REVIEW = "v", ArgumentKind.NONE, N_("{command}, or {short}, goes through the last game.")
    HELP = "?", ArgumentKind.NONE, N_("{command}, or {short}, lists these commands.")
    QUIT = "q", ArgumentKind.NONE, N_("{command}, or {short}, saves the game and ends the program.")

    def __init__(self, short: str, argument: ArgumentKind, meaning: str) -> None:
        self.short, self.argument, self._meaning = short, argument, meaning

    @property
    def text(self) -> str:
        return self.name.lower()

    @property
    def help_line(self) -> str:
        """Return a translated sentence that shows the command and says what it does."""
        example = _EXAMPLES[self.argument]
        return _(self._meaning).format(command=self.text + example, short=self.short + example)


_EXAMPLES = {ArgumentKind.NONE: "", ArgumentKind.CELL: " c4", ArgumentKind.ROW: " 4"}
_WORDS = {typed: word for word in Word for typed in (word.text, word.short)}


class Request(NamedTuple):
    """A request is a command with its cell. For a row, that is the row's first cell."""

    word: Word
    cell: Cell = (0, 0)


class NotUnderstood(Exception):
    """A line is no valid command. The text is one translated line that says what to type."""


def words_of(line: str) -> list[str]:
    """Split a line into words in lower case. Wide letters from an input method become ASCII."""
    return unicodedata.normalize("NFKC", sanitise(line)).lower().split()


def parse(words: list[str], field: Field) -> Request:
    """Read a command from a line's words, of which there is at least one."""
    word, rest = _WORDS.get(words[0]), "".join(words[1:])
    if word is None and (cell := cell_named(words[0])) and field.holds(cell):
        text = _("Put a command before the cell, as in: {command}")
        raise NotUnderstood(text.format(command=f"{Word.AROUND.text} {words[0]}"))
    if word is None:
        text = _("That is not a command. Type {help} for the list.")
        raise NotUnderstood(text.format(help=Word.HELP.text))
    if word.argument is ArgumentKind.NONE:
        if rest:
            raise NotUnderstood(
                _("Type {command} with nothing after it.").format(command=word.text)
            )
        return Request(word)
    cell = cell_named(rest if word.argument is ArgumentKind.CELL else f"a{rest}")
    if word.argument is ArgumentKind.ROW and not (rest.isdecimal() and cell and field.holds(cell)):
        text = _("Give a row from 1 to {last}, as in: {command}")
        raise NotUnderstood(text.format(last=field.height, command=f"{word.text} 1"))
    if cell is None or not field.holds(cell):
        text = _("Give a cell from a1 to {last}, as in: {command}")
        last = place_name((field.width - 1, field.height - 1))
        raise NotUnderstood(text.format(last=last, command=f"{word.text} a1"))
    return Request(word, cell)
