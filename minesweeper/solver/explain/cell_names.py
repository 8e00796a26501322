"""Three ways to point at cells: by colour, by letter, and by coordinates."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from minesweeper.core.rules.field import Field
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver.proof.deduction import Cells, Clue

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LETTERS = {Highlight.BLUE: "a", Highlight.ORANGE: "b", Highlight.PURPLE: "c"}
_MOST_LISTED = 8


def spelled(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'s' * (count != 1)}"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def joined(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def by_count(cells: Cells | Sequence[object], singular: str, plural: str) -> str:
    return singular if len(cells) == 1 else plural


class CellNamer:
    """Speaks of a picture in colour, in which one number is lit, or those `lit_together`."""

    def __init__(self, field: Field, lit_together: Iterable[Clue] = ()) -> None:
        self._field = field
        self._together = {clue.at: clue.shown for clue in lit_together}
        self._last: Clue | None = None

    def number(self, clue: Clue) -> str:
        """The lit number, told apart from the one before it if they look alike."""
        if self._together:
            return f"the marked {clue.shown or 'blank cell'}{self._whereabouts(clue)}"
        last, self._last = self._last, clue
        which = ""
        if last is not None and last.shown == clue.shown:
            which = "same " if last.at == clue.at else "other "
        return f"this {which}{clue.shown or 'blank cell'}"

    def group(self, cells: Cells, colour: Highlight) -> str:
        """Cells at their first mention."""
        return self._coloured(cells, [colour], f"{spelled(len(cells))} " * (len(cells) > 1))

    def again(self, cells: Cells, *colours: Highlight) -> str:
        """Cells that were mentioned a moment ago."""
        return self._coloured(cells, list(dict.fromkeys(colours)), "")

    def marked(self, cells: Cells, noun: str) -> str:
        """Cells or flags that stand out by a mark of their own."""
        return f"the marked {noun}{'s' * (len(cells) > 1)}"

    def aside(self, cells: Cells) -> str:
        """What must follow a mention of cells where there is no picture to show them."""
        return ""

    def _whereabouts(self, clue: Clue) -> str:
        """What tells a number from the others of its value that are lit with it."""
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
        """A field, as in `str.format`, which becomes a span of that colour."""
        return f"{{{colour.name}}}"


class LetterNamer(CellNamer):
    """Speaks of a picture that has letters in place of colours."""

    def _name(self, colour: Highlight) -> str:
        return f"'{_LETTERS[colour]}'"


class CoordinateNamer(CellNamer):
    """Needs no picture."""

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
