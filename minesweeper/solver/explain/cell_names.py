"""This module refers to cells in a sentence: by colour, by letter or by coordinates.

Each sentence of a proof is written once, and asks a *namer* for the words that point at cells. So
the same sentence can go with a picture in colour, a picture with letters, or no picture.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from minesweeper.core.rules.field import Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.proof.deduction import Cells, Clue

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LETTERS = {Highlight.BLUE: "a", Highlight.ORANGE: "b", Highlight.PURPLE: "c"}
_MOST_LISTED = 8


def spelled(count: int) -> str:
    """Return a count as a word, such as "no" or "three", or in digits from 10 up."""
    return _WORDS[count] if count < len(_WORDS) else str(count)


def counted(count: int, noun: str) -> str:
    """Return a count with its noun, such as "one mine" or "two mines"."""
    return f"{spelled(count)} {noun}{'s' * (count != 1)}"


def joined(items: Iterable[str]) -> str:
    """Return items as a list in an English sentence, such as "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def by_count(cells: Cells | Sequence[object], singular: str, plural: str) -> str:
    """Return `singular` if there is exactly one cell, and otherwise `plural`."""
    return singular if len(cells) == 1 else plural


class CellNamer:
    """This namer refers to cells by their colour in a picture.

    A picture usually highlights one number. If it highlights several, pass them as `highlighted`.
    """

    def __init__(self, field: Field, highlighted: Iterable[Clue] = ()) -> None:
        self._field = field
        self._together = {clue.at: clue.shown for clue in highlighted}
        self._last: Clue | None = None

    def number(self, clue: Clue) -> str:
        """Name a highlighted number, as "this 2", or "this other 2" after a different 2."""
        if self._together:
            return f"the marked {clue.shown or 'blank cell'}{self._location(clue)}"
        last, self._last = self._last, clue
        which = ""
        if last is not None and last.shown == clue.shown:
            which = "same " if last.at == clue.at else "other "
        return f"this {which}{clue.shown or 'blank cell'}"

    def group(self, cells: Cells, colour: Highlight) -> str:
        """Name cells that are mentioned for the first time, as "the two blue cells"."""
        return self._coloured(cells, [colour], f"{spelled(len(cells))} " * (len(cells) > 1))

    def again(self, cells: Cells, *colours: Highlight) -> str:
        """Name cells that were just mentioned, as "the blue cells"."""
        return self._coloured(cells, list(dict.fromkeys(colours)), "")

    def marked(self, cells: Cells, noun: str) -> str:
        """Name cells that have a mark instead of a colour, as "the marked flag"."""
        return f"the marked {noun}{'s' * (len(cells) > 1)}"

    def aside(self, cells: Cells) -> str:
        """Return the text to insert after a mention of cells. With a picture, there is none."""
        return ""

    def _location(self, clue: Clue) -> str:
        """Return words such as " on the left", to tell apart highlighted numbers of one value."""
        alike = [
            self._field.cell_at(at) for at, shown in self._together.items() if shown == clue.shown
        ]
        cell = self._field.cell_at(clue.at)
        for axis, ends in enumerate(
            (("on the left", "on the right"), ("at the top", "at the bottom"))
        ):
            others = [other[axis] for other in alike if other != cell]
            if not others:
                return ""
            if not min(others) <= cell[axis] <= max(others):
                return f" {ends[cell[axis] > max(others)]}"
        return " in the middle"

    def _coloured(self, cells: Cells, colours: list[Highlight], count: str) -> str:
        names = joined(map(self._name, colours))
        return f"the {count}{names} {by_count(cells, 'cell', 'cells')}"

    def _name(self, colour: Highlight) -> str:
        """Return a field such as "{BLUE}", which wording.py turns into a coloured word."""
        return f"{{{colour.name}}}"


class LetterNamer(CellNamer):
    """This namer refers to cells by letter, for a picture without colours."""

    def _name(self, colour: Highlight) -> str:
        return f"'{_LETTERS[colour]}'"


class CoordinateNamer(CellNamer):
    """This namer refers to cells by their coordinates, so it needs no picture."""

    def number(self, clue: Clue) -> str:
        return f"the {clue.shown} at {self._field.cell_at(clue.at)}"

    def group(self, cells: Cells, colour: Highlight) -> str:
        return self.marked(cells, "cell")

    def again(self, cells: Cells, *colours: Highlight) -> str:
        return by_count(cells, "that cell", "those cells")

    def marked(self, cells: Cells, noun: str) -> str:
        return f"the {noun}{'s' * (len(cells) > 1)} at {self._listed(cells)}"

    def aside(self, cells: Cells) -> str:
        return f", {self._listed(cells)}," if 0 < len(cells) <= _MOST_LISTED else ""

    def _listed(self, cells: Cells) -> str:
        names = [str(self._field.cell_at(cell)) for cell in sorted(cells)]
        if len(names) > 2 * _MOST_LISTED:
            names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
        return joined(names)
